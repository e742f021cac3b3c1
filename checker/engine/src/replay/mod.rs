//! A recorded solution, read as a game: which variable is its board, how that lies, what each step
//! shows, and where it first goes wrong. Recorders know no puzzle, so all of that is decided here.

// The recording, and what can be read off it with no board in mind.
mod call;
mod code;
mod container;
mod event;
mod memory;
mod progress;
mod recording;
mod run;
mod source;
mod steps;
// Finding the board in it.
mod access;
mod arrangement;
mod candidates;
mod choice;
mod collections;
mod namings;
mod storage;
mod survey;
mod track;
// What is said and shown.
mod cause;
mod divergence;
mod frame;
mod line;
mod line_cause;
mod model;
mod passes;
mod question;
mod terms;
mod turns;
mod ways;

#[cfg(test)]
mod tests;

pub use access::Touch;
pub use divergence::{Divergence, Kind, Referee, Review};
pub use model::Replay;
pub use progress::stuck_loop;
pub use question::Question;
pub use recording::Role;
pub use run::{Ending, Recorded, Run};
pub use track::{Change, Track};

use blockstep::internal::Result;
use choice::{Choice, Studied};
use model::{OwnBoard, Summary};
use namings::namings;

impl Replay {
    /// `probe` is a run of the same program on [`Referee::probe`].
    pub fn new<R: Referee>(probe: Run, run: Run) -> Result<Self> {
        let mut candidates = candidates::candidates(&probe);
        candidates.retain(|candidate| candidate.variable < run.recording.variables.len());
        let mut probe = Studied::new::<R>(probe, &candidates)?;
        let mut here = Studied::new::<R>(run, &candidates)?;
        choice::settle_marks::<R>(&mut probe, &mut here);
        let Choice { shown, review } = Choice::between::<R>(&probe, &here);
        let track = shown.map(|index| &here.survey.tracks[index]);
        let namings = namings(&probe, &here, track);
        let board = track.map(|track| OwnBoard::of(track, &here.run));

        let Studied { run, survey, answer, .. } = here;
        let Review { milestones, fault, is_right, right } = review;
        let divergence = fault.or_else(|| divergence::at_the_end(&run, &survey, is_right, answer));
        let mut overruns: Vec<_> = survey.overruns.iter().map(|overrun| overrun.step).collect();
        overruns.dedup();
        let symptom = divergence.as_ref().and_then(Divergence::symptom);
        let summary = Summary {
            answer,
            divergence,
            causes: Vec::new(),
            question: None,
            symptom,
            right: right.cells,
            board,
            milestones,
            overruns,
        };
        let mut replay = Self { run, survey, alphabet: R::ALPHABET, shown, namings, summary };
        (replay.summary.causes, replay.summary.question) = cause::causes_of::<R>(&replay, &probe);
        Ok(replay)
    }
}

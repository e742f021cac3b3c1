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
mod evident;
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
pub use cause::Leads;
pub use divergence::{Divergence, Kind, Referee, Review};
pub use model::Replay;
pub use progress::stuck_loop;
pub use question::Question;
pub use recording::Role;
pub use run::{Ending, Recorded, Run};
pub use track::{Change, Track};

use blockstep::internal::Result;
use choice::{Choice, Studied};
use evident::evident_in;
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

        let Review { milestones, fault, is_right, right } = review;
        let Studied { run, survey, answer, .. } = &here;
        let divergence = fault.or_else(|| divergence::at_the_end(run, survey, is_right, *answer));
        let seen = divergence.as_ref().filter(|divergence| divergence.kind != Kind::Unknown);
        let mut overruns: Vec<_> = survey.overruns.iter().map(|overrun| overrun.step).collect();
        overruns.dedup();
        let summary = Summary {
            answer: *answer,
            question: seen.and_then(|seen| question_of::<R>(seen, &milestones, track, run)),
            evident: divergence
                .as_ref()
                .and_then(|divergence| evident_in::<R>(divergence, &probe, &here)),
            borne_out: seen.map(|seen| R::borne_out(seen, &run.board.grid)),
            divergence,
            right: right.cells,
            board,
            milestones,
            overruns,
        };
        let Studied { run, survey, .. } = here;
        let (alphabet, has_gravity) = (R::ALPHABET, R::HAS_GRAVITY);
        Ok(Self { run, survey, probe, has_gravity, alphabet, shown, namings, summary })
    }
}

fn question_of<R: Referee>(
    divergence: &Divergence,
    milestones: &[usize],
    track: Option<&Track>,
    run: &Run,
) -> Option<Question> {
    let place = divergence.cell.filter(|_| divergence.overrun.is_none())?;
    let start = &run.board.grid;
    let last_right = milestones.iter().rfind(|&&milestone| milestone < divergence.step);
    let before = match last_right {
        Some(&step) => track?.grid_at(step, start),
        None => start.clone(),
    };
    Some(R::question(divergence, run.board.cell_at(place)?, &before, start))
}

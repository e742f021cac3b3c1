//! A recorded solution, read as a game: which variable is its board, how that lies, what each step
//! shows, and where it first goes wrong. Recorders know no puzzle, so all of that is decided here.

// The recording, and what can be read off it with no board in mind.
mod call;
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
mod storage;
mod survey;
mod track;
// What is said and shown.
mod cause;
mod divergence;
mod frame;
mod line;
mod passes;
mod terms;
mod turns;
mod ways;

#[cfg(test)]
mod tests;

pub use access::Touch;
pub use cause::Question;
pub use divergence::{Divergence, Kind, Referee, Review};
pub use progress::stuck_loop;
pub use recording::Role;
pub use run::{Ending, Recorded, Run};
pub use track::{Change, Track};

use crate::alphabet::Alphabet;
use crate::check::Symptom;
use crate::error::Result;
use cause::LineCause;
use choice::{Choice, Studied};
use collections::{Naming, namings};
use serde::Serialize;
use storage::Storage;
use survey::Survey;

pub struct Replay {
    run: Run,
    survey: Survey,
    alphabet: Alphabet,
    /// Which of the survey's tracks is shown.
    shown: Option<usize>,
    /// For each variable, how its items name cells, if they do.
    namings: Vec<Option<Naming>>,
    pub summary: Summary,
}

/// What holds for the whole run.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub answer: usize,
    pub divergence: Option<Divergence>,
    /// The likeliest first.
    pub causes: Vec<LineCause>,
    pub question: Option<Question>,
    pub symptom: Option<Symptom>,
    /// The board to stand beside the program's, row by row.
    pub right: Vec<u32>,
    pub board: Option<OwnBoard>,
    /// The steps that end a round or a removal, and those with an index outside the board.
    pub milestones: Vec<usize>,
    pub overruns: Vec<usize>,
}

/// The variable that is the board, and how it lies.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OwnBoard {
    pub name: String,
    pub storage: Storage,
    pub is_transposed: bool,
    /// The program's own index for each row, and for each column.
    pub rows: Vec<i32>,
    pub cols: Vec<i32>,
}

impl OwnBoard {
    fn of(track: &Track, run: &Run) -> Self {
        let arrangement = track.candidate.arrangement;
        let (rows, cols) = arrangement.rulers(&run.board.grid);
        Self {
            name: run.recording.variables[track.candidate.variable].name.clone(),
            storage: arrangement.storage,
            is_transposed: arrangement.is_transposed,
            rows,
            cols,
        }
    }
}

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
        // A saved replay brings its causes along, and is a quarter smaller without their finder.
        if cfg!(not(without = "causes")) {
            (replay.summary.causes, replay.summary.question) =
                cause::causes_of::<R>(&replay, &probe);
        }
        Ok(replay)
    }

    fn track(&self) -> Option<&Track> {
        self.shown.map(|index| &self.survey.tracks[index])
    }

    /// The line of each step.
    pub fn lines(&self) -> Vec<u32> {
        self.run.steps.iter().map(|step| step.line).collect()
    }

    /// The steps that change the board.
    pub fn changes(&self) -> Vec<u32> {
        self.track()
            .into_iter()
            .flat_map(Track::moments)
            .map(|changes| changes[0].step as u32)
            .collect()
    }
}

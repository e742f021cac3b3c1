//! A replay once it is read. `frame`, `line`, `passes` and `ways` each answer questions about it.

use super::choice::Studied;
use super::collections::Naming;
use super::divergence::Divergence;
use super::evident::Evident;
use super::question::Question;
use super::run::Run;
use super::storage::Storage;
use super::survey::Survey;
use super::track::Track;
use crate::search::MistakeCode;
use blockstep::internal::Alphabet;
use serde::Serialize;

pub struct Replay {
    pub(super) run: Run,
    pub(super) survey: Survey,
    /// The same program on a fuller game, which shows what each of its lines is for.
    pub(super) probe: Studied,
    pub(super) has_gravity: bool,
    pub(super) alphabet: Alphabet,
    /// Which of the survey's tracks is shown.
    pub(super) shown: Option<usize>,
    /// For each variable, how its items name cells, if they do.
    pub(super) namings: Vec<Option<Naming>>,
    pub summary: Summary,
}

/// What holds for the whole run.
#[derive(Debug, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub answer: usize,
    pub divergence: Option<Divergence>,
    /// What a person would ask of it, if it has a cell.
    pub question: Option<Question>,
    pub evident: Option<Evident>,
    /// The known mistakes that it agrees with. None if the board shows nothing.
    pub borne_out: Option<Vec<MistakeCode>>,
    /// The board to stand beside the program's, row by row.
    pub right: Vec<u32>,
    pub board: Option<OwnBoard>,
    /// The steps that end a round or a removal, and those with an index outside the board.
    pub milestones: Vec<usize>,
    pub overruns: Vec<usize>,
}

/// The variable that is the board, and how it lies.
#[derive(Debug, Serialize, tsify::Tsify)]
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
    pub fn of(track: &Track, run: &Run) -> Self {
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
    pub fn track(&self) -> Option<&Track> {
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

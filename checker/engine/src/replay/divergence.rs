//! The first moment at which a program's board stops being a right game. It says what happened to
//! which cell on which line, and never that a line is at fault.

use super::access::{Overrun, Touch};
use super::progress::stuck_loop;
use super::question::Question;
use super::run::{Ending, Run};
use super::survey::Survey;
use super::track::Track;
use crate::search::MistakeCode;
use blockstep::internal::{Cell, Grid, Place, Rules};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    BadIndex,
    Threw,
    Endless,
    Slow,
    WrongRemoval,
    MissedRemoval,
    WrongFall,
    WrongCount,
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Divergence {
    pub kind: Kind,
    pub step: usize,
    pub line: Option<u32>,
    /// 1 for the first. Only where rounds are part of the rules.
    pub round: Option<usize>,
    pub cell: Option<Place>,
    /// The tile that this is about, and the one that should be in its cell instead. 0 is none.
    pub tile: u32,
    pub instead: u32,
    /// Where that tile should have fallen to, and whether it has moved at all. With a missed removal:
    /// whether part of its piece is gone, or its cell was written over with its like.
    pub belongs_at: Option<Cell>,
    pub has_moved: bool,
    /// Whether any tile fell in that round. With a missed removal: while its square was still whole.
    pub any_fell: bool,
    /// The cells in which the program's board and the right one differ because of it.
    pub differing: Vec<Cell>,
    pub overrun: Option<Overrun>,
    /// The first and the last line of a loop that never ends.
    pub loop_lines: Option<(u32, u32)>,
}

impl Divergence {
    pub fn new(kind: Kind, step: usize) -> Self {
        Self { kind, step, ..Self::default() }
    }

    /// One that the step's own line brought about.
    pub fn made_at(kind: Kind, step: usize, run: &Run) -> Self {
        Self { line: Some(run.steps[step].line), ..Self::new(kind, step) }
    }

    pub fn about(self, (row, col): Cell, tile: u32) -> Self {
        Self { cell: Some((row as i32, col as i32)), tile, differing: vec![(row, col)], ..self }
    }
}

/// What a puzzle makes of one candidate's board.
pub struct Review {
    /// The steps at which a round, or a removal, was complete.
    pub milestones: Vec<usize>,
    pub fault: Option<Divergence>,
    /// Whether the board went through a whole right game.
    pub is_right: bool,
    /// What the board should be at the fault or, with none, where the run got to.
    pub right: Grid,
}

pub trait Referee: Rules {
    /// A small official board that no flip or turn leaves the same, and that takes several rounds.
    fn probe() -> Grid;

    /// Whether tiles move. Where they do not, only a removal can be a move in the game.
    const HAS_GRAVITY: bool;

    fn review(track: &Track, run: &Run, touches: &[Touch]) -> Review;

    /// The known mistakes of which all that is said is true of this divergence.
    fn borne_out(divergence: &Divergence, start: &Grid) -> Vec<MistakeCode>;

    /// `before` is the program's board when it was last right, and `start` the input.
    fn question(divergence: &Divergence, cell: Cell, before: &Grid, start: &Grid) -> Question;
}

/// What the end of a run says, where its board had no fault before that.
pub fn at_the_end(
    run: &Run,
    survey: &Survey,
    is_board_right: bool,
    answer: usize,
) -> Option<Divergence> {
    let step = run.last_step();
    let last_line = Some(run.steps[step].line);
    let at_end = |kind, line| Some(Divergence { line, ..Divergence::new(kind, step) });
    match run.ending {
        Ending::Returned { .. } if run.answered(answer) => None,
        Ending::Returned { .. } if is_board_right && run.is_whole() => {
            at_end(Kind::WrongCount, last_line.filter(|_| !run.returns_nothing()))
        }
        Ending::Returned { .. } => at_end(Kind::Unknown, None),
        Ending::Threw { line } => {
            let overrun = survey.last_overrun.as_ref().filter(|_| !run.recording.is_cut);
            let kind = if overrun.is_some() { Kind::BadIndex } else { Kind::Threw };
            let cell = overrun.and_then(|overrun| overrun.cell);
            let overrun = overrun.cloned();
            Some(Divergence { cell, overrun, ..at_end(kind, line.or(last_line))? })
        }
        Ending::Stopped { costliest } => match stuck_loop(run) {
            Some(site) => {
                let loop_lines = Some(run.source.lines(run.site(site).extent()).into_inner());
                let head = run.source.line(run.site(site).span);
                Some(Divergence { loop_lines, ..at_end(Kind::Endless, Some(head))? })
            }
            None => {
                let line = costliest.map(|span| run.source.line(span));
                let last_run = run.steps.iter().rposition(|step| Some(step.line) == line);
                Some(Divergence { line, ..Divergence::new(Kind::Slow, last_run.unwrap_or(step)) })
            }
        },
    }
}

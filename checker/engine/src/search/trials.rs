//! What a puzzle gives the search: boards to try, ways to simplify one, and known mistakes.

use super::hint::{Hint, MistakeCode};
use blockstep::internal::{Dice, Grid, Puzzle, Rules, Timeline, plain, with_rules};

pub trait Trials: Rules {
    fn official_examples() -> Vec<Grid>;
    /// Small boards, and boards built to reach what those miss.
    fn trials(dice: &mut Dice) -> Vec<Grid>;
    /// Ways to simplify a board, boldest first. Those that break the rules are passed over.
    fn reductions(grid: &Grid) -> Vec<Reduction>;
    fn mistakes() -> Vec<Mistake>;
    /// A dozen small boards for the judge's own editor, each with what it tests. Between them they
    /// catch every known mistake, and those that people make most come first.
    fn for_the_judge() -> Vec<(MistakeCode, Grid)>;
}

pub fn spelled(text: &str) -> Grid {
    plain::read(text, None).expect("our own boards are valid").1
}

pub type Reduction = Box<dyn Fn(&Grid) -> Grid>;

/// A known way to be wrong, as a program. Variants of one mistake share a code.
pub struct Mistake {
    /// None for a look-alike, which is never named. It is there to be told apart from those that are.
    pub hint: Option<Hint>,
    pub answer: Box<dyn Fn(&Grid) -> usize>,
    pub fit: Fit,
}

impl Mistake {
    pub fn code(&self) -> Option<MistakeCode> {
        self.hint.as_ref().map(|hint| hint.code)
    }
}

/// How nearly a solution's numbers must be a mistake's, in percent.
#[derive(Clone, Copy)]
pub struct Fit {
    /// Of the solution's wrong numbers, those that the mistake gives too.
    pub explained: usize,
    /// Of the mistake's wrong numbers, those that the solution gives too.
    pub shared: usize,
}

impl Fit {
    /// A real program may make a mistake in only some of the places where our model of it does.
    pub const USUAL: Self = Self { explained: 90, shared: 30 };
    /// For a mistake that real programs make in many ways.
    pub const LOOSE: Self = Self { explained: 75, shared: 30 };
    /// For one that is made everywhere or nowhere.
    pub const WHOLE: Self = Self { explained: 90, shared: 90 };
    /// For one that other faults come near to.
    pub const EXACT: Self = Self { explained: 100, shared: 100 };
}

/// A board within the official constraints, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub grid: Grid,
    pub answer: usize,
}

impl Case {
    pub fn new(puzzle: Puzzle, grid: Grid) -> Option<Self> {
        // The judge's boards always hold something, and right solutions may count on that.
        let occupied = grid.cells.iter().any(|&cell| cell != 0);
        with_rules!(puzzle, R => {
            let start = R::new((occupied && R::is_official(&grid)).then(|| grid.clone())?).ok()?;
            Some(Self { answer: Timeline::new(start).answer(), grid })
        })
    }
}

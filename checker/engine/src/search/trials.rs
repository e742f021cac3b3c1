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
}

impl Mistake {
    /// `answer` plays a board with one flaw.
    pub fn new<Flaw: Copy + 'static>(
        hint: Option<Hint>,
        flaw: Flaw,
        answer: fn(Flaw, &Grid) -> usize,
    ) -> Self {
        Self { hint, answer: Box::new(move |grid| answer(flaw, grid)) }
    }

    pub fn listed<Flaw: Copy + 'static>(
        named: &[(MistakeCode, &[Flaw])],
        look_alikes: &[Flaw],
        answer: fn(Flaw, &Grid) -> usize,
    ) -> Vec<Self> {
        let hinted = named.iter().map(|&(code, flaws)| (Some(Hint { code, letter: None }), flaws));
        let groups = hinted.chain([(None, look_alikes)]);
        let mistakes = groups
            .flat_map(|(hint, flaws)| flaws.iter().map(move |&flaw| Self::new(hint, flaw, answer)));
        mistakes.collect()
    }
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

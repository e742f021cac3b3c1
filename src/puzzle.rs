//! The list of puzzles, and what each one must provide.

use crate::error::Result;
use crate::grid::Grid;

/// Which puzzle a board belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "full", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Puzzle {
    /// Friends 4 Block (프렌즈4블록).
    Friends4,
    /// Block Game (블록 게임).
    BlockGame,
}

/// Evaluates an expression with `$rules` standing for the puzzle's [`Rules`] type.
macro_rules! with_rules {
    ($puzzle:expr, $rules:ident => $body:expr) => {
        match $puzzle {
            $crate::Puzzle::Friends4 => {
                type $rules = $crate::friends4::Stacks;
                $body
            }
            $crate::Puzzle::BlockGame => {
                type $rules = $crate::blockgame::Field;
                $body
            }
        }
    };
}
pub(crate) use with_rules;

impl Puzzle {
    pub(crate) const ALL: [Self; 2] = [Self::Friends4, Self::BlockGame];

    pub(crate) fn name(self) -> &'static str {
        with_rules!(self, R => R::NAME)
    }

    pub(crate) fn read_cell(self, text: &str) -> Result<u32> {
        with_rules!(self, R => R::read_cell(text))
    }

    pub(crate) fn validate(self, grid: &Grid) -> Result<()> {
        with_rules!(self, R => R::new(grid.clone()).map(drop))
    }
}

/// A position in a game, and how it changes.
pub trait Rules: Clone + Sized {
    /// What happens in one round. It is reused from round to round, to spare allocations.
    type Round: Default;

    const PUZZLE: Puzzle;
    const NAME: &'static str;
    /// The official constraints, to finish the sentence "The problem allows …".
    const OFFICIAL: &'static str;

    /// One cell, as the plain spellings write it.
    fn read_cell(text: &str) -> Result<u32>;

    /// Takes cells that [`Rules::read_cell`] would give, and checks the board as a whole.
    fn new(grid: Grid) -> Result<Self>;

    fn is_official(grid: &Grid) -> bool;

    /// Works out the next round without playing it. False once the game is over.
    fn find(&self, round: &mut Self::Round) -> bool;

    /// Plays the round that [`Rules::find`] gave, and returns its points.
    fn apply(&mut self, round: &Self::Round) -> usize;

    fn grid(&self) -> Grid;

    /// Plays to the end, and returns the number of rounds and the last position.
    #[cfg(feature = "full")]
    fn play_out(mut self) -> (usize, Self) {
        let (mut round, mut rounds) = (Self::Round::default(), 0);
        while self.find(&mut round) {
            self.apply(&round);
            rounds += 1;
        }
        (rounds, self)
    }
}

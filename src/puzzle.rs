//! What each puzzle must provide. `registry.rs` lists the ones that do.

use crate::alphabet::Alphabet;
use crate::error::Result;
use crate::grid::Grid;

/// Which puzzle a board belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Puzzle {
    /// Friends 4 Block (프렌즈4블록).
    Friends4,
    /// Block Game (블록 게임).
    BlockGame,
}

/// A position in a game, and how it changes.
pub trait Rules: Clone + Sized {
    /// What happens in one round. It is reused from round to round, to spare allocations.
    type Round: Default;

    const PUZZLE: Puzzle;
    const NAME: &'static str;
    const ALPHABET: Alphabet;
    /// The official constraints, to finish the sentence "The problem allows …".
    const OFFICIAL: &'static str;
    /// Whether the judge passes the height and the width, as `m` and `n`, before the board.
    const TAKES_SIZE: bool;

    /// Takes cells of its alphabet, and checks the board as a whole.
    fn new(grid: Grid) -> Result<Self>;

    fn is_official(grid: &Grid) -> bool;

    /// Works out the next round without playing it. False once the game is over.
    fn find(&self, round: &mut Self::Round) -> bool;

    /// Plays the round that [`Rules::find`] gave, and returns its points.
    fn apply(&mut self, round: &Self::Round) -> usize;

    fn grid(&self) -> Grid;

    /// Plays to the end, and returns the number of rounds and the last position.
    fn play_out(mut self) -> (usize, Self) {
        let mut round = Self::Round::default();
        let mut rounds = 0;
        while self.find(&mut round) {
            self.apply(&round);
            rounds += 1;
        }
        (rounds, self)
    }
}

/// A board as the numbers of the compact form, which `docs/links.md` fixes for ever.
pub trait Packing {
    /// Names the puzzle in that form.
    const TAG: &'static str;

    /// Fills a blank grid. None if the numbers make no board of its size.
    fn unpack(next: &mut dyn FnMut() -> Option<usize>, grid: &mut Grid) -> Option<()>;

    fn pack(grid: &Grid) -> Result<Vec<usize>>;
}

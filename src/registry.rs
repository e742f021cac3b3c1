//! The list of puzzles: the one place that joins each [`Puzzle`] to its folder.

use crate::alphabet::Alphabet;
use crate::puzzle::{Puzzle, Rules};

/// Evaluates an expression with `$rules` standing for the puzzle's [`Rules`] type.
#[doc(hidden)]
#[macro_export]
macro_rules! with_rules {
    ($puzzle:expr, $rules:ident => $body:expr) => {
        match $puzzle {
            $crate::Puzzle::Friends4 => {
                type $rules = $crate::internal::Stacks;
                $body
            }
            $crate::Puzzle::BlockGame => {
                type $rules = $crate::internal::Field;
                $body
            }
            // To another crate, `Puzzle` is not exhaustive.
            #[allow(unreachable_patterns)]
            _ => unreachable!(),
        }
    };
}

impl Puzzle {
    /// Where a text does not say which puzzle it is, the first that fits is taken.
    pub(crate) const ALL: [Self; 2] = [Self::Friends4, Self::BlockGame];

    pub(crate) fn name(self) -> &'static str {
        with_rules!(self, R => R::NAME)
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        with_rules!(self, R => R::ALPHABET)
    }

    /// The puzzle whose alphabet these characters are in.
    pub(crate) fn told_from(bytes: impl Iterator<Item = u8>) -> Option<Self> {
        let alphabet = Alphabet::of(bytes)?;
        Self::ALL.into_iter().find(|puzzle| puzzle.alphabet() == alphabet)
    }
}

//! `"AAB/AAC".parse()` for the simulators. It is here so that no puzzle depends on the reader.

use crate::error::{Error, Result};
use crate::{BlockGame, Friends4, Puzzle};

macro_rules! from_text {
    ($simulator:ident) => {
        impl std::str::FromStr for $simulator {
            type Err = Error;

            /// Starts a game from any text that [`parse`](crate::parse()) reads.
            fn from_str(text: &str) -> Result<Self> {
                Self::from_grid(crate::parse::lenient::read(text, Some(Puzzle::$simulator))?.grid)
            }
        }
    };
}

from_text!(Friends4);
from_text!(BlockGame);

//! Text to board. Attributes and links take the `plain` spellings and the `compact` form; people
//! paste anything, which `lenient` reads.

pub mod compact;
#[cfg(feature = "reader")]
pub mod lenient;
pub mod plain;
pub mod reading;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

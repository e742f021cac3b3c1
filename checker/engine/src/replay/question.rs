//! What a person would ask of a divergence, put in cells. Each puzzle's referee words it.

use blockstep::internal::Cell;
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct Question {
    /// The one that goes wrong.
    pub cell: Cell,
    /// The square or the piece that it belongs to, or the way that it should fall.
    #[serde(skip)]
    pub group: Vec<Cell>,
    /// Those of a piece.
    pub gaps: Vec<Cell>,
    /// The other cells that a right program may look at to decide.
    #[serde(skip)]
    pub around: Vec<Cell>,
    /// The cell because of which it must not go.
    pub obstacle: Option<Cell>,
}

impl Question {
    pub fn concerns(&self, cell: Cell) -> bool {
        [&self.group, &self.gaps, &self.around].iter().any(|cells| cells.contains(&cell))
    }
}

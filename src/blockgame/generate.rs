//! Piles pieces up from the floor, so that later ones cover the gaps of earlier ones.

use super::pieces::Piece;
use super::rules::Field;
use super::shapes::SHAPES;
use crate::generate::{Dice, Generate, Recipe};
use crate::grid::Grid;

pub fn random_kind(can_go: bool, dice: &mut Dice) -> usize {
    loop {
        let kind = dice.below(SHAPES.len());
        if SHAPES[kind].can_go() == can_go {
            return kind;
        }
    }
}

struct Pile {
    grid: Grid,
    skyline: Vec<usize>,
}

impl Pile {
    /// Where a piece let go above column `left` would come to rest, if it fits.
    fn landing(&self, id: u32, kind: usize, left: usize) -> Option<Piece> {
        let rest =
            |&(row, col): &(usize, usize)| self.skyline.get(left + col)?.checked_sub(row + 1);
        let top = SHAPES[kind].cells.iter().map(rest).min()??;
        Some(Piece { id, kind, corner: (top, left) })
    }

    fn add(&mut self, piece: Piece) {
        piece.place(&mut self.grid);
        for (row, col) in piece.cells() {
            self.skyline[col] = self.skyline[col].min(row);
        }
    }
}

impl Generate for Field {
    fn attempt(Recipe { height, width, count, long_chain }: Recipe, dice: &mut Dice) -> Grid {
        let mut pile = Pile { grid: Grid::blank(height, width), skyline: vec![height; width] };
        let count = count.min(height * width / 4);
        // Those that never go are put in first, where they block nothing.
        let stuck = if long_chain { 1 } else { (count.min(height * width / 6) / 5).max(1) };
        // The smallest boards have no room for that, and must come upon one by luck.
        let is_tiny = height * width < 25;
        let tries = if long_chain { 16 } else { 3 };
        let tries = if is_tiny { 1 } else { tries };
        let mut previous: Option<Piece> = None;
        for id in 1..=count as u32 {
            let is_covering = previous.is_some() && (long_chain || dice.below(3) == 0);
            let covers = if is_covering { previous } else { None };
            let mut lowest = |tries: usize, covers: Option<Piece>| {
                let landings = (0..tries).filter_map(|_| {
                    let can_go = if is_tiny { dice.below(3) > 0 } else { id as usize > stuck };
                    let kind = random_kind(can_go, dice);
                    let left = match covers {
                        Some(piece) => {
                            let (_, col) = piece.gaps()[dice.below(2)];
                            col.checked_sub(dice.below(SHAPES[kind].width))?
                        }
                        None => dice.below(width),
                    };
                    pile.landing(id, kind, left)
                });
                landings.max_by_key(|piece| piece.corner.0 + piece.shape().height)
            };
            let landing = lowest(tries, covers).or_else(|| lowest(8 * width, None));
            let Some(piece) = landing else { break };
            pile.add(piece);
            previous = Some(piece).filter(|piece| piece.shape().can_go());
        }
        pile.grid
    }
}

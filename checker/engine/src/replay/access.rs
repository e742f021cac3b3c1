//! From the program's indices to the cells that it read or wrote, or the edge that it went past.

use super::arrangement::Arrangement;
use super::container::Container;
use super::event::{Indices, Reach};
use super::recording::Span;
use super::run::Run;
use super::storage::{Storage, indices_in};
use blockstep::internal::{Cell, Place};
use serde::Serialize;

/// A read or a write of a cell, in the board or in a grid that lies as it does. There may be millions.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub step: u32,
    pub site: u32,
    pub container: u32,
    row: u16,
    col: u16,
}

impl Touch {
    pub fn cell(self) -> Cell {
        (self.row.into(), self.col.into())
    }
}

/// What an index counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    Rows,
    Columns,
    /// Those of a flat list.
    Items,
}

/// An index that is outside its container.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Overrun {
    #[serde(skip)]
    pub step: usize,
    /// Such as `board[i + 1][j]`, the `i + 1` in it, and its value.
    pub expression: String,
    pub index: String,
    #[serde(skip)]
    pub index_span: Span,
    pub value: i32,
    /// What that index is into, such as `board`.
    pub holder: String,
    /// How many there are along that index.
    pub length: usize,
    pub axis: Axis,
    /// None in a list that is no grid.
    pub cell: Option<Place>,
    /// The cell that a negative index leads to instead, in a language where it does.
    pub wraps_to: Option<Place>,
}

/// One event's access to a container that is a grid.
pub struct Access<'a> {
    pub run: &'a Run,
    pub step: usize,
    pub site: u32,
    pub id: u32,
    pub container: &'a Container,
    pub arrangement: Arrangement,
}

/// An index that was out of range, or wrapped round.
struct Stray {
    /// Counted from the last that the expression has.
    from_last: usize,
    value: i32,
    length: usize,
    axis: Axis,
}

impl Access<'_> {
    /// Adds the cells that it touches.
    pub fn resolve(&self, reach: Reach, touches: &mut Vec<Touch>) -> Option<Overrun> {
        let recording = &self.run.recording;
        match (self.arrangement.storage, reach) {
            (Storage::Rows, Reach::Cell(indices)) => return self.at_cell(indices, touches),
            (Storage::Rows, Reach::Item(row)) => return self.at_row(row, 0),
            (Storage::Rows, Reach::InRow { row, from, to }) => {
                let first = self.wrapped(row, self.container.items.len());
                let length = self.container.row_length(first, recording).unwrap_or(0);
                touches.extend(
                    (from.max(0)..to.min(length as i32)).filter_map(|col| self.touch([first, col])),
                );
                return self.at_row(row, 1);
            }
            (Storage::Flat { .. }, Reach::Item(index)) => return self.at_item(index, touches),
            (Storage::Flat { .. }, Reach::InItems { from, to }) => {
                let indices = from.max(0)..to.min(self.container.items.len() as i32);
                touches.extend(indices.filter_map(|index| self.touch(self.unflattened(index))));
            }
            (Storage::Keyed, Reach::Key(key)) => {
                touches.extend(self.touch(indices_in(key, recording)?))
            }
            _ => {}
        }
        None
    }

    fn at_cell(&self, indices: Indices, touches: &mut Vec<Touch>) -> Option<Overrun> {
        let rows = self.container.items.len();
        let first = self.wrapped(indices[0], rows);
        let row_length = self.container.row_length(first, &self.run.recording);
        let reached = [first, self.wrapped(indices[1], row_length.unwrap_or(0))];
        let exists = row_length.is_some_and(|length| (0..length as i32).contains(&reached[1]));
        if exists {
            touches.extend(self.touch(reached));
        }
        if exists && reached == indices {
            return None;
        }
        let stray = match row_length {
            Some(length) if !exists || first == indices[0] => {
                Stray { from_last: 0, value: indices[1], length, axis: self.axis(1) }
            }
            _ => Stray { from_last: 1, value: indices[0], length: rows, axis: self.axis(0) },
        };
        Some(self.overrun(stray, indices, exists.then_some(reached)))
    }

    /// To fetch a row is to read none of its cells, and `board[-1]` is only the last row.
    fn at_row(&self, row: i32, from_last: usize) -> Option<Overrun> {
        let length = self.container.items.len();
        if self.container.item(self.wrapped(row, length), &self.run.recording).is_some() {
            return None;
        }
        let stray = Stray { from_last, value: row, length, axis: self.axis(0) };
        let first_cell = self.arrangement.indices((0, 0), &self.run.board.grid);
        Some(self.overrun(stray, [row, first_cell[1]], None))
    }

    fn at_item(&self, index: i32, touches: &mut Vec<Touch>) -> Option<Overrun> {
        let length = self.container.items.len();
        let reached = self.wrapped(index, length);
        let exists = (0..length as i32).contains(&reached);
        if exists {
            touches.extend(self.touch(self.unflattened(reached)));
        }
        if exists && reached == index {
            return None;
        }
        let stray = Stray { from_last: 0, value: index, length, axis: Axis::Items };
        Some(self.overrun(
            stray,
            self.unflattened(index),
            exists.then(|| self.unflattened(reached)),
        ))
    }

    fn wrapped(&self, index: i32, length: usize) -> i32 {
        if self.run.recording.wraps && index < 0 { index + length as i32 } else { index }
    }

    fn unflattened(&self, index: i32) -> Indices {
        self.arrangement.unflattened(index, &self.run.board.grid).unwrap_or_default()
    }

    /// Of the first index, or the second.
    fn axis(&self, position: usize) -> Axis {
        if (position == 1) == self.arrangement.is_transposed { Axis::Rows } else { Axis::Columns }
    }

    fn place(&self, indices: Indices) -> Place {
        self.arrangement.place(indices, &self.run.board.grid)
    }

    /// None in the padding.
    fn touch(&self, indices: Indices) -> Option<Touch> {
        let (row, col) = self.run.board.cell_at(self.place(indices))?;
        let Self { step, site, id, .. } = *self;
        Some(Touch { step: step as u32, site, container: id, row: row as u16, col: col as u16 })
    }

    fn overrun(&self, stray: Stray, indices: Indices, reached: Option<Indices>) -> Overrun {
        Overrun {
            cell: Some(self.place(indices)),
            wraps_to: reached.map(|reached| self.place(reached)),
            ..stray.told(self.run, self.step, self.site)
        }
    }
}

impl Stray {
    fn told(self, run: &Run, step: usize, site: u32) -> Overrun {
        let Self { from_last, value, length, axis } = self;
        let site = run.site(site);
        // A row that is swept has its own index alone.
        let position = site.indices().len().saturating_sub(from_last + 1);
        let text =
            |span: Option<&Span>| span.map(|&span| run.source.text(span)).unwrap_or_default();
        let outer =
            site.indices()[..position].iter().map(|index| format!("[{}]", text(Some(index))));
        Overrun {
            step,
            expression: run.source.text(site.span),
            index: text(site.indices().get(position)),
            index_span: site.indices().get(position).copied().unwrap_or_default(),
            holder: run.source.text(site.base()) + &outer.collect::<String>(),
            value,
            length,
            axis,
            cell: None,
            wraps_to: None,
        }
    }
}

/// An index that is outside a list which is no grid, or outside one of its rows.
pub fn overrun_of_list(
    run: &Run,
    step: usize,
    site: u32,
    list: &Container,
    reach: Reach,
) -> Option<Overrun> {
    let is_within = |index: i32, length: usize| {
        let least = if run.recording.wraps { -(length as i32) } else { 0 };
        (least..length as i32).contains(&index)
    };
    let (first, second) = match reach {
        _ if list.keys.is_some() => return None,
        Reach::Item(index) => (index, None),
        Reach::Cell([first, second]) => (first, Some(second)),
        _ => return None,
    };
    let rows = list.items.len();
    let (from_last, value, length) = match second {
        Some(second) if is_within(first, rows) => {
            (0, second, list.row_length(first.rem_euclid(rows as i32), &run.recording)?)
        }
        _ => (usize::from(second.is_some()), first, rows),
    };
    let stray = Stray { from_last, value, length, axis: Axis::Items };
    (!is_within(value, length)).then(|| stray.told(run, step, site))
}

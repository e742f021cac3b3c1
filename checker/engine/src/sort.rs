//! One sort for every type. The standard one is compiled anew for each, at 6 KB of wasm a time,
//! and every saved replay carries this engine.

use std::cmp::Ordering;

pub trait Sort<Item> {
    /// Stable, and takes each key once.
    fn order_by<Key: Ord>(&mut self, key: impl Fn(&Item) -> Key);
}

impl<Item> Sort<Item> for [Item] {
    fn order_by<Key: Ord>(&mut self, key: impl Fn(&Item) -> Key) {
        let keys: Vec<_> = self.iter().map(key).collect();
        let compare = |one: usize, other: usize| keys[one].cmp(&keys[other]);
        sort(self.len(), &compare, &mut |one, other| self.swap(one, other));
    }
}

/// Each item once, in order. Collecting into a `BTreeSet` would bring the standard sort back.
pub fn distinct<Item: Ord + Clone>(items: impl IntoIterator<Item = Item>) -> Vec<Item> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.order_by(Item::clone);
    items.dedup();
    items
}

/// `compare` takes the places that the items had at first.
fn sort(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<_> = (0..count).collect();
    sources.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    // Each cycle is followed once. A place that has its item becomes its own source.
    for start in 0..count {
        let mut place = start;
        while sources[place] != start {
            swap(place, sources[place]);
            place = std::mem::replace(&mut sources[place], place);
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests;

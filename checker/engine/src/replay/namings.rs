//! Which of a program's collections list cells, as both of its runs show.

use super::arrangement::Arrangement;
use super::choice::Studied;
use super::collections::{Naming, Sighting};
use super::track::Track;
use std::collections::HashSet;

/// A cell is listed within this many steps of being read or written. A direction is not.
const NEAR: usize = 16;

const FEWEST_DIFFERENT: usize = 3;

/// How many of a variable's sightings name a cell that the program was looking at.
fn hits(variable: usize, naming: Naming, arrangement: &Arrangement, studied: &Studied) -> usize {
    let is_hit = |&&(step, ref numbers): &&Sighting| {
        let near = studied.survey.touches_in(step.saturating_sub(NEAR)..=step + NEAR);
        let cell = naming.cell(numbers, arrangement, &studied.run);
        near.iter().any(|touch| Some(touch.cell()) == cell)
    };
    studied.survey.sightings.of(variable).iter().filter(is_hit).count()
}

fn naming_of(variable: usize, runs: [&Studied; 2], arrangement: &Arrangement) -> Option<Naming> {
    let sightings = || runs.iter().flat_map(|run| run.survey.sightings.of(variable));
    let different: HashSet<_> = sightings().map(|(_, numbers)| numbers).collect();
    if different.len() < FEWEST_DIFFERENT {
        return None;
    }
    let all_hits =
        |naming| runs.iter().map(|run| hits(variable, naming, arrangement, run)).sum::<usize>();
    let scored = Naming::ALL.into_iter().map(|naming| (all_hits(naming), naming));
    let (hits, best) = scored.max_by_key(|&(hits, _)| hits)?;
    (100 * hits >= best.least_percent() * sightings().count()).then_some(best)
}

/// For each variable, how its items name cells, if they keep naming those that the program is looking at.
pub fn namings(probe: &Studied, here: &Studied, board: Option<&Track>) -> Vec<Option<Naming>> {
    let naming = |variable| naming_of(variable, [probe, here], &board?.candidate.arrangement);
    (0..here.run.recording.variables.len()).map(naming).collect()
}

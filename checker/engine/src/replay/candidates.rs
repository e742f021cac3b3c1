//! Which variables hold the board. A small board is too symmetric to tell how it lies, so this is
//! learnt from a run on a probe.

use super::arrangement::Arrangement;
use super::memory::Memory;
use super::run::Run;

/// A variable that was the whole board at some moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Candidate {
    pub variable: usize,
    pub arrangement: Arrangement,
    /// Whether the variable was then given the board in another arrangement, as by `board = turn(board)`.
    pub is_superseded: bool,
}

pub fn candidates(probe: &Run) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let mut memory = Memory::new(&probe.recording);
    let mut last_match: Vec<Option<(_, Arrangement)>> = vec![None; probe.recording.variables.len()];
    for step in 0..probe.steps.len() {
        let effects = probe.play(step, &mut memory, |_, _| {});
        for variable in (0..probe.recording.variables.len())
            .filter(|&variable| effects.touch(variable, &memory))
        {
            let container = memory.held_by(variable);
            let Some(arrangement) = container
                .and_then(|container| Arrangement::of(container, &probe.board, &probe.recording))
            else {
                continue;
            };
            // Small letters may mark cleared tiles, and a wrong program may mark them all.
            let held = memory.holding(variable);
            if last_match[variable].is_some_and(|(container, earlier)| {
                container == held && arrangement.respells(&earlier)
            }) {
                continue;
            }
            last_match[variable] = Some((held, arrangement));
            found.retain(|other| other.variable != variable || other.arrangement != arrangement);
            found.iter_mut().for_each(|other| other.is_superseded |= other.variable == variable);
            found.push(Candidate { variable, arrangement, is_superseded: false });
        }
    }
    found
}

//! Mistakes of understanding that the recordings show by themselves, with no help from the numbers.

use super::arrangement::Content;
use super::choice::Studied;
use super::divergence::{Divergence, Kind, Referee};
use super::recording::{Role, Site};
use super::run::Run;
use super::track::{Change, Track};
use crate::sort::distinct;
use serde::Serialize;

const CELLS_OF_PIECE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(tag = "code", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Evident {
    Unfinished,
    NoReturn {
        is_printed: bool,
    },
    PiecesFall,
    /// It writes this on the probe, where it is no tile, and the board has it as one.
    TileAsMark {
        tile: u32,
    },
}

pub fn evident_in<R: Referee>(
    divergence: &Divergence,
    probe: &Studied,
    here: &Studied,
) -> Option<Evident> {
    if is_unfinished::<R>(probe, here) {
        return Some(Evident::Unfinished);
    }
    if here.run.returns_nothing() {
        return Some(Evident::NoReturn { is_printed: prints_the_answer(here) });
    }
    if !R::HAS_GRAVITY && divergence.kind == Kind::WrongFall {
        return Some(Evident::PiecesFall);
    }
    let marks = probe.survey.tracks.iter().flat_map(|track| marks_in(track, &probe.run));
    let mut tiles = marks.filter(|tile| here.run.board.grid.cells.contains(tile));
    tiles.next().map(|tile| Evident::TileAsMark { tile })
}

/// A mark is written many times. What fills only one piece may be its new id.
fn marks_in(track: &Track, run: &Run) -> Vec<u32> {
    let spelt = |change: &Change| match change.content {
        Content::Other(atom) => track.candidate.arrangement.tile_spelt(atom, &run.recording),
        _ => None,
    };
    let mut written: Vec<_> = track.changes.iter().filter_map(spelt).collect();
    let all = written.clone();
    written.retain(|tile| all.iter().filter(|&other| other == tile).count() > CELLS_OF_PIECE);
    written
}

fn prints_the_answer(Studied { run, survey, answer, .. }: &Studied) -> bool {
    let in_last_step = survey.prints.iter().filter(|&&(step, _)| step >= run.last_own_step());
    let printed: String = in_last_step.map(|&(_, token)| run.recording.token(token)).collect();
    printed.split_whitespace().last() == Some(&answer.to_string())
}

/// It plays no whole round, and has nothing that could work the answer out.
fn is_unfinished<R: Referee>(probe: &Studied, here: &Studied) -> bool {
    let Studied { run, survey, .. } = probe;
    let plays = |track: &Track| !R::review(track, run, &survey.touches).milestones.is_empty();
    if !run.is_whole() || !here.run.is_whole() || survey.tracks.iter().any(plays) {
        return false;
    }
    let has_no_result = run.returns_nothing() && !holds_the_answer(probe);
    has_no_result || result_is_fixed(&here.run) || calls_an_empty_function(run)
}

fn holds_the_answer(Studied { run, survey, answer, .. }: &Studied) -> bool {
    let memory = survey.memory_before(run.last_step(), run);
    let mut values = memory.calls().iter().flat_map(|call| &call.values);
    values.any(|&(_, value)| memory.text_of(value, &run.recording) == answer.to_string())
        || survey
            .prints
            .iter()
            .any(|&(_, token)| run.recording.token(token).trim() == answer.to_string())
}

fn steps_in<'a>(function: &'a Site, run: &'a Run) -> impl Iterator<Item = &'a Site> {
    let is_own = move |site: &&Site| {
        let around = run.function_around(site.span).map(|other| other.span);
        site.role.is_step() && site.role != Role::Function && around == Some(function.span)
    };
    run.recording.sites.iter().filter(is_own)
}

/// As in the judge's starter, where nothing but its `return` names `answer` again.
fn result_is_fixed(run: &Run) -> bool {
    let is_fixed = |name: &String| {
        let names_it = |site: &&Site| site.sets.contains(name) || site.reads.contains(name);
        let mut others =
            run.recording.sites.iter().filter(|site| site.role != Role::Return).filter(names_it);
        let starts_it = |site: &Site| site.sets.contains(name) && site.reads.is_empty();
        others.next().is_some_and(starts_it) && others.next().is_none()
    };
    let results: Vec<_> =
        steps_in(run.site_of(0), run).filter(|site| site.result().is_some()).collect();
    !results.is_empty() && results.iter().all(|site| site.reads.iter().all(is_fixed))
}

fn calls_an_empty_function(run: &Run) -> bool {
    let does_nothing =
        |site: &Site| site.role == Role::Statement && site.reads.is_empty() && site.sets.is_empty();
    let called = run
        .steps
        .iter()
        .map(|step| step.site)
        .filter(|&site| run.site(site).role == Role::Function);
    distinct(called).into_iter().map(|site| run.site(site)).any(|function| {
        let has_body = function.span != function.extent();
        has_body && steps_in(function, run).all(does_nothing)
    })
}

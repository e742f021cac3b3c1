//! Why the code did that. A line is named only on evidence: a repair has changed it, or the walk back
//! from the divergence ends at it and at no other. Each is told as a fact about one of its steps.

// What each step depended on.
mod relations;
mod trace;
// The walk back.
mod cells;
mod endings;
mod inquiry;
mod looks;
mod loops;
mod score;
// What is said.
mod fact;
mod mended;

use super::divergence::Kind;
use super::line_cause::LineCause;
use super::model::Replay;
use inquiry::{Finding, Inquiry};
use serde::Deserialize;

/// What is known of the fault from outside the recording.
#[derive(Debug, Default, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct Leads {
    /// A tile that the program uses as a mark.
    pub mark: Option<u32>,
    pub is_one_pass: bool,
    pub is_flood: bool,
    /// The edits of a repair that passes.
    pub mended: Vec<mended::Mending>,
}

impl Replay {
    /// The surest first. Often there is none.
    pub fn causes(&self, leads: &Leads) -> Vec<LineCause> {
        let Some(inquiry) = Inquiry::into_the(self) else { return Vec::new() };
        let walked = walk(&inquiry, leads);
        let mut findings: Vec<_> = leads
            .mended
            .iter()
            .filter_map(|edit| inquiry.line_mended(edit, walked.as_ref()))
            .collect();
        findings
            .extend(walked.filter(|walked| findings.iter().all(|other| other.line != walked.line)));
        findings.into_iter().map(|finding| inquiry.told(finding)).collect()
    }
}

/// The first of these that the recording settles.
fn walk(inquiry: &Inquiry, leads: &Leads) -> Option<Finding> {
    if inquiry.replay.run.returns_nothing() {
        return inquiry.result_dropped();
    }
    if let Some(mark) = leads.mark {
        return inquiry.tile_taken_for_mark(mark);
    }
    match inquiry.divergence.kind {
        Kind::BadIndex => inquiry.loop_gone_too_far(),
        Kind::Endless => inquiry.only_way_out(),
        Kind::Slow if leads.is_flood => inquiry.busiest_print(),
        Kind::MissedRemoval if leads.is_one_pass => inquiry.only_pass(),
        Kind::MissedRemoval => inquiry
            .loop_left_out_the_cell()
            .or_else(|| inquiry.took_only_the_others())
            .or_else(|| inquiry.test_refused_the_square()),
        Kind::WrongRemoval => inquiry
            .loop_left_out_the_cell()
            .or_else(|| inquiry.test_accepted_no_square())
            .or_else(|| inquiry.took_a_cell_too_many()),
        Kind::WrongFall => {
            inquiry.loop_left_out_the_cell().or_else(|| inquiry.put_the_wrong_tile())
        }
        Kind::WrongCount => inquiry.overwrote_the_score().or_else(|| inquiry.miscounted()),
        Kind::Threw | Kind::Slow | Kind::Unknown => None,
    }
}

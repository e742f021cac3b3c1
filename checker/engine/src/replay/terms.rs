//! A statement's text, cut into the terms of its condition and the pieces that have values.

use super::access::Touch;
use super::call::Evaluated;
use super::recording::{Role, Site, Span};
use super::run::Run;
use crate::sort::{Sort, distinct};
use blockstep::internal::Cell;
use serde::Serialize;

const LONGEST_VALUE: usize = 28;
/// What a call gives when it is made for its effect.
const NOTHING: [&str; 2] = ["None", "undefined"];

/// One operand of an `and` or an `or`, a whole condition, or else the text between those.
#[derive(Debug, Default, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct Term {
    pub pieces: Vec<Piece>,
    pub outcome: Option<Outcome>,
    /// With values in place of pieces. A call that is a whole term shows its arguments instead.
    pub worked: String,
    /// Where it starts.
    #[serde(skip)]
    pub line: u32,
    #[serde(skip)]
    pub is_comparison: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    True,
    False,
    /// An earlier term had settled the matter.
    Skipped,
}

#[derive(Debug, Default, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    pub text: String,
    /// The text with its own operands' values in it: `board[1][0]`, or `isIn(0, 1)`.
    pub filled: Option<String>,
    pub value: Option<String>,
    /// Whether it is a variable, which the statement has just given that value.
    pub is_set: bool,
    pub cells: Vec<Cell>,
}

impl Piece {
    fn is_plain(&self) -> bool {
        self.value.is_none() && self.filled.is_none() && self.cells.is_empty()
    }
}

impl Term {
    pub fn text(&self) -> String {
        self.pieces.iter().map(|piece| piece.text.as_str()).collect()
    }
}

fn worked(pieces: &[Piece]) -> String {
    let is_one_call = |piece: &Piece| pieces.len() == 1 && piece.text.ends_with(')');
    let shown = pieces.iter().map(|piece| match piece {
        Piece { text, is_set: true, .. } => text,
        Piece { filled: Some(filled), .. } if is_one_call(piece) => filled,
        Piece { text, filled: None, value: Some(value), .. } if value.ends_with('…') => text,
        Piece { text, filled, value, .. } => value.as_ref().or(filled.as_ref()).unwrap_or(text),
    });
    shown.map(String::as_str).collect()
}

/// One run of one statement, as far as it has got.
pub struct Statement<'a> {
    pub run: &'a Run,
    pub span: Span,
    /// The head of a loop may have a start and an update in it, which do not run with each test.
    pub is_loop_head: bool,
    pub results: &'a [Evaluated],
    pub touches: &'a [Touch],
    /// The variables that it has given a number or a string, each with that.
    pub assigned: Vec<(&'a str, &'a str)>,
}

impl Statement<'_> {
    pub fn terms(&self) -> Vec<Term> {
        let mut tests = Vec::new();
        for part in self.parts_of(self.span) {
            self.add_tests(part, None, &mut tests);
        }
        let term = |span: Span, pieces: Vec<Piece>, outcome| Term {
            worked: worked(&pieces),
            line: self.run.source.line(span),
            is_comparison: self
                .run
                .recording
                .sites
                .iter()
                .any(|site| site.role == Role::Comparison && span.contains(site.span)),
            pieces,
            outcome,
        };
        let between = |span: Span| {
            let plain = Piece { text: self.text(span), ..Piece::default() };
            let pieces = if self.is_loop_head { vec![plain] } else { self.pieces(span) };
            term(span, pieces, None)
        };
        let mut terms = Vec::new();
        let mut done = self.span.0;
        for (span, outcome) in tests {
            terms.push(between(Span(done, span.0)));
            terms.push(term(span, self.pieces(span), outcome));
            done = span.1;
        }
        terms.push(between(Span(done, self.span.1)));
        terms.retain(|term| !term.text().is_empty());
        terms
    }

    /// `junction` is the outermost `and` or `or` that the site is in.
    fn add_tests(
        &self,
        site: &Site,
        junction: Option<Span>,
        all: &mut Vec<(Span, Option<Outcome>)>,
    ) {
        let parts = self.parts_of(site.span);
        let is_junction =
            |site: &Site| site.role == Role::Logic && self.parts_of(site.span).len() > 1;
        let negates_a_junction =
            site.role == Role::Logic && parts.iter().any(|part| is_junction(part));
        if is_junction(site) || negates_a_junction {
            for part in parts {
                self.add_tests(part, junction.or(Some(site.span)), all);
            }
            return;
        }
        let is_settled = junction.is_some_and(|span| self.result_at(span).is_some());
        let outcome = match self.result_at(site.span) {
            Some(result) => self.truth_of(result),
            None => is_settled.then_some(Outcome::Skipped),
        };
        if outcome.is_some() {
            all.push((site.span, outcome));
        }
    }

    fn truth_of(&self, result: &Evaluated) -> Option<Outcome> {
        match (result.is_true, self.run.recording.token(result.token)) {
            (Some(true), _) | (None, "True" | "true") => Some(Outcome::True),
            (Some(false), _) | (None, "False" | "false") => Some(Outcome::False),
            _ => None,
        }
    }

    fn pieces(&self, span: Span) -> Vec<Piece> {
        let mut pieces = Vec::new();
        let mut done = span.0;
        for site in self.leaves_in(span) {
            self.add_plain(Span(done, site.span.0), &mut pieces);
            pieces.push(self.piece(site));
            done = site.span.1;
        }
        self.add_plain(Span(done, span.1), &mut pieces);
        pieces
    }

    /// The operands that are worth a value of their own.
    fn leaves_in(&self, span: Span) -> Vec<&Site> {
        let is_leaf = |site: &Site| match site.role {
            Role::Comparison | Role::Logic => false,
            Role::Operation => self.parts_of(site.span).iter().all(|part| part.role == Role::Name),
            _ => true,
        };
        let mut leaves = Vec::new();
        let mut waiting = self
            .largest(|part| span.contains(part) && part != self.span || self.is_call(part, span));
        waiting.reverse();
        while let Some(site) = waiting.pop() {
            if is_leaf(site) {
                leaves.push(site);
            } else {
                waiting.extend(self.parts_of(site.span).into_iter().rev());
            }
        }
        leaves
    }

    /// A statement may be one call and nothing else.
    fn is_call(&self, part: Span, within: Span) -> bool {
        let is_it = |site: &Site| site.span == part && site.role == Role::Call;
        within.contains(part) && self.run.recording.sites.iter().any(is_it)
    }

    fn piece(&self, site: &Site) -> Piece {
        let text = self.text(site.span);
        if site.role == Role::Element {
            return Piece { text, ..Piece::default() };
        }
        let filled = self.filled(site.span);
        let is_told =
            |value: &&str| *value != text && !(site.role == Role::Call && NOTHING.contains(value));
        let is_within = |touch: &&Touch| site.span.contains(self.run.site(touch.site).span);
        let cells = distinct(self.touches.iter().filter(is_within).map(|touch| touch.cell()));
        Piece {
            filled: (filled != text && site.role != Role::Operation).then_some(filled),
            value: self
                .value_at(site.span)
                .filter(is_told)
                .map(|value| shortened(value, LONGEST_VALUE)),
            text,
            is_set: false,
            cells,
        }
    }

    /// A container keeps its name, which says more than its first few items.
    fn filled(&self, span: Span) -> String {
        let mut filled = String::new();
        let mut done = span.0;
        for part in self.parts_of(span) {
            filled += &self.text(Span(done, part.span.0));
            filled += &match self.value_at(part.span) {
                _ if part.role == Role::Element => self.text(part.span),
                Some(value) if !value.ends_with([']', '}', '>', '…']) => {
                    shortened(value, LONGEST_VALUE)
                }
                _ => self.filled(part.span),
            };
            done = part.span.1;
        }
        filled + &self.text(Span(done, span.1))
    }

    /// Text that no site covers, in which only a name that was just assigned has a value.
    fn add_plain(&self, span: Span, pieces: &mut Vec<Piece>) {
        let text = self.text(span);
        let is_in_word = |symbol: char| symbol.is_alphanumeric() || "_$.".contains(symbol);
        let symbols: Vec<_> = text.chars().collect();
        for run in symbols.chunk_by(|&one, &next| is_in_word(one) == is_in_word(next)) {
            let text: String = run.iter().collect();
            let assigned = self.assigned.iter().rfind(|&&(name, _)| name == text);
            let value = assigned.map(|&(_, value)| shortened(value, LONGEST_VALUE));
            match pieces.last_mut() {
                Some(last) if last.is_plain() && value.is_none() => last.text += &text,
                _ => {
                    pieces.push(Piece { text, is_set: value.is_some(), value, ..Piece::default() })
                }
            }
        }
    }

    fn result_at(&self, span: Span) -> Option<&Evaluated> {
        self.results.iter().rfind(|result| self.run.site(result.site).span == span)
    }

    fn value_at(&self, span: Span) -> Option<&str> {
        Some(self.run.recording.token(self.result_at(span)?.token))
    }

    /// The largest expressions within this one, from left to right.
    fn parts_of(&self, span: Span) -> Vec<&Site> {
        self.largest(|part| span.contains(part) && part != span)
    }

    fn largest(&self, is_wanted: impl Fn(Span) -> bool) -> Vec<&Site> {
        let is_expression = |site: &&Site| !site.role.is_step() || site.role == Role::Element;
        let sites = self.run.recording.sites.iter().filter(is_expression);
        let mut parts: Vec<_> = sites.filter(|site| is_wanted(site.span)).collect();
        // `x in seen` is a comparison and a read at once, and is shown as the first.
        parts.order_by(|site| (site.span.0, !site.span.1, site.role != Role::Comparison));
        parts.dedup_by(|next, kept| next.span.0 < kept.span.1);
        parts
    }

    /// On one line.
    fn text(&self, span: Span) -> String {
        let mut symbols: Vec<_> =
            self.run.source.text(span).replace(char::is_whitespace, " ").chars().collect();
        symbols.dedup_by(|next, kept| *next == ' ' && *kept == ' ');
        symbols.into_iter().collect()
    }
}

pub fn shortened(value: &str, longest: usize) -> String {
    match value.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.into(),
    }
}

//! One recorded run on one board, and how it ended.

use super::arrangement::Board;
use super::event::{Edit, Event, Events};
use super::memory::Memory;
use super::recording::{Recording, Role, Site, Span};
use super::source::Source;
use super::steps::{Step, steps_of};
use blockstep::internal::Grid;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Ending {
    /// With the number, if that is what it returned.
    Returned {
        number: Option<f64>,
    },
    Threw {
        line: Option<u32>,
    },
    /// With the statement that took the most time, if that was measured.
    Stopped {
        costliest: Option<Span>,
    },
}

#[derive(Debug, Deserialize, tsify::Tsify)]
pub struct Recorded {
    pub recording: Recording,
    pub ending: Ending,
}

pub struct Run {
    pub board: Board,
    pub source: Source,
    pub recording: Recording,
    /// At least one.
    pub steps: Vec<Step>,
    pub ending: Ending,
}

/// What one step did to the variables and the containers.
#[derive(Default)]
pub struct Effects<'a> {
    pub assigned: Vec<usize>,
    pub edits: Vec<(u32, Edit<'a>)>,
}

impl Effects<'_> {
    /// Whether the variable now holds another value, or a container that has changed.
    pub fn touch(&self, variable: usize, memory: &Memory) -> bool {
        let held = memory.holding(variable);
        self.assigned.contains(&variable) || self.edits.iter().any(|&(id, _)| Some(id) == held)
    }
}

impl Run {
    /// None if no step of it was recorded.
    pub fn new(
        grid: Grid,
        code: &str,
        Recorded { mut recording, ending }: Recorded,
    ) -> Option<Self> {
        let source = Source::new(code);
        let (steps, end) = steps_of(&recording, &source);
        if steps.is_empty() {
            return None;
        }
        recording.events.truncate(end);
        Some(Self { board: Board::new(grid), source, recording, steps, ending })
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn site(&self, site: u32) -> &Site {
        &self.recording.sites[site as usize]
    }

    pub fn site_of(&self, step: usize) -> &Site {
        self.site(self.steps[step].site)
    }

    pub fn writes_at(&self, site: u32) -> bool {
        self.site(site).role == Role::Write
    }

    pub fn answered(&self, answer: usize) -> bool {
        self.ending == Ending::Returned { number: Some(answer as f64) }
    }

    /// Whether the recording goes all the way to the `return`.
    pub fn is_whole(&self) -> bool {
        matches!(self.ending, Ending::Returned { .. }) && !self.recording.is_cut
    }

    pub fn events_of(&self, step: usize) -> Events<'_> {
        let events = &self.recording.events;
        let end = self.steps.get(step + 1).map_or(events.len(), |next| next.start);
        Events::new(&self.recording, &events[self.steps[step].start..end])
    }

    /// Which way a step went, if it is a head that has got so far.
    pub fn branch_at(&self, step: usize) -> Option<bool> {
        self.events_of(step).find_map(|event| match event {
            Event::Branch { site, is_true } if site == self.steps[step].site => Some(is_true),
            _ => None,
        })
    }

    /// The one that code at this place means by that name.
    pub fn variable_named(&self, name: &str, place: Span) -> Option<usize> {
        let variables = self.recording.variables.iter().enumerate();
        let known = variables.filter(|(_, other)| other.name == name && other.span.contains(place));
        known.min_by_key(|(_, other)| other.span.1 - other.span.0).map(|(index, _)| index)
    }

    /// Whether a choice can leave the body that it is in.
    pub fn has_way_out(&self, choice: &Site) -> bool {
        let leaves = |site: &Site| matches!(site.role, Role::Jump | Role::Return);
        self.recording.sites.iter().any(|site| leaves(site) && choice.extent().contains(site.span))
    }

    /// The variables that a site means by these names.
    pub fn variables_named(&self, names: &[String], site: &Site) -> Vec<usize> {
        names.iter().filter_map(|name| self.variable_named(name, site.span)).collect()
    }

    /// The file's own variables as `solution` is called.
    pub fn starting_values(&self) -> Vec<(String, String)> {
        let mut memory = Memory::new(&self.recording);
        self.advance(0, &mut memory);
        let Self { recording, .. } = self;
        let spelt = |&(variable, value): &(usize, _)| {
            (recording.variables[variable].name.clone(), memory.text_of(value, recording))
        };
        memory.calls()[0].values.iter().map(spelt).collect()
    }

    /// The last step of `solution` itself, and not of a function that it called.
    pub fn last_own_step(&self) -> usize {
        self.steps.iter().rposition(|step| step.depth <= self.steps[0].depth).unwrap_or(0)
    }

    /// Whether `solution` came to its end, or to a `return` with no result.
    pub fn returns_nothing(&self) -> bool {
        let last = self.site_of(self.last_own_step());
        let has_no_number = self.ending == Ending::Returned { number: None };
        self.is_whole() && has_no_number && last.result().is_none() && last.role != Role::Function
    }

    /// Brings the memory through one step.
    pub fn advance(&self, step: usize, memory: &mut Memory) {
        self.events_of(step).for_each(|event| memory.apply(event, &self.recording));
    }

    /// As `advance`, and tells what the step did. `visit` sees each event just before it is applied.
    pub fn play<'a>(
        &'a self,
        step: usize,
        memory: &mut Memory,
        mut visit: impl FnMut(Event<'a>, &Memory),
    ) -> Effects<'a> {
        let mut effects = Effects::default();
        for event in self.events_of(step) {
            visit(event, memory);
            memory.apply(event, &self.recording);
            match event {
                Event::Set { variable, .. } | Event::Bind { variable, .. } => {
                    effects.assigned.push(variable)
                }
                Event::Edit { container, edit } => effects.edits.push((container, edit)),
                _ => {}
            }
        }
        effects
    }
}

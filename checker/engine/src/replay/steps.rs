//! Cuts a recording's events into steps.

use super::event::{Event, Events};
use super::recording::{Recording, Role, Site};
use super::source::Source;
use std::collections::HashMap;

/// One run of one statement, or what is left of it after a call has returned.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub site: u32,
    pub line: u32,
    /// How many calls have not returned.
    pub depth: u32,
    /// Where its events start. They end where the next step's do.
    pub start: usize,
}

#[derive(Default)]
struct Cutter<'a> {
    sites: &'a [Site],
    steps: Vec<Step>,
    /// The site that is running, that of each caller, and that of each suspended generator.
    site: u32,
    callers: Vec<u32>,
    suspended: HashMap<i32, u32>,
    /// Where the calls and returns began that have come since the last step.
    boundary: Option<usize>,
    /// Whether the running site is a head that has gone one way or the other.
    is_decided: bool,
}

impl Cutter<'_> {
    fn role(&self, site: u32) -> Role {
        self.sites[site as usize].role
    }

    fn start_step(&mut self, at: usize) {
        let boundary = self.boundary.take().unwrap_or(at);
        let start = if self.steps.is_empty() { 0 } else { boundary };
        self.steps.push(Step { site: self.site, line: 0, depth: self.callers.len() as u32, start });
        self.is_decided = false;
    }

    fn see(&mut self, event: Event, at: usize) {
        match event {
            Event::Step { site } => {
                // A loop's start and its first test are one step, as are its update and the next.
                let is_undecided = self.role(site).is_loop() && !self.is_decided;
                let goes_on = site == self.site && is_undecided && self.boundary.is_none();
                if !goes_on || self.steps.is_empty() {
                    self.site = site;
                    self.start_step(at);
                }
            }
            Event::Call { .. } | Event::Resume { .. } => {
                self.callers.push(self.site);
                if let Event::Resume { call } = event {
                    self.site = self.suspended.remove(&call).unwrap_or(self.site);
                }
                self.boundary.get_or_insert(at);
            }
            Event::Return | Event::Suspend { .. } => {
                if let Event::Suspend { call } = event {
                    self.suspended.insert(call, self.site);
                }
                self.site = self.callers.pop().unwrap_or(self.site);
                self.boundary.get_or_insert(at);
            }
            _ if self.boundary.is_some() && !self.steps.is_empty() => self.start_step(at),
            _ => {}
        }
        if let Event::Branch { site, .. } = event {
            self.is_decided |= site == self.site;
        }
    }
}

/// The steps, if there are any, and where the last one ends.
pub fn steps_of(recording: &Recording, source: &Source) -> (Vec<Step>, usize) {
    let mut cutter = Cutter { sites: &recording.sites, ..Cutter::default() };
    let mut events = Events::new(recording, &recording.events);
    let mut at = 0;
    while let Some(event) = events.next() {
        cutter.see(event, at);
        at = recording.events.len() - events.numbers_left();
    }
    let lines: Vec<_> = recording.sites.iter().map(|site| source.line(site.span)).collect();
    for step in &mut cutter.steps {
        step.line = lines[step.site as usize];
    }
    (cutter.steps, cutter.boundary.unwrap_or(at))
}

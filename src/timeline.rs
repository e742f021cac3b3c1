//! History and seeking, for any puzzle.

use crate::error::{Cause, Error, Result};
use crate::puzzle::Rules;
use std::sync::OnceLock;

/// A board for each round would take 64 MiB at the largest size, so seeking replays from a few.
const MAX_CHECKPOINTS: usize = 16;
const FIRST_INTERVAL: usize = 32;

#[derive(Clone, Debug)]
pub struct Timeline<R> {
    start: R,
    /// The position after `round` rounds. Asking only for the answer never makes it.
    moved: Option<R>,
    round: usize,
    score: usize,
    outline: OnceLock<Outline<R>>,
}

/// What one pass over the whole game leaves behind.
#[derive(Clone, Debug)]
struct Outline<R> {
    /// The score after 0, 1, 2 … rounds.
    scores: Vec<usize>,
    /// The positions after `interval`, 2 × `interval` … rounds.
    checkpoints: Vec<R>,
    interval: usize,
}

impl<R: Rules> Outline<R> {
    fn of(start: &R) -> Self {
        let mut scores = Vec::with_capacity(FIRST_INTERVAL);
        let mut checkpoints = Vec::new();
        let mut interval = FIRST_INTERVAL;
        let mut position = start.clone();
        let mut round = R::Round::default();
        let mut score = 0;
        while position.find(&mut round) {
            scores.push(score);
            score += position.apply(&round);
            if scores.len() % interval == 0 {
                checkpoints.push(position.clone());
            }
            if checkpoints.len() == MAX_CHECKPOINTS {
                (0..MAX_CHECKPOINTS / 2).for_each(|odd| _ = checkpoints.remove(odd));
                interval *= 2;
            }
        }
        scores.push(score);
        Self { scores, checkpoints, interval }
    }
}

impl<R: Rules> Timeline<R> {
    pub fn new(start: R) -> Self {
        Self { start, moved: None, round: 0, score: 0, outline: OnceLock::new() }
    }

    pub fn position(&self) -> &R {
        self.moved.as_ref().unwrap_or(&self.start)
    }

    pub fn round(&self) -> usize {
        self.round
    }

    pub fn score(&self) -> usize {
        self.score
    }

    /// The score after 0, 1, 2 … rounds.
    pub fn scores(&self) -> &[usize] {
        &self.outline().scores
    }

    pub fn rounds(&self) -> usize {
        self.scores().len() - 1
    }

    pub fn answer(&self) -> usize {
        self.scores()[self.rounds()]
    }

    /// Plays a round that the current position found.
    pub fn advance(&mut self, round: &R::Round) {
        self.score += self.moved.get_or_insert_with(|| self.start.clone()).apply(round);
        self.round += 1;
    }

    pub fn seek(&mut self, target: usize) -> Result<()> {
        if target > self.rounds() {
            return Err(self.no_such_round(target));
        }
        let Outline { scores, checkpoints, interval } = self.outline();
        let passed = target / interval;
        let nearest = passed * interval;
        if !(nearest..=target).contains(&self.round) {
            let position = passed.checked_sub(1).map(|index| checkpoints[index].clone());
            self.score = scores[nearest];
            self.moved = position;
            self.round = nearest;
        }
        let mut round = R::Round::default();
        while self.round < target && self.position().find(&mut round) {
            self.advance(&round);
        }
        Ok(())
    }

    pub fn no_such_round(&self, round: impl std::fmt::Display) -> Error {
        Cause::BadRound.found(round).expected(self.rounds())
    }

    fn outline(&self) -> &Outline<R> {
        self.outline.get_or_init(|| Outline::of(&self.start))
    }
}

/// The methods that both public simulators share, over a `timeline` field.
macro_rules! timeline_methods {
    () => {
        /// The number of steps taken so far.
        pub fn round(&self) -> usize {
            self.timeline.round()
        }

        /// The points so far: cells cleared in Friends 4 Block, pieces removed in Block Game.
        pub fn score(&self) -> usize {
            self.timeline.score()
        }

        /// Moves to the position after `round` steps, forwards or backwards.
        ///
        /// # Errors
        /// `BadRound` past [`Self::rounds`]; the position then stays.
        pub fn seek(&mut self, round: usize) -> Result<()> {
            self.timeline.seek(round)
        }

        /// The number of steps in the whole game.
        pub fn rounds(&self) -> usize {
            self.timeline.rounds()
        }

        /// The final score, which is the problem's answer.
        pub fn answer(&self) -> usize {
            self.timeline.answer()
        }
    };
}
pub(crate) use timeline_methods;

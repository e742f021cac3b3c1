//! Each test is a small program, which writes its own recording.

mod blockgame;
mod boards;
mod friends4;
mod steps;
mod tape;

use super::{Divergence, Ending, Referee, Replay};
use blockstep::internal::{Grid, plain, with_rules};
use tape::Tape;

/// Runs the program on the puzzle's probe, and then on the board.
fn replay(board: &str, program: impl Fn(&mut Tape) -> Ending) -> Replay {
    let (puzzle, grid) = plain::read(board, None).unwrap();
    let run_on = |grid: Grid| {
        let mut tape = Tape::new(grid);
        let ending = program(&mut tape);
        tape.into_run(ending).unwrap()
    };
    with_rules!(puzzle, R => Replay::new::<R>(run_on(R::probe()), run_on(grid)).unwrap())
}

impl Replay {
    fn divergence(&self) -> &Divergence {
        self.summary.divergence.as_ref().expect("a divergence")
    }

    /// The comment on the line that the divergence names.
    fn blamed(&self) -> Option<String> {
        let step =
            self.run.steps.iter().position(|step| Some(step.line) == self.divergence().line)?;
        let statement = self.run.source.text(self.run.site_of(step).span);
        Some(statement.rsplit("# ").next()?.into())
    }

    fn board_name(&self) -> Option<&str> {
        self.summary.board.as_ref().map(|board| board.name.as_str())
    }
}

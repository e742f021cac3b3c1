//! Which variable is the board. Of the candidates, only one that the game is played on may be held
//! against the rules: any other would make a right program look wrong.

use super::candidates::Candidate;
use super::divergence::{Kind, Referee, Review};
use super::recording::Role;
use super::run::Run;
use super::survey::Survey;
use super::track::{Change, Track};
use blockstep::internal::{EMPTY, Grid, Result, Timeline};
use std::cmp::Reverse;
use std::collections::HashSet;

/// A run, what was seen in it, and the right game on its board.
pub struct Studied {
    pub run: Run,
    pub survey: Survey,
    pub answer: usize,
    pub end: Grid,
}

impl Studied {
    pub fn new<R: Referee>(run: Run, candidates: &[Candidate]) -> Result<Self> {
        let start = R::new(run.board.grid.clone())?;
        Ok(Self {
            survey: Survey::of(&run, candidates),
            answer: Timeline::new(start.clone()).answer(),
            end: start.play_out().1.grid(),
            run,
        })
    }
}

/// Where tiles never move, what is written over one may stand for it still, or for its hole. It
/// is taken for the hole only if the program plays its game that way.
///
/// ```python
/// board[r][c] = -board[r][c]   # seen, and still there
/// board[r][c] = -1             # gone, where the lanes are tested by `<= 0`
/// ```
pub fn settle_marks<R: Referee>(probe: &mut Studied, here: &mut Studied) {
    if R::HAS_GRAVITY {
        return;
    }
    for index in 0..here.survey.tracks.len() {
        if (Contender { index, probe, here }).shows_the_game::<R>() {
            continue;
        }
        for Studied { run, survey, .. } in [&mut *probe, &mut *here] {
            survey.tracks[index] = survey.tracks[index].with_marks_as_tiles(&run.board.grid);
        }
    }
}

pub struct Choice {
    /// Which of the survey's tracks is shown.
    pub shown: Option<usize>,
    pub review: Review,
}

/// One candidate, in both runs.
#[derive(Clone, Copy)]
struct Contender<'a> {
    index: usize,
    probe: &'a Studied,
    here: &'a Studied,
}

impl Choice {
    pub fn between<R: Referee>(probe: &Studied, here: &Studied) -> Self {
        let all = (0..here.survey.tracks.len()).map(|index| Contender { index, probe, here });
        let contenders: Vec<_> =
            all.filter(|contender| contender.track().since.is_some()).collect();
        if let Some((best, review)) = best_played::<R>(&contenders) {
            return Self { shown: Some(best.index), review };
        }
        let shown = most_changed(&contenders);
        let review = match shown {
            Some(contender) if contender.never_gets_to_write() => contender.review::<R>(),
            _ => Review {
                milestones: Vec::new(),
                fault: None,
                is_right: false,
                right: here.end.clone(),
            },
        };
        Self { shown: shown.map(|contender| contender.index), review }
    }
}

/// One right board clears the program, as a copy may show a round only in part:
///
/// ```python
/// marked = deepcopy(board)   # its squares are blanked, and nothing in it ever falls
/// ```
///
/// Of those that get as far, the outermost and longest-lived is what the person would call the board:
///
/// ```python
/// board = dropped(board)   # and not the `fallen` that `dropped` builds
/// ```
fn best_played<'a, R: Referee>(contenders: &[Contender<'a>]) -> Option<(Contender<'a>, Review)> {
    let played = contenders.iter().filter(|contender| contender.is_played_on::<R>());
    let reviewed = played.map(|&contender| (contender, contender.review::<R>()));
    reviewed.rev().max_by_key(|(contender, review)| {
        let permanence = Reverse((contender.track().depth, contender.on_probe().replacements()));
        (review.is_right, review.milestones.len(), permanence, contender.changes())
    })
}

/// With no game to be seen, the busiest is still worth showing:
///
/// ```python
/// gone.add(piece)   # the board itself is only read
/// ```
fn most_changed<'a>(contenders: &[Contender<'a>]) -> Option<Contender<'a>> {
    let rank = |contender: &&Contender| {
        (
            contender.changes(),
            !contender.track().candidate.is_superseded,
            Reverse(contender.track().depth),
        )
    };
    contenders.iter().max_by_key(rank).copied()
}

fn tiles_on(grid: &Grid) -> usize {
    grid.cells.iter().filter(|&&tile| tile != EMPTY).count()
}

impl Contender<'_> {
    fn track(&self) -> &Track {
        &self.here.survey.tracks[self.index]
    }

    fn on_probe(&self) -> &Track {
        &self.probe.survey.tracks[self.index]
    }

    fn changes(&self) -> usize {
        self.on_probe().changes.len() + self.track().changes.len()
    }

    fn review<R: Referee>(&self) -> Review {
        R::review(self.track(), &self.here.run, &self.here.survey.touches)
    }

    fn is_played_on<R: Referee>(&self) -> bool {
        !self.track().candidate.is_superseded && self.moves_tiles() && self.shows_the_game::<R>()
    }

    /// Whether what is wrong with it is wrong with the program's game. The program's number is no
    /// guide to that, as it may be off for a reason of its own.
    fn shows_the_game<R: Referee>(&self) -> bool {
        let Studied { run, survey, .. } = self.probe;
        let review = R::review(self.on_probe(), run, &survey.touches);
        if review.fault.is_none() {
            return R::HAS_GRAVITY || review.is_right || !review.milestones.is_empty();
        }
        if R::HAS_GRAVITY {
            !self.keeps_leftovers() && !self.leaves_holes() && !self.is_wiped()
        } else {
            let moves_a_piece = review.fault.is_some_and(|fault| fault.kind == Kind::WrongFall);
            moves_a_piece || self.accounts_for_the_number()
        }
    }

    /// Not so the input, where the game is played on a copy:
    ///
    /// ```python
    /// grid = [list(row) for row in board]
    /// ```
    fn moves_tiles(&self) -> bool {
        self.on_probe().moves_tiles(&self.probe.run.board.grid)
            || self.track().moves_tiles(&self.here.run.board.grid)
    }

    fn last_on_probe(&self) -> Grid {
        let run = &self.probe.run;
        self.on_probe().grid_at(run.last_step(), &run.board.grid)
    }

    /// Every tile ends where it should, with old ones above:
    ///
    /// ```python
    /// top[c] += gone   # nothing above a column's top is read again
    /// ```
    fn keeps_leftovers(&self) -> bool {
        let (last, end) = (self.last_on_probe(), &self.probe.end);
        self.probe.run.is_whole()
            && end.positions().all(|cell| end[cell] == EMPTY || last[cell] == end[cell])
    }

    /// The right tiles go, and the others are not where they should be:
    ///
    /// ```python
    /// alive[c].remove(r)   # tiles fall only in an index
    /// ```
    fn leaves_holes(&self) -> bool {
        let Studied { run, end, .. } = self.probe;
        let start = &run.board.grid;
        let is_move = |change: &Change| ![EMPTY, start[change.cell]].contains(&change.tile);
        let last = self.last_on_probe();
        tiles_on(&last) == tiles_on(end) && !self.on_probe().changes.iter().any(is_move)
    }

    /// ```python
    /// grid[r][c] = None   # as each tile is copied into the columns that are played on
    /// ```
    fn is_wiped(&self) -> bool {
        let run = &self.probe.run;
        tiles_on(&self.last_on_probe()) == 0 && !run.answered(tiles_on(&run.board.grid))
    }

    /// As many pieces have left it as the program counted. Not so after this:
    ///
    /// ```python
    /// board[r][c] = 0   # in a flood fill, to mark the cell as seen
    /// ```
    fn accounts_for_the_number(&self) -> bool {
        let (start, last) = (&self.probe.run.board.grid, self.last_on_probe());
        let lost =
            start.positions().filter(|&cell| start[cell] != EMPTY && last[cell] != start[cell]);
        let pieces: HashSet<_> = lost.map(|cell| start[cell]).collect();
        self.probe.run.answered(pieces.len()) && (tiles_on(&last) > 0 || self.is_changed_last())
    }

    /// If a program counts every piece, a copy that it wiped beforehand accounts for that by chance.
    fn is_changed_last(&self) -> bool {
        let last_change = |track: &Track| track.changes.last().map(|change| change.step);
        self.probe
            .survey
            .tracks
            .iter()
            .all(|other| last_change(other) <= last_change(self.on_probe()))
    }

    /// It has lines that write to this board, but counted nothing and never ran them:
    ///
    /// ```python
    /// if a == b == c != d:   # never true on either board
    ///     grid[r][c] = 0
    /// ```
    fn never_gets_to_write(&self) -> bool {
        let Studied { run, answer, .. } = self.here;
        let name = &run.recording.variables[self.track().candidate.variable].name;
        let mut writes = run.recording.sites.iter().filter(|site| site.role == Role::Write);
        let has_writes = writes.any(|site| {
            run.source.text(site.base()).trim_start_matches("this.")
                == name.trim_start_matches("this.")
        });
        has_writes
            && *answer > 0
            && run.answered(0)
            && self.probe.run.answered(0)
            && !self.moves_tiles()
    }
}

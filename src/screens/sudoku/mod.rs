//! The Sudoku screen: the game, and how the player is working on it.

mod act;
mod aids;
mod cards;
mod cells;
mod descriptor;
mod drawn;
mod geometry;
mod keys;
pub(super) mod pages;
mod play;
mod preview;
mod save;
mod sentence;
mod target;
mod tools;
mod view;
mod walk;

pub(super) use save::SAVED_LEN;
pub(crate) use target::SudokuTarget;

use super::PageId;
use super::next::Next;
use super::play::Play;
use super::round::{Round, Standing};
use super::shell::Shell;
use super::target::{Action, Target};
use crate::edition::{COACH, FILES, ForCoach, Optional};
use crate::paint::Spot;
use crate::profile::Ranking;
use crate::sudoku::{
    Assessor, Audit, Cell, CellSet, Dealer, ExtremeDealer, Game, Grid, Level, Puzzle, Step,
    Unplayable, Verdict,
};
use crate::text::words;
use descriptor::{EXTREME, KIND, SUDOKU};
use drawn::Drawn;

/// A game and what the screen keeps about it.
#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Sitting {
    pub missing_shown: bool,
    notes_mode: bool,
    /// The hint is followed on the true candidates, not on the player's notes.
    needs_candidates: bool,
    /// The player asked for the solution.
    pub given_up: bool,
    /// The selected cell.
    pub cursor: Spot,
    /// The picker shows, if the mouse is on the selected cell.
    picking: bool,
    /// The mouse has left the cell where its button went down.
    dragged: bool,
    /// That cell.
    anchor: Option<Spot>,
    /// The cell that the mouse was last seen on.
    hovered: Option<Spot>,
    /// The cell that was last clicked, walked to or typed in.
    meant: Option<Spot>,
    /// The digit that was picked first, or 0 for erasing.
    armed: Option<u8>,
    awaited: Option<aids::Aid>,
    /// The slices of work on that aid so far.
    slices: u8,
    pub round: Round,
    /// The cells that an aid has marked as wrong.
    pub red: CellSet,
    /// The selected cells, if there are several. After giving up, those that were filled in.
    pub chosen: CellSet,
    step: Option<Step>,
    pub game: Game,
    tutor: ForCoach<walk::Tutor>,
}

/// A game that is on its way, or other work in slices. There is one such thing at a time.
#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
enum Coming {
    None,
    /// A solved grid that waits for a level.
    Key(Grid),
    Dealing(Dealer, Standing),
    Extreme(ForCoach<ExtremeDealer>),
    /// A host's grid, and the level to make of it if it is a key.
    /// With it comes the work on it, so that a port that hands over no grid links none of that.
    Assessing(
        Optional<Assessor, { FILES as usize }>,
        Option<Level>,
        fn(&mut SudokuScreen, &mut Shell) -> Next,
    ),
    Auditing(Audit),
}

// In this order the compiler clears `drawn` where it stands, not in a copy on the stack.
#[repr(C)]
pub(crate) struct SudokuScreen {
    drawn: Drawn,
    aside: Option<save::Aside>,
    coming: Coming,
    pub sitting: Option<Sitting>,
}

fn cell_at(spot: Spot) -> Option<Cell> {
    Cell::new(spot.row, spot.column)
}

fn spot_of(cell: Cell) -> Spot {
    Spot {
        row: cell.row(),
        column: cell.column(),
    }
}

impl Sitting {
    /// Built where it will stay: a second copy of a game would not fit the stack.
    #[inline(never)]
    fn place(seat: &mut Option<Self>, game: Game, round: Round, missing_shown: bool) {
        let first_blank = Cell::all().find(|&cell| game.cells().get(cell).is_none());
        let cursor = first_blank.map(spot_of).unwrap_or_default();
        *seat = Some(Self {
            game,
            round,
            red: CellSet::EMPTY,
            chosen: CellSet::EMPTY,
            step: None,
            tutor: ForCoach::NONE,
            needs_candidates: false,
            given_up: false,
            missing_shown,
            notes_mode: false,
            cursor,
            picking: false,
            dragged: false,
            anchor: None,
            hovered: None,
            meant: None,
            armed: None,
            awaited: None,
            slices: 0,
        });
    }

    fn tier(&self) -> u8 {
        self.game.level().map_or(EXTREME, |level| level as u8)
    }

    fn ranking(&self) -> Option<Ranking> {
        SUDOKU.ranking(self.tier())
    }

    fn clock_runs(&self, shell: &Shell) -> bool {
        !self.round.over && (shell.is_playing(KIND) || !shell.policy.may_pause())
    }
}

impl SudokuScreen {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            sitting: None,
            coming: Coming::None,
            aside: None,
            drawn: Drawn::BLANK,
        }
    }

    /// Plays a grid from a file. A solved one is an answer key, to be made a puzzle of `level`.
    pub fn play_grid(
        &mut self,
        shell: &mut Shell,
        grid: &Grid,
        level: Option<Level>,
    ) -> Result<Next, Unplayable> {
        let next = self.take_grid(shell, grid, Puzzle::new(grid), level)?;
        shell.next_board = None;
        Ok(next)
    }

    /// The same, with the solving in slices. What cannot be played gets a notice.
    pub fn begin_grid(&mut self, grid: &Grid, level: Option<Level>) -> Next {
        self.coming = Coming::Assessing(Optional::of(|| Assessor::new(grid)), level, Self::assess);
        Next::Open(PageId::Dealing)
    }

    fn assess(&mut self, shell: &mut Shell) -> Next {
        let Coming::Assessing(assessor, level, _) = &mut self.coming else {
            return Next::Back;
        };
        let Some(assessor) = assessor.get_mut() else {
            return Next::Back;
        };
        let Some(outcome) = assessor.step() else {
            return Next::Stay;
        };
        let (grid, level) = (assessor.givens(), *level);
        match self.take_grid(shell, &grid, outcome, level) {
            Ok(Next::Open(page)) => Next::Swap(page),
            Ok(next) => next,
            Err(error) => {
                let clash = matches!(error, Unplayable::Conflict(..));
                shell.announce(if clash {
                    words::A_CLASH
                } else {
                    words::NO_SOLUTION
                });
                Next::Back
            }
        }
    }

    fn take_grid(
        &mut self,
        shell: &mut Shell,
        grid: &Grid,
        outcome: Result<Puzzle, Verdict>,
        level: Option<Level>,
    ) -> Result<Next, Unplayable> {
        let puzzle = match outcome {
            Ok(puzzle) => Some(puzzle),
            Err(Verdict::Solved) => None,
            Err(Verdict::Conflict(a, b)) => return Err(Unplayable::Conflict(a, b)),
            Err(_) => return Err(Unplayable::NoSolution),
        };
        if let Some(puzzle) = puzzle {
            return Ok(self.begin(shell, &puzzle, Standing::File));
        }
        self.coming = Coming::Key(*grid);
        // A pupil has no say in the level.
        let unasked = (!shell.policy.may_shuffle()).then_some(Level::Medium);
        let Some(level) = level.or(unasked) else {
            return Ok(Next::Open(PageId::AnswerKey));
        };
        self.deal_from_key(shell, level);
        Ok(Next::Open(PageId::Dealing))
    }

    /// Begins to hide cells of the key that waits.
    fn deal_from_key(&mut self, shell: &mut Shell, level: Level) {
        let seed = if shell.policy.may_shuffle() {
            shell.next_seed(KIND)
        } else {
            0
        };
        if let Coming::Key(key) = &self.coming
            && let Some(dealer) = Dealer::from_key(key, level, seed)
        {
            self.coming = Coming::Dealing(dealer, Standing::File);
        }
    }

    #[inline(never)]
    fn begin(&mut self, shell: &mut Shell, puzzle: &Puzzle, standing: Standing) -> Next {
        Sitting::place(
            &mut self.sitting,
            Game::new(puzzle),
            Round::new(standing),
            false,
        );
        self.coming = Coming::None;
        shell.saver.on_move();
        if !puzzle.is_unique() {
            shell.announce(words::SEVERAL);
        }
        Next::Board
    }

    pub fn givens(&self) -> Option<Grid> {
        Some(*self.sitting.as_ref()?.game.givens())
    }

    fn act_on_board(&mut self, shell: &mut Shell, action: Action) -> Next {
        let Some(sitting) = &mut self.sitting else {
            return Next::Pass;
        };
        let (tier, dealt) = (sitting.tier(), sitting.game.level().is_some() || COACH);
        match action {
            Action::Press(Target::New, _) if !shell.policy.may_restart() => Next::Stay,
            Action::Press(Target::New, _)
                if sitting.round.over && dealt && sitting.game.is_unique() =>
            {
                self.start(shell, tier)
            }
            Action::Press(Target::New, _) => Next::Open(PageId::Levels),
            _ => {
                let idle = sitting.awaited.is_none();
                let next = sitting.act(shell, action);
                // Most aids take just this one slice.
                if idle {
                    sitting.serve(shell, &mut self.coming);
                }
                next
            }
        }
    }

    /// Does a slice of what the page that waits is waiting for.
    fn deal(&mut self, shell: &mut Shell) -> Next {
        let (puzzle, standing) = match &mut self.coming {
            Coming::Dealing(dealer, standing) => (dealer.step(), *standing),
            Coming::Extreme(dealer) => (
                dealer.get_mut().and_then(ExtremeDealer::step),
                Standing::Ranked,
            ),
            &mut Coming::Assessing(.., assess) => return assess(self, shell),
            // Opening a file has dropped the deal from `coming`, so there is nothing to wait for.
            _ => return Next::Back,
        };
        puzzle.map_or(Next::Stay, |puzzle| self.begin(shell, &puzzle, standing))
    }
}

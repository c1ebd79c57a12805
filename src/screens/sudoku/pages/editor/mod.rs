//! The page where a puzzle is typed in. It says, as it goes, how many solutions there are.

mod layout;

use crate::Feedback;
#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::edition::{KEYBOARD, POINTER};
use crate::input::{Click, Shortcut};
use crate::paint::square::{Square, Wash};
use crate::paint::{Lattice, Spot, Strip};
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Pointed;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::drawn::Drawn;
#[cfg(feature = "full")]
use crate::screens::sudoku::expert::Appraisal;
use crate::screens::sudoku::{cell_at, spot_of};
use crate::screens::target::{Action, Target};
use crate::sudoku::{Assessor, Cell, Digit, Grid, Puzzle, Verdict};
use crate::text::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    Pending,
    Clash,
    None,
    One,
    Several,
    Solved,
}

pub(crate) struct Editor {
    cursor: Spot,
    finding: Finding,
    /// The finding on show, which waits for the next one.
    shown: Finding,
    /// How many cells have been typed in a row, which Backspace goes back over.
    run: u8,
    /// The player wants to play as soon as the finding allows.
    eager: bool,
    grid: Grid,
    /// As it was before the last change.
    before: Grid,
    assessor: Assessor,
    #[cfg(feature = "full")]
    appraisal: Appraisal,
    drawn: Drawn,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            cursor: Spot::default(),
            finding: Finding::Several,
            shown: Finding::Several,
            run: 0,
            eager: false,
            grid: Grid::EMPTY,
            before: Grid::EMPTY,
            assessor: Assessor::new(&Grid::EMPTY),
            #[cfg(feature = "full")]
            appraisal: Appraisal::Unasked,
            drawn: Drawn::BLANK,
        }
    }
}

impl Editor {
    fn is_busy(&self) -> bool {
        self.finding == Finding::Pending || self.eager
    }

    /// Does a slice of the solving. Gives the puzzle once it is to be played.
    fn solve_on(&mut self) -> Option<Puzzle> {
        let outcome = self.is_busy().then(|| self.assessor.step())??;
        self.finding = match &outcome {
            Ok(puzzle) if puzzle.is_unique() => Finding::One,
            Ok(_) => Finding::Several,
            Err(Verdict::Conflict(..)) => Finding::Clash,
            Err(Verdict::Solved) => Finding::Solved,
            Err(_) => Finding::None,
        };
        self.shown = self.finding;
        #[cfg(feature = "full")]
        if let Ok(puzzle) = &outcome {
            self.appraisal = Appraisal::of(puzzle);
        }
        let eager = core::mem::take(&mut self.eager);
        outcome.ok().filter(|_| eager)
    }

    fn is_hopeless(&self) -> bool {
        self.grid == Grid::EMPTY
            || matches!(
                self.finding,
                Finding::Clash | Finding::None | Finding::Solved
            )
    }

    fn digit(&self) -> Option<Digit> {
        self.grid.get(cell_at(self.cursor)?)
    }

    fn write(&mut self, shell: &mut Shell, digit: u8) {
        shell.view.focus = None;
        if let Some(cell) = cell_at(self.cursor).filter(|_| self.digit() != Digit::new(digit)) {
            let mut grid = self.grid;
            grid.set(cell, Digit::new(digit));
            self.change_to(shell, grid);
        }
    }

    fn change_to(&mut self, shell: &mut Shell, grid: Grid) {
        self.before = core::mem::replace(&mut self.grid, grid);
        self.assess();
        shell.tell(Feedback::Move);
    }

    fn assess(&mut self) {
        (self.finding, self.eager) = (Finding::Pending, false);
        self.assessor = Assessor::new(&self.grid);
        #[cfg(feature = "full")]
        {
            self.appraisal = Appraisal::Unasked;
        }
    }

    /// Erases the cell just typed. After a click or an arrow, it erases the cursor's digit, or else the one before.
    fn backspace(&mut self, shell: &mut Shell, run: u8) {
        if run > 0 || self.digit().is_none() && self.cursor != Spot::default() {
            self.advance(-1);
        }
        self.run = run.saturating_sub(1);
        self.write(shell, 0);
    }

    fn advance(&mut self, by: i8) {
        self.cursor = self.cursor.seek(by, 9, 9, &|_| true).unwrap_or_default();
    }

    fn look(&self, cell: Cell) -> Square {
        let digit = self.grid.get(cell);
        let mut square = Square::with_digit(digit.map_or(0, Digit::get));
        square.mark(Square::GIVEN, true);
        square.mark(Square::WRONG, digit.is_some() && self.grid.is_faulty(cell));
        if spot_of(cell) == self.cursor {
            square.mark(Square::CURSOR, true);
            square.wash(Wash::Twin);
        }
        square
    }

    fn answer(&mut self, shell: &mut Shell, action: Action) -> Next {
        // Only what moves the cursor ends a run, so a mouse that stirs does not.
        let run = self.run;
        if matches!(
            action,
            Action::Press(..) | Action::Step(_) | Action::Turn(_) | Action::Confirmed(_)
        ) {
            self.run = 0;
        }
        match action {
            Action::Text(key @ ('0'..='9' | '.' | ' ')) if KEYBOARD => {
                self.write(shell, (key as u8).saturating_sub(b'0'));
                self.advance(1);
                self.run = run.saturating_add(1);
                // After the last cell, Enter plays.
                if self.cursor == Spot::default() {
                    shell.view.focus = Some(Target::Ok);
                }
            }
            Action::Shortcut(Shortcut::Erase) if KEYBOARD => self.backspace(shell, run),
            Action::Press(Target::Cell(spot), click) if POINTER => {
                (self.cursor, shell.view.focus) = (spot, None);
                if click == Click::Right {
                    self.write(shell, 0);
                }
            }
            Action::Step(direction) => self.cursor = self.cursor.stepped(direction, 9, 9),
            Action::Turn(by) => self.advance(by),
            Action::A => {
                shell.view.focus = Some(Target::Sudoku(SudokuTarget::Digit(
                    self.digit().map_or(5, Digit::get),
                )))
            }
            Action::B if shell.view.focus.is_some() => shell.view.focus = None,
            Action::B if self.digit().is_some() => self.write(shell, 0),
            Action::Shortcut(Shortcut::Undo) => self.change_to(shell, self.before),
            Action::Press(Target::Clear, _) if self.grid == Grid::EMPTY => {
                shell.tell(Feedback::Refused)
            }
            Action::Press(Target::Clear, _) => return Next::Ask(words::ASK_WIPE, Target::Clear),
            Action::Confirmed(Target::Clear) => {
                self.change_to(shell, Grid::EMPTY);
                (self.cursor, shell.view.focus) = (Spot::default(), None);
            }
            Action::Press(Target::Erase, _) => self.write(shell, 0),
            Action::Press(Target::Sudoku(SudokuTarget::Digit(digit)), _) => {
                self.write(shell, digit)
            }
            Action::Press(Target::Ok, _) if self.is_hopeless() => shell.tell(Feedback::Refused),
            Action::Press(Target::Ok, _) => return Next::AskToReplace(Target::Ok),
            Action::Confirmed(Target::Ok) => self.eager = true,
            _ => return Next::Pass,
        }
        Next::Stay
    }
}

impl Page for Editor {
    fn open(&mut self, _: &mut Shell, games: &mut Games, _: u32) {
        // A snapshot may have brought another grid.
        let kept = games.sudoku.typed.get().copied().unwrap_or(Grid::EMPTY);
        if kept != self.grid {
            (self.grid, self.before, self.cursor, self.run) = (kept, kept, Spot::default(), 0);
            self.assess();
        }
    }

    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        layout::lay_out(self, shell, scene);
    }

    fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        let (before, next) = (self.grid, self.answer(shell, action));
        if self.grid != before {
            games.sudoku.typed.set(|| self.grid);
            shell.saver.on_move();
        }
        next
    }

    fn work(&mut self, shell: &mut Shell, games: &mut Games) -> Next {
        #[cfg(feature = "full")]
        self.appraisal.work();
        self.solve_on().map_or(Next::Stay, |puzzle| {
            // The next puzzle is typed over this one.
            (self.cursor, self.run) = (Spot::default(), 0);
            shell.place_in_file.clear();
            games.sudoku.begin(shell, &puzzle, Standing::File)
        })
    }

    fn due(&self) -> Option<u32> {
        #[cfg(feature = "full")]
        if self.appraisal.is_working() {
            return Some(0);
        }
        self.is_busy().then_some(0)
    }

    fn refresh(&mut self, _: &Shell, _: &mut Games, _: &Pointed, spot: Spot) -> bool {
        let look = cell_at(spot).map(|cell| self.look(cell));
        look.is_some_and(|look| self.drawn.refresh(spot, |_| look))
    }

    #[cfg(feature = "full")]
    fn cell(&mut self, _: &Shell, _: &Games, spot: Spot) -> Option<CellLook> {
        Some(CellLook::Square(self.look(cell_at(spot)?)))
    }

    fn paint(&self, _: &Shell, _: &Games, lattice: &Lattice, strip: &mut Strip) {
        self.drawn.paint(lattice, strip);
    }
}

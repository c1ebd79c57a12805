//! The page where a puzzle is typed in. It says, as it goes, how many solutions there are.

use crate::Feedback;
#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::edition::{KEYBOARD, POINTER};
use crate::input::{Click, Shortcut};
use crate::paint::square::{Square, Wash, outline};
use crate::paint::{Align, Emphasis, Icon, Ink, Lattice, Spot, Strip, Text};
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Pointed;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::arrangement::{Arrangement, Needs};
use crate::screens::sudoku::drawn::Drawn;
use crate::screens::sudoku::parts::keys::Keys;
use crate::screens::sudoku::{cell_at, spot_of};
use crate::screens::target::{Action, Target};
use crate::sudoku::{Assessor, Cell, Digit, Grid, Puzzle, Verdict};
use crate::text::{Phrase, words};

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
    /// The player wants to play as soon as the finding allows.
    eager: bool,
    grid: Grid,
    /// As it was before the last change.
    before: Grid,
    assessor: Assessor,
    drawn: Drawn,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            cursor: Spot::default(),
            finding: Finding::Several,
            shown: Finding::Several,
            eager: false,
            grid: Grid::EMPTY,
            before: Grid::EMPTY,
            assessor: Assessor::new(&Grid::EMPTY),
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
        (self.finding, self.eager) = (Finding::Pending, false);
        self.assessor = Assessor::new(&grid);
        shell.tell(Feedback::Move);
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

    fn verdict(&self, wide: bool) -> (Phrase, Ink) {
        match self.shown {
            Finding::Clash if !wide => (words::SHORT_CLASH, Ink::ALERT),
            Finding::Clash => (words::A_CLASH, Ink::ALERT),
            Finding::None => (words::NO_SOLUTION, Ink::ALERT),
            Finding::Solved => (words::NOTHING_LEFT, Ink::ALERT),
            Finding::One => (words::ONE_SOLUTION, Ink::TWO),
            _ if !wide => (words::SHORT_SEVERAL, Ink::MUTED),
            Finding::Several | Finding::Pending => (words::SEVERAL_SOLUTIONS, Ink::MUTED),
        }
    }
}

impl Page for Editor {
    #[cfg_attr(not(feature = "full"), expect(unused_variables))]
    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let metrics = scene.metrics;
        let (row, gap, em) = (metrics.row, metrics.gap, metrics.font.height());
        let zones = Arrangement::of(&metrics).zones(&metrics, Needs::default());
        let (mut rest, mut digits) = (zones.rest, zones.digits);
        scene.board(zones.lattice, outline(&zones.lattice), 1);
        let titled = !zones.header.is_empty() || rest.h > 12 * row && rest.w >= 8 * em;
        if titled {
            let mut line = match zones.header.is_empty() {
                true => rest.cut_top(row, gap),
                false => zones.header,
            };
            let (back, icon) = (line.cut_left(row, gap), Some(Icon::Back));
            scene.button(back, Target::Back, Text::NONE, icon, Emphasis::Quiet);
            scene.label(
                line,
                scene.say(words::OWN_PUZZLE),
                metrics.heading(),
                Ink::TEXT,
                Align::Left,
            );
        }
        let one_line = rest.h < 2 * row + gap;
        let verdict = match one_line {
            true => rest.cut_left(rest.w * 5 / 9, gap),
            false => rest.cut_top(em + 2 * gap, gap),
        };
        let (phrase, ink) = self.verdict(verdict.w >= 68);
        let text = scene.say(phrase);
        scene.notice = Some(text);
        #[cfg(feature = "full")]
        let verdict = scene.digits_field(&shell.host, verdict);
        scene.label(verdict, text, metrics.font, ink, Align::Left);
        if digits.is_empty() {
            digits = rest.cut_top((rest.h - row - gap).min(rest.w), gap);
        }
        Keys::default().lay_out(scene, digits, if zones.digits.is_empty() { 3 } else { 9 });
        let mut line = rest.cut_top(row, 0);
        let side = row.min(line.w / 4).max(line.w / 5);
        if !titled {
            scene.icon_button(line.cut_left(side, gap), Target::Back, Icon::Back);
        }
        scene.icon_button(line.cut_left(side, gap), Target::Erase, Icon::Erase);
        let clear = match rest.h >= row + gap {
            true => Some(rest.cut_top(row + gap, 0).cut_bottom(row, 0)),
            false => titled.then(|| line.cut_left(line.w * 2 / 5, gap)),
        };
        if let Some(area) = clear {
            scene.button(
                area,
                Target::Clear,
                scene.say(words::WIPE),
                None,
                Emphasis::Quiet,
            );
        }
        let emphasis = if self.is_hopeless() {
            Emphasis::Dim
        } else {
            Emphasis::Main
        };
        let (text, icon) = match line.w >= 4 * em {
            true => (scene.say(words::PLAY), None),
            false => (Text::NONE, Some(Icon::Tick)),
        };
        scene.button(line, Target::Ok, text, icon, emphasis);
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Text(key @ ('0'..='9' | '.')) if KEYBOARD => {
                self.write(shell, (key as u8).saturating_sub(b'0'));
                self.advance(1);
                // After the last cell, Enter plays.
                if self.cursor == Spot::default() {
                    shell.view.focus = Some(Target::Ok);
                }
            }
            Action::Shortcut(Shortcut::Erase) if KEYBOARD => {
                if self.digit().is_none() {
                    self.advance(-1);
                }
                self.write(shell, 0);
            }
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

    fn work(&mut self, shell: &mut Shell, games: &mut Games) -> Next {
        self.solve_on().map_or(Next::Stay, |puzzle| {
            shell.next_board = None;
            games.sudoku.begin(shell, &puzzle, Standing::File)
        })
    }

    fn due(&self) -> Option<u32> {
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

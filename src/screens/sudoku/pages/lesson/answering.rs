//! An exercise while it waits for its answer: a cell, and then a digit.

use super::Lesson;
use super::marks::Marks;
use crate::Feedback;
use crate::edition::{FULL, Optional};
use crate::input::{Click, Shortcut};
use crate::paint::Spot;
use crate::paint::square::Square;
use crate::screens::lesson::{MOST_MISSES, Stage};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::sudoku::walk::{Tutor, Walk};
use crate::screens::sudoku::{SudokuTarget, cell_at};
use crate::screens::target::{Action, Target};
use crate::sudoku::{Candidate, Cell, Digit, DigitSet};

/// The player's work on one exercise.
pub(super) struct Attempt {
    /// The selected cell, once there is one.
    pub cursor: Option<Spot>,
    /// The digit that stands out all over the board.
    pub wanted: Option<Digit>,
    /// The cell has been chosen, and the keys wait for its digit.
    pub picking: bool,
    /// A digit makes a mark, not an answer.
    pub marking: bool,
    marks: Optional<Marks, { FULL as usize }>,
    pub misses: u8,
    pub ms: u32,
}

impl Attempt {
    pub const NEW: Self = Self {
        cursor: None,
        wanted: None,
        picking: false,
        marking: false,
        marks: Optional::NONE,
        misses: 0,
        ms: 0,
    };

    /// How a blank with these `notes` looks.
    pub fn look(&self, cell: Cell, notes: u16) -> Square {
        let wanted = self.wanted.map_or(0, |digit| 1 << (digit.get() - 1));
        match self.marks.get() {
            Some(marks) => marks.look(cell, notes, wanted),
            None => Square::with_notes(notes, wanted & notes, 0),
        }
    }

    fn mark(&mut self, note: Candidate, is_bare: bool) {
        if self.marks.get().is_none() {
            self.marks.set(|| Marks::NONE);
        }
        match self.marks.get_mut() {
            Some(marks) if is_bare => marks.toggle_note(note),
            Some(marks) => marks.cycle(note),
            None => {}
        }
    }

    pub fn cell(&self) -> Option<Cell> {
        cell_at(self.cursor?)
    }
}

const CENTRE: Spot = Spot { row: 4, column: 4 };

impl Lesson {
    pub(super) fn act_on_question(&mut self, shell: &mut Shell, action: Action) -> Next {
        let (marking, attempt) = (self.attempt.marking, &mut self.attempt);
        let (cursor, was_picking) = (attempt.cursor, core::mem::take(&mut attempt.picking));
        match action {
            Action::B if was_picking => shell.view.focus = None,
            Action::B if self.stage == Stage::Asked => return Next::Pass,
            Action::Press(Target::Show, _) | Action::B => self.stage = Stage::Shown,
            Action::Step(way) => self.select(cursor.map_or(CENTRE, |at| at.stepped(way, 9, 9))),
            Action::Turn(by) => {
                let next = cursor.unwrap_or(CENTRE).seek(by, 9, 9, &|_| true);
                self.select(next.unwrap_or_default());
            }
            Action::Press(Target::Cell(spot), _) => {
                // A second press lets go of the cell, so that a digit's key lights that digit.
                match cursor == Some(spot) && was_picking {
                    true => attempt.cursor = None,
                    false => self.pick(spot),
                }
                shell.view.focus = None;
            }
            Action::A => {
                self.pick(cursor.unwrap_or(CENTRE));
                let first = self
                    .blank()
                    .and_then(|cell| self.offered(cell).iter().next());
                shell.view.focus =
                    first.map(|digit| Target::Sudoku(SudokuTarget::Digit(digit.get())));
            }
            Action::Press(Target::Sudoku(SudokuTarget::Digit(digit)), click) => {
                self.give(shell, digit, marking || click != Click::Left);
            }
            Action::Text(key @ '1'..='9') => self.give(shell, key as u8 - b'0', marking),
            Action::Note(digit) => self.give(shell, digit, true),
            Action::Press(Target::Sudoku(SudokuTarget::Notes), _) | Action::Text('n' | 'N')
                if FULL =>
            {
                attempt.marking = !marking;
            }
            Action::Press(Target::Erase, _) | Action::Shortcut(Shortcut::Erase) if FULL => {
                (attempt.marks, attempt.wanted, attempt.cursor) = (Optional::NONE, None, None);
            }
            _ => {
                attempt.picking = was_picking;
                return Next::Pass;
            }
        }
        Next::Stay
    }

    fn select(&mut self, spot: Spot) {
        self.attempt.cursor = Some(spot);
        let digit = self.attempt.cell().and_then(|cell| self.grid.get(cell));
        self.attempt.wanted = digit.or(self.attempt.wanted);
    }

    fn pick(&mut self, spot: Spot) {
        self.select(spot);
        self.attempt.picking = self.blank().is_some();
    }

    /// The selected cell, unless it has a digit.
    pub(super) fn blank(&self) -> Option<Cell> {
        self.attempt
            .cell()
            .filter(|&cell| self.grid.get(cell).is_none())
    }

    /// The digits that an answer in `cell` may have. On a bare board, all but one would give it away.
    pub(super) fn offered(&self, cell: Cell) -> DigitSet {
        match self.topic.is_bare() {
            true => DigitSet::ALL,
            false => self.position.candidates(cell),
        }
    }

    fn give(&mut self, shell: &mut Shell, digit: u8, as_mark: bool) {
        shell.view.focus = None;
        let Some(digit) = Digit::new(digit) else {
            return;
        };
        let Some(cell) = self.blank() else {
            self.attempt.wanted = Some(digit).filter(|_| self.attempt.wanted != Some(digit));
            return;
        };
        let note = Candidate::new(cell, digit);
        match () {
            () if !self.offered(cell).contains(digit) => shell.tell(Feedback::Refused),
            () if !as_mark => self.judge(shell, note),
            () => self.attempt.mark(note, self.topic.is_bare()),
        }
    }

    fn judge(&mut self, shell: &mut Shell, answer: Candidate) {
        let Some(walk) = self.tutor.walk() else {
            return;
        };
        if let Some(proof) = walk.proof.alike_for(answer) {
            (self.stage, self.tutor) = (Stage::Solved, Tutor::Showing(Walk::new(proof)));
            return shell.tell(Feedback::Move);
        }
        self.attempt.misses += 1;
        self.stage = match self.attempt.misses {
            MOST_MISSES => Stage::Shown,
            _ => Stage::Missed,
        };
        shell.tell(Feedback::Refused);
    }
}

//! Colours and centre notes: what the player has in hand, and what a press then does.

use crate::Feedback;
use crate::input::Click;
use crate::screens::layout::Tool;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget::{self, Centre, ClearColours, Colours, Notes, Swatch};
use crate::screens::sudoku::board::{Board, Stamp};
use crate::screens::target::{Action, Target};
use crate::sudoku::{Colour, Command};
use crate::text::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Brush {
    /// Digits become centre notes.
    Centre,
    /// Digits colour their note. A press on a cell colours it, unless Notes is on.
    Colour(Colour),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Paintbox {
    /// Its strip shows beside the board.
    pub(super) open: bool,
    pub(super) brush: Option<Brush>,
}

impl Paintbox {
    /// For the next game: as open as it was, with nothing in hand.
    pub fn tidied(self) -> Self {
        Self {
            brush: None,
            ..self
        }
    }

    pub fn has_brush(self) -> bool {
        self.brush.is_some()
    }

    pub fn has_colour(self) -> bool {
        self.colour().is_some()
    }

    fn writes_in_centre(self) -> bool {
        self.brush == Some(Brush::Centre)
    }

    fn colour(self) -> Option<Colour> {
        match self.brush {
            Some(Brush::Colour(colour)) => Some(colour),
            _ => None,
        }
    }

    /// Picks up `brush`, or puts it down again.
    fn toggle(&mut self, brush: Brush) {
        self.open = true;
        self.brush = (self.brush != Some(brush)).then_some(brush);
    }
}

/// A smaller display has room neither for the strip nor for notes to colour.
pub(super) fn is_offered(shell: &Shell) -> bool {
    shell.metrics.font.height() >= 13
}

/// The button that a letter presses.
fn button_of(letter: char) -> Option<SudokuTarget> {
    match letter.to_ascii_lowercase() {
        letter @ 'a'..='f' => Some(Swatch(letter as u8 - b'a')),
        'k' => Some(Colours),
        'm' => Some(Centre),
        'n' => Some(Notes),
        'x' => Some(ClearColours),
        _ => None,
    }
}

impl Board {
    pub(super) fn paintbox_tool(&self, shell: &Shell) -> Option<Tool> {
        let choice = Some(match self.paintbox.open {
            true => &words::YES,
            false => &words::NO,
        });
        let tool = Tool::new(Target::Sudoku(Colours), words::COLOURS);
        is_offered(shell).then_some(Tool { choice, ..tool })
    }

    /// The colour that a press on a cell gives it.
    pub(crate) fn cell_colour_in_hand(&self) -> Option<Colour> {
        self.paintbox.colour().filter(|_| !self.notes_mode)
    }

    pub(super) fn act_on_paintbox(&mut self, shell: &mut Shell, action: Action) -> bool {
        if !is_offered(shell) {
            self.paintbox.brush = None;
            return false;
        }
        match (action, self.cell_colour_in_hand()) {
            (Action::Press(Target::Sudoku(button), _), _) => {
                return self.press_paintbox(shell, button);
            }
            (Action::Text(letter), _) => match button_of(letter) {
                // A key has no need to pick a colour up, as it knows its cell already.
                Some(Swatch(index)) if !self.notes_mode => {
                    self.paintbox.open = true;
                    self.selection.settle();
                    self.colour_selection(shell, Colour::from_index(index));
                }
                Some(button) => return self.press_paintbox(shell, button),
                None => return false,
            },
            (Action::Press(Target::Cell(_), Click::Left), _) if self.mouse.has_dragged() => {
                return false;
            }
            (Action::Press(Target::Cell(spot), click), Some(colour)) if click != Click::Middle => {
                self.selection.go_to(spot);
                shell.view.focus = None;
                self.colour_selection(shell, (click != Click::Right).then_some(colour));
            }
            (Action::Slid(_, Click::Left), Some(colour)) if self.mouse.has_dragged() => {
                self.colour_selection(shell, Some(colour));
            }
            (Action::A, Some(colour)) if self.hint().is_none() => {
                self.colour_selection(shell, Some(colour));
            }
            (Action::B, Some(colour)) if self.hint().is_none() && shell.view.focus.is_none() => {
                shell.view.focus = Some(Target::Sudoku(Swatch(colour.index())));
            }
            _ => return false,
        }
        true
    }

    fn press_paintbox(&mut self, shell: &mut Shell, button: SudokuTarget) -> bool {
        match button {
            Colours => {
                self.paintbox = Paintbox {
                    open: !self.paintbox.open,
                    brush: None,
                };
            }
            Centre => {
                self.paintbox.toggle(Brush::Centre);
                self.notes_mode = false;
            }
            Notes if self.paintbox.writes_in_centre() => {
                (self.paintbox.brush, self.notes_mode) = (None, true);
            }
            Swatch(index) if let Some(colour) = Colour::from_index(index) => {
                // Several cells were picked first, and for this.
                match self.notes_mode || self.selection.several().is_empty() {
                    false if self.paintbox.colour().is_none() => {
                        self.colour_selection(shell, Some(colour));
                    }
                    _ => self.paintbox.toggle(Brush::Colour(colour)),
                }
                shell.view.focus = None;
            }
            ClearColours => self.colour(shell, Command::ClearColours),
            _ => return false,
        }
        true
    }

    /// Gives the selected cells `colour`, or takes it from them if all have it.
    fn colour_selection(&mut self, shell: &mut Shell, colour: Option<Colour>) {
        let cells = self.selection.cells();
        let changes = cells.iter().any(|cell| self.game.colour(cell) != colour);
        let command = Command::ColourCells(cells, colour.filter(|_| changes));
        self.colour(shell, command);
    }

    /// Colours are no step, so a nudge and the marks of errors stay. A hint would hide them.
    fn colour(&mut self, shell: &mut Shell, command: Command) {
        if self.hint().is_some() {
            self.advice.dismiss();
        }
        let feedback = match self.perform(shell, command) {
            Ok(_) => Feedback::Move,
            Err(_) => Feedback::Refused,
        };
        shell.tell(feedback);
    }

    /// Writes `stamp` with the brush in hand. False if that makes no difference.
    pub(in crate::screens::sudoku) fn brush(
        &mut self,
        shell: &mut Shell,
        stamp: Stamp,
        as_note: bool,
    ) -> bool {
        let cells = self.selection.cells();
        match (self.paintbox.brush, stamp) {
            (Some(Brush::Centre), Stamp::Digit(digit)) if !as_note => {
                self.edit(shell, Command::CentreNote(cells, digit));
            }
            (Some(Brush::Colour(_)), Stamp::Eraser) => self.colour_selection(shell, None),
            (Some(Brush::Colour(colour)), Stamp::Digit(digit)) => {
                let lacks_it = |cell| {
                    self.game.all_notes(cell).contains(digit)
                        && self.game.note_colour(cell, digit) != Some(colour)
                };
                let colour = cells.iter().any(lacks_it).then_some(colour);
                self.colour(shell, Command::ColourNotes(cells, digit, colour));
                // Or the picker would hide what it has just coloured.
                self.selection.picker_open = false;
            }
            _ => return false,
        }
        true
    }
}

//! All that can change a game, as data.

#[cfg(feature = "full")]
use super::Colour;
use super::{Game, Move, Refusal};
use crate::edition::COMFORTS;
use crate::sudoku::{CandidateSet, Cell, CellSet, Digit, Score};

/// A move, an aid or an undo. The same commands make the same game of a puzzle.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Enter(Cell, Digit),
    /// Notes the digit in these cells, or takes it from them if all have it.
    Note(CellSet, Digit),
    Erase(CellSet),
    Undo,
    Redo,
    Fill,
    BuyMissing,
    BuyErrors,
    BuyHint,
    /// A hint passes over a step that the notes already show.
    RuleOut(CandidateSet),
    /// A hint's step is carried out on the notes.
    CrossOut(CandidateSet),
    Restart,
    /// Gives up, and fills the board.
    Solution,
    /// Like [`Self::Note`], in the middle of the cells.
    #[cfg(feature = "full")]
    CentreNote(CellSet, Digit),
    /// `None` takes the colour away.
    #[cfg(feature = "full")]
    ColourCells(CellSet, Option<Colour>),
    #[cfg(feature = "full")]
    ColourNotes(CellSet, Digit, Option<Colour>),
    /// Takes every colour off the board.
    #[cfg(feature = "full")]
    ClearColours,
    #[cfg(feature = "full")]
    BuyNudge,
    /// Undoes moves until the mistakes in these cells are gone.
    #[cfg(feature = "full")]
    Rewind(CellSet),
}

impl Game {
    /// Carries out `command`. Returns the cells that an undo, a redo or the solution has changed.
    pub(crate) fn perform(&mut self, command: &Command) -> Result<CellSet, Refusal> {
        match *command {
            Command::Enter(cell, digit) => self.play(Move::Enter(cell, digit))?,
            Command::Note(cells, digit) => self.toggle_notes(cells, digit)?,
            Command::Erase(cells) => self.erase(cells)?,
            Command::Undo | Command::Redo => return self.retrace(matches!(command, Command::Undo)),
            Command::BuyMissing => self.buy_missing(),
            Command::BuyErrors => self.charge(Score::ERRORS),
            Command::BuyHint => self.pay_towards_hint(Score::HINT),
            Command::RuleOut(ref losses) => self.rule_out(losses),
            Command::CrossOut(ref losses) => self.cross_out(losses),
            Command::Fill | Command::Restart | Command::Solution if !COMFORTS => {}
            Command::Fill => self.fill_notes()?,
            Command::Restart => self.restart(),
            Command::Solution => return Ok(self.show_solution()),
            #[cfg(feature = "full")]
            Command::CentreNote(cells, digit) => self.toggle_centre_notes(cells, digit)?,
            #[cfg(feature = "full")]
            Command::ColourCells(cells, colour) => self.colour_cells(cells, colour)?,
            #[cfg(feature = "full")]
            Command::ColourNotes(cells, digit, colour) => {
                self.colour_notes(cells, digit, colour)?
            }
            #[cfg(feature = "full")]
            Command::ClearColours => self.clear_colours()?,
            #[cfg(feature = "full")]
            Command::BuyNudge => self.pay_towards_hint(Score::NUDGE),
            #[cfg(feature = "full")]
            Command::Rewind(mistakes) => return self.rewind(mistakes),
        }
        Ok(CellSet::EMPTY)
    }

    /// Goes `back` by a stroke, or on again.
    pub(super) fn retrace(&mut self, back: bool) -> Result<CellSet, Refusal> {
        let cells = match back {
            true => self.undo_stroke(),
            false => self.redo_stroke(),
        };
        if cells.is_empty() {
            return Err(Refusal::Unchanged);
        }
        // Or "Fill notes" would leave out what has just come back.
        if COMFORTS {
            self.forget_eliminations(cells);
        }
        Ok(cells)
    }
}

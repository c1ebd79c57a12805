//! Sudoku's sections of a snapshot.

use super::descriptor::{COVERED_TAG, GAME_TAG};
use super::{Board, SudokuScreen};
use crate::bytes::Writer;
use crate::edition::FILES;
use crate::profile::{Loaded, Sections};
use crate::screens::round::{Round, Standing};
use crate::sudoku::Game;

pub(crate) const SAVED_LEN: usize =
    2 * Sections::HEADER + Round::SAVED_LEN + 1 + Game::SAVED_LEN + Game::COVERED_LEN;

/// The player's own game during a classroom exercise, as its sections.
pub(super) type Aside = heapless::Vec<u8, { SAVED_LEN * FILES as usize }, u16>;

impl SudokuScreen {
    pub(super) fn write_sections(&self, writer: &mut Writer) {
        if FILES && let Some(bytes) = &self.aside {
            writer.bytes(bytes);
        } else if let Some(board) = self.board.as_ref().filter(|board| !board.round.over) {
            writer.section(GAME_TAG, &mut |writer| {
                board.round.write(writer);
                writer.u8(board.missing_shown.into());
                board.game.write(writer);
            });
            writer.section(COVERED_TAG, &mut |writer| board.game.write_covered(writer));
        }
    }

    pub(super) fn read_sections(&mut self, sections: &Sections, keep: bool) -> Option<Loaded> {
        if keep {
            self.board = None;
        }
        if let Some(mut reader) = sections.get(GAME_TAG) {
            let (round, missing_shown) = (Round::read(&mut reader)?, reader.bool()?);
            let mut game = Game::blank();
            game.read(&mut reader)?;
            if let Some(mut covered) = sections.get(COVERED_TAG) {
                game.read_covered(&mut covered)?;
            }
            let ranks = round.standing == Standing::File || game.is_unique();
            let paid = game.has_missing() || !missing_shown;
            (reader.is_empty() && ranks && paid && !game.is_solved()).then_some(())?;
            if !FILES && !game.is_unique() {
                return Some(Loaded::Dropped);
            }
            if keep {
                Board::place(&mut self.board, game, round, missing_shown);
            }
        }
        Some(Loaded::Whole)
    }

    pub fn set_aside(&mut self, aside: bool) {
        match aside {
            true => self.put_aside(),
            false => self.bring_back(),
        }
    }

    fn put_aside(&mut self) {
        let mut buffer = [0; SAVED_LEN];
        let mut writer = Writer::new(&mut buffer);
        self.write_sections(&mut writer);
        let bytes = Aside::from_slice(writer.written().unwrap_or_default());
        (self.aside, self.board) = (bytes.ok(), None);
    }

    fn bring_back(&mut self) {
        if let Some(bytes) = self.aside.take() {
            self.read_sections(&Sections::new(&bytes), true);
        }
    }
}

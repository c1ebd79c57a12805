//! Sudoku's sections of a snapshot.

use super::descriptor::{COVERED_TAG, GAME_TAG, TYPED_TAG};
use super::{Board, SudokuScreen};
use crate::bytes::{Reader, Writer};
use crate::edition::{COACH, FILES};
use crate::profile::{Loaded, Sections};
use crate::screens::round::{Round, Standing};
use crate::sudoku::{Cell, Digit, Game, Grid};

pub(crate) const SAVED_LEN: usize = 2 * Sections::HEADER
    + Round::SAVED_LEN
    + 1
    + Game::SAVED_LEN
    + Game::COVERED_LEN
    + COACH as usize * (Sections::HEADER + TYPED_LEN);

/// Two cells a byte.
const TYPED_LEN: usize = 41;

/// The player's own game during a classroom exercise, as its sections.
pub(super) type Aside = heapless::Vec<u8, { SAVED_LEN * FILES as usize }, u16>;

impl SudokuScreen {
    pub(super) fn write_sections(&self, writer: &mut Writer) {
        if FILES && let Some(bytes) = &self.aside {
            return writer.bytes(bytes);
        }
        if let Some(grid) = self.typed.get().filter(|grid| grid.filled() > 0) {
            writer.section(TYPED_TAG, &mut |writer| write_typed(grid, writer));
        }
        if let Some(board) = self.board.as_ref().filter(|board| !board.round.over) {
            writer.section(GAME_TAG, &mut |writer| {
                board.round.write(writer);
                writer.u8(board.missing_shown.into());
                board.game.write(writer);
            });
            writer.section(COVERED_TAG, &mut |writer| board.game.write_covered(writer));
        }
    }

    pub(super) fn read_sections(&mut self, sections: &Sections, keep: bool) -> Option<Loaded> {
        let typed = match sections.get(TYPED_TAG).filter(|_| COACH) {
            Some(mut reader) => read_typed(&mut reader)?,
            None => Grid::EMPTY,
        };
        if keep {
            self.typed.set(|| typed);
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

fn write_typed(grid: &Grid, writer: &mut Writer) {
    let mut bytes = [0; TYPED_LEN];
    for cell in Cell::all() {
        bytes[cell.index() / 2] |= grid.get(cell).map_or(0, Digit::get) << (cell.index() % 2 * 4);
    }
    writer.bytes(&bytes);
}

fn read_typed(reader: &mut Reader) -> Option<Grid> {
    let (bytes, mut grid) = (reader.bytes(TYPED_LEN)?, Grid::EMPTY);
    for cell in Cell::all() {
        let number = bytes.get(cell.index() / 2)? >> (cell.index() % 2 * 4) & 15;
        (number <= 9).then(|| grid.set(cell, Digit::new(number)))?;
    }
    Some(grid)
}

//! What the formats have in common, and the game that comes of it.

use pixel_puzzles::journal::LogBuffer;
use pixel_puzzles::mines::{Cell, Event, Game, Move, Slot, Spec, Status};

use super::Replay;
use super::mouse::{Input, Mouse};
use crate::cause::Cause;
use crate::field::Field;

/// How far a file's clocks may differ from each other.
const SLACK_MS: u32 = 1_000;

/// Of the modes that RMV and EVF number alike, the first in which a chord or a flag does more.
const FIRST_RECURSIVE_MODE: u16 = 11;

pub(super) struct Recording {
    field: Field,
    /// The side of a cell.
    pub pixels: u8,
    /// Whether the right button goes on from a flag to a question mark.
    pub has_marks: bool,
    pub stated: Stated,
    /// Each with its time and its cell, unless it was off the field.
    inputs: Vec<(u32, Input, Option<Cell>)>,
}

/// What a file says of its game.
#[derive(Default)]
pub(super) struct Stated {
    pub three_bv: Option<u16>,
    pub is_won: Option<bool>,
    pub is_over: bool,
    pub ms: Option<u32>,
}

impl Recording {
    /// `mines` are each a column and a row, from 0.
    pub fn new(columns: u8, rows: u8, mines: impl Iterator<Item = [u8; 2]>) -> Result<Self, Cause> {
        let mut field = Field {
            columns,
            rows,
            start: None,
            mines: vec![false; usize::from(columns) * usize::from(rows)],
        };
        for [column, row] in mines {
            if column >= columns || row >= rows || field.is_mine(Cell::new(row, column)) {
                return Err(Cause::DamagedReplay);
            }
            field.mines[usize::from(row) * usize::from(columns) + usize::from(column)] = true;
        }
        Ok(Self {
            field,
            pixels: 16,
            has_marks: false,
            stated: Stated::default(),
            inputs: Vec::new(),
        })
    }

    pub fn check_mode(mode: u16) -> Result<(), Cause> {
        (mode < FIRST_RECURSIVE_MODE)
            .then_some(())
            .ok_or(Cause::ReplayRules)
    }

    /// Adds what a button did, so many pixels from the field's top left corner.
    pub fn push(&mut self, ms: u32, input: Input, [x, y]: [u16; 2]) {
        let place = |pixel: u16, cells: u8| {
            let place = pixel.checked_div(self.pixels.into())?;
            u8::try_from(place).ok().filter(|&place| place < cells)
        };
        let cell = place(y, self.field.rows).zip(place(x, self.field.columns));
        self.inputs
            .push((ms, input, cell.map(|(row, column)| Cell::new(row, column))));
    }

    /// Plays it to its end, which must be the stated one.
    pub fn play(self) -> Result<Replay, Cause> {
        let mut field = self.field.playable()?;
        let mut slots = vec![Slot::EMPTY; usize::from(Spec::MAX_SIDE).pow(2)];
        let (mut game, mut buffer) = (Game::new(&mut slots), Box::new(LogBuffer::new()));
        let laid = game.lay(field.columns, field.rows, &|cell| field.is_mine(cell));
        laid.map_err(|_| Cause::DamagedReplay)?;
        game.begin_log(&mut buffer);

        let mut mouse = Mouse::new(self.has_marks);
        let (mut began, mut latest) = (None, 0u32);
        for &(ms, input, cell) in &self.inputs {
            if matches!(game.status(), Status::Won | Status::Lost) {
                break;
            }
            if latest.saturating_sub(ms) > SLACK_MS {
                return Err(Cause::DamagedReplay);
            }
            latest = latest.max(ms);
            let Some(step) = mouse.step(input, cell, &game) else {
                continue;
            };
            if game.status() == Status::Ready && matches!(step, Move::Chord(_)) {
                continue;
            }
            game.replay(Event::Move(step));
            // The clock starts with the first dig.
            let clock = match game.status() {
                Status::Ready => 0,
                _ => latest - *began.get_or_insert(latest),
            };
            Event::Move(step)
                .log(clock, &mut buffer)
                .map_err(|_| Cause::LongReplay)?;
        }

        // A recording stops with its game.
        let plays_on = |&(ms, ..): &(u32, _, _)| ms.saturating_sub(latest) > SLACK_MS;
        if self.stated.is_over && self.inputs.last().is_some_and(plays_on) {
            return Err(Cause::AlteredReplay);
        }
        let log = buffer.log().ok_or(Cause::DamagedReplay)?;
        field.start = game.first_dig();
        self.stated.check(&mut game, log.end_ms())?;
        let log = log.bytes().to_vec();
        Ok(Replay { field, log })
    }
}

impl Stated {
    fn check(&self, game: &mut Game, ms: u32) -> Result<(), Cause> {
        let is_won = game.status() == Status::Won;
        let agrees = self.is_won.is_none_or(|stated| stated == is_won)
            && (!self.is_over || is_won || game.status() == Status::Lost)
            && self.three_bv.is_none_or(|stated| stated == game.three_bv())
            && self
                .ms
                .is_none_or(|stated| !is_won || stated.abs_diff(ms) <= SLACK_MS);
        agrees.then_some(()).ok_or(Cause::AlteredReplay)
    }
}

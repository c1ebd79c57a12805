//! A game of ours as EVF, in version 4.

use pixel_puzzles::journal::{Fields, LocalTime, Log};
use pixel_puzzles::mines::{Cell, Event, Game, Move, Slot, Spec, Status, Tile};

use super::evf::{COMPLETED, END, LATEST, MOVEMENT, PAUSE};
use super::mouse::Button::{Left, Right};
use super::mouse::Input::{self, Down, Up};

/// The side of a cell.
const PIXELS: u8 = 16;

/// The bit of the settings that says that there were no question marks.
const NO_MARKS: u8 = 0x80;
/// The bit of the summary that says that no flag was planted.
const NO_FLAGS: u8 = 0x10;

/// The bytes of an EVF file with the game of `log`, which was over at `ended`. `None` if the log
/// is no minefield's.
///
/// The classic mouse has no way to take a move back, so that move is left out. Cells that the game
/// opened for the player are clicked. The file does not claim to be official or fair.
pub fn write_evf(log: Log, ended: LocalTime) -> Option<Vec<u8>> {
    let mut slots = vec![Slot::EMPTY; 2 * usize::from(Spec::MAX_SIDE).pow(2)];
    let (own_slots, classic_slots) = slots.split_at_mut(usize::from(Spec::MAX_SIDE).pow(2));
    let mut own = Game::new(own_slots);
    own.set_up(log).then_some(())?;
    let mut classic = Classic::on_field_of(&own, classic_slots)?;

    classic.catch_up(&own, 0);
    let mut events = Event::all_in(log);
    while let Some((ms, event)) = events.next() {
        own.replay(event);
        let is_taken_back = own.status() == Status::Lost
            && events.clone().any(|(_, later)| later == Event::TakeBack);
        match event {
            _ if is_taken_back => {}
            Event::Move(Move::Flag(cell) | Move::Mark(cell)) => classic.match_flag(&own, ms, cell),
            Event::Move(step) => classic.play(ms, step),
            Event::ClearEasy => classic.catch_up(&own, ms),
            _ => {}
        }
    }
    Some(classic.file(log.fields(), ended))
}

/// The game as the classic mouse plays it, and that mouse's events.
struct Classic<'a> {
    game: Game<'a>,
    spec: Spec,
    events: Vec<u8>,
    /// The time and the place of the last event.
    ms: u32,
    place: [u16; 2],
    has_flagged: bool,
}

impl<'a> Classic<'a> {
    fn on_field_of(own: &Game, slots: &'a mut [Slot]) -> Option<Self> {
        let (mut game, spec) = (Game::new(slots), own.spec()?);
        game.lay(spec.columns(), spec.rows(), &|cell| own.is_mine(cell))
            .ok()?;
        Some(Self {
            game,
            spec,
            // A file cannot start with a pause, nor be without an event.
            events: vec![MOVEMENT, 0, 0, 0, 0, 0],
            ms: 0,
            place: [0; 2],
            has_flagged: false,
        })
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (columns, rows) = (self.spec.columns(), self.spec.rows());
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
    }

    /// Clicks until the field looks like `own`.
    fn catch_up(&mut self, own: &Game, ms: u32) {
        let is_open = |game: &Game, cell| matches!(game.tile(cell), Tile::Open(_));
        for cell in self.cells() {
            self.match_flag(own, ms, cell);
        }
        for cell in self.cells() {
            if is_open(own, cell) && !is_open(&self.game, cell) {
                self.play(ms, Move::Dig(cell));
            }
        }
    }

    fn match_flag(&mut self, own: &Game, ms: u32, cell: Cell) {
        if own.is_flagged(cell) != self.game.is_flagged(cell) {
            self.has_flagged = true;
            self.play(ms, Move::Flag(cell));
        }
    }

    fn play(&mut self, ms: u32, step: Move) {
        let (cell, inputs): (_, &[Input]) = match step {
            Move::Dig(cell) => (cell, &[Down(Left), Up(Left)]),
            Move::Flag(cell) => (cell, &[Down(Right), Up(Right)]),
            Move::Chord(cell) => (cell, &[Down(Left), Down(Right), Up(Left), Up(Right)]),
            _ => return,
        };
        let ms = match self.game.status() {
            _ if cell.row >= self.spec.rows() || cell.column >= self.spec.columns() => return,
            Status::Ready if matches!(step, Move::Chord(_)) => return,
            // The clock starts with the first dig.
            Status::Ready => 0,
            Status::Playing => ms.max(self.ms),
            _ => return,
        };
        self.game.replay(Event::Move(step));
        let middle = |place: u8| u16::from(place) * u16::from(PIXELS) + u16::from(PIXELS / 2);
        for &input in inputs {
            self.record(ms, input, [cell.column, cell.row].map(middle));
        }
    }

    fn record(&mut self, ms: u32, input: Input, place: [u16; 2]) {
        while ms - self.ms > u8::MAX.into() {
            let pause = u16::try_from(ms - self.ms).unwrap_or(u16::MAX);
            self.events.push(PAUSE);
            self.events.extend(pause.to_be_bytes());
            self.ms += u32::from(pause);
        }
        let numbered = Input::NUMBERED
            .into_iter()
            .find(|&(_, known)| known == input);
        self.events.extend([
            numbered.map_or(MOVEMENT, |(code, _)| code),
            (ms - self.ms) as u8,
        ]);
        for (to, from) in place.into_iter().zip(self.place) {
            self.events.extend(to.wrapping_sub(from).to_be_bytes());
        }
        (self.ms, self.place) = (ms, place);
    }

    fn file(mut self, fields: Fields, ended: LocalTime) -> Vec<u8> {
        let summary = COMPLETED * u8::from(self.game.status() == Status::Won)
            + NO_FLAGS * u8::from(!self.has_flagged);
        // The format's standard game, its classic one with no guess, or a field known beforehand.
        let mode: u16 = match fields {
            Fields::Random => 0,
            Fields::NoGuess | Fields::Hard => 5,
            _ => 1,
        };
        let end_us = ended.seconds().unsigned_abs() * 1_000_000;
        let start_us = end_us.saturating_sub(u64::from(self.ms) * 1_000);
        let mut map = vec![0u8; self.spec.cells().div_ceil(8)];
        for (at, cell) in self.cells().enumerate() {
            map[at / 8] |= u8::from(self.game.is_mine(cell)) << (7 - at % 8);
        }
        let parts: [&[u8]; 16] = [
            &[
                LATEST,
                summary,
                NO_MARKS,
                self.spec.rows(),
                self.spec.columns(),
            ],
            &self.spec.mines().to_be_bytes(),
            &[PIXELS],
            &mode.to_be_bytes(),
            &self.game.three_bv().to_be_bytes(),
            &self.ms.to_be_bytes(),
            // No country.
            b"XX",
            &start_us.to_be_bytes(),
            &end_us.to_be_bytes(),
            concat!("pixel-puzzles ", env!("CARGO_PKG_VERSION"), "\0").as_bytes(),
            // No player, contest, nickname or device.
            &[0; 3 + 2],
            &map,
            // No metrics.
            &[0; 2],
            &self.events,
            &[END],
            // No checksum.
            &[0; 2],
        ];
        parts.concat()
    }
}

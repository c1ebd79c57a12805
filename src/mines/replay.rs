//! A game as a [`Log`]: how one is written, and played again.

use heapless::Vec;

use super::phase::Phase;
use super::slot::{Cover, Wanted};
use super::{Cell, Game, Move, Slot, Spec};
use crate::GameKind;
use crate::journal::{Entry, Log, LogBuffer, LogFull, LogPlace};

/// The bytes of a bit for each cell of the largest field.
const MOST_MAP: usize = (Spec::MAX_SIDE as usize * Spec::MAX_SIDE as usize).div_ceil(8);

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A move, also one that the rules refused: that is a wasted click.
    Move(Move),
    /// A hint was shown.
    Hint,
    /// The odds were switched on.
    Odds,
    /// The move that lost the game was taken back.
    TakeBack,
    /// The [easy cells](Game::clear_easy) were cleared.
    ClearEasy,
}

impl Event {
    /// Adds it to a log that [`Game::begin_log`] has begun, at `ms` on the game's clock.
    ///
    /// # Errors
    /// Nothing is added if there is no room.
    pub fn log(self, ms: u32, buffer: &mut LogBuffer) -> Result<(), LogFull> {
        let (kind, cell) = match self {
            Self::Move(Move::Dig(cell)) => (0, Some(cell)),
            Self::Move(Move::Flag(cell)) => (1, Some(cell)),
            Self::Move(Move::Mark(cell)) => (2, Some(cell)),
            Self::Move(Move::Chord(cell)) => (3, Some(cell)),
            Self::Hint => (4, None),
            Self::Odds => (5, None),
            Self::TakeBack => (6, None),
            Self::ClearEasy => (7, None),
        };
        let place = cell.map(|cell| [cell.row, cell.column]);
        let detail = place.as_ref().map_or(&[][..], |place| place);
        buffer.push(Entry { ms, kind, detail })
    }

    /// The events of a minefield's log, each with its time on the game's clock.
    pub fn all_in(log: Log<'_>) -> impl Iterator<Item = (u32, Self)> + Clone {
        let mut place = LogPlace::default();
        core::iter::from_fn(move || Self::after(log, &mut place))
    }

    /// The event that follows `place`, which moves past it.
    pub(crate) fn after(log: Log, place: &mut LogPlace) -> Option<(u32, Self)> {
        core::iter::from_fn(|| log.entry_after(place))
            .find_map(|entry| Some((entry.ms, Self::read(entry)?)))
    }

    fn read(entry: Entry) -> Option<Self> {
        let cell = entry.detail.first_chunk();
        let cell = cell.map(|&[row, column]| Cell::new(row, column));
        Some(match entry.kind {
            0 => Self::Move(Move::Dig(cell?)),
            1 => Self::Move(Move::Flag(cell?)),
            2 => Self::Move(Move::Mark(cell?)),
            3 => Self::Move(Move::Chord(cell?)),
            4 => Self::Hint,
            5 => Self::Odds,
            6 => Self::TakeBack,
            7 => Self::ClearEasy,
            _ => return None,
        })
    }
}

impl Game<'_> {
    /// Begins a log of this field, whose mines are in place, with nothing open and the clock at 0.
    ///
    /// ```
    /// use pixel_puzzles::journal::LogBuffer;
    /// use pixel_puzzles::mines::{Cell, Event, Game, Move, Slot, Status};
    ///
    /// let (mut slots, mut buffer) = ([Slot::EMPTY; 9], LogBuffer::new());
    /// let mut game = Game::new(&mut slots);
    /// game.lay(3, 3, &|cell| cell == Cell::new(0, 0))?;
    /// game.begin_log(&mut buffer);
    /// Event::Move(Move::Dig(Cell::new(2, 2))).log(0, &mut buffer)?;
    ///
    /// let log = buffer.log().unwrap();
    /// assert!(game.set_up(log));
    /// Event::all_in(log).for_each(|(_, event)| game.replay(event));
    /// assert_eq!(game.status(), Status::Won);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn begin_log(&self, buffer: &mut LogBuffer) {
        self.write_board(buffer, 0, false);
    }

    /// Like [`Self::begin_log`] in mid-game: with the cells that are open, and the clock at `ms`.
    pub fn begin_log_at(&self, ms: u32, buffer: &mut LogBuffer) {
        self.write_board(buffer, ms, true);
    }

    /// Covers the field of `log` as it was when that began. False if it is no minefield's, or there
    /// are too few slots.
    #[must_use]
    pub fn set_up(&mut self, log: Log) -> bool {
        let (GameKind::Mines, &[columns, rows, ref maps @ ..]) = (log.game(), log.board()) else {
            return false;
        };
        let cells = usize::from(columns) * usize::from(rows);
        let Some((mines, open)) = maps.split_at_checked(cells.div_ceil(8)) else {
            return false;
        };
        let has = |map: &[u8], at: usize| map.get(at / 8).is_some_and(|b| b >> (at % 8) & 1 != 0);
        let index =
            |cell: Cell| usize::from(cell.row) * usize::from(columns) + usize::from(cell.column);
        if self
            .lay(columns, rows, &|cell| has(mines, index(cell)))
            .is_err()
        {
            return false;
        }
        for at in (0..cells).filter(|&at| has(open, at) && !has(mines, at)) {
            self.field.slots_mut()[at].set_cover(Cover::Open);
            let cell = Cell::new(
                (at / usize::from(columns)) as u8,
                (at % usize::from(columns)) as u8,
            );
            self.first.get_or_insert(cell);
            self.phase = Phase::Playing(None);
        }
        self.take_stock();
        self.covered_safe > 0
    }

    /// Does again what the player did, with all of its flood.
    pub fn replay(&mut self, event: Event) {
        match event {
            Event::Move(step) => _ = self.play(step),
            Event::TakeBack => _ = self.take_back(),
            Event::ClearEasy => _ = self.clear_easy(),
            Event::Hint | Event::Odds => {}
        }
        self.peel(usize::MAX);
    }

    /// The columns, the rows, a bit for each mine and, if `with_open`, one for each open cell. The
    /// marks that stand follow as moves.
    fn write_board(&self, buffer: &mut LogBuffer, ms: u32, with_open: bool) {
        let (spec, slots) = (self.field.spec, self.field.slots());
        let mut board = Vec::<u8, { 2 + 2 * MOST_MAP }>::from_iter([spec.columns(), spec.rows()]);
        let maps: [Wanted; 2] = [Slot::is_mine, Slot::is_open];
        for wanted in maps.iter().take(1 + usize::from(with_open)) {
            board.extend(slots.chunks(8).map(|eight| {
                let add = |bits, slot| bits << 1 | u8::from(wanted(slot));
                eight.iter().rfold(0, add)
            }));
        }
        buffer.begin(GameKind::Mines, ms, &board);
        let cells = (0..spec.rows())
            .flat_map(|row| (0..spec.columns()).map(move |column| Cell::new(row, column)));
        for (cell, slot) in cells.zip(slots) {
            let moves: &[Move] = match slot.cover() {
                Cover::Flag => &[Move::Flag(cell)],
                Cover::Question => &[Move::Flag(cell), Move::Mark(cell)],
                Cover::Plain | Cover::Open => &[],
            };
            for &step in moves {
                Event::Move(step).log(ms, buffer).ok();
            }
        }
    }
}

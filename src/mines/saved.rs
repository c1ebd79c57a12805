//! An unfinished game as bytes.

use super::phase::Phase;
use super::{Cell, Game, Slot, Spec, TooLarge};
use crate::bytes::{Reader, Writer};

const HEADER_LEN: usize = 15;
/// Stands for the first cell where there is none.
const NO_CELL: Cell = Cell::new(u8::MAX, u8::MAX);

/// A saved game, checked throughout but still in its bytes.
///
/// | Bytes | What, little-endian |
/// |---|---|
/// | 1, 1, 2 | Columns, rows, mines |
/// | 8 | The seed |
/// | 1, 1 | Row and column of the first cell dug, or 255 and 255 |
/// | 1 | 1 if the field may need a guess, else 0 |
/// | 3 × ⌈cells / 8⌉ | The cells in reading order, eight to a 24-bit number, from its low end |
///
/// A cell's low two bits are 0 for covered, 1 for a flag, 2 for a question mark and 3 for open, and
/// its third is set for a mine. A field with no mine is yet to be dealt, and one with no open cell
/// is ready for its first dig.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Saved<'b> {
    spec: Spec,
    seed: u64,
    first: Option<Cell>,
    may_need_guess: bool,
    cells: &'b [u8],
    mines: u16,
    open: u16,
}

impl<'b> Saved<'b> {
    /// Takes a saved game off `reader`, unless its bytes describe no unfinished game.
    pub fn read(reader: &mut Reader<'b>) -> Option<Self> {
        let spec = Spec::new(reader.u8()?, reader.u8()?, reader.u16()?).ok()?;
        let mut saved = Self {
            spec,
            seed: u64::from(reader.u32()?) | u64::from(reader.u32()?) << 32,
            first: Some(Cell::new(reader.u8()?, reader.u8()?)).filter(|&cell| cell != NO_CELL),
            may_need_guess: reader.bool()?,
            cells: reader.bytes(cells_len(spec.cells()))?,
            mines: 0,
            open: 0,
        };
        for index in 0..spec.cells() {
            let slot = saved.slot(index);
            match (slot.is_mine(), slot.is_open()) {
                (true, true) => return None,
                (true, false) => saved.mines += 1,
                (false, true) => saved.open += 1,
                (false, false) => {}
            }
        }
        saved.is_consistent().then_some(saved)
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    fn is_consistent(&self) -> bool {
        let is_dealt = self.mines == self.spec.mines();
        match self.first {
            None => self.open == 0 && !self.may_need_guess && (is_dealt || self.mines == 0),
            Some(first) => {
                let is_safe = self
                    .spec
                    .index(first)
                    .is_some_and(|index| !self.slot(index).is_mine());
                is_dealt && is_safe && self.open < self.spec.safe_cells()
            }
        }
    }

    fn slot(&self, index: usize) -> Slot {
        let bit = index * Slot::SAVED_BITS;
        let byte = |at: usize| self.cells.get(at).copied().unwrap_or(0);
        let window = u16::from_le_bytes([byte(bit / 8), byte(bit / 8 + 1)]);
        Slot::from_saved_bits((window >> (bit % 8)) as u8)
    }
}

const fn cells_len(cells: usize) -> usize {
    cells.div_ceil(8) * Slot::SAVED_BITS
}

impl Game<'_> {
    /// The most bytes that [`Self::write`] needs for a field of so many `cells`.
    pub(crate) const fn saved_len(cells: usize) -> usize {
        HEADER_LEN + cells_len(cells)
    }

    /// Saves an unfinished game that is not flooding. One being dealt is saved as before its dig.
    /// While a restart has an unfinished game to take back, that is the one saved.
    pub(crate) fn write(&self, writer: &mut Writer) {
        let spec = self.field.spec;
        let kept = self.dropped().filter(|dropped| dropped.end.is_none());
        let (seed, first, may_need_guess) = match kept {
            Some(kept) => (kept.seed, kept.first, kept.may_need_guess),
            None => (self.seed, self.first, self.may_need_guess),
        };
        let is_dealt = self.is_dealt() || kept.is_some();
        let is_blank = self.is_veiled() && kept.is_none();
        let first = first.filter(|_| is_dealt).unwrap_or(NO_CELL);
        writer.bytes(&[spec.columns(), spec.rows()]);
        writer.u16(spec.mines());
        writer.bytes(&seed.0.to_le_bytes());
        writer.bytes(&[first.row, first.column, may_need_guess.into()]);
        for eight in self.field.slots().chunks(8) {
            let bits = eight.iter().rfold(0, |bits, &(mut slot)| {
                slot.set_mine(slot.is_mine() && is_dealt);
                bits << Slot::SAVED_BITS | u32::from(slot.saved_bits())
            });
            let bits = if is_blank { 0 } else { bits };
            writer.bytes(&bits.to_le_bytes()[..Slot::SAVED_BITS]);
        }
    }

    /// The [clicks](Self::clicks) of the game that [`Self::write`] saves.
    pub(crate) fn saved_clicks(&self) -> Option<u16> {
        let kept = self.dropped().filter(|dropped| dropped.end.is_none());
        Some(kept.map_or(self.clicks, |kept| kept.clicks)).filter(|&clicks| clicks != u16::MAX)
    }

    /// Resumes a saved game, whose `clicks` may be known. On an error nothing changes.
    pub(crate) fn load(&mut self, saved: &Saved, clicks: Option<u16>) -> Result<(), TooLarge> {
        self.start(saved.spec(), saved.seed)?;
        for (index, slot) in self.field.slots_mut().iter_mut().enumerate() {
            let saved = saved.slot(index);
            slot.set_cover(saved.cover());
            slot.set_mine(saved.is_mine());
        }
        self.phase = match (saved.mines, saved.open) {
            (0, _) => Phase::Undealt,
            (_, 0) => Phase::Laid,
            _ => Phase::Playing(None),
        };
        (self.first, self.may_need_guess) = (saved.first, saved.may_need_guess);
        self.clicks = clicks.unwrap_or(if saved.open == 0 { 0 } else { u16::MAX });
        self.take_stock();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::mines::{Level, Move, Status, Tile};

    fn bytes_of(game: &Game) -> Vec<u8> {
        let mut buffer = [0; Game::saved_len(1024)];
        let mut writer = Writer::new(&mut buffer);
        game.write(&mut writer);
        writer.written().unwrap().to_vec()
    }

    fn read(bytes: &[u8]) -> Option<Saved<'_>> {
        Saved::read(&mut Reader::new(bytes))
    }

    fn cells(game: &Game) -> impl Iterator<Item = Cell> + use<> {
        let spec = game.spec().unwrap();
        (0..spec.rows())
            .flat_map(move |row| (0..spec.columns()).map(move |column| Cell::new(row, column)))
    }

    fn all_about(game: &Game) -> impl PartialEq + core::fmt::Debug + use<> {
        let tiles: Vec<(Tile, bool)> = cells(game)
            .map(|cell| (game.tile(cell), game.is_mine(cell)))
            .collect();
        (
            tiles,
            game.status(),
            game.mines_left(),
            game.covered_safe(),
            game.first_dig(),
            game.may_need_guess(),
        )
    }

    fn play_out(game: &mut Game, step: Move) {
        game.play(step).ok();
        while game.status() == Status::Dealing {
            game.deal();
        }
        game.peel(usize::MAX);
    }

    fn any_move(game: &Game, chance: &mut Chance) -> Move {
        let spec = game.spec().unwrap();
        let cell = cells(game)
            .nth(chance.below(spec.cells() as u16).into())
            .unwrap();
        [Move::Dig, Move::Flag, Move::Mark, Move::Chord][usize::from(chance.below(4))](cell)
    }

    /// `*..` over `...`, with the mine flagged and the cell beside it open.
    const SMALL: [u8; 18] = [3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0b011_101, 0, 0];

    #[test]
    fn the_bytes_are_as_documented() {
        let mut slots = [Slot::EMPTY; 6];
        let mut game = Game::new(&mut slots);
        game.lay(3, 2, &|cell| cell == Cell::new(0, 0)).unwrap();
        play_out(&mut game, Move::Dig(Cell::new(0, 1)));
        play_out(&mut game, Move::Flag(Cell::new(0, 0)));
        assert_eq!(bytes_of(&game), SMALL);
        assert_eq!(
            (Game::saved_len(6), Game::saved_len(1024)),
            (SMALL.len(), 399)
        );
    }

    #[test]
    fn a_loaded_game_plays_on_as_the_saved_one_does() {
        let (mut slots, mut other_slots) = ([Slot::EMPTY; 99], [Slot::EMPTY; 99]);
        let (mut game, mut loaded) = (Game::new(&mut slots), Game::new(&mut other_slots));
        for seed in 0..100 {
            let mut chance = Chance::new(seed);
            game.start(Spec::new(11, 9, 20).unwrap(), seed << 30)
                .unwrap();
            while game.status() != Status::Won {
                if game.status() == Status::Lost {
                    game.retry();
                    if chance.below(2) == 0 {
                        break;
                    }
                }
                loaded.load(&read(&bytes_of(&game)).unwrap(), None).unwrap();
                assert_eq!(all_about(&loaded), all_about(&game));
                let step = any_move(&game, &mut chance);
                play_out(&mut game, step);
                play_out(&mut loaded, step);
                assert_eq!(all_about(&loaded), all_about(&game));
            }
        }
    }

    #[test]
    fn a_game_being_dealt_is_saved_as_before_its_dig() {
        let mut slots = [Slot::EMPTY; 1024];
        let mut game = Game::new(&mut slots);
        game.start(Level::Expert.spec(), 1).unwrap();
        game.play(Move::Flag(Cell::new(1, 1))).unwrap();
        let before = bytes_of(&game);
        game.play(Move::Dig(Cell::new(9, 9))).unwrap();
        game.deal();
        assert_eq!((game.status(), bytes_of(&game)), (Status::Dealing, before));
    }

    #[test]
    fn impossible_games_are_refused() {
        assert!(read(&SMALL).is_some());
        assert!((0..SMALL.len()).all(|len| read(&SMALL[..len]).is_none()));
        for (why, changes) in [
            ("no columns", &[(0, 0)][..]),
            ("a mine missing", &[(2, 2)]),
            ("first cell off the field", &[(13, 3)]),
            ("first cell a mine", &[(13, 0)]),
            ("open cells but no first", &[(12, 255), (13, 255)]),
            ("an open mine", &[(15, 0b011_111)]),
            (
                "already won",
                &[(15, 0b1101_1101), (16, 0b1011_0110), (17, 1)],
            ),
        ] {
            let mut bytes = SMALL;
            changes
                .iter()
                .for_each(|&(index, byte)| bytes[index] = byte);
            assert!(read(&bytes).is_none(), "{why}");
        }
    }

    #[test]
    fn whatever_is_read_is_played_to_a_sound_end() {
        let mut slots = [Slot::EMPTY; 8];
        let mut game = Game::new(&mut slots);
        let mut chance = Chance::new(1);
        let mut accepted = 0;
        for _ in 0..20_000 {
            let mut bytes = SMALL;
            for _ in 0..3 {
                bytes[usize::from(chance.below(18))] ^= 1 << chance.below(8);
            }
            let Some(saved) = read(&bytes) else { continue };
            accepted += 1;
            game.load(&saved, None).unwrap();
            for _ in 0..10 {
                assert!(game.hint().is_none_or(|hint| !game.is_mine(hint.safe)));
                let step = any_move(&game, &mut chance);
                play_out(&mut game, step);
                assert_eq!(game.status() == Status::Won, game.covered_safe() == 0);
            }
        }
        assert!(accepted > 1_000);
    }

    #[test]
    fn a_field_too_large_changes_nothing() {
        let mut slots = [Slot::EMPTY; 5];
        let mut game = Game::new(&mut slots);
        assert_eq!(game.load(&read(&SMALL).unwrap(), None), Err(TooLarge));
        assert_eq!(game.spec(), None);
    }

    #[test]
    #[cfg(feature = "any-size")]
    fn tags_outlast_dealing_playing_and_loading() {
        let mut slots = [Slot::EMPTY; 64];
        let mut game = Game::new(&mut slots);
        let tag = |cell: Cell| 255 - cell.row * 8 - cell.column;
        game.start(Level::Beginner.spec(), 1).unwrap();
        cells(&game).for_each(|cell| game.set_tag(cell, tag(cell)));
        play_out(&mut game, Move::Dig(Cell::new(4, 4)));
        assert!(game.hint().is_some() && game.three_bv() > 1);
        game.load(&read(&bytes_of(&game)).unwrap(), None).unwrap();
        game.retry();
        game.start(Level::Beginner.spec(), 2).unwrap();
        assert!(cells(&game).all(|cell| game.tag(cell) == tag(cell)));
    }
}

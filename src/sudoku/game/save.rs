//! A game as bytes.

use super::Game;
use crate::bytes::{Reader, Writer};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Level, Puzzle, Score};

/// A puzzle's level, and whether it has just one solution.
const KINDS: [(Option<Level>, bool); 6] = [
    (Some(Level::Easy), true),
    (Some(Level::Medium), true),
    (Some(Level::Hard), true),
    (Some(Level::Expert), true),
    (None, true),
    (None, false),
];

impl Game {
    /// How many bytes [`Self::write`] writes.
    pub(crate) const SAVED_LEN: usize = 7 + 81 * 3;

    /// The most bytes that [`Self::write_covered`] writes.
    pub(crate) const COVERED_LEN: usize = (1 + 81 * 9) / 8 + 1;

    /// Writes the game as it shows. Numbers are little-endian.
    ///
    /// | Bytes | Content |
    /// |---|---|
    /// | 1 | 0 to 3: easy to expert; 4: beyond; 5: several solutions |
    /// | 4 | Points spent on aids |
    /// | 1 | 1 if the missing numbers are paid for, else 0 |
    /// | 1 | 1 if the next hint is paid for, else 0 |
    /// | 81 × 3 | The cells, row by row |
    ///
    /// | Bits of a cell | Content |
    /// |---|---|
    /// | 0–3 | The solution's digit |
    /// | 4–12 | The candidates that hints have ruled out, from the digit 1 up |
    /// | 13–21 | The notes likewise, or the digit held |
    /// | 22–23 | 0: blank; 1: the player's digit; 2: a given |
    pub(crate) fn write(&self, out: &mut Writer) {
        let harder = if self.is_unique() { 4 } else { 5 };
        out.u8(self.level().map_or(harder, |level| level as u8));
        out.u32(self.spent);
        out.u8(self.has_missing.into());
        out.u8((self.hint_price() == 0).into());
        for cell in Cell::all() {
            let held = Digit::code(self.cells.get(cell));
            let owner = u32::from(held != 0) + u32::from(self.is_given(cell));
            let bits = u32::from(Digit::code(self.puzzle.solution.get(cell)))
                | u32::from(self.ruled_out.at(cell).bits()) << 4
                | (u32::from(self.notes(cell).bits()) | u32::from(held)) << 13
                | owner << 22;
            out.bytes(&bits.to_le_bytes()[..3]);
        }
    }

    /// A game with no puzzle, to read one into.
    #[inline(always)]
    pub(crate) fn blank() -> Self {
        Self::new(&Puzzle {
            givens: Grid::EMPTY,
            solution: Grid::EMPTY,
            level: None,
            unique: false,
        })
    }

    /// Reads what [`Self::write`] wrote, or gives `None` if no game has those bytes.
    ///
    /// The level and the number of solutions are taken on trust: to check them is a long
    /// computation, and play is safe if they are wrong.
    ///
    /// `self` must be [`blank`](Self::blank): a game that was returned would be on the stack thrice.
    pub(crate) fn read(&mut self, input: &mut Reader) -> Option<()> {
        (self.puzzle.level, self.puzzle.unique) = input.one_of(&KINDS)?;
        (self.spent, self.has_missing) = (input.u32()?, input.bool()?);
        self.paid_for_hint = u8::from(input.bool()?) * Score::HINT as u8;
        let Puzzle {
            givens, solution, ..
        } = &mut self.puzzle;
        for cell in Cell::all() {
            let bits = u32::from(input.u16()?) | u32::from(input.u8()?) << 16;
            let right = Digit::new(bits as u8 & 0xf)?;
            let excluded = DigitSet::from_bits((bits >> 4) as u16);
            let content = DigitSet::from_bits((bits >> 13) as u16);
            let held = u8::try_from(content.bits()).ok().and_then(Digit::new);
            match bits >> 22 {
                _ if excluded.contains(right) => return None,
                0 => self.pencilled.toggle(cell, content),
                1 if held.is_some() => {
                    self.cells.set(cell, held);
                    self.entered.insert(cell);
                }
                2 if held == Some(right) => {
                    self.cells.set(cell, held);
                    givens.set(cell, held);
                }
                _ => return None,
            }
            solution.set(cell, Some(right));
            self.ruled_out.toggle(cell, excluded);
        }
        (solution.is_solved() && givens.filled() < 81).then_some(())?;
        self.solved = self.cells.is_solved();
        for cell in Cell::all() {
            let insisted = self.pencilled.at(cell) & self.covered(cell);
            self.pencilled.toggle(cell, insisted);
            self.insisted.toggle(cell, insisted);
        }
        Some(())
    }

    /// Writes what [`Self::write`] leaves out but for the history, as bits from each byte's lowest
    /// up: whether filling the notes is paid for, and then for each cell that is no given, the
    /// digits 1 to 9: whether that note lies under a digit of the player's. The last byte may be
    /// padded with zeros.
    pub(crate) fn write_covered(&self, out: &mut Writer) {
        let (mut bits, mut count) = (u32::from(self.has_fill), 1);
        for cell in Cell::all().filter(|&cell| !self.is_given(cell)) {
            bits |= u32::from(self.hidden_notes(cell).bits()) << count;
            count += 9;
            while count >= 8 {
                out.u8(bits as u8);
                (bits, count) = (bits >> 8, count - 8);
            }
        }
        out.u8(bits as u8);
    }

    /// Adds what [`Self::write_covered`] wrote to a game that has just been read.
    pub(crate) fn read_covered(&mut self, input: &mut Reader) -> Option<()> {
        let first = input.u8()?;
        self.has_fill = first & 1 != 0;
        let (mut bits, mut count) = (u32::from(first >> 1), 7);
        for cell in Cell::all() {
            if self.is_given(cell) {
                continue;
            }
            while count < 9 {
                bits |= u32::from(input.u8()?) << count;
                count += 8;
            }
            let mut notes = DigitSet::from_bits(bits as u16) - self.pencilled.at(cell);
            if !self.entered.contains(cell) {
                notes = notes & self.covered(cell);
            }
            self.pencilled.toggle(cell, notes);
            (bits, count) = (bits >> 9, count - 9);
        }
        Some(())
    }

    /// The notes of `cell` that would show if the player's digits were erased, but do not now.
    fn hidden_notes(&self, cell: Cell) -> DigitSet {
        (self.pencilled.at(cell) | self.insisted.at(cell)) - self.notes(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::sudoku::{Move, deal};

    fn bytes_of(game: &Game) -> Vec<u8> {
        let mut buffer = [0; Game::SAVED_LEN];
        let mut out = Writer::new(&mut buffer);
        game.write(&mut out);
        out.written().unwrap().to_vec()
    }

    fn read(bytes: &[u8]) -> Option<Game> {
        let mut game = Game::blank();
        game.read(&mut Reader::new(bytes)).map(|()| game)
    }

    /// Games with digits right and wrong, notes, aids and ruled-out candidates.
    fn games() -> impl Iterator<Item = Game> {
        let dealt = Level::ALL.map(|level| deal(level, 5));
        let puzzles = dealt.into_iter().chain(Puzzle::new(&Grid::EMPTY));
        let mut chance = Chance::new(1);
        puzzles.map(move |puzzle| {
            let mut game = Game::new(&puzzle);
            for _ in 0..35 {
                let step = game.hint().unwrap();
                game.apply(&step);
            }
            for cell in Cell::all().step_by(2) {
                let digit = Digit::new(chance.below(9) as u8 + 1).unwrap();
                let kind = [Move::Enter, Move::ToggleNote][usize::from(chance.below(2))];
                game.play(kind(cell, digit)).ok();
            }
            game.buy_missing();
            game.hint();
            game
        })
    }

    #[test]
    fn a_game_comes_back_as_it_was_but_for_its_history() {
        let notes = |game: &Game| Vec::from_iter(Cell::all().map(|cell| game.notes(cell)));
        for (index, mut game) in games().enumerate() {
            if index % 2 == 0 {
                game.fill_notes().unwrap();
            }
            let bytes = bytes_of(&game);
            assert_eq!(bytes.len(), Game::SAVED_LEN);
            let mut buffer = [0; Game::COVERED_LEN];
            let mut covered = Writer::new(&mut buffer);
            game.write_covered(&mut covered);

            let mut again = read(&bytes).unwrap();
            let mut covered = Reader::new(covered.written().unwrap());
            again.read_covered(&mut covered).unwrap();
            assert_eq!(bytes_of(&again), bytes);
            assert_eq!((again.has_fill, again.can_undo()), (game.has_fill, false));
            assert_eq!((&again.puzzle, again.cells), (&game.puzzle, game.cells));
            assert_eq!(notes(&again), notes(&game));
            for game in [&mut game, &mut again] {
                game.erase(game.entered).unwrap();
            }
            assert_eq!(notes(&again), notes(&game));
        }
    }

    #[test]
    fn every_truncation_is_refused() {
        let bytes = bytes_of(&games().next().unwrap());
        assert!((0..bytes.len()).all(|len| read(&bytes[..len]).is_none()));
    }

    #[test]
    fn a_flipped_bit_is_refused_or_gives_a_game_that_can_be_finished() {
        let mut accepted = 0;
        for mut bytes in games().skip(3).map(|game| bytes_of(&game)) {
            for bit in (0..bytes.len() * 8).filter(|bit| *bit < 8 || bit % 5 == 0) {
                bytes[bit / 8] ^= 1 << (bit % 8);
                if let Some(mut game) = read(&bytes) {
                    accepted += 1;
                    assert_eq!(bytes_of(&game), bytes);
                    for _ in 0..1000 {
                        let Some(step) = game.hint() else { break };
                        game.apply(&step);
                    }
                    assert!(game.is_solved(), "bit {bit}");
                }
                bytes[bit / 8] ^= 1 << (bit % 8);
            }
        }
        assert!(accepted > 100);
    }

    #[test]
    fn a_solution_that_breaks_the_rules_is_refused() {
        let mut game = Game::new(&Puzzle::new(&Grid::EMPTY).unwrap());
        game.puzzle.solution = "1".repeat(81).parse().unwrap();
        assert!(read(&bytes_of(&game)).is_none());
    }
}

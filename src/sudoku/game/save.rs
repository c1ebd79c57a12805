//! A game as bytes.

use super::Game;
use crate::bytes::{Reader, Writer};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Level, Puzzle};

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

    /// Writes all but the undo history. Numbers are little-endian.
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
        out.u8(self.has_hint.into());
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

    /// Reads what [`Self::write`] wrote, or gives `None` if no game has those bytes.
    ///
    /// The level and the number of solutions are taken on trust: to check them is a long
    /// computation, and play is safe if they are wrong.
    pub(crate) fn read(input: &mut Reader) -> Option<Self> {
        let (level, unique) = input.one_of(&KINDS)?;
        let mut game = Self::new(&Puzzle {
            givens: Grid::EMPTY,
            solution: Grid::EMPTY,
            level,
            unique,
        });
        game.read_play(input)?;
        Some(game)
    }

    fn read_play(&mut self, input: &mut Reader) -> Option<()> {
        (self.spent, self.has_missing) = (input.u32()?, input.bool()?);
        self.has_hint = input.bool()?;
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
                0 => self.notes.toggle(cell, content),
                1 if held.is_some() => self.cells.set(cell, held),
                2 if held == Some(right) => {
                    self.cells.set(cell, held);
                    givens.set(cell, held);
                }
                _ => return None,
            }
            solution.set(cell, Some(right));
            self.ruled_out.toggle(cell, excluded);
        }
        self.solved = self.cells.is_solved();
        (solution.is_solved() && givens.filled() < 81).then_some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::sudoku::game::History;
    use crate::sudoku::{Move, deal};

    fn bytes_of(game: &Game) -> Vec<u8> {
        let mut buffer = [0; Game::SAVED_LEN];
        let mut out = Writer::new(&mut buffer);
        game.write(&mut out);
        out.written().unwrap().to_vec()
    }

    fn read(bytes: &[u8]) -> Option<Game> {
        Game::read(&mut Reader::new(bytes))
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
        for game in games() {
            let bytes = bytes_of(&game);
            assert_eq!(bytes.len(), Game::SAVED_LEN);
            let expected = Game {
                history: History::EMPTY,
                ..game
            };
            assert_eq!(
                format!("{:?}", read(&bytes).unwrap()),
                format!("{expected:?}")
            );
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

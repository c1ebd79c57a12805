//! A classroom exercise as bytes. Unlike a saved game, it may be full and even solved.

use super::{Board, SudokuScreen};
use crate::Request;
use crate::bytes::{Reader, Writer};
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::sudoku::Game;

impl SudokuScreen {
    pub fn write_exercise(&self, writer: &mut Writer) -> Option<()> {
        let Board { game, round, .. } = self.board.as_ref()?;
        writer.u8(round.over.into());
        game.write(writer);
        game.write_covered(writer);
        Some(())
    }

    pub fn read_exercise(&mut self, shell: &mut Shell, reader: &mut Reader, ms: u32) -> Option<()> {
        let (is_verified, mut game) = (reader.bool()?, Game::blank());
        game.read(reader)?;
        game.read_covered(reader)?;
        let mut round = Round::new(Standing::File);
        round.ms = ms;
        if is_verified && game.is_solved() {
            round.end(shell);
            let seconds = round.seconds();
            shell.request(Request::ReportTime { seconds });
        }
        Board::place(&mut self.board, game, round, false);
        Some(())
    }
}

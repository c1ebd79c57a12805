//! Sudoku on the main menu: its emblem, and the game in small.

use super::{Board, SudokuScreen};
use crate::edition::ANY_SIZE;
use crate::paint::square::Piece;
use crate::paint::{Emphasis, Look, Rect, Text};
use crate::screens::layout::Scene;
use crate::screens::play::Preview;
use crate::screens::shell::Shell;
use crate::sudoku::Cell;
use crate::text::Arg;

impl Preview for SudokuScreen {
    fn miniature(&self, _: &Shell, scene: &mut Scene, area: Rect) {
        const SAMPLE: &str =
            "600304008975008000384000502027130809400000103801040726796820001000000690000090200";
        let mut text = Text::Fixed(SAMPLE.as_bytes());
        if let Some(Board { game, .. }) = self.board.as_ref().filter(|one| !one.round.over) {
            let mut codes = [b'0'; 81];
            for (code, cell) in codes.iter_mut().zip(Cell::all()) {
                let first = if game.is_given(cell) { b'1' } else { b'a' };
                *code = game
                    .cells()
                    .get(cell)
                    .map_or(b'0', |digit| first + digit.get() - 1);
            }
            text = scene.compose(b"%1", &[Arg::Latin1(&codes)]);
        }
        scene.push(
            area,
            Look::Sudoku(Piece::Miniature),
            scene.metrics.font,
            text,
            None,
        );
    }

    fn progress(&self) -> u8 {
        self.board.as_ref().map_or(0, |Board { game, .. }| {
            let givens = game.givens().filled();
            (100 * (game.cells().filled() - givens) / (81 - givens).max(1)) as u8
        })
    }
}

pub(super) fn emblem(_: &Shell, scene: &mut Scene, area: Rect) {
    for (index, digit) in (0..).zip([5, 3, 7]).filter(|_| ANY_SIZE) {
        let emphasis = if digit == 3 {
            Emphasis::On
        } else {
            Emphasis::Plain
        };
        scene.put(
            area.part(3, 1, index, 0),
            Look::Sudoku(Piece::Pick(digit, emphasis)),
            None,
        );
    }
}

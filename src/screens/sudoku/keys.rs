//! The nine digits in a table: as keys, with how many of each are missing, or both.

use super::SudokuTarget;
use crate::paint::square::Piece;
use crate::paint::{Emphasis, Font, Look, Rect, Text};
use crate::screens::layout::Scene;
use crate::screens::target::Target;
use crate::sudoku::{Digit, Game};
use crate::text::Arg;

#[derive(Clone, Copy, Default)]
pub(super) struct Keys<'a> {
    /// The game whose missing numbers show.
    pub counts: Option<&'a Game>,
    /// They cannot be pressed.
    pub dead: bool,
    /// Small digits tell that they will be notes.
    pub small: bool,
    /// The keys that stand out, and those that are struck out, as bits.
    pub on: u16,
    pub struck: u16,
}

impl Keys<'_> {
    pub fn lay_out(self, scene: &mut Scene, table: Rect, columns: i32) {
        let (usual, gap) = (
            scene.metrics.font,
            scene.metrics.gap * i32::from(!self.dead),
        );
        let part = |index| table.part(columns, 9 / columns, index, gap);
        // The first key is never larger than another, and an 8 is as wide as any digit.
        let key = part(0);
        let side = key.short_side().min(3 * usual.height());
        let font = match (self.dead, self.small) {
            (false, false) => Font::up_to(side * 3 / 4).max(usual),
            (false, true) => Font::up_to(side / 2).min(usual),
            (true, _) => usual,
        };
        let widest = Text::Fixed(if self.counts.is_some() { b"888" } else { b"8" });
        let font = scene.fit(
            widest,
            font,
            &Rect {
                w: key.w - 2,
                ..key
            },
        );
        for (index, digit) in (0..).zip(Digit::all()) {
            let missing = self.counts.map(|game| game.missing(digit));
            let numbers = [digit.get(), missing.unwrap_or(0)].map(|one| Arg::Number(one.into()));
            let text = scene.compose(if missing.is_some() { b"%1%2" } else { b"%1" }, &numbers);
            let emphasis = match self.struck >> index & 1 {
                0 => Emphasis::On.when(self.on >> index & 1 != 0),
                _ => Emphasis::Dim,
            };
            let look = Look::Sudoku(Piece::Key((!self.dead).then_some(emphasis)));
            let target = (!self.dead).then_some(Target::Sudoku(SudokuTarget::Digit(digit.get())));
            scene.push(part(index), look, font, text, target);
        }
    }
}

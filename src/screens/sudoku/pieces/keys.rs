//! The nine digits in a table: as keys, with how many of each are missing, or both.

use crate::edition::ANY_SIZE;
use crate::paint::square::{Piece, SPELLED_NOTES, inside};
use crate::paint::{Align, Emphasis, Font, Ink, Look, Rect, Text};
use crate::screens::layout::Scene;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::arrangement::Zones;
use crate::screens::sudoku::board::{Board, Stamp};
use crate::screens::target::Target;
use crate::sudoku::{Digit, Game};
use crate::text::Arg;

#[derive(Clone, Copy, Default)]
pub(crate) struct Keys<'a> {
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
        let widest = Text::Fixed(match self.counts {
            Some(_) if ANY_SIZE && key.w < 13 => b"88",
            Some(_) => b"888",
            None => b"8",
        });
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

impl<'a> Keys<'a> {
    /// The keys of a game.
    pub fn of(board: &'a Board, shell: &Shell, zones: &Zones) -> Self {
        let mut keys = Self {
            counts: (board.missing_shown && zones.tally.is_empty()).then_some(&board.game),
            small: board.is_noting(),
            ..Self::default()
        };
        // Where notes are too small to read, the keys are the selected cell, enlarged.
        let tiny = inside(zones.lattice.cell(board.selection.cursor)).w < SPELLED_NOTES;
        if let Some(Stamp::Digit(digit)) = board.in_hand(shell) {
            keys.on = 1 << (digit.get() - 1);
        } else if let Some(cell) = board.selection.cell().filter(|_| tiny) {
            keys.on = board.notes(cell);
            keys.struck = board.hint().map_or(0, |hint| hint.struck(cell, keys.on));
        }
        keys
    }
}

/// The keys of a game, in a `table` of so many `columns`.
#[inline(never)] // Measured: it takes less flash.
pub(crate) fn lay_out(
    board: &Board,
    shell: &Shell,
    scene: &mut Scene,
    zones: &Zones,
    table: Rect,
    columns: i32,
) {
    Keys::of(board, shell, zones).lay_out(scene, table, columns);
}

/// The table of missing numbers, unless its `zone` is empty.
pub(crate) fn lay_out_tally(board: &Board, scene: &mut Scene, zone: Rect) {
    if !zone.is_empty() {
        scene.put(zone, Look::Card(Ink::PAPER), None);
        let table = Keys {
            counts: Some(&board.game),
            dead: true,
            ..Keys::default()
        };
        table.lay_out(scene, zone, 1);
    }
}

/// Nine keys too narrow for a second figure, off the top of `rest`. The missing numbers get a line
/// below them.
pub(crate) fn lay_out_slender(keys: Keys, scene: &mut Scene, rest: &mut Rect, height: i32) {
    let (font, gap) = (scene.metrics.font, scene.metrics.gap);
    let counts = None;
    Keys { counts, ..keys }.lay_out(scene, rest.cut_top(height, gap), 9);
    if let Some(game) = keys.counts.filter(|_| rest.h >= Font::SMALLEST.height()) {
        let line = rest.cut_top(rest.h.min(font.height()), gap);
        for (index, digit) in (0..).zip(Digit::all()) {
            let count = scene.compose(b"%1", &[Arg::Number(game.missing(digit).into())]);
            let place = line.part(9, 1, index, gap);
            scene.label(place, count, font, Ink::ALERT, Align::Center);
        }
    }
}

//! The paintbox's buttons: centre notes, the colours, and one that clears those.

use super::paintbox::{self, Brush};
use crate::paint::square::Piece;
use crate::paint::{Emphasis, Icon, Look, Text};
use crate::screens::layout::Scene;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::arrangement::Zones;
use crate::screens::sudoku::board::Board;
use crate::screens::target::Target;
use crate::sudoku::Colour;
use crate::text::{Arg, words};

const BUTTONS: i32 = Colour::COUNT as i32 + 2;

impl Board {
    /// A hint needs the room, and hides the colours anyway.
    pub(crate) fn shows_strip(&self, shell: &Shell) -> bool {
        self.paintbox.open
            && shell.policy.may_help()
            && paintbox::is_offered(shell)
            && self.hint().is_none()
            && !self.round.over
    }

    /// Off the bottom of what `zones` leave for the controls.
    pub(in crate::screens::sudoku) fn lay_out_strip(
        &self,
        shell: &Shell,
        scene: &mut Scene,
        zones: &mut Zones,
    ) {
        if !self.shows_strip(shell) {
            return;
        }
        let (row, gap) = (scene.metrics.row, scene.metrics.gap);
        let rows = if zones.rest.w < 5 * row { 2 } else { 1 };
        // Two lines leave the keys too little, unless they are lower than usual.
        let height = if rows == 1 { row } else { row * 3 / 2 + gap };
        let strip = zones.rest.cut_bottom(height, gap);
        zones.coverable.cut_bottom(height, gap);
        let place = |index| strip.part(BUTTONS / rows, rows, index, gap.min(row / 8));

        let (centre, brush) = (Target::Sudoku(SudokuTarget::Centre), self.paintbox.brush);
        let piece = Piece::Centre(Emphasis::On.when(brush == Some(Brush::Centre)));
        scene.put(place(0), Look::Sudoku(piece), Some(centre));
        let state = Arg::Phrase(if brush == Some(Brush::Centre) {
            words::YES
        } else {
            words::NO
        });
        let name = scene.compose(b"%1\t%2", &[Arg::Phrase(words::CENTRE_NOTES), state]);
        scene.name(centre, name);
        for index in 0..Colour::COUNT {
            let in_hand = brush == Colour::from_index(index).map(Brush::Colour);
            let look = Look::Sudoku(Piece::Swatch(index, in_hand));
            let target = Target::Sudoku(SudokuTarget::Swatch(index));
            scene.put(place(1 + i32::from(index)), look, Some(target));
            let phrase = if in_hand {
                words::COLOUR_IN_HAND
            } else {
                words::COLOUR_NAMED
            };
            let name = scene.fill(phrase, &[Arg::Latin1(&[b'A' + index])]);
            scene.name(target, name);
        }
        let clear = Target::Sudoku(SudokuTarget::ClearColours);
        scene.name(clear, scene.say(words::CLEAR_COLOURS));
        let dim = Emphasis::Dim.when(!self.game.has_colours());
        scene.button(
            place(BUTTONS - 1),
            clear,
            Text::NONE,
            Some(Icon::Erase),
            dim,
        );
    }
}

//! Minesweeper on the main menu: its emblem, and the game in small.

use super::MinesScreen;
use super::cells::face;
use crate::edition::ANY_SIZE;
use crate::mines::Cell;
use crate::paint::minefield::{Face, Fixture, Light, TileLook};
use crate::paint::{Look, Rect, Text};
use crate::screens::layout::Scene;
use crate::screens::play::Preview;
use crate::screens::shell::Shell;
use crate::text::Arg;

/// What a miniature shows while there is no game, in the letters of [`Fixture::Miniature`].
const SAMPLE: &str = concat!(
    "0001:99", "0112399", "01:2:99", "0112299", "0000199", "1101299", ":101:99"
);

impl Preview for MinesScreen<'_> {
    /// Seven by seven cells of the unfinished game, around its cursor, or else of a sample.
    fn miniature(&self, shell: &Shell, scene: &mut Scene, area: Rect) {
        let spec = self.spec();
        let across = spec.columns().min(spec.rows()).min(7);
        let (mut text, mut shown) = (Text::Fixed(SAMPLE.as_bytes()), 7);
        if self.round.is_some_and(|round| round.begun && !round.over) {
            let first = |at: u8, count: u8| at.saturating_sub(3).min(count - across);
            let top = first(self.cursor.row, spec.rows());
            let left = first(self.cursor.column, spec.columns());
            let faces: [u8; 49] = core::array::from_fn(|index| {
                let (row, column) = (index as u8 / across, index as u8 % across);
                b'0' + face(&self.game, Cell::new(top + row, left + column)).0
            });
            (text, shown) = (scene.compose(b"%1", &[Arg::Latin1(&faces)]), across);
        }
        let look = Look::Mines(Fixture::Miniature(shell.settings().style, shown));
        scene.push(area, look, scene.metrics.font, text, None);
    }

    fn progress(&self) -> u8 {
        self.game.cleared()
    }
}

pub(super) fn emblem(shell: &Shell, scene: &mut Scene, area: Rect) {
    for (index, face) in (0..)
        .zip([Face(1), Face::FLAG, Face::COVERED])
        .filter(|_| ANY_SIZE)
    {
        let piece = Fixture::Tile(
            shell.settings().style,
            TileLook::new(face, Light::None, false),
        );
        scene.put(area.part(3, 1, index, 0), Look::Mines(piece), None);
    }
}

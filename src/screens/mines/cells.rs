//! How each cell of the field should look.

use super::{MinesScreen, cell_at};
use crate::input::Click;
use crate::mines::Tile;
use crate::paint::Spot;
use crate::paint::minefield::{Face, Light, TileLook};
use crate::screens::play::Pointed;
use crate::screens::shell::Shell;
use crate::screens::target::Target;

fn touches(a: Spot, b: Spot) -> bool {
    a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1
}

impl MinesScreen<'_> {
    /// Whether this cell could hold a mine that the last chord lacked a flag for.
    pub fn is_lit(&self, spot: Spot) -> bool {
        self.lit.is_some_and(|number| touches(number, spot))
            && matches!(
                self.game.tile(cell_at(spot)),
                Tile::Covered | Tile::Question
            )
    }

    pub(super) fn look(&self, shell: &Shell, pointed: &Pointed, spot: Spot) -> TileLook {
        let cell = cell_at(spot);
        let face = match self.game.tile(cell) {
            Tile::Open(number) => Face(number),
            Tile::Covered => Face::COVERED,
            Tile::Flag => Face::FLAG,
            Tile::Question => Face::QUESTION,
            Tile::Mine => Face::MINE,
            Tile::Fatal => Face::FATAL,
            Tile::WrongFlag => Face::WRONG_FLAG,
        };
        let pressed = match (pointed.pressed, shell.pointer.press) {
            (Some(Target::Cell(at)), Some((_, click)))
                if click != Click::Right && touches(at, spot) =>
            {
                at == spot || self.is_open(at)
            }
            _ => false,
        };
        let light = match &self.hint {
            _ if self.round.is_none_or(|round| round.over) => Light::None,
            _ if pressed && matches!(face, Face::COVERED | Face::QUESTION) => Light::Pressed,
            _ if self.is_lit(spot) => Light::Lit,
            Some(hint) if hint.safe == cell => Light::Safe,
            Some(hint) if hint.because().contains(&cell) => Light::Lit,
            Some(hint) if hint.mines().contains(&cell) => Light::Mined,
            _ if face == Face::COVERED && pointed.hovered == Some(Target::Cell(spot)) => {
                Light::Hovered
            }
            _ => Light::None,
        };
        TileLook::new(face, light, spot == self.cursor && shell.by_keys)
    }
}

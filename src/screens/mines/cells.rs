//! How each cell of the field should look.

use super::MinesScreen;
use crate::input::Click;
use crate::mines::{Cell, Refusal, Status, Tile};
use crate::paint::Spot;
use crate::paint::minefield::{Face, Light, TileLook};
use crate::screens::play::Pointed;
use crate::screens::shell::Shell;
use crate::screens::target::Target;

pub(super) fn touches(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1
}

impl MinesScreen<'_> {
    /// Whether this cell could hold a mine that the last chord lacked a flag for.
    pub fn is_lit(&self, cell: Cell) -> bool {
        self.is_beside_chord(cell, Refusal::TooFewFlags)
            && matches!(self.game.tile(cell), Tile::Covered | Tile::Question)
    }

    fn is_beside_chord(&self, cell: Cell, refusal: Refusal) -> bool {
        self.lit
            .is_some_and(|(number, why)| why == refusal && touches(number, cell))
    }

    pub(super) fn face(&self, cell: Cell) -> Face {
        match self.game.tile(cell) {
            Tile::Open(number) => Face(number),
            Tile::Covered => Face::COVERED,
            Tile::Flag if self.is_beside_chord(cell, Refusal::TooManyFlags) => Face::SURPLUS_FLAG,
            Tile::Flag => Face::FLAG,
            Tile::Question => Face::QUESTION,
            Tile::Mine if self.game.is_flagged(cell) => Face::FLAG,
            Tile::Mine => Face::MINE,
            Tile::Fatal => Face::FATAL,
            Tile::WrongFlag => Face::WRONG_FLAG,
        }
    }

    /// The look of `cell`, which shows at `spot`.
    pub(super) fn look(
        &self,
        shell: &Shell,
        pointed: &Pointed,
        spot: Spot,
        cell: Cell,
    ) -> TileLook {
        let face = self.face(cell);
        let covered = matches!(face, Face::COVERED | Face::QUESTION);
        let light = match &self.round {
            Some(round) if !round.over => match () {
                () if covered && self.is_pressed(shell, pointed, cell) => Light::Pressed,
                () if self.is_lit(cell) => Light::Lit,
                () if self.lit == Some((cell, Refusal::TooManyFlags)) => Light::Lit,
                () => match self.hint_light(cell) {
                    Light::None
                        if face == Face::COVERED
                            && shell.pointer.hover().is_some()
                            && pointed.hovered == Some(Target::Cell(spot)) =>
                    {
                        Light::Hovered
                    }
                    light => light,
                },
            },
            Some(round) if face == Face::FLAG => {
                match round.cheers(spot, self.spec().rows() + self.spec().columns()) {
                    true => Light::Safe,
                    false => Light::None,
                }
            }
            _ if covered && self.was_safe(cell) => Light::Safe,
            _ => Light::None,
        };
        TileLook::new(face, light, cell == self.cursor && shell.by_keys)
    }

    /// Whether the player could have known, before the loss, that `cell` is safe.
    fn was_safe(&self, cell: Cell) -> bool {
        self.advisor.get().is_some_and(|advisor| {
            self.game.status() == Status::Lost
                && advisor.is_exact()
                && advisor.odds.percent(cell) == Some(0)
        })
    }

    fn is_pressed(&self, shell: &Shell, pointed: &Pointed, cell: Cell) -> bool {
        match (shell.pointer.press(), pointed.pressed) {
            (Some((_, click)), Some(Target::Cell(spot))) if click != Click::Right => {
                let at = self.cell_at(shell, spot);
                touches(at, cell) && (at == cell || click == Click::Middle || self.is_open(at))
            }
            _ => false,
        }
    }
}

//! How each cell of the field should look.

use super::MinesScreen;
use super::viewport::Turned;
use crate::input::Click;
use crate::mines::{Cell, Game, Refusal, Status, Tile};
use crate::paint::minefield::{Face, Light, TileLook};
use crate::screens::play::Pointed;
use crate::screens::shell::Shell;
use crate::screens::target::Target;

pub(super) fn touches(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1
}

pub(super) fn is_open(game: &Game, cell: Cell) -> bool {
    matches!(game.tile(cell), Tile::Open(_))
}

/// What `cell` shows, in any game.
pub(in crate::screens) fn face(game: &Game, cell: Cell) -> Face {
    match game.tile(cell) {
        Tile::Open(number) => Face(number),
        Tile::Covered => Face::COVERED,
        Tile::Flag => Face::FLAG,
        Tile::Question => Face::QUESTION,
        Tile::Mine if game.is_flagged(cell) => Face::FLAG,
        Tile::Mine => Face::MINE,
        Tile::Fatal => Face::FATAL,
        Tile::WrongFlag => Face::WRONG_FLAG,
    }
}

impl MinesScreen<'_> {
    /// Whether this cell could hold a mine that the last chord lacked a flag for.
    pub fn is_lit(&self, cell: Cell) -> bool {
        self.is_beside_chord(cell, Refusal::TooFewFlags)
            && matches!(self.game.tile(cell), Tile::Covered | Tile::Question)
    }

    fn is_beside_chord(&self, cell: Cell, refusal: Refusal) -> bool {
        self.refused_chord
            .is_some_and(|(number, why)| why == refusal && touches(number, cell))
    }

    pub(super) fn look(
        &self,
        shell: &Shell,
        pointed: &Pointed,
        turned: Turned,
        cell: Cell,
    ) -> TileLook {
        let face = match face(&self.game, cell) {
            Face::FLAG if self.is_beside_chord(cell, Refusal::TooManyFlags) => Face::SURPLUS_FLAG,
            face => face,
        };
        let covered = matches!(face, Face::COVERED | Face::QUESTION);
        let spot = turned.spot_of(cell);
        let light = match &self.round {
            Some(round) if !round.over => match () {
                () if covered && self.is_pressed(shell, pointed, turned, cell) => Light::Pressed,
                () if self.is_lit(cell) => Light::Lit,
                () if self.refused_chord == Some((cell, Refusal::TooManyFlags)) => Light::Lit,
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
        // During play, Tab can take the keys to a button.
        let has_keys = || shell.by_keys && (shell.view.focus.is_none() || self.is_over());
        TileLook::new(face, light, cell == self.cursor && has_keys())
    }

    fn hint_light(&self, cell: Cell) -> Light {
        let hint = self.hint.as_ref();
        hint.map_or(Light::None, |hint| hint.light(&self.game, cell))
    }

    /// Whether the player could have known, before the loss, that `cell` is safe.
    fn was_safe(&self, cell: Cell) -> bool {
        self.advisor.get().is_some_and(|advisor| {
            self.game.status() == Status::Lost
                && advisor.is_exact()
                && advisor.odds.percent(cell) == Some(0)
        })
    }

    fn is_pressed(&self, shell: &Shell, pointed: &Pointed, turned: Turned, cell: Cell) -> bool {
        match (shell.pointer.press(), pointed.pressed) {
            (Some((_, click)), Some(Target::Cell(spot))) if click != Click::Right => {
                let at = turned.cell_at(spot);
                let chords = click == Click::Middle || is_open(&self.game, at);
                at == cell || chords && touches(at, cell)
            }
            _ => false,
        }
    }
}

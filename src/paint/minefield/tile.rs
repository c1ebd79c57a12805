//! One cell of a minefield.

use super::chance::paint_chance;
use super::figures::{
    BLAST, CROSS, DOT, FLAGS, MINES, NUMERALS, PIPS, SHAPES, SMILE, TINY_FLAGS, TINY_MINES,
    TINY_NUMERALS, TINY_PIPS, TINY_SHAPES, TINY_SIGNS,
};
use super::relief::bevel;
use super::stroke::Figure;
use crate::paint::sprite::Sprite;
use crate::paint::{Ink, Rect, Strip, Style};

/// What a cell shows. The numbers 0 to 8 stand for themselves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Face(pub u8);

impl Face {
    pub const COVERED: Self = Self(9);
    pub const FLAG: Self = Self(10);
    pub const QUESTION: Self = Self(11);
    pub const MINE: Self = Self(12);
    pub const FATAL: Self = Self(13);
    pub const WRONG_FLAG: Self = Self(14);
    /// One of the flags around a number that has too many.
    pub const SURPLUS_FLAG: Self = Self(15);
}

/// Why a cell stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Light {
    None,
    Hovered,
    Pressed,
    /// It may hold a chord's missing mine, or it is the number that a hint speaks of.
    Lit,
    /// A hint proves it safe.
    Safe,
    /// A hint proves it a mine.
    Mined,
    /// The second number of a hint, which is underlined.
    Other,
    /// A covered cell that the two numbers share.
    Shared,
}

/// How a cell looks, in the one byte that a slot has for it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TileLook(pub u8);

/// Cells under this many pixels are drawn with sprites.
pub(super) const TINY: i32 = 12;

impl TileLook {
    pub fn new(face: Face, light: Light, cursor: bool) -> Self {
        Self(face.0 | (light as u8) << 4 | u8::from(cursor) << 7)
    }

    pub fn face(self) -> Face {
        Face(self.0 & 15)
    }

    pub fn is(self, light: Light) -> bool {
        self.0 >> 4 & 7 == light as u8
    }

    #[cfg(feature = "full")]
    pub fn unlit(self) -> Self {
        Self::new(self.face(), Light::None, self.has_cursor())
    }

    /// Whether it is covered, with nothing to show.
    pub fn is_bare(self) -> bool {
        matches!(self.face(), Face::COVERED | Face::QUESTION)
            && (self.is(Light::None) || self.is(Light::Hovered))
    }

    pub fn has_cursor(self) -> bool {
        self.0 >> 7 != 0
    }

    /// Paints a cell of the board. Most look like the one before, and are copied from it.
    pub fn paint(self, area: Rect, style: Style, strip: &mut Strip) {
        self.paint_with(None, area, style, strip);
    }

    /// The same, with its `chance` of a mine in percent.
    #[inline(always)]
    pub fn paint_with(self, chance: Option<u8>, area: Rect, style: Style, strip: &mut Strip) {
        let look = u16::from_le_bytes([self.0, chance.map_or(0, |percent| percent + 1)]);
        // A dither goes by the place on the display, so it cannot be copied.
        if strip.two_tone() || self.face() == Face::WRONG_FLAG {
            strip.last_cell = None;
        } else if strip.repeat_cell(look, &area) {
            return;
        }
        self.paint_afresh(area, style, strip);
        if let Some(percent) = chance {
            paint_chance(percent, area, strip);
        }
    }

    pub(super) fn paint_afresh(self, area: Rect, style: Style, strip: &mut Strip) {
        let mut tile = TileBrush {
            area,
            style,
            reversed: false,
            strip,
        };
        let face = self.face();
        let covered = matches!(
            face,
            Face::COVERED | Face::FLAG | Face::QUESTION | Face::SURPLUS_FLAG
        );
        let wash = match () {
            () if face == Face::SURPLUS_FLAG || self.is(Light::Mined) => Some(Ink::ALERT_WASH),
            () if self.is(Light::Lit) => Some(Ink::HINT_WASH),
            () if self.is(Light::Other) || self.is(Light::Shared) => Some(Ink::TWIN),
            () if self.is(Light::Safe) => Some(Ink::SAFE),
            () if self.is(Light::Hovered) && covered => Some(Ink::HOVER),
            () => None,
        };
        let side = area.short_side();
        let two_tone = tile.strip.two_tone();
        let lit = wash.is_some_and(|wash| wash != Ink::HOVER);
        // The cursor frames a mine, so that only the fatal one is ever on a solid ground.
        let solid_cursor = self.has_cursor() && side < TINY && face != Face::MINE;
        if face == Face::FATAL || two_tone && solid_cursor {
            tile.reversed = two_tone;
            let ink = if face == Face::FATAL {
                Ink::ALERT
            } else {
                Ink::TEXT
            };
            tile.strip.fill(area, ink);
        } else if covered && !self.is(Light::Pressed) && !(two_tone && lit) {
            tile.cover(wash, face == Face::COVERED && !lit);
        } else {
            tile.floor(wash);
        }

        match face {
            Face::COVERED if self.is(Light::Mined) => tile.mine(Ink::TEXT),
            Face::COVERED if self.is(Light::Shared) => {
                let dot = (side / 4).max(2);
                let ink = tile.ink(Ink::ACCENT);
                // A dot of two pixels has no corner to spare.
                tile.strip
                    .plate(tile.inside().centered(dot, dot), (dot - 1) / 2, ink);
            }
            Face::COVERED if self.is(Light::Safe) => tile.tick(),
            // A frame alone could pass for a style's own cover.
            Face::COVERED if two_tone && lit => {
                tile.strip.digit(0, &area, false, tile.ink(Ink::TEXT))
            }
            Face::COVERED if tile.reversed => tile.strip.dither(area.inset(1), Ink::PAPER),
            Face(number @ 1..=8) => tile.number(number),
            Face::QUESTION => tile.digit(0, Ink::TEXT),
            Face::FLAG | Face::SURPLUS_FLAG => tile.flag(),
            Face::MINE => tile.mine(Ink::TEXT),
            Face::FATAL => {
                if area.suits_paths(TINY) && !two_tone {
                    tile.strip.figure(BLAST, &tile.inside(), Ink::SKIN);
                }
                tile.mine(if two_tone { Ink::TEXT } else { Ink::FEATURE });
            }
            Face::WRONG_FLAG => {
                if side >= TINY && !two_tone {
                    tile.flag();
                    tile.strip.dither(area.inset(1), tile.ground());
                }
                tile.sign(CROSS, &TINY_SIGNS[4], Ink::ALERT);
            }
            _ => {}
        }

        let border = 1 + side / 32;
        if self.has_cursor() && face == Face::FATAL && two_tone {
            tile.strip.dither(Rect { h: border, ..area }, Ink::PAPER);
        } else if self.has_cursor() && !tile.reversed {
            tile.strip
                .frame(area, border + i32::from(side >= TINY), Ink::ACCENT);
        } else if self.is(Light::Other) {
            let line = tile.inside().cut_bottom(border + side / 16, 0);
            tile.strip.fill(line, Ink::ACCENT);
        } else if lit
            && !tile.reversed
            && !self.is(Light::Shared)
            && (two_tone || !self.is(Light::Safe))
            && (side >= 9 || !self.is(Light::Mined))
        {
            let danger = wash == Some(Ink::ALERT_WASH);
            tile.strip
                .frame(area, border, if danger { Ink::ALERT } else { Ink::HINT });
        }
    }
}

struct TileBrush<'a, 'b> {
    area: Rect,
    style: Style,
    /// Drawn pale on a solid ground, on a display with no shades.
    reversed: bool,
    strip: &'a mut Strip<'b>,
}

impl TileBrush<'_, '_> {
    #[inline(always)]
    fn style(&self) -> Style {
        self.style.as_built()
    }

    fn ground(&self) -> Ink {
        match self.style() {
            Style::Classic => Ink::SUNKEN,
            Style::Roman => Ink::SAND,
            _ => Ink::PAPER,
        }
    }

    /// An open cell.
    fn floor(&mut self, wash: Option<Ink>) {
        let (area, line) = (self.area, 1 + self.area.short_side() / 64);
        let inside = Rect::new(area.x + line, area.y + line, area.w - line, area.h - line);
        if self.strip.two_tone() {
            return self.strip.fill(
                Rect {
                    w: line,
                    h: line,
                    ..area
                },
                Ink::LINE,
            );
        }
        let lines = match self.style() {
            // Between small cells, dark lines would make the open ground as grey as the covers.
            Style::Classic if area.short_side() < 20 => Ink::BEVEL,
            Style::Classic => Ink::BEVEL_SHADE,
            Style::Roman => Ink::STONE,
            Style::Modern => Ink::BACKGROUND,
            _ => Ink::BUTTON,
        };
        self.strip.fill(area, lines);
        self.strip.fill(inside, wash.unwrap_or(self.ground()));
    }

    /// A covered cell. Only a `bare` one has the style's own figure: others carry a flag or a mark.
    fn cover(&mut self, wash: Option<Ink>, bare: bool) {
        let (area, side) = (self.area, self.area.short_side());
        let gap = 1 + side / 32;
        let slab = Rect::new(area.x + gap, area.y + gap, area.w - gap, area.h - gap);
        match self.style() {
            Style::Smileys | Style::Geometric => {
                self.strip.fill(area, wash.unwrap_or(Ink::BUTTON));
                if bare && self.style() == Style::Geometric {
                    self.sign(DOT, &TINY_SIGNS[5], Ink::SLATE);
                } else if bare {
                    if side < TINY {
                        self.strip.plate(slab, 1, Ink::SKIN);
                    }
                    self.sign(SMILE, &TINY_SIGNS[0], Ink::FEATURE);
                }
            }
            _ if self.strip.two_tone() && !bare => self.floor(None),
            Style::Classic if self.strip.two_tone() => self.strip.dither(slab, Ink::TEXT),
            Style::Classic => bevel(area, wash.unwrap_or(Ink::BEVEL), self.strip),
            Style::Roman => {
                self.strip.fill(area, Ink::SAND);
                self.strip.fill(slab, wash.unwrap_or(Ink::STONE));
                let carving = if self.strip.two_tone() {
                    Ink::TEXT
                } else {
                    Ink::SAND
                };
                if bare {
                    self.strip
                        .frame(slab.inset((side * 5 / 32).max(1)), 1 + side / 32, carving);
                }
            }
            Style::Modern if self.strip.two_tone() => {
                self.strip.plate(slab, side * 5 / 32, Ink::SLATE);
                self.strip
                    .plate(slab.inset(1), side * 5 / 32 - 1, Ink::PAPER);
            }
            Style::Modern => {
                let ink = wash.unwrap_or(if bare { Ink::SLATE } else { Ink::TWIN });
                self.strip.fill(area, Ink::BACKGROUND);
                self.strip
                    .plate(slab, if side < 16 { 1 } else { side * 5 / 32 }, ink);
            }
        }
    }

    fn ink(&self, usual: Ink) -> Ink {
        if self.reversed { Ink::PAPER } else { usual }
    }

    /// The part of the cell that figures are centred in: its first row and column are lines.
    fn inside(&self) -> Rect {
        let Rect { x, y, w, h } = self.area;
        Rect::new(x + 1, y + 1, w - 1, h - 1)
    }

    fn sign(&mut self, figure: Figure, sprite: &Sprite, ink: Ink) {
        let inside = self.inside();
        // With no shades to smooth them, outlines need more pixels to be told apart.
        if !self
            .area
            .suits_paths(TINY + 3 * i32::from(self.strip.two_tone()))
        {
            return self.strip.sprite(sprite, &inside, self.ink(ink));
        }
        if self.reversed {
            self.strip.plate(inside.inset(1), inside.w, Ink::PAPER);
        }
        self.strip.figure(figure, &inside, ink);
    }

    #[inline(always)] // One frame fewer under an outline, the deepest that painting goes.
    fn digit(&mut self, digit: u8, ink: Ink) {
        let room = self.inside().inset(-self.area.short_side() / 16);
        self.strip
            .digit(digit, &room, self.style() == Style::Classic, self.ink(ink));
    }

    fn tick(&mut self) {
        let room = self.inside().inset(self.area.short_side() * 3 / 16);
        self.strip
            .icon(crate::paint::Icon::Tick, &room, self.ink(Ink::TEXT));
    }

    fn flag(&mut self) {
        self.sign(
            FLAGS[self.style() as usize],
            &TINY_FLAGS[self.style() as usize],
            Ink::ALERT,
        );
    }

    fn mine(&mut self, ink: Ink) {
        let style = self.style() as usize;
        self.sign(MINES[style], &TINY_MINES[style], ink);
    }

    fn number(&mut self, number: u8) {
        let (ink, index) = (Ink(Ink::ONE.0 + number - 1), usize::from(number - 1) & 7);
        match self.style() {
            Style::Classic | Style::Modern => self.digit(number, ink),
            Style::Smileys => self.sign(PIPS[index], &TINY_PIPS[index], ink),
            Style::Geometric => self.sign(SHAPES[index], &TINY_SHAPES[index], ink),
            Style::Roman => self.sign(NUMERALS[index], &TINY_NUMERALS[index], ink),
        }
    }
}

//! How labels, buttons and scroll bars are drawn.

use embedded_graphics::geometry::Point;

use super::{Font, Icon, Ink, Rect, Strip};
use crate::text::find;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Emphasis {
    Plain,
    /// What the player most likely wants.
    Main,
    /// A switch that is on.
    On,
    /// There is nothing for it to do.
    Dim,
    /// A row of a list, which is paper on the background.
    Row,
    /// Of less weight: only its words show until it is pointed at.
    Quiet,
}

impl Emphasis {
    /// This, if `condition` holds, and else plain.
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::Plain }
    }
}

/// What the pointer or the cursor is doing to a button.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Attention {
    None,
    Hovered,
    Pressed,
    Focused,
}

impl Attention {
    /// Whether a button is drawn in reverse, on a display with no shades.
    pub(super) fn reverses(self) -> bool {
        matches!(self, Self::Focused | Self::Pressed)
    }
}

impl Font {
    /// The room that a button keeps free at each end of its text.
    pub fn padding(self) -> i32 {
        self.height() * 3 / 8
    }

    /// The side of an icon that goes with this font.
    pub fn icon_side(self) -> i32 {
        self.height() * 7 / 8
    }
}

impl Strip<'_> {
    /// One line.
    pub(super) fn label(&mut self, text: &[u8], area: Rect, font: Font, align: Align, ink: Ink) {
        let y = area.centered(0, font.height()).y;
        let tab = find(text, b'\t');
        let (left, right) = tab
            .and_then(|tab| text.split_at_checked(tab))
            .unwrap_or((text, b""));
        let x = match align {
            Align::Center if tab.is_none() => area.centered(font.width(left) - 1, 0).x,
            Align::Right if tab.is_none() => area.right() - font.width(left),
            _ => area.x,
        };
        self.text(left, Point::new(x, y), font, ink);
        let [_, right @ ..] = right else { return };
        self.text(
            right,
            Point::new(area.right() - font.width(right), y),
            font,
            ink,
        );
    }

    /// What stands on a button.
    pub(super) fn caption(
        &mut self,
        text: &[u8],
        icon: Option<Icon>,
        area: Rect,
        font: Font,
        ink: Ink,
    ) {
        let mut room = area.centered(area.w - 2 * font.padding(), area.h);
        if let Some(icon) = icon {
            let side = font.icon_side();
            if text.is_empty() {
                let side = side
                    .max(area.short_side() * 9 / 16)
                    .min(area.short_side() - 2);
                return self.icon(icon, &area.centered(side, side), ink);
            }
            if find(text, b'\t').is_none() {
                room = room.centered(side + font.padding() + font.width(text), room.h);
            }
            self.icon(icon, &room.cut_left(side, font.padding()), ink);
        }
        self.label(text, room, font, Align::Center, ink);
    }

    /// A blank button. Returns the ink to write on it with.
    pub(super) fn button(&mut self, area: Rect, emphasis: Emphasis, attention: Attention) -> Ink {
        // A card that is a button has the corners and the border of a low one.
        let side = area.short_side().min(area.short_side() / 8 + 42);
        let (radius, border) = (((side * 13) >> 6).max(1), 1 + side * 3 / 64);
        if self.two_tone() {
            let inverted = attention.reverses();
            let ink = if inverted { Ink::PAPER } else { Ink::TEXT };
            if inverted || area.h > 11 || emphasis == Emphasis::Dim {
                self.plate(area, radius, Ink::TEXT);
            }
            if !inverted {
                self.plate(area.inset(1 + area.h / 64), radius - 1, Ink::PAPER);
                // With no grey to write in, a dotted outline tells that it is dead.
                if emphasis == Emphasis::Dim {
                    self.dither(area, Ink::PAPER);
                }
            }
            if emphasis == Emphasis::On {
                self.frame(area.inset(i32::from(area.h > 11)), border, ink);
            }
            return ink;
        }
        let (face, ink) = match (emphasis, attention) {
            (Emphasis::Main | Emphasis::On, _) => (Ink::ACCENT, Ink::ON_ACCENT),
            (Emphasis::Dim, _) => (Ink::BUTTON, Ink::LINE),
            (Emphasis::Quiet, Attention::None) => return Ink::MUTED,
            (Emphasis::Row, Attention::None) => (Ink::PAPER, Ink::TEXT),
            (Emphasis::Row, Attention::Hovered) => (Ink::PEER, Ink::TEXT),
            (_, Attention::None) => (Ink::BUTTON, Ink::TEXT),
            (_, Attention::Hovered) => (Ink::HOVER, Ink::TEXT),
            _ => (Ink::TWIN, Ink::TEXT),
        };
        let mut plate = area;
        if attention == Attention::Focused {
            self.plate(area, radius, Ink::TEXT);
        }
        if matches!(attention, Attention::Focused | Attention::Pressed) {
            plate = area.inset(border);
        }
        self.plate(plate, radius - (plate.x - area.x), face);
        ink
    }

    pub(super) fn bar(&mut self, area: Rect, from: u8, to: u8) {
        let length = area.w.max(area.h);
        let thumb = ((i32::from(to) - i32::from(from)) * length / 255).max(3);
        let start = (i32::from(from) * length / 255).min(length - thumb);
        let thumb = if area.w > area.h {
            Rect {
                x: area.x + start,
                w: thumb,
                ..area
            }
        } else {
            Rect {
                y: area.y + start,
                h: thumb,
                ..area
            }
        };
        let radius = area.short_side() / 2 * i32::from(area.short_side() > 3);
        self.plate(area, radius, Ink::BUTTON);
        self.plate(thumb, radius, Ink::MUTED);
    }
}

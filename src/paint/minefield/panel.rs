//! The face and the counters above a minefield.

use super::figures::{COOL, DEAD, GASP, SMILE, TINY_SIGNS};
use super::tile::{TINY, TileLook, bevel};
use crate::edition::ANY_SIZE;
use crate::paint::{Align, Attention, Emphasis, Font, Ink, Rect, Strip, Style};

#[derive(Clone, Copy, Hash)]
pub(crate) enum Mood {
    Calm,
    Tense,
    Lost,
    Won,
}

/// The widgets that only Minesweeper has.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Piece {
    /// A cell on its own, for the legend.
    Tile(Style, TileLook),
    Face(Style, Mood),
    /// Its text is digits and perhaps a minus.
    Counter(Style),
}

impl Piece {
    pub(in crate::paint) fn paint(
        self,
        area: Rect,
        text: &str,
        font: Font,
        attention: Attention,
        strip: &mut Strip,
    ) {
        match self {
            Self::Tile(style, look) => look.paint_afresh(area, style, strip),
            Self::Face(style, mood) => {
                let mut ink = Ink::FEATURE;
                if style.as_built() == Style::Classic
                    && !strip.two_tone()
                    && attention != Attention::Pressed
                {
                    bevel(area, Ink::BEVEL, strip);
                } else if strip.button(area, Emphasis::Plain, attention) == Ink::PAPER {
                    ink = Ink::PAPER;
                }
                let head = area.inset(area.short_side() / 10);
                if !head.suits_paths(TINY + 6 * i32::from(strip.two_tone())) {
                    if !strip.two_tone() {
                        strip.plate(area.centered(9, 9), 2, Ink::SKIN);
                    }
                    let room = if strip.two_tone() {
                        area.inset(2)
                    } else {
                        area.centered(9, 9)
                    };
                    strip.sprite(&TINY_SIGNS[mood as usize], &room, ink);
                } else {
                    strip.figure([SMILE, GASP, DEAD, COOL][mood as usize], &head, ink);
                }
            }
            Self::Counter(style) if style.as_built() == Style::Classic => {
                segments(text, area, font, strip)
            }
            Self::Counter(_) => {
                strip.plate(area, area.h / 5, Ink::PAPER);
                strip.label(text, area, font, Align::Center, Ink::TEXT);
            }
        }
    }
}

/// A seven-segment display of three digits or more; plain red digits where that would not fit.
fn segments(text: &str, area: Rect, font: Font, strip: &mut Strip) {
    // From the lowest bit: top, middle, bottom, upper left, lower left, upper right, lower right.
    const DIGITS: [u8; 10] = [0x7d, 0x60, 0x37, 0x67, 0x6a, 0x4f, 0x5f, 0x61, 0x7f, 0x6f];
    const MINUS: u8 = 0x02;

    strip.plate(area, area.h / 10, Ink::LED_BACK);
    let room = area.inset(1 + area.h / 10);
    let places = text.len().max(3);
    let pitch = (room.w / places as i32).min(room.h * 3 / 4);
    if !ANY_SIZE || pitch < 7 || room.h < 11 {
        return strip.label(text, area, font, Align::Center, Ink::LED_ON);
    }
    let (text, line) = (text.as_bytes(), (pitch + 1) / 5);
    let (long, tall) = (pitch - 3 * line, (room.h - 3 * line) / 2);
    let mut digit = room.centered(pitch * places as i32 - line, 2 * tall + 3 * line);
    for place in 0..places {
        let lit = match (place + text.len())
            .checked_sub(places)
            .and_then(|at| text.get(at))
        {
            Some(&code) => *DIGITS
                .get(usize::from(code.wrapping_sub(b'0')))
                .unwrap_or(&MINUS),
            None if text.first() == Some(&b'-') => 0,
            None => DIGITS[0],
        };
        for segment in 0..7 {
            let (side, half) = ((segment - 3) >> 1, (segment - 3) & 1);
            let bar = if segment < 3 {
                Rect::new(
                    digit.x + line,
                    digit.y + segment * (tall + line),
                    long,
                    line,
                )
            } else {
                Rect::new(
                    digit.x + side * (long + line),
                    digit.y + line + half * (tall + line),
                    line,
                    tall,
                )
            };
            let ink = if lit >> segment & 1 != 0 {
                Ink::LED_ON
            } else {
                Ink::LED_OFF
            };
            strip.fill(bar, ink);
        }
        digit.x += pitch;
    }
}

//! What stands around a minefield: its frame, the face and the counters.

use super::figures::{CLOCK, COOL, DEAD, FLAGS, GASP, SMILE, TINY_SIGNS};
use super::relief::{bevel, relief};
use super::tile::{Face, Light, TINY, TileLook};
use crate::edition::{ANY_SIZE, COACH};
use crate::paint::shapes::Pen;
use crate::paint::{Align, Attention, Emphasis, Font, Icon, Ink, Lattice, Rect, Strip, Style};

#[derive(Clone, Copy, Hash)]
pub(crate) enum Mood {
    Calm,
    Tense,
    Lost,
    Won,
}

/// What a counter counts.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Gauge {
    Mines,
    Seconds,
}

/// The widgets that only Minesweeper has.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Fixture {
    /// A cell on its own, for the legend.
    Tile(Style, TileLook),
    Face(Style, Mood),
    /// Its text is digits and perhaps a minus.
    Counter(Style, Gauge),
    /// A part of the classic frame: raised by so many pixels, or sunken if that is negative.
    Relief(i8),
    /// A ring around a finger, which closes in eight steps as it holds.
    Hold(u8),
    /// A struck cup, on a button that ends the ranking.
    Unranked,
    /// A square of cells. Its text has a letter for each, from `0` for [`Face`] 0.
    Miniature(Style, u8),
}

impl Fixture {
    pub(in crate::paint) fn paint(
        self,
        area: Rect,
        text: &[u8],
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
            Self::Counter(style, _) if style.as_built() == Style::Classic => {
                segments(text, area, font, strip)
            }
            Self::Counter(style, gauge) => {
                strip.plate(area, area.h / 5, Ink::PAPER);
                let mut room = area.inset(area.h / 6);
                if COACH
                    && room.suits_paths(TINY)
                    && room.w > room.h + font.width(b"000").max(font.width(text))
                {
                    let figure = match gauge {
                        Gauge::Mines => FLAGS[style as usize],
                        Gauge::Seconds => CLOCK,
                    };
                    strip.figure(figure, &room.cut_left(room.h, 0), Ink::ALERT);
                }
                strip.label(text, room, font, Align::Center, Ink::TEXT);
            }
            Self::Relief(depth) if COACH => relief(area, depth.into(), Ink::BEVEL, strip),
            Self::Hold(steps) if COACH => ring(steps, &area, strip),
            Self::Unranked if COACH => {
                strip.plate(area, area.h / 2, Ink::PAPER);
                strip.icon(Icon::Cup, &area.inset(area.h / 6), Ink::TEXT);
                strip.path(b"2cc2", &Pen::figure(&area, 6, Ink::ALERT));
            }
            Self::Miniature(style, across) if COACH => {
                let (clip, lattice) = (strip.clip(), Lattice::filling(area, across));
                lattice.each(&clip, &mut |spot, cell| {
                    let index = usize::from(spot.row * across + spot.column);
                    let face = text.get(index).map_or(0, |code| code & 15);
                    strip.clip_to(&cell.intersection(&clip));
                    TileLook::new(Face(face), Light::None, false).paint_afresh(cell, style, strip);
                });
            }
            Self::Relief(_) | Self::Hold(_) | Self::Unranked | Self::Miniature(..) => {}
        }
    }
}

/// The first `steps` eighths of a ring, clockwise from its top, on a pale rim that sets it off.
fn ring(steps: u8, area: &Rect, strip: &mut Strip) {
    const RING: &[u8] = b"71~91b3~d5d7~d9bb~9d7d~5d3b~1917~1533~5171";
    let arc = RING.get(..2 + 5 * usize::from(steps)).unwrap_or(RING);
    strip.path(arc, &Pen::figure(area, 7, Ink::PAPER));
    strip.path(arc, &Pen::figure(area, 4, Ink::ACCENT));
}

/// A seven-segment display of three digits or more; plain red digits where that would not fit.
fn segments(text: &[u8], area: Rect, font: Font, strip: &mut Strip) {
    // From the lowest bit: top, middle, bottom, upper left, lower left, upper right, lower right.
    const DIGITS: [u8; 10] = [0x7d, 0x60, 0x37, 0x67, 0x6a, 0x4f, 0x5f, 0x61, 0x7f, 0x6f];
    const MINUS: u8 = 0x02;

    if strip.two_tone() {
        strip.fill(area, Ink::LED_BACK);
    } else {
        relief(area, -1 - area.h / 40, Ink::LED_BACK, strip);
    }
    let room = area.inset(1 + area.h / 8);
    let places = text.len().max(3);
    let pitch = (room.w / places as i32).min(room.h * 11 / 16);
    if !ANY_SIZE || pitch < 7 || room.h < 11 {
        return strip.label(text, area, font, Align::Center, Ink::LED_ON);
    }
    let (text, line) = (text, (pitch + 1) / 5);
    // From one corner of a digit to the next, across and down.
    let (across, down) = (pitch - 2 * line, (room.h - line) / 2);
    let mut digit = room.centered(pitch * places as i32 - line, 2 * down + line);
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
            let ink = if lit >> segment & 1 != 0 {
                Ink::LED_ON
            } else {
                Ink::LED_OFF
            };
            let (side, half) = ((segment - 3) >> 1, (segment - 3) & 1);
            // A segment is a bundle of lines, the middle one longest, so its ends are pointed.
            for offset in 0..line {
                let start = line / 2 + 1 + (2 * offset + 1 - line).abs() / 2 - (!line & 1);
                let bar = if segment < 3 {
                    let y = digit.y + segment * down + offset;
                    Rect::new(digit.x + start, y, across + line - 2 * start, 1)
                } else {
                    let x = digit.x + side * across + offset;
                    Rect::new(x, digit.y + half * down + start, 1, down + line - 2 * start)
                };
                strip.fill(bar, ink);
            }
        }
        digit.x += pitch;
    }
}

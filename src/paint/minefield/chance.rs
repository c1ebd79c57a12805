//! A covered cell's chance of a mine: a shade, and a number where one fits.

use crate::paint::{Align, Font, Ink, Rect, Strip};

/// Paints over the middle of a cell, and leaves its edge and the cursor as they are.
pub(super) fn paint_chance(percent: u8, cell: Rect, strip: &mut Strip) {
    let side = cell.short_side();
    let plate = cell.inset(1 + side / 12);
    let digits = [b'1', b'0' + percent / 10 % 10, b'0' + percent % 10];
    let text = &digits[usize::from(percent < 100) + usize::from(percent < 10)..];
    let font = Font::up_to(side * if percent < 100 { 9 } else { 7 } / 16);
    let fits = Font::SMALLEST.width(b"00") <= plate.w && font.width(text) <= plate.w + 1;
    let mut ink = Ink::TEXT;
    match percent {
        _ if strip.two_tone() => {
            strip.fill(plate, Ink::PAPER);
            if percent == 100 || !fits {
                // It fills from the bottom, and is empty or full only where that is certain.
                let level = match percent {
                    0 => 0,
                    100 => plate.h,
                    _ => 1 + i32::from(percent) * (plate.h - 1) / 100,
                };
                strip.fill({ plate }.cut_bottom(level, 0), Ink::TEXT);
                ink = Ink::PAPER;
            }
        }
        0 => strip.fill(plate, Ink::SAFE),
        100 => {
            strip.fill(plate, Ink::ALERT);
            ink = Ink::ON_ACCENT;
        }
        _ => strip.tint(plate, Ink::ALERT, Ink::PAPER, 1 + u16::from(percent) / 16),
    }
    if fits {
        strip.label(text, plate, font, Align::Center, ink);
    }
}

//! Evenly spaced dots, and a line through their trend. A widget's text holds their heights.

use embedded_graphics::geometry::Point;

use super::{Font, Ink, Rect, Strip};

/// The parts of a pixel in which strokes are placed.
const SUB: i32 = 16;

/// The longest stroke, in pixels.
const STROKE: i32 = 24;

/// The bytes of one point: the heights of its dot and of the line there, up to `u16::MAX`.
pub(crate) fn point(dot: u16, line: u16) -> [u8; 4] {
    (u32::from(dot) << 16 | u32::from(line)).to_be_bytes()
}

impl Strip<'_> {
    /// The lowest and the highest point are level with the middle of a line of `font`.
    pub(super) fn plot(&mut self, points: &[u8], area: Rect, font: Font) {
        let (points, em) = (points.as_chunks::<4>().0, font.height());
        let room = area.inset(em / 2);
        let place = |index: usize, height: [u8; 2]| {
            let rise = i64::from(u16::from_be_bytes(height)) * i64::from(room.h * SUB)
                / i64::from(u16::MAX);
            let run = room.w * SUB * index as i32 / (points.len() as i32 - 1).max(1);
            Point::new(room.x * SUB + run, room.bottom() * SUB - rise as i32)
        };
        if !self.two_tone() {
            for y in [room.y, room.y + room.h / 2, room.bottom()] {
                self.fill(
                    Rect {
                        y,
                        h: 1 + em / 40,
                        ..area
                    },
                    Ink::BUTTON,
                );
            }
        }
        let mut last = None;
        for (index, &[dot_high, dot_low, line_high, line_low]) in points.iter().enumerate() {
            let (dot, to) = (
                place(index, [dot_high, dot_low]),
                place(index, [line_high, line_low]),
            );
            self.dash(dot, dot, (em * SUB / 7).max(SUB), Ink::SLATE);
            let from = last.replace(to).unwrap_or(to);
            let (along, radius) = (to - from, (em * SUB / 14).max(SUB / 2));
            let strokes = 1 + along.x.max(along.y.abs()) / (STROKE * SUB);
            for stroke in 0..strokes {
                let [from, to] = [stroke, stroke + 1].map(|end| from + along * end / strokes);
                self.dash(from, to, radius, Ink::ACCENT);
            }
        }
    }
}

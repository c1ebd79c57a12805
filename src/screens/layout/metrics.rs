//! The sizes that follow from the display's.

use crate::Host;
use crate::paint::{Font, Rect};

#[derive(Clone, Copy)]
pub(crate) struct Metrics {
    pub display: Rect,
    /// The display less its margin.
    pub page: Rect,
    pub font: Font,
    /// The height of a button.
    pub row: i32,
    /// The space between buttons.
    pub gap: i32,
}

impl Metrics {
    pub fn new(host: &Host) -> Self {
        let display = Rect::of_display(host.size);
        // Text needs width more than height.
        let scale = (display.w * 3 / 4).min(display.h);
        let (font, mut row, gap, margin) = match scale {
            ..100 => (8, 10, 1, 0),
            100..170 => (10, 14, 2, 1),
            170..320 => (13, 21, 2, 2),
            _ => {
                let font = (scale / 27).max(18);
                (font, font * 7 / 4, font / 4, scale / 48)
            }
        };
        if host.touch {
            row = row.max(i32::from(host.finger).min(scale / 7));
        }
        Self {
            display,
            page: display.inset(margin),
            font: Font::up_to(font),
            row,
            gap,
        }
    }

    pub fn is_too_small(&self) -> bool {
        self.display.w < Host::MIN_SIZE.width as i32
            || self.display.h < Host::MIN_SIZE.height as i32
    }

    /// A font for headings: larger, where there is room.
    pub fn heading(&self) -> Font {
        Font::up_to(self.font.height() * 5 / 4).bold(true)
    }
}

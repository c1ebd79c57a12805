//! A 128×64 SSD1306. The crate `ssd1306` does the same and more, in flash that this chip lacks.

use core::convert::Infallible;

use embedded_graphics_core::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};

const WIDTH: usize = 128;
/// A page is eight rows. Each of its bytes is a column, with the top pixel in the lowest bit.
const PAGES: usize = 8;

/// The first byte of a message says what the others are.
const COMMANDS: u8 = 0x00;
const PIXELS: u8 = 0x40;

#[rustfmt::skip]
const SET_UP: &[u8] = &[
    0xae,             // dark, while its memory is full of noise
    0xd5, 0x80,       // the usual clock
    0xa8, 63,         // 64 rows,
    0xd3, 0, 0x40,    // not shifted,
    0xda, 0x12,       // wired alternately,
    0xa1, 0xc8,       // and upright with the module's pins at the top
    0x20, 0,          // pixels fill a window page by page
    0x8d, 0x14,       // the charge pump is on
    0xd9, 0x21,       // precharge,
    0x81, 0x5f,       // contrast
    0xdb, 0x40,       // and deselect level
    0xa4, 0xa6, 0x2e, // its memory is shown, not inverted and not scrolled
];
const SET_COLUMNS: u8 = 0x21;
const SET_PAGES: u8 = 0x22;
const LIGHT_UP: u8 = 0xaf;

/// The wires to the display.
pub trait Bus {
    /// Sends `first` and then `rest` as one message. False if the display did not take it.
    fn send(&mut self, first: u8, rest: &[u8]) -> bool;
}

/// The display, and a copy of its picture: it cannot be read, nor written a pixel at a time.
pub struct Oled<B> {
    bus: B,
    pages: [[u8; WIDTH]; PAGES],
    /// It has been set up, and has not failed since.
    ready: bool,
}

impl<B: Bus> Oled<B> {
    pub fn new(bus: B) -> Self {
        Self {
            bus,
            pages: [[0; WIDTH]; PAGES],
            ready: false,
        }
    }

    /// Sends what has changed. False if the display did not answer. It may have lost power, so the
    /// next call sets it up afresh.
    pub fn flush(&mut self, changed: Option<Rectangle>) -> bool {
        self.ready = if self.ready {
            changed.is_none_or(|area| self.send(area))
        } else {
            self.bus.send(COMMANDS, SET_UP)
                && self.send(self.bounding_box())
                && self.bus.send(COMMANDS, &[LIGHT_UP])
        };
        self.ready
    }

    fn send(&mut self, Rectangle { top_left, size }: Rectangle) -> bool {
        let (left, top) = (top_left.x as u8, top_left.y as u8);
        let (right, bottom) = (left + size.width as u8 - 1, top + size.height as u8 - 1);
        let (first, last) = (top / 8, bottom / 8);
        let window = [SET_COLUMNS, left, right, SET_PAGES, first, last];
        self.bus.send(COMMANDS, &window)
            && (first..last + 1).all(|page| {
                let columns = usize::from(left)..usize::from(right) + 1;
                self.bus
                    .send(PIXELS, &self.pages[usize::from(page)][columns])
            })
    }
}

impl<B> OriginDimensions for Oled<B> {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, 8 * PAGES as u32)
    }
}

impl<B> DrawTarget for Oled<B> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, color) in pixels {
            let (x, y) = (x as usize, y as usize);
            if let Some(byte) = self.pages.get_mut(y / 8).and_then(|page| page.get_mut(x)) {
                *byte = *byte & !(1 << (y % 8)) | u8::from(color.is_on()) << (y % 8);
            }
        }
        Ok(())
    }
}

//! An SSD1306 as the I2C bus sees it: it decodes commands and data into a picture.

use core::cell::RefCell;
use core::convert::Infallible;

use bluepill::oled;
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};

/// Eight pages of 128 columns. A byte is eight pixels, the top one in its lowest bit.
#[derive(Clone, PartialEq)]
pub struct Picture(pub [[u8; 128]; 8]);

impl OriginDimensions for Picture {
    fn size(&self) -> Size {
        Size::new(128, 64)
    }
}

impl DrawTarget for Picture {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, color) in pixels {
            let (byte, bit) = (&mut self.0[y as usize / 8][x as usize], y % 8);
            *byte = *byte & !(1 << bit) | u8::from(color.is_on()) << bit;
        }
        Ok(())
    }
}

pub struct Panel {
    pub picture: Picture,
    pub plugged_in: bool,
    /// The bytes that have crossed the bus.
    pub traffic: usize,
    on: bool,
    charge_pump: bool,
    horizontal: bool,
    columns: (u8, u8),
    pages: (u8, u8),
    column: u8,
    page: u8,
}

impl Panel {
    /// As after power-on: dark, and full of noise.
    pub const fn new() -> Self {
        Self {
            picture: Picture([[0x5a; 128]; 8]),
            plugged_in: true,
            traffic: 0,
            on: false,
            charge_pump: false,
            horizontal: false,
            columns: (0, 127),
            pages: (0, 7),
            column: 0,
            page: 0,
        }
    }

    pub fn is_lit(&self) -> bool {
        self.on && self.charge_pump
    }

    fn commands(&mut self, mut bytes: &[u8]) {
        while let Some(code) = bytes.first() {
            let len = match code {
                0x21 | 0x22 => 3,
                0x20 | 0x81 | 0x8d | 0xa8 | 0xd3 | 0xd5 | 0xd9 | 0xda | 0xdb => 2,
                _ => 1,
            };
            self.command(bytes.split_off(..len).expect("a whole command"));
        }
    }

    fn command(&mut self, bytes: &[u8]) {
        match *bytes {
            [0x20, mode] => self.horizontal = mode == 0,
            [0x21, first, last] => (self.columns, self.column) = ((first, last), first),
            [0x22, first, last] => (self.pages, self.page) = ((first, last), first),
            [0x8d, pump] => self.charge_pump = pump & 4 != 0,
            [power @ (0xae | 0xaf)] => self.on = power == 0xaf,
            // These leave the picture whole, upright and in its place on the usual 128×64 module.
            [0x2e | 0x40 | 0xa1 | 0xa4 | 0xa6 | 0xc8] | [0xa8, 63] | [0xd3, 0] | [0xda, 0x12] => {}
            // Contrast, clock and voltages.
            [0x81 | 0xd5 | 0xd9 | 0xdb, _] => {}
            _ => panic!("an unexpected command: {bytes:02x?}"),
        }
    }

    fn data(&mut self, byte: u8) {
        assert!(self.horizontal, "data before the addressing mode is set");
        self.picture.0[usize::from(self.page)][usize::from(self.column)] = byte;
        self.column += 1;
        if self.column > self.columns.1 {
            self.column = self.columns.0;
            self.page = if self.page == self.pages.1 {
                self.pages.0
            } else {
                self.page + 1
            };
        }
    }
}

pub struct Bus<'a>(pub &'a RefCell<Panel>);

impl oled::Bus for Bus<'_> {
    fn send(&mut self, first: u8, rest: &[u8]) -> bool {
        let mut panel = self.0.borrow_mut();
        if !panel.plugged_in {
            return false;
        }
        panel.traffic += 1 + rest.len();
        match first {
            0x00 => panel.commands(rest),
            0x40 => rest.iter().for_each(|&byte| panel.data(byte)),
            _ => panic!("an unknown control byte"),
        }
        true
    }
}

//! The look of a cell, unpacked, for what puts it into words.

use super::board::{Square, Wash};
use super::markup::Markup;

/// In each set of digits, bit 0 is a 1.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    /// 0 if there is none.
    pub digit: u8,
    pub notes: u16,
    pub lit: u16,
    pub struck: u16,
    /// The note that is taken as true, or 0.
    pub supposed: u8,
    pub wash: Wash,
    pub markup: Markup,
    bits: u32,
}

impl Reading {
    pub fn has(self, mark: u32) -> bool {
        self.bits & mark != 0
    }
}

impl Square {
    pub fn reading(self) -> Reading {
        let (plain, marked) = (self.0 as u16 & 0x1ff, (self.0 >> 9) as u16 & 0x1ff);
        let (notes, digit) = (plain | marked, self.digit());
        let washes = [Wash::Peer, Wash::Twin, Wash::House, Wash::Lit];
        let wash = washes.into_iter().find(|&wash| wash as u32 == self.0 >> 26);
        Reading {
            digit: if notes == 0 { digit } else { 0 },
            notes,
            lit: marked & !plain,
            struck: marked & plain,
            supposed: if notes == 0 { 0 } else { digit },
            wash: wash.unwrap_or(Wash::None),
            markup: self.1,
            bits: self.0,
        }
    }
}

//! The digits 1 to 9, and sets of them.

use core::fmt;
use core::num::NonZeroU8;
use core::ops::{BitAnd, BitOr, Sub};

use super::band;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit of that value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// Every digit, in rising order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }

    /// The reverse of [`Self::new`], with 0 for a blank.
    pub(super) fn code(digit: Option<Self>) -> u8 {
        digit.map_or(0, Self::get)
    }

    const fn from_index(index: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index))
    }

    pub(super) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

/// A set of digits: a cell's notes or candidates.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct DigitSet(u16);

impl DigitSet {
    /// No digit.
    pub const EMPTY: Self = Self(0);
    pub(super) const ALL: Self = Self(0x1ff);

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// The digits, in rising order.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        Digit::all().filter(move |&digit| self.contains(digit))
    }

    /// How many digits there are.
    pub const fn len(self) -> usize {
        band::count(self.0)
    }

    /// Whether there is no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Bit 0 stands for the digit 1.
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// The reverse of [`Self::bits`]. Bits past the ninth are ignored.
    pub(super) const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub(super) const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    pub(super) fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(band::first(self.0.into())))
    }

    pub(super) const fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The digit of a set that has just one.
    pub(super) fn only(self) -> Option<Digit> {
        self.first().filter(|_| self.without_first().is_empty())
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits
            .into_iter()
            .map(Self::of)
            .fold(Self::EMPTY, Self::bitor)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

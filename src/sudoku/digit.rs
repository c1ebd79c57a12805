//! The digits 1 to 9, and sets of them.

use core::fmt;
use core::ops::{BitAnd, BitOr, Sub};

use super::band;

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(Value);

/// An enum tells the compiler the range, so that indexing by digit needs no check.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Value {
    One = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
}

impl Digit {
    /// The digit of that value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        Some(Self(match value {
            1 => Value::One,
            2 => Value::Two,
            3 => Value::Three,
            4 => Value::Four,
            5 => Value::Five,
            6 => Value::Six,
            7 => Value::Seven,
            8 => Value::Eight,
            9 => Value::Nine,
            _ => return None,
        }))
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0 as u8
    }

    /// Every digit, in rising order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..10).map_while(Self::new)
    }

    /// The reverse of [`Self::new`], with 0 for a blank.
    pub(super) fn code(digit: Option<Self>) -> u8 {
        digit.map_or(0, Self::get)
    }

    pub(super) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// A set of digits: a cell's notes or candidates.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct DigitSet(u16);

impl DigitSet {
    /// No digit.
    pub const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self(0x1ff);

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

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn first(self) -> Option<Digit> {
        Digit::new(band::first(u32::from(self.0) << 1))
    }

    pub(crate) const fn without_first(self) -> Self {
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

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

//! Counts of layouts, which run to thousands of digits, kept to 16 bits and an exponent.

use core::ops::{Add, AddAssign, Mul};

/// A number that is not negative. Nothing is ever subtracted and nothing underflows, so a weight is
/// zero only if the true count is: rounding never makes a cell certain, nor the reverse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))] // One load on a Cortex-M0.
pub(super) struct Weight {
    /// Zero, or with its top bit set.
    digits: u16,
    /// No field has 2¹⁰⁰⁰⁰ layouts, so this cannot overflow.
    exponent: i16,
}

impl Weight {
    pub const ZERO: Self = Self {
        digits: 0,
        exponent: 0,
    };
    pub const ONE: Self = Self {
        digits: 1 << 15,
        exponent: -15,
    };

    /// The nearest weight to `digits` × 2^`exponent`.
    #[inline(never)]
    fn new(mut digits: u32, mut exponent: i32) -> Self {
        if digits == 0 {
            return Self::ZERO;
        }
        // A Cortex-M0 cannot count leading zeros, and there are seldom many.
        while digits < 1 << 23 {
            (digits, exponent) = (digits << 8, exponent - 8);
        }
        while digits < 1 << 31 {
            (digits, exponent) = (digits << 1, exponent - 1);
        }
        // A tie goes to the even neighbour, or long sums would drift upward.
        let rounded = ((digits >> 1) + (1 << 14) - 1 + (digits >> 16 & 1)) >> 15;
        let carry = rounded >> 16;
        Self {
            digits: (rounded >> carry) as u16,
            exponent: (exponent + 16 + carry as i32) as i16,
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0
    }

    pub fn times(self, factor: u16) -> Self {
        match factor {
            1 => self,
            _ => Self::new(
                u32::from(self.digits) * u32::from(factor),
                self.exponent.into(),
            ),
        }
    }

    pub fn over(self, divisor: u16) -> Self {
        let quotient = (u32::from(self.digits) << 16).checked_div(divisor.into());
        Self::new(quotient.unwrap_or(0), i32::from(self.exponent) - 16)
    }

    /// The digits, with 15 more bits behind them, as they stand at a larger `exponent`.
    fn aligned(self, exponent: i16) -> u32 {
        let shift = exponent.abs_diff(self.exponent).into();
        (u32::from(self.digits) << 15)
            .checked_shr(shift)
            .unwrap_or(0)
    }
}

impl Add for Weight {
    type Output = Self;

    #[inline(never)]
    fn add(self, other: Self) -> Self {
        if self.is_zero() {
            return other;
        }
        if other.is_zero() {
            return self;
        }
        let exponent = self.exponent.max(other.exponent);
        let sum = self.aligned(exponent) + other.aligned(exponent);
        Self::new(sum, i32::from(exponent) - 15)
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline(never)]
    fn mul(self, other: Self) -> Self {
        Self::new(
            u32::from(self.digits) * u32::from(other.digits),
            i32::from(self.exponent) + i32::from(other.exponent),
        )
    }
}

/// The layouts with a mine in some cell, and those without.
#[derive(Clone, Copy, Debug)]
pub(super) struct Risk {
    mined: Weight,
    clear: Weight,
}

impl Risk {
    pub const NONE: Self = Self {
        mined: Weight::ZERO,
        clear: Weight::ZERO,
    };

    /// Takes in `layouts` that have so many `mines` among `cells` cells that are all alike.
    pub fn add(&mut self, layouts: Weight, mines: u16, cells: u16) {
        self.mined += layouts.times(mines);
        self.clear += layouts.times(cells - mines);
    }

    /// The chance of a mine, in 65,536ths.
    pub fn share(self) -> u32 {
        let all = self.mined + self.clear;
        let part = self.mined.aligned(all.exponent) << 1;
        part.checked_div(all.digits.into()).unwrap_or(0)
    }

    /// The nearest percentage, but 0 or 100 only if that is certain.
    pub fn percent(self) -> u8 {
        // A little over a half, so that 12.5 comes out the same however its sums were rounded.
        const ROUNDING: u32 = 34_000;
        match (self.mined.is_zero(), self.clear.is_zero()) {
            (true, _) => 0,
            (_, true) => 100,
            _ => ((self.share() * 100 + ROUNDING) >> 16).clamp(1, 99) as u8,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    fn value(weight: Weight) -> f64 {
        f64::from(weight.digits) * 2f64.powi(weight.exponent.into())
    }

    #[test]
    fn every_operation_is_right_to_its_last_bit() {
        let mut chance = Chance::new(1);
        let mut any = || (0..3).fold(Weight::ONE, |w, _| w.times(1 + chance.below(2000)));
        for factor in 1..10_000 {
            let (a, b) = (any(), any());
            for (found, exact) in [
                (a + b, value(a) + value(b)),
                (a * b, value(a) * value(b)),
                (a.times(factor), value(a) * f64::from(factor)),
                (a.over(factor), value(a) / f64::from(factor)),
            ] {
                assert!((value(found) / exact - 1.0).abs() < 1.0 / 50_000.0);
            }
        }
    }

    #[test]
    fn only_certainty_is_0_or_100() {
        let vast = (0..600).fold(Weight::ONE, |weight, _| weight.times(60_000));
        let percent = |mined, clear| Risk { mined, clear }.percent();
        assert_eq!(percent(Weight::ONE, vast), 1);
        assert_eq!(percent(vast, Weight::ONE), 99);
        assert_eq!(percent(Weight::ZERO, Weight::ONE), 0);
        assert_eq!(percent(Weight::ONE, Weight::ZERO), 100);
        assert_eq!(percent(vast, vast.times(7)), 13);
    }
}

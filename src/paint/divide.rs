//! Division of small numbers, for which a Cortex-M0 otherwise takes a hundred instructions.

/// In 65536ths, and short by at most one.
static RECIPROCALS: [u16; 64] = {
    let mut reciprocals = [0; _];
    let mut divisor = 1;
    while divisor < reciprocals.len() {
        reciprocals[divisor] = u16::MAX / divisor as u16;
        divisor += 1;
    }
    reciprocals
};

/// Rounds down, and gives 0 for a divisor of 0. Neither number may be negative.
pub(super) fn divide(dividend: i32, divisor: i32) -> i32 {
    let (dividend, divisor) = (dividend as u32, divisor as u32);
    let quotient = match RECIPROCALS.get(divisor as usize) {
        Some(&reciprocal @ 1..) if dividend >> 16 == 0 => {
            let estimate = (dividend * u32::from(reciprocal)) >> 16;
            estimate + u32::from(dividend - estimate * divisor >= divisor)
        }
        _ => dividend.checked_div(divisor).unwrap_or(0),
    };
    quotient as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_plain_division() {
        for divisor in 0..66 {
            for dividend in 0..66_000_i32 {
                let expected = dividend.checked_div(divisor).unwrap_or(0);
                assert_eq!(divide(dividend, divisor), expected);
            }
        }
    }
}

//! What is particular to the STM32F103, beside the wiring in `main.rs`.

pub mod banks;
mod copying;
pub mod i2c;

/// The most that the internal oscillator gives, so the board's crystal is not needed.
pub const CLOCK_HZ: u32 = 64_000_000;
/// That of APB1, which may not pass 36 MHz.
pub const BUS_CLOCK_HZ: u32 = CLOCK_HZ / 2;

const _: () = assert!(
    CLOCK_HZ / 1000 <= 1 << 16,
    "the millisecond timer's divider has 16 bits"
);

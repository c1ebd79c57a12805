//! The guide's variants.
#![cfg_attr(not(test), no_std)]

pub mod buttons;
pub mod dma;
pub mod oled;
pub mod round;
pub mod sleep;
pub mod touch;

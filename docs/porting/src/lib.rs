//! The guide's variants.
#![cfg_attr(not(test), no_std)]

pub mod oled;
pub mod touch;

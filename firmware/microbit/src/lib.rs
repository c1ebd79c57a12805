//! The core on an emulated micro:bit.
#![no_std]

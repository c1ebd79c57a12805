//! Counts instructions and RAM on QEMU's micro:bit.

use core::{arch::asm, hint::black_box};

use cortex_m_rt::STACK_PAINT_VALUE;

// Registers of the nRF51's TIMER0.
const START: *mut u32 = 0x4000_8000 as _;
const CLEAR: *mut u32 = 0x4000_800c as _;
const CAPTURE: *mut u32 = 0x4000_8040 as _;
const BITMODE: *mut u32 = 0x4000_8508 as _;
const PRESCALER: *mut u32 = 0x4000_8510 as _;
const CAPTURED: *mut u32 = 0x4000_8540 as _;

// Addresses from the linker script. Static data lies below the stack's end.
unsafe extern "C" {
    static _ram_start: u32;
    static mut _stack_end: u32;
    static _stack_start: u32;
}

/// Starts the timer, and checks it against a loop of known length.
pub fn start() {
    // SAFETY: these are the timer's registers, and nothing else uses it.
    unsafe {
        BITMODE.write_volatile(3); // 32 bits
        PRESCALER.write_volatile(0); // 16 MHz
        START.write_volatile(1);
    }
    // SAFETY: changes only its own register and the flags.
    let spin = || unsafe { asm!("2: subs {0}, #1", "bne 2b", inout(reg) 50_000 => _) };
    let ((), counted) = instructions(spin);
    assert!(counted.abs_diff(100_000) <= 125, "needs -icount shift=0");
}

/// Runs `work` and counts its instructions. Each takes 1 ns, so the timer ticks once in 62.5.
#[inline(always)]
pub fn instructions<T>(work: impl FnOnce() -> T) -> (T, u32) {
    // SAFETY: as in `start`.
    unsafe { CLEAR.write_volatile(1) };
    // `black_box` keeps the work between the two uses of the timer.
    let result = black_box(black_box(work)());
    // SAFETY: as in `start`.
    let ticks = unsafe {
        CAPTURE.write_volatile(1);
        CAPTURED.read_volatile()
    };
    (result, ticks.saturating_mul(125) / 2)
}

/// The bytes of static data, and of stack down to the deepest word written since the last call, or
/// since reset. Paints the free stack afresh.
#[inline(never)]
pub fn peak_ram() -> u32 {
    let (end, in_use) = (
        &raw mut _stack_end,
        cortex_m::register::msp::read() as usize,
    );
    let free = (0..(in_use - end.addr()) / 4).map(|index| end.wrapping_add(index));
    let mut deepest = in_use;
    for word in free {
        // SAFETY: the word lies below the stack pointer, and no interrupt is enabled.
        unsafe {
            if word.read_volatile() != STACK_PAINT_VALUE {
                deepest = deepest.min(word.addr());
                word.write_volatile(STACK_PAINT_VALUE);
            }
        }
    }
    assert!(deepest > end.addr(), "the stack is full");
    let statics = end.addr() - (&raw const _ram_start).addr();
    (statics + (&raw const _stack_start).addr() - deepest) as u32
}

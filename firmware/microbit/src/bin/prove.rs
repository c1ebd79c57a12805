//! Proves puzzles to their ends on the chip, and writes what each step cost.
//!
//! Its tape is puzzles of 81 characters. A step's reading is the instructions of all its slices,
//! and of the longest.
#![no_std]
#![no_main]

use cortex_m_rt::entry;
use microbit::tape::{READINGS, TAPE};
use microbit::{meter, words};
use pixel_puzzles::sudoku::{Position, Prover, Puzzle};
use semihosting::io::Read;
use semihosting::{eprintln, fs::File, process::exit};

#[entry]
fn main() -> ! {
    meter::start();
    let mut tape = File::open(TAPE).expect("a tape");
    let mut readings = File::create(READINGS).expect("a file for the readings");
    let mut text = [0; 81];
    while tape.read_exact(&mut text).is_ok() {
        let grid = str::from_utf8(&text).expect("text").parse();
        let puzzle = Puzzle::new(&grid.expect("a grid")).expect("a puzzle");
        let mut position = Position::new(&puzzle);
        while let Some(reading) = take_step(&mut position) {
            words::write(&mut readings, reading);
        }
    }
    exit(0)
}

/// `None` once the position is solved, or beyond every method.
fn take_step(position: &mut Position) -> Option<[u32; 2]> {
    let (mut prover, mut total) = meter::instructions(|| Prover::new(position));
    let mut longest = total;
    loop {
        let (is_over, slice) = meter::instructions(|| prover.step());
        (total, longest) = (total.saturating_add(slice), longest.max(slice));
        if is_over {
            position.apply(prover.proof()?);
            return Some([total, longest]);
        }
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    eprintln!("{info}");
    exit(1)
}

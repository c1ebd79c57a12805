//! Plays a tape back on the chip, with no allocator, and writes what each step cost.
//!
//! It exits with 0 only if every step returned, drew and stored just what it did on the PC.
#![no_std]
#![no_main]

use cortex_m_rt::{ExceptionFrame, entry, exception};
use microbit::tape::{READINGS, SAVE, Step, TAPE};
use microbit::{Device, Port, SLOTS, SNAPSHOT, Storage, meter, words};
use pixel_puzzles::AppMemory;
use semihosting::io::{Read, Write};
use semihosting::{eprintln, fs::File, process::exit};

struct SaveFile;

impl Storage for SaveFile {
    fn load(&mut self, buffer: &mut [u8; SNAPSHOT]) -> usize {
        File::open(SAVE)
            .and_then(|mut file| file.read(buffer))
            .expect("a snapshot")
    }

    fn store(&mut self, bytes: &[u8]) {
        File::create(SAVE)
            .and_then(|mut file| file.write_all(bytes))
            .expect("room for a snapshot");
    }
}

#[entry]
fn main() -> ! {
    static mut MEMORY: AppMemory<SLOTS> = AppMemory::new();

    meter::start();
    let mut tape = File::open(TAPE).expect("a tape");
    let mut readings = File::create(READINGS).expect("a file for the readings");
    let [device, mut unweighed] = words::read(&mut tape)
        .expect("a header")
        .map(|word| word as usize);

    let mut port = Port::new(Device::ALL[device], MEMORY, SaveFile);

    while let Some(words) = words::read(&mut tape) {
        let step = Step::from_words(words).expect("a known call");
        let (checksum, instructions) = meter::instructions(|| port.perform(step.call, step.now));
        let ram = if unweighed == 0 { meter::peak_ram() } else { 0 };
        unweighed = unweighed.saturating_sub(1);
        assert!(checksum == step.checksum, "the chip differs from the PC");
        words::write(&mut readings, [instructions, ram]);
    }
    exit(0)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    eprintln!("{info}");
    exit(1)
}

#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    panic!("hard fault at {:#010x}", frame.pc())
}

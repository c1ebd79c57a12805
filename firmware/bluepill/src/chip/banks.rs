//! The flash that memory.x leaves free, as the two banks of the saves.

use bluepill::storage::{BANK, Flash};
use stm32f1xx_hal::flash::{FLASH_START, FlashSize, FlashWriter, Parts, SectorSize};

/// Where the first bank begins. It is the same on a larger chip, so that a save outlives a change of games.
const START: usize = 64 * 1024 - 2 * BANK;

pub struct Banks<'a>(pub &'a mut Parts);

impl Banks<'_> {
    fn writer(&mut self) -> FlashWriter<'_> {
        self.0.writer(SectorSize::Sz1K, FlashSize::Sz64K)
    }
}

fn address(bank: usize, offset: usize) -> u32 {
    (START + bank * BANK + offset) as u32
}

impl Flash for Banks<'_> {
    fn read(&self, bank: usize) -> &[u8] {
        let start = (FLASH_START + address(bank % 2, 0)) as *const u8;
        // SAFETY: the bank is within the flash, and changes only through `&mut self`.
        unsafe { core::slice::from_raw_parts(start, BANK) }
    }

    fn erase(&mut self, bank: usize) -> bool {
        self.writer().erase(address(bank, 0), BANK).is_ok()
    }

    fn write(&mut self, bank: usize, offset: usize, bytes: &[u8]) -> bool {
        self.writer().write(address(bank, offset), bytes).is_ok()
    }
}

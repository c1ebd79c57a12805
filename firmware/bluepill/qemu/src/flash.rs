//! The STM32F1's flash, whose power can be cut in the middle of any erase or write.

use bluepill::storage::{BANK, Flash};

const PAGE: usize = 1024;

/// What the operation that is cut short leaves done.
#[derive(Clone, Copy, Debug)]
pub enum Cut {
    Nothing,
    /// The bits that are set here, of each byte.
    Bits(u8),
    /// All but the first bytes of a page, or the second byte of a write.
    Tail,
}

#[derive(Clone)]
pub struct Banks {
    pub bytes: [[u8; BANK]; 2],
    /// The page erases and two-byte writes so far.
    pub operations: usize,
    /// The operation during which the power fails.
    pub cut: Option<(usize, Cut)>,
}

impl Banks {
    pub const fn filled_with(byte: u8) -> Self {
        Self {
            bytes: [[byte; BANK]; 2],
            operations: 0,
            cut: None,
        }
    }

    /// Changes `len` bytes to what `value` gives, as far as the power lasts.
    fn operate(&mut self, bank: usize, at: usize, len: usize, value: impl Fn(usize) -> u8) -> bool {
        let number = self.operations;
        self.operations += 1;
        for (index, byte) in self.bytes[bank][at..at + len].iter_mut().enumerate() {
            let done = match self.cut {
                None => 0xff,
                Some((cut, _)) if number < cut => 0xff,
                Some((cut, Cut::Bits(bits))) if number == cut => bits,
                Some((cut, Cut::Tail)) if number == cut && index >= len / 2 => 0xff,
                Some(_) => 0,
            };
            *byte = *byte & !done | value(index) & done;
        }
        self.cut.is_none_or(|(cut, _)| number < cut)
    }
}

impl Flash for Banks {
    fn read(&self, bank: usize) -> &[u8] {
        &self.bytes[bank]
    }

    fn erase(&mut self, bank: usize) -> bool {
        (0..BANK)
            .step_by(PAGE)
            .all(|page| self.operate(bank, page, PAGE, |_| 0xff))
    }

    fn write(&mut self, bank: usize, offset: usize, bytes: &[u8]) -> bool {
        assert!((offset | bytes.len()) & 1 == 0, "a write of half a word");
        (bytes.chunks(2).zip((offset..).step_by(2))).all(|(word, at)| {
            assert!(
                self.bytes[bank][at..at + 2] == [0xff; 2],
                "a write with no erase"
            );
            self.operate(bank, at, 2, |index| word[index])
        })
    }
}

//! Counts what is sent to a panel, to show flicker and waste.

use std::mem;
use std::ops::Range;

/// The traffic to a panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Drawn {
    /// Pixels written on the panel.
    pub(crate) pixels: u64,
    /// Those of them that had been written already in the same frame.
    pub(crate) twice: u64,
    /// Pixels beyond the panel's edge.
    pub(crate) outside: u64,
    /// `DrawTarget` calls: on SPI, address windows.
    pub(crate) calls: u64,
}

pub(super) struct Meter {
    drawn: Drawn,
    /// The frame in which each pixel was last written, or 0.
    written_in: Vec<u8>,
    frame: u8,
}

impl Meter {
    pub(super) fn new(pixels: usize) -> Self {
        Self {
            drawn: Drawn::default(),
            written_in: vec![0; pixels],
            frame: 1,
        }
    }

    pub(super) fn resize(&mut self, pixels: usize) {
        self.written_in.resize(pixels, 0);
    }

    pub(super) fn start_frame(&mut self) {
        if self.frame == u8::MAX {
            self.written_in.fill(0);
            self.frame = 0;
        }
        self.frame += 1;
    }

    pub(super) fn count_call(&mut self) {
        self.drawn.calls += 1;
    }

    pub(super) fn count_outside(&mut self) {
        self.drawn.outside += 1;
    }

    pub(super) fn count_pixels(&mut self, indices: Range<usize>) {
        self.drawn.pixels += indices.len() as u64;
        for frame in &mut self.written_in[indices] {
            self.drawn.twice += u64::from(mem::replace(frame, self.frame) == self.frame);
        }
    }

    pub(super) fn take(&mut self) -> Drawn {
        mem::take(&mut self.drawn)
    }
}

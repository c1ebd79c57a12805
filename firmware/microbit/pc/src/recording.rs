//! What the PC did with one app, from its start.

use std::ops::Range;

use microbit::{Device, tape::Step};

use crate::likeness::Shot;

pub struct Recording {
    pub name: String,
    pub device: Device,
    /// The snapshot that was in storage at the start.
    pub stored: Vec<u8>,
    /// Each with the case that it belongs to.
    pub steps: Vec<(Step, String)>,
    pub spans: Vec<Span>,
    /// The whole screens of a tiny display, each with its case.
    pub shots: Vec<(String, Shot)>,
}

/// Steps whose instructions add up to one sample.
pub struct Span {
    pub measure: Measure,
    pub steps: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Move,
    /// A move that ends the game, and so shows every mine and the result.
    Ending,
    /// A frame from the request for a hint, an aid, odds or a lesson until it shows.
    Hint,
    Repaint,
    Deal(pixel_puzzles::GameKind),
}

impl Recording {
    /// The bytes that [`microbit::tape`] describes. With `detail`, each step's RAM is measured apart.
    pub fn tape(&self, detail: bool) -> Vec<u8> {
        let unweighed = if detail { 0 } else { self.steps.len() - 1 };
        let header = [self.device as u32, unweighed as u32];
        let steps = (self.steps.iter())
            .flat_map(|(step, _)| step.to_words().expect("a call that a tape can hold"));
        (header.into_iter().flat_map(u32::to_le_bytes))
            .chain(steps.flat_map(u32::to_le_bytes))
            .collect()
    }
}

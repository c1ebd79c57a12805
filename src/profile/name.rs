//! A player's name.

use crate::bytes::{Reader, Writer};

/// Up to eight printable Latin-1 characters, then zeros.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Name([u8; Name::LEN]);

impl Name {
    pub const LEN: usize = 8;
    pub const EMPTY: Self = Self([0; _]);

    /// As much of `text` as a name can hold.
    pub fn new(text: &[u8]) -> Self {
        let mut name = Self::EMPTY;
        crate::text::characters(text).for_each(|character| name.push(character));
        name
    }

    pub fn latin1(&self) -> &[u8] {
        self.0.split(|&code| code == 0).next().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] == 0
    }

    /// Ignores a ninth character, a leading space, and what is not printable Latin-1.
    pub fn push(&mut self, character: char) {
        let leading_space = self.is_empty() && character == ' ';
        let free = self.0.iter_mut().find(|code| **code == 0);
        if let (Some(free), ' '..='~' | '¡'..='ÿ', false) = (free, character, leading_space) {
            *free = character as u8;
        }
    }

    pub fn pop(&mut self) {
        if let Some(last) = self.0.iter_mut().rfind(|code| **code != 0) {
            *last = 0;
        }
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.bytes(&self.0);
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        let (bytes, mut name) = (reader.bytes(Self::LEN)?, Self::EMPTY);
        bytes.iter().for_each(|&code| name.push(code.into()));
        (name.0 == bytes).then_some(name)
    }
}

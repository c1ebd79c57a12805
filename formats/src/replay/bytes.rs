//! A cursor over a replay. All three formats put a number's highest byte first.

use crate::cause::Cause;

/// What is yet to be read.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, length: impl Into<usize>) -> Result<&'a [u8], Cause> {
        self.0.split_off(..length.into()).ok_or(Cause::CutReplay)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Cause> {
        self.take(N)?.try_into().map_err(|_| Cause::CutReplay)
    }

    pub fn u8(&mut self) -> Result<u8, Cause> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Cause> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Cause> {
        let [high, middle, low] = self.array()?;
        Ok(u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Cause> {
        self.array().map(u32::from_be_bytes)
    }

    /// As many bytes as the next two say.
    pub fn sized(&mut self) -> Result<&'a [u8], Cause> {
        let length = self.u16()?;
        self.take(length)
    }

    /// So many pairs of bytes.
    pub fn pairs(&mut self, count: u16) -> Result<&'a [[u8; 2]], Cause> {
        Ok(self.take(2 * usize::from(count))?.as_chunks().0)
    }

    /// All before `end`, which is passed too.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8], Cause> {
        let length = self.0.windows(end.len()).position(|bytes| bytes == end);
        let before = self.take(length.ok_or(Cause::CutReplay)?)?;
        self.take(end.len())?;
        Ok(before)
    }
}

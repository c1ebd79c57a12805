//! Little-endian cursors over the bytes of a snapshot.

/// Appends to a buffer. What does not fit is counted but not written.
pub(crate) struct Writer<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl<'a> Writer<'a> {
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, len: 0 }
    }

    #[inline(never)]
    pub fn u8(&mut self, value: u8) {
        if let Some(byte) = self.buffer.get_mut(self.len) {
            *byte = value;
        }
        self.len += 1;
    }

    #[inline(never)]
    pub fn u16(&mut self, value: u16) {
        self.bytes(&value.to_le_bytes());
    }

    #[inline(never)]
    pub fn u32(&mut self, value: u32) {
        self.bytes(&value.to_le_bytes());
    }

    #[inline(never)]
    pub fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.u8(byte));
    }

    /// Whatever `write` writes, after its length.
    pub fn sized(&mut self, write: &mut dyn FnMut(&mut Self)) {
        let start = self.len;
        self.u16(0);
        write(self);
        let end = core::mem::replace(&mut self.len, start);
        self.u16((end - start - 2) as u16);
        self.len = end;
    }

    /// A section of a snapshot: a tag, a length, and whatever `write` writes.
    pub fn section(&mut self, tag: u8, write: &mut dyn FnMut(&mut Self)) {
        self.u8(tag);
        self.sized(write);
    }

    /// All that was written, or `None` if the buffer was too small for it.
    pub fn written(&self) -> Option<&[u8]> {
        self.buffer.get(..self.len)
    }
}

/// Takes values off the front of a slice. `None` means that the bytes ran out or are no such value.
#[derive(Clone)]
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    #[inline(never)]
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    #[inline(never)]
    pub fn u8(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    #[inline(never)]
    pub fn u16(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.u8()?, self.u8()?]))
    }

    #[inline(never)]
    pub fn u32(&mut self) -> Option<u32> {
        Some(u32::from(self.u16()?) | u32::from(self.u16()?) << 16)
    }

    /// The bytes that follow their own length.
    pub fn sized(&mut self) -> Option<&'a [u8]> {
        let len = self.u16()?;
        self.bytes(len.into())
    }

    #[inline(never)]
    pub fn bool(&mut self) -> Option<bool> {
        self.one_of(&[false, true])
    }

    /// The value that the next byte indexes.
    pub fn one_of<T: Copy>(&mut self, values: &[T]) -> Option<T> {
        values.get(usize::from(self.u8()?)).copied()
    }

    pub fn rest(&self) -> &'a [u8] {
        self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

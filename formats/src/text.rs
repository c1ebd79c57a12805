//! Bytes into UTF-8. Every reader of text gets it from here.

use std::io::{self, Read};

/// After so many NULs together, the input is taken to have nothing else.
const MOST_NULS: usize = 1 << 20;

/// The text of `source`. A byte that is no part of a character becomes U+FFFD.
pub(crate) fn decoded<'a>(source: impl Read + 'a) -> Box<dyn Read + 'a> {
    #[cfg(feature = "decoder")]
    let source = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(source);
    Box::new(WithoutNuls(source))
}

/// No layout has a use for NUL, which pads some files and is every other byte of unmarked UTF-16.
struct WithoutNuls<R>(R);

impl<R: Read> Read for WithoutNuls<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut nuls = 0;
        while nuls <= MOST_NULS {
            let length = self.0.read(buffer)?;
            if !buffer[..length].contains(&0) {
                return Ok(length);
            }
            let mut kept = 0;
            for at in 0..length {
                buffer[kept] = buffer[at];
                kept += usize::from(buffer[at] != 0);
            }
            if kept > 0 {
                return Ok(kept);
            }
            nuls += length;
        }
        Err(io::ErrorKind::InvalidData.into())
    }
}

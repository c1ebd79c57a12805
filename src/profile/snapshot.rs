//! The envelope of a snapshot: a magic number and a version before, a checksum after.

use core::{error::Error, fmt};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::bytes::{Reader, Writer};

const MAGIC: &[u8; 4] = b"PXPZ";
const VERSION: u8 = 1;
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The bytes that the envelope adds.
pub(crate) const OVERHEAD: usize = MAGIC.len() + 1 + 4;

/// Why [`App::restore`](crate::App::restore) refused a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RestoreError {
    /// It is cut short, altered, or no snapshot at all.
    Damaged,
    /// A later release wrote it, in a format that this one does not know.
    Newer,
}

impl fmt::Display for RestoreError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Damaged => "the snapshot is damaged",
            Self::Newer => "the snapshot is from a newer version",
        })
    }
}

impl Error for RestoreError {}

/// The snapshot does not fit the buffer. One of [`snapshot_capacity`](crate::snapshot_capacity)
/// bytes always holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferTooSmall;

impl fmt::Display for BufferTooSmall {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the buffer is too small for the snapshot")
    }
}

impl Error for BufferTooSmall {}

/// Puts whatever `write` writes into an envelope.
pub(crate) fn seal(
    buffer: &mut [u8],
    write: impl FnOnce(&mut Writer),
) -> Result<&[u8], BufferTooSmall> {
    let mut writer = Writer::new(buffer);
    writer.bytes(MAGIC);
    writer.u8(VERSION);
    write(&mut writer);
    let checksum = CRC.checksum(writer.written().ok_or(BufferTooSmall)?);
    writer.u32(checksum);
    let len = writer.written().ok_or(BufferTooSmall)?.len();
    buffer.get(..len).ok_or(BufferTooSmall)
}

/// The contents of a sound envelope.
pub(crate) fn open(bytes: &[u8]) -> Result<Reader<'_>, RestoreError> {
    let (body, checksum) = bytes.split_last_chunk().ok_or(RestoreError::Damaged)?;
    let sound = CRC.checksum(body) == u32::from_le_bytes(*checksum);
    match body.strip_prefix(MAGIC) {
        Some([VERSION, contents @ ..]) if sound => Ok(Reader::new(contents)),
        Some([version, ..]) if sound && *version > VERSION => Err(RestoreError::Newer),
        _ => Err(RestoreError::Damaged),
    }
}

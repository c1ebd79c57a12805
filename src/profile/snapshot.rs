//! The envelope of a snapshot: a magic number, a version and a length before, a checksum after.

use core::{error::Error, fmt};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::Sections;
use crate::bytes::{Reader, Writer};

const MAGIC: &[u8; 4] = b"PXPZ";
const VERSION: u8 = 2;
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The bytes that the envelope adds.
pub(crate) const OVERHEAD: usize = MAGIC.len() + 1 + 2 + 4;

/// Why [`App::restore`](crate::App::restore) refused a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RestoreError {
    /// It is cut short, altered, or no snapshot at all.
    Damaged,
    /// A later release wrote it, in a format that this one does not know.
    Newer,
    /// It is a page of erased flash, all 0xFF: nothing has been saved yet. No notice is shown.
    Empty,
}

impl fmt::Display for RestoreError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Damaged => "the snapshot is damaged",
            Self::Newer => "the snapshot is from a newer version",
            Self::Empty => "nothing has been saved",
        })
    }
}

impl Error for RestoreError {}

/// The snapshot does not fit the buffer. One of [`snapshot_capacity`](crate::snapshot_capacity)
/// bytes always holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BufferTooSmall;

impl fmt::Display for BufferTooSmall {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the buffer is too small for the snapshot")
    }
}

impl Error for BufferTooSmall {}

#[inline(never)]
fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

/// Puts whatever `write` writes into an envelope.
pub(crate) fn seal<'a>(
    buffer: &'a mut [u8],
    write: &mut dyn FnMut(&mut Writer),
) -> Result<&'a [u8], BufferTooSmall> {
    let mut writer = Writer::new(buffer);
    writer.bytes(MAGIC);
    writer.u8(VERSION);
    writer.sized(write);
    let checksum = checksum(writer.written().ok_or(BufferTooSmall)?);
    writer.u32(checksum);
    let len = writer.written().ok_or(BufferTooSmall)?.len();
    buffer.get(..len).ok_or(BufferTooSmall)
}

/// The contents of a sound envelope, whatever padding follows it.
pub(crate) fn open(bytes: &[u8]) -> Result<Sections<'_>, RestoreError> {
    if !bytes.is_empty() && bytes.iter().all(|&byte| byte == 0xff) {
        return Err(RestoreError::Empty);
    }
    // Whether `tail` begins with the checksum of all that is before it.
    let is_sealed_by = |tail: &[u8]| {
        let body = bytes.get(..bytes.len() - tail.len()).unwrap_or_default();
        Reader::new(tail).u32() == Some(checksum(body))
    };
    let Some(&[version, ref rest @ ..]) = bytes.strip_prefix(MAGIC) else {
        return Err(RestoreError::Damaged);
    };
    let mut reader = Reader::new(rest);
    let sized = reader
        .sized()
        .filter(|_| version > 1 && is_sealed_by(reader.rest()));
    let sections = match version {
        1 => Some(Sections::of_version_1(rest))
            .filter(|parts| parts.rest().is_some_and(is_sealed_by)),
        VERSION => sized
            .map(Sections::new)
            .filter(|sections| sections.rest().is_some()),
        // A later version need keep no more of the envelope than version 1 had.
        3.. if sized.is_some()
            || rest
                .last_chunk::<4>()
                .is_some_and(|last| is_sealed_by(last)) =>
        {
            return Err(RestoreError::Newer);
        }
        _ => None,
    };
    sections.ok_or(RestoreError::Damaged)
}

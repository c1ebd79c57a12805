//! UTF-16 and Windows-1252 into UTF-8.
//!
//! `encoding_rs` would do this too, but it brings the tables of every other encoding with it, and
//! the browser has to download this crate.

use std::io::{self, Cursor, Read};

use crate::cause::Cause;
use crate::error::FileError;

/// Bytes from which the encoding is judged.
const SAMPLE: u64 = 512;

/// Binary formats show zero bytes this early; a lone or later one is a stray character.
const SIGNATURE: usize = 32;

/// Bytes of UTF-16 that are decoded at a time.
const CHUNK: u64 = 1 << 13;

/// What Windows-1252 has from 0x80 to 0x9f, where Latin-1 has control codes.
const WINDOWS_SIGNS: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Makes a code unit of its two bytes.
type ByteOrder = fn([u8; 2]) -> u16;

/// `source` in UTF-8 if it is UTF-16, and otherwise as it is.
pub(crate) fn decoded<'a>(mut source: impl Read + 'a) -> Result<Box<dyn Read + 'a>, FileError> {
    let mut head = Vec::new();
    source.by_ref().take(SAMPLE).read_to_end(&mut head)?;
    let order = utf16(&head);
    let zeros = head.iter().take(SIGNATURE).filter(|&&byte| byte == 0);
    let is_binary = zeros.count() > 1;
    let source: Box<dyn Read> = Box::new(Cursor::new(head).chain(source));
    match order {
        Some(order) => Ok(Box::new(Utf16 {
            source,
            order,
            units: Vec::new(),
            text: Cursor::default(),
        })),
        None if is_binary => Err(Cause::NotText.into()),
        None => Ok(source),
    }
}

pub(crate) fn windows_1252(bytes: &[u8]) -> String {
    let decode = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_SIGNS[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    bytes.iter().map(decode).collect()
}

/// The kind of UTF-16 that starts with `head`, told by its mark or by where ASCII's zeros fall.
fn utf16(head: &[u8]) -> Option<ByteOrder> {
    let units = head.as_chunks().0;
    // Box-drawing characters have a zero byte too, but swapped they read as `%`.
    let is_plain = |byte: u8| byte.is_ascii_whitespace() || byte.is_ascii_graphic() && byte != b'%';
    let little = units
        .iter()
        .filter(|&&[low, high]| high == 0 && is_plain(low))
        .count();
    let big = units
        .iter()
        .filter(|&&[high, low]| high == 0 && is_plain(low))
        .count();
    match units.first()? {
        _ if units.iter().take(SIGNATURE).any(|unit| *unit == [0, 0]) => None,
        [0xff, 0xfe] => Some(u16::from_le_bytes),
        [0xfe, 0xff] => Some(u16::from_be_bytes),
        _ if little.max(big) * 4 < units.len() => None,
        _ if little >= big => Some(u16::from_le_bytes),
        _ => Some(u16::from_be_bytes),
    }
}

struct Utf16<'a> {
    source: Box<dyn Read + 'a>,
    order: ByteOrder,
    /// Read but not decoded: at most the first half of a surrogate pair.
    units: Vec<u16>,
    /// Decoded but not handed on.
    text: Cursor<String>,
}

impl Read for Utf16<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.position() == self.text.get_ref().len() as u64 {
            let mut bytes = Vec::new();
            self.source.by_ref().take(CHUNK).read_to_end(&mut bytes)?;
            let units = bytes.as_chunks().0.iter().copied();
            self.units.extend(units.map(self.order));
            let is_cut =
                |unit: &mut u16| bytes.len() as u64 == CHUNK && *unit >> 10 == 0xd800 >> 10;
            let half = self.units.pop_if(is_cut);
            self.text = Cursor::new(String::from_utf16_lossy(&self.units));
            self.units = Vec::from_iter(half);
        }
        self.text.read(buffer)
    }
}

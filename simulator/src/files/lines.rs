//! Bytes into numbered lines of text, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Cause, FileError};

/// Bytes that are read without finding a puzzle before the input is refused.
const PATIENCE: usize = 1 << 20;

/// Bytes from which the encoding is judged.
const SAMPLE: u64 = 512;

/// Binary formats show zero bytes this early; a lone or later one is a stray character.
const SIGNATURE: usize = 32;

/// Line ends besides `\r`, which takes a look ahead.
const LINE_ENDS: [&str; 4] = ["\n", "\u{85}", "\u{2028}", "\u{2029}"];

/// The lines of a stream, one at a time in one buffer.
pub(super) struct Lines<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    number: u64,
    /// Bytes read since the last puzzle.
    barren: usize,
    /// An empty line was consumed while looking past a `\r`.
    owes_blank: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + 'a) -> Result<Self, FileError> {
        let mut head = Vec::new();
        source.by_ref().take(SAMPLE).read_to_end(&mut head)?;
        let utf16 = utf16(&head);
        if utf16.is_none()
            && head
                .iter()
                .take(SIGNATURE)
                .filter(|&&byte| byte == 0)
                .count()
                > 1
        {
            return Err(Cause::NotText.into());
        }
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(utf16)
            .utf8_passthru(true)
            .build(Cursor::new(head).chain(source));
        Ok(Self {
            source: BufReader::with_capacity(1 << 16, Box::new(decoded)),
            line: Vec::new(),
            number: 0,
            barren: 0,
            owes_blank: false,
        })
    }

    /// The next line's number, from 1, and its text without the line end.
    pub fn next(&mut self) -> Result<Option<(u64, Cow<'_, str>)>, FileError> {
        self.number += 1;
        self.line.clear();
        if !std::mem::take(&mut self.owes_blank) && !self.fill_line()? {
            return Ok(None);
        }
        // Files that were joined end to end have byte order marks on later lines too.
        let bytes = self
            .line
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&self.line);
        let text = match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
        };
        Ok(Some((self.number, text)))
    }

    /// Notes that the input holds a puzzle, and so is worth reading further.
    pub fn renew_patience(&mut self) {
        self.barren = 0;
    }

    /// Reads up to the next line end, and tells whether there was a line.
    fn fill_line(&mut self) -> Result<bool, FileError> {
        loop {
            let chunk = self.source.fill_buf()?;
            if chunk.is_empty() {
                return Ok(!self.line.is_empty());
            }
            let may_end_line = |byte: &u8| matches!(byte, b'\n' | b'\r' | 0x85 | 0xa8 | 0xa9);
            let length = chunk
                .iter()
                .position(may_end_line)
                .map_or(chunk.len(), |at| at + 1);
            self.line.extend_from_slice(&chunk[..length]);
            self.source.consume(length);

            self.barren += length;
            if self.line.len() > PATIENCE {
                return Err(Cause::LongLine.at(self.number));
            } else if self.barren > PATIENCE {
                return Err(Cause::Barren.at(self.number));
            }

            if self.line.pop_if(|byte| *byte == b'\r').is_some() {
                // `\r\r\n` is one line end: CRLF written through a stream that adds its own `\r`.
                let doubled = self.skip(b'\r')?;
                self.owes_blank = !self.skip(b'\n')? && doubled;
                return Ok(true);
            }
            if let Some(end) = LINE_ENDS
                .iter()
                .find(|end| self.line.ends_with(end.as_bytes()))
            {
                self.line.truncate(self.line.len() - end.len());
                return Ok(true);
            }
        }
    }

    fn skip(&mut self, byte: u8) -> io::Result<bool> {
        let found = self.source.fill_buf()?.first() == Some(&byte);
        self.source.consume(usize::from(found));
        self.barren += usize::from(found);
        Ok(found)
    }
}

/// The kind of UTF-16 that starts with `head`, told by its mark or by where ASCII's zeros fall.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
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
        [0xff, 0xfe] => Some(UTF_16LE),
        [0xfe, 0xff] => Some(UTF_16BE),
        _ if little.max(big) * 4 < units.len() => None,
        _ if little >= big => Some(UTF_16LE),
        _ => Some(UTF_16BE),
    }
}

//! Bytes into numbered lines of text, whatever the line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use crate::cause::Cause;
use crate::error::FileError;
use crate::text;

/// Bytes that are read without finding a puzzle before the input is refused.
const PATIENCE: usize = 1 << 20;

/// A longer line is passed on in pieces: programs export whole collections on one line.
const LONG: usize = 1 << 16;

/// Line ends besides `\r`, which takes a look ahead.
const LINE_ENDS: [&str; 4] = ["\n", "\u{85}", "\u{2028}", "\u{2029}"];

/// The lines of a stream, one at a time in one buffer.
pub(crate) struct Lines<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    number: u64,
    /// Bytes read since the last puzzle.
    barren: usize,
    /// An empty line was consumed while looking past a `\r`.
    owes_blank: bool,
    /// The last piece did not end its line.
    is_cut: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: BufReader::with_capacity(1 << 16, text::decoded(source)),
            line: Vec::new(),
            number: 0,
            barren: 0,
            owes_blank: false,
            is_cut: false,
        }
    }

    /// The next line's number, from 1, and its text without the line end.
    pub fn next(&mut self) -> Result<Option<(u64, Cow<'_, str>)>, FileError> {
        self.number += u64::from(!std::mem::take(&mut self.is_cut));
        self.line.clear();
        if !std::mem::take(&mut self.owes_blank) && !self.fill_line()? {
            return Ok(None);
        }
        // Files that were joined end to end have byte order marks on later lines too.
        let bytes = self
            .line
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&self.line);
        Ok(Some((self.number, String::from_utf8_lossy(bytes))))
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
            let is_long = self.line.len() > LONG;
            let may_end_line = |byte: &u8| {
                matches!(byte, b'\n' | b'\r' | 0x85 | 0xa8 | 0xa9)
                    || is_long && b">}],".contains(byte)
            };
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

            if is_long && ends_piece(&self.line) {
                self.is_cut = true;
                return Ok(true);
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

/// Whether `line` ends with a tag, an object, a list, or a string as long as a puzzle.
fn ends_piece(line: &[u8]) -> bool {
    match line {
        [.., b'>' | b'}' | b']'] => true,
        [string @ .., b'"', b','] => string
            .last_chunk::<81>()
            .is_some_and(|end| !end.contains(&b'"')),
        _ => false,
    }
}

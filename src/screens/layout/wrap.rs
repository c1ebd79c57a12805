//! Breaks text into lines.

use crate::paint::Font;
use crate::text::letters;

/// Where the line that starts at `start` ends, where the next starts, and whether that is in a word.
///
/// Lines break at a newline, between words, or within a word that is wider than `width`.
pub(super) fn line(text: &[u8], start: usize, font: Font, width: i32) -> (usize, usize, bool) {
    let (mut used, mut space, mut at) = (0, None, start);
    while let Some(code) = text.get(at) {
        for &letter in letters(code) {
            used += font.advance(letter);
            match letter {
                b'\n' => return (at, at + 1, false),
                b' ' => space = Some((at + 1, at + 1, false)),
                // The gap after the last letter may stick out.
                _ if used > width + 1 && at > start => return space.unwrap_or((at, at, true)),
                _ => {}
            }
        }
        at += 1;
    }
    (at, at, false)
}

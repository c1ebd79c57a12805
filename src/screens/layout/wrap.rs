//! Breaks text into lines.

use crate::paint::Font;

/// The byte where the line that starts at `start` ends, and the one where the next line starts.
///
/// Lines break at a newline, between words, or within a word that is wider than `width`.
pub(super) fn line(text: &str, start: usize, font: Font, width: i32) -> (usize, usize) {
    let (mut used, mut space) = (0, None);
    for (offset, character) in text.get(start..).unwrap_or_default().char_indices() {
        let at = start + offset;
        used += font.advance(character);
        match character {
            '\n' => return (at, at + 1),
            ' ' => space = Some((at, at + 1)),
            // The gap after the last letter may stick out.
            _ if used > width + 1 && offset > 0 => return space.unwrap_or((at, at)),
            _ => {}
        }
    }
    (text.len(), text.len())
}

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

/// How many lines `text` takes, and whether they keep each word whole.
pub(super) fn measure(text: &str, font: Font, width: i32) -> (i32, bool) {
    let (mut start, mut lines, mut whole) = (0, 0, true);
    while start < text.len() {
        let (end, next) = line(text, start, font, width);
        whole &= end < next || end == text.len();
        (start, lines) = (next, lines + 1);
    }
    (lines, whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_at_newlines() {
        // Five letters a line.
        let (font, width) = (Font::SMALLEST, 20);
        assert_eq!(line("ab cd ef", 0, font, width), (5, 6));
        assert_eq!(line("ab\ncd", 0, font, width), (2, 3));
        assert_eq!(measure("añade más", font, width), (2, true));
        assert_eq!(measure("abcdefghijk", font, width), (3, false));
    }
}

//! A sheet's text, broken into lines, of which the first may be headings.

use super::Sheet;
use crate::edition::COACH;
use crate::paint::{Align, Font, Ink, Look, Rect, Text};
use crate::screens::layout::{Scene, wrap};

pub(super) struct Lines<'a> {
    pub sheet: &'a Sheet<'a>,
    pub font: Font,
    pub width: i32,
}

#[derive(Default)]
pub(super) struct Measure {
    pub count: i32,
    pub height: i32,
    /// A line ends within a word, or parts a figure from its name.
    pub is_broken: bool,
}

/// A place in the text.
#[derive(Default)]
struct Cursor {
    byte: usize,
    /// The newlines before it.
    paragraph: u8,
}

struct Line {
    text: Text,
    font: Font,
    /// Its place among the heads, if it is one.
    head: Option<u8>,
    is_broken: bool,
}

impl Lines<'_> {
    pub fn measure(&self, scene: &Scene) -> Measure {
        let (mut measure, mut cursor) = (Measure::default(), Cursor::default());
        while let Some(line) = self.next(scene, &mut cursor) {
            measure.count += 1;
            measure.height += line.font.height();
            measure.is_broken |= line.is_broken;
        }
        measure
    }

    pub fn lay_out(&self, scene: &mut Scene, mut room: Rect, centered: bool) {
        let mut cursor = Cursor::default();
        while let Some(line) = self.next(scene, &mut cursor) {
            let centered = centered || COACH && line.head.is_some() && self.sheet.heads > 1;
            let ink = match line.head {
                Some(0) if COACH && self.sheet.remark => Ink::HINT,
                Some(0) => Ink::ACCENT,
                _ => Ink::TEXT,
            };
            let look = Look::Label(ink, if centered { Align::Center } else { Align::Left });
            let area = room.cut_top(line.font.height(), 0);
            scene.push(area, look, line.font, line.text, None);
        }
    }

    fn next(&self, scene: &Scene, cursor: &mut Cursor) -> Option<Line> {
        let (text, start) = (scene.picture.read(self.sheet.text), cursor.byte);
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let paragraph = rest.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let head = (cursor.paragraph < self.sheet.heads).then_some(cursor.paragraph);
        let font = match head {
            Some(head) if COACH && self.font.height() >= 13 => self.font_of_head(head, paragraph),
            _ => self.font,
        };
        let (end, next, in_word) = wrap::line(text, start, font, self.width);
        let ends_paragraph = next > end;
        cursor.byte = next;
        cursor.paragraph = cursor.paragraph.saturating_add(ends_paragraph.into());
        let parts_figure =
            COACH && !ends_paragraph && end < text.len() && paragraph.contains(&b'\t');
        Some(Line {
            text: self.sheet.text.slice(start, end),
            font,
            head,
            is_broken: in_word || parts_figure,
        })
    }

    /// Bold, and larger as far as `text` then stays on one line.
    fn font_of_head(&self, head: u8, text: &[u8]) -> Font {
        let quarters = match head {
            _ if self.sheet.remark => 4,
            0 if self.sheet.heads > 1 || self.font.height() < 16 => 5,
            0 => 6,
            _ => 8,
        };
        let mut font = Font::up_to(self.font.height() * quarters / 4).bold(true);
        while font.height() > self.font.height() && font.width(text) > self.width {
            font = font.smaller().unwrap_or(self.font);
        }
        font
    }
}

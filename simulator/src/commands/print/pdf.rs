//! Pages of lines and text. Lengths are in points, from the top left corner.
//!
//! The fonts are those that every PDF reader has, so none is embedded.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

/// In ems, in either font: the width of any digit, and the height of a digit or a capital.
pub(super) const DIGIT_WIDTH: f32 = 0.556;
pub(super) const DIGIT_HEIGHT: f32 = 0.703;

/// The fonts' signs outside Latin-1, from code 0x80 up. A space stands for an unused code.
const WIN_ANSI: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

#[derive(Clone, Copy)]
pub(super) enum Font {
    Regular,
    Bold,
}

impl Font {
    const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    fn name(self) -> Name<'static> {
        Name(match self {
            Self::Regular => b"Helvetica",
            Self::Bold => b"Helvetica-Bold",
        })
    }
}

/// How text is set. A `grey` of 0 is black, and 1 is white.
#[derive(Clone, Copy)]
pub(super) struct Type {
    pub(super) font: Font,
    pub(super) size: f32,
    pub(super) grey: f32,
}

/// The fonts' code for `character`, if they have it.
pub(super) fn encode(character: char) -> Option<u8> {
    match character {
        ' '..='~' | '\u{a0}'..='ÿ' => u8::try_from(character).ok(),
        _ => (WIN_ANSI.chars().zip(0x80..))
            .find_map(|(sign, code)| (sign == character).then_some(code)),
    }
}

/// A width in ems that `text` does not exceed in either font.
pub(super) fn width_at_most(text: &str) -> f32 {
    let width = |character| match character {
        ' ' | '!' | '\''..=')' | ','..='/' | ':' | ';' | 'I' | 'f' | 'i' | 'j' | 'l' | 't' => 0.34,
        'M' | 'W' | 'm' | 'w' | '%' | '@' | 'Æ' | 'æ' | '¼'..='¾' | '\u{100}'.. => 1.0,
        '0'..='9' | 'a'..='z' | 'à'..='ÿ' => 0.62,
        _ => 0.78,
    };
    text.chars().map(width).sum()
}

pub(super) struct Page {
    content: Content,
    width: f32,
    height: f32,
}

impl Page {
    pub(super) fn new(width: f32, height: f32) -> Self {
        let mut content = Content::new();
        // Lines that meet at a corner then leave no notch.
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        Self {
            content,
            width,
            height,
        }
    }

    pub(super) fn line(&mut self, from: [f32; 2], to: [f32; 2], thickness: f32, grey: f32) {
        let ([x1, y1], [x2, y2]) = (self.locate(from), self.locate(to));
        self.content.set_line_width(thickness).set_stroke_gray(grey);
        self.content.move_to(x1, y1).line_to(x2, y2).stroke();
    }

    /// Sets `runs` one after another, from `start` on their baseline.
    pub(super) fn text(&mut self, start: [f32; 2], runs: &[(Type, &str)]) {
        let [x, y] = self.locate(start);
        self.content.begin_text().next_line(x, y);
        for (style, text) in runs.iter().filter(|(_, text)| !text.is_empty()) {
            let codes: Vec<u8> = text.chars().filter_map(encode).collect();
            self.content.set_font(style.font.name(), style.size);
            self.content.set_fill_gray(style.grey).show(Str(&codes));
        }
        self.content.end_text();
    }

    /// PDF counts upwards. Hundredths of a point are finer than any printer, and short to write.
    fn locate(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x, self.height - y].map(|length| (length * 100.0).round() / 100.0)
    }
}

/// The bytes of a document.
pub(super) fn bind(title: &str, pages: impl IntoIterator<Item = Page>) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let (catalog, info, tree) = (next.bump(), next.bump(), next.bump());
    pdf.catalog(catalog).pages(tree);
    let mut about = pdf.document_info(info);
    if !title.is_empty() {
        about.title(TextStr(title));
    }
    about.creator(TextStr("pixel-puzzles"));
    about.finish();
    let fonts = Font::ALL.map(|font| {
        let id = next.bump();
        pdf.type1_font(id)
            .base_font(font.name())
            .encoding_predefined(Name(b"WinAnsiEncoding"));
        (font.name(), id)
    });

    let mut leaves = Vec::new();
    for page in pages {
        let (id, contents) = (next.bump(), next.bump());
        let mut leaf = pdf.page(id);
        leaf.parent(tree)
            .media_box(Rect::new(0.0, 0.0, page.width, page.height))
            .contents(contents);
        leaf.resources().fonts().pairs(fonts);
        leaf.finish();
        pdf.stream(contents, &page.content.finish());
        leaves.push(id);
    }
    pdf.pages(tree).count(leaves.len() as i32).kids(leaves);
    pdf.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fonts_have_the_signs_of_windows_1252() {
        let codes = ['A', ' ', 'ñ', '€', 'Œ', '’', '–', 'Ÿ'].map(encode);
        let expected = [0x41, 0x20, 0xf1, 0x80, 0x8c, 0x92, 0x96, 0x9f];
        assert_eq!(codes, expected.map(Some));
        assert_eq!(['\n', '\u{81}', 'ł', '数'].map(encode), [None; 4]);
    }
}

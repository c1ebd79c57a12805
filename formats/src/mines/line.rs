//! What one line of a minefield's file is.

use crate::cause::Cause;
use crate::field::Field;
use crate::sudoku::distinct;

/// What a line of a board's file is.
pub(super) enum FieldLine {
    Blank,
    Comment,
    /// A title or a remark.
    Words,
    Size(Size),
    /// Anything else.
    Row(String),
}

/// A line such as `8 8` or `30x16/99`. Programs differ on whether columns or rows come first.
pub(super) struct Size(pub Vec<usize>);

/// Whether `c` may stand between two cells.
pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

impl FieldLine {
    pub fn of(text: &str) -> Self {
        // Ctrl-Z ends a text file from DOS.
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
        // Some programs draw cells with `#`, so it starts a comment only before words.
        let is_remark = text.starts_with(['#', '/']) && text.contains(char::is_alphanumeric);
        if text.chars().all(is_gap) {
            Self::Blank
        } else if text.starts_with(';') || is_remark && !text.contains("*.") {
            Self::Comment
        } else if let Some(size) = Size::of(text) {
            Self::Size(size)
        } else if is_words(text) {
            Self::Words
        } else {
            // Word processors turn three dots into one character.
            Self::Row(text.replace('…', "..."))
        }
    }
}

/// Whether `text` is prose or a Markdown fence, rather than a row with a slip in it.
fn is_words(text: &str) -> bool {
    let letters = distinct(text, char::is_alphabetic);
    text.starts_with("```")
        || letters.len() > 2 && text.matches(['*', '.']).count() * 3 < text.len()
}

impl Size {
    fn of(text: &str) -> Option<Self> {
        let numbers: Vec<_> = text
            .split(|c: char| c.is_whitespace() || ",;xX×/:".contains(c))
            .filter(|number| !number.is_empty())
            // More digits together are a row of a field's numbers.
            .map(|number| number.parse().ok().filter(|_| number.len() <= 4))
            .collect::<Option<_>>()?;
        matches!(numbers.len(), 1..=3).then_some(Self(numbers))
    }

    pub fn check(&self, field: &Field) -> Result<(), Cause> {
        let (columns, rows) = (field.columns.into(), field.rows.into());
        let found = field.mine_count();
        let fits = |sides| [[columns, rows], [rows, columns]].contains(&sides);
        match self.0[..] {
            [side] if fits([side; 2]) => Ok(()),
            [one, other] if fits([one, other]) => Ok(()),
            [one, other, stated] if fits([one, other]) && stated == found => Ok(()),
            [one, other, stated] if fits([one, other]) => Err(Cause::MinesStated { stated, found }),
            _ => Err(Cause::FieldSize { columns, rows }),
        }
    }
}

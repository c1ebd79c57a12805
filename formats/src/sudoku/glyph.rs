//! What single characters and short tokens mean in a Sudoku file.

use std::borrow::Cow;

use pixel_puzzles::sudoku::Digit;

use crate::cause::Excerpt;

/// Stands in a line for the sign that `signs` found there. It is a noncharacter, so no file has it.
pub(super) const SIGN: char = '\u{fdd0}';

/// One place in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Given(Digit),
    /// A blank cell, written with this character.
    Blank(char),
    /// A blank cell, if the whole grid writes its blanks so.
    Sign(Excerpt),
    /// A blank cell, if the whole grid lists the digits that each blank may take.
    Candidates(Excerpt),
    /// Nothing between two delimiters: a blank cell, or a spreadsheet's padding.
    Empty,
    /// A label beside the grid, or a mistake in it.
    Word(Excerpt),
}

impl Value {
    pub fn of_char(c: char) -> Self {
        let c = narrow(c);
        match c.to_digit(10).and_then(|digit| Digit::new(digit as u8)) {
            Some(digit) => Self::Given(digit),
            None if is_cell(c) => Self::Blank(c),
            None => Self::Word(c.into()),
        }
    }

    /// The value of a token that stands for one cell, as people and programs write it.
    pub fn of_token(token: &str) -> Self {
        let bold = token
            .strip_prefix("**")
            .and_then(|rest| rest.strip_suffix("**"));
        let bare = bold.or(whole_part(token)).unwrap_or(token);
        let mut chars = bare.chars();
        match (chars.next(), chars.next()) {
            (Some(c), None) => Self::of_char(c),
            _ if is_null(token) => Self::Blank('0'),
            _ => Self::Word(Excerpt::new(token)),
        }
    }

    /// Whether this is a cell that was written out.
    pub fn is_cell(&self) -> bool {
        !matches!(self, Self::Empty | Self::Word(_))
    }

    pub fn digit(&self) -> Option<Digit> {
        match self {
            Self::Given(digit) => Some(*digit),
            _ => None,
        }
    }

    pub fn word(&self) -> Option<&Excerpt> {
        match self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }
}

/// The digit of `5.0` or `5.`, as pandas and NumPy print a table with gaps in it.
pub(super) fn whole_part(token: &str) -> Option<&str> {
    let whole = token.strip_suffix(".0").or(token.strip_suffix('.'))?;
    matches!(whole.as_bytes(), [b'0'..=b'9']).then_some(whole)
}

fn is_null(token: &str) -> bool {
    ["null", "none", "nil", "nan", "na"]
        .iter()
        .any(|null| token.eq_ignore_ascii_case(null))
}

/// `text` with the dots and spaces that were typed, where a word processor has changed them.
///
/// Saved in an old encoding, its ellipsis and its no-break space are both unknown characters. They
/// are whichever makes the line a whole row or puzzle.
pub(super) fn retyped(text: Cow<'_, str>) -> Cow<'_, str> {
    const UNKNOWN: char = char::REPLACEMENT_CHARACTER;
    if text.is_ascii() {
        return text;
    }
    let text = text.replace('…', "...");
    let (cells, unknown) = (count(&text, is_cell), count(&text, |c| c == UNKNOWN));
    match (cells, cells + 3 * unknown) {
        (9 | 81, _) => text.replace(UNKNOWN, " ").into(),
        (_, 9 | 81) if !text.contains(is_letter) => text.replace(UNKNOWN, "...").into(),
        _ => text.into(),
    }
}

/// The ASCII character that a full-width or typographic one stands for.
fn narrow(c: char) -> char {
    match c {
        '０'..='９' | '．' | '＊' | '－' | '＿' => char::from((u32::from(c) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' => '.',
        '‐'..='—' | '−' => '-',
        'X' | '×' => 'x',
        _ => c,
    }
}

pub(super) fn is_cell(c: char) -> bool {
    matches!(narrow(c), '0'..='9' | '.' | '_' | '-' | '*' | 'x' | SIGN)
}

pub(super) fn is_digit(c: char) -> bool {
    narrow(c).is_ascii_digit()
}

/// A blank that people also draw lines with.
pub(super) fn is_stroke(c: char) -> bool {
    matches!(narrow(c), '-' | '_' | '*')
}

/// A letter that cannot be a blank.
pub(super) fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_cell(c)
}

/// White space, characters of no width, and the Ctrl-Z that ends a DOS file.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}'
        )
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘'..='‟' | '«' | '»')
}

pub(super) fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | '，' | '；')
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(
        c,
        '|' | '!' | '¦' | '‖' | '｜' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏'
    )
}

pub(super) fn is_opening(c: char) -> bool {
    matches!(c, '[' | '(' | '{')
}

pub(super) fn is_closing(c: char) -> bool {
    matches!(c, ']' | ')' | '}')
}

/// A piece of a horizontal line that cannot be a cell.
pub(super) fn is_frame(c: char) -> bool {
    matches!(
        c,
        '+' | '=' | '~' | ':' | '¯' | '‾' | '―' | '\\' | '─'..='▟'
    ) && !is_bar(c)
}

/// Whatever may stand between cells and mean nothing itself.
pub(crate) fn is_separator(c: char) -> bool {
    is_padding(c) || is_comma(c) || is_bar(c) || matches!(c, '/' | ':')
}

/// Whatever may surround a cell without parting it from the next more than a space does.
pub(super) fn is_padding(c: char) -> bool {
    is_space(c) || is_quote(c) || is_opening(c) || is_closing(c)
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// The digits from 1 to 9.
pub(super) fn givens(text: &str) -> usize {
    count(text, |c| matches!(narrow(c), '1'..='9'))
}

/// The first few different characters of `text` that pass the `test`.
pub(crate) fn distinct(text: &str, test: fn(char) -> bool) -> Vec<char> {
    const ENOUGH: usize = 8;
    let mut found = Vec::new();
    for c in text.chars().filter(|&c| test(c)) {
        if found.len() < ENOUGH && !found.contains(&c) {
            found.push(c);
        }
    }
    found
}

/// Where `part`, which is a slice of `text`, starts in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub(super) fn count(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.chars().filter(|&c| test(c)).count()
}

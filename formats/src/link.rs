//! Links, which hold a board itself rather than a seed, and so outlive releases.

use std::fmt::{self, Write};

use pixel_puzzles::mines::Cell;
use pixel_puzzles::sudoku::{Grid, ParseGridError, Verdict, solve};

use crate::cause::Cause;
use crate::error::FileError;
use crate::field::Field;

/// Each stands for five cells of a field, the first in the highest bit. Mail and chat programs
/// leave punctuation out of a link that ends in it, so a link has none there.
const FIVE_CELLS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";

/// A board in the fragment of an address. It displays as that fragment, from the `#` on.
///
/// ```
/// use pixel_puzzles_formats::{Field, Link};
///
/// let link = Link::Mines(Field::read("*..\n.S*".as_bytes())?);
/// assert_eq!(link.to_string(), "#mines=3x2-r2c2-gg");
/// assert_eq!(Link::find(&format!("https://example.org/play/{link}"))?, Some(link));
/// # Ok::<(), pixel_puzzles_formats::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// `#sudoku=GRID`: a puzzle to play.
    Sudoku(Grid),
    /// `#classroom=GRID`: a timed exercise.
    Classroom(Grid),
    /// `#mines=COLSxROWS-rROWcCOL-CELLS`: a field, and perhaps the cell to dig first.
    Mines(Field),
}

impl Link {
    /// The first link in `text`, which may be a fragment, a whole address or a message with one.
    ///
    /// # Errors
    /// There is a link, but it is damaged or its board cannot be played.
    pub fn find(text: &str) -> Result<Option<Self>, FileError> {
        Self::all(text).into_iter().next().transpose()
    }

    /// Every link in `text`. A chat program writes one twice, as an address and as its caption,
    /// which it may cut short.
    pub(crate) fn all(text: &str) -> Vec<Result<Self, FileError>> {
        // Mail filters wrap an address in one of their own.
        let text = text
            .replace("%23", "#")
            .replace("%3D", "=")
            .replace("%3d", "=");
        let mut written: Vec<(Kind, &str)> = fragments(&text).collect();
        written.dedup_by(|(kind, later), (earlier_kind, earlier)| {
            let begins = |whole: &str, part: &str| whole.starts_with(part.trim_end_matches('.'));
            let is_cut = |value: &str| kind.read(value).is_err();
            let repeats = |whole, part| whole == part || begins(whole, part) && is_cut(part);
            if kind == earlier_kind && repeats(*later, *earlier) {
                *earlier = *later;
            }
            kind == earlier_kind && repeats(*earlier, *later)
        });
        let mut links: Vec<_> = written
            .into_iter()
            .map(|(kind, value)| Ok(kind.read(value)?))
            .collect();
        links.dedup_by(|later, earlier| later.is_ok() && later == earlier);
        links
    }

    /// The board as the text of a file, which is what Ctrl+C copies.
    pub fn board_text(&self) -> String {
        match self {
            Self::Sudoku(grid) | Self::Classroom(grid) => format!("{grid}\n"),
            Self::Mines(field) => field.to_string(),
        }
    }
}

/// What stands between a link's `#` and its `=`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Sudoku,
    Classroom,
    Mines,
}

impl Kind {
    fn named(name: &str) -> Option<Self> {
        [
            ("sudoku", Self::Sudoku),
            ("classroom", Self::Classroom),
            ("mines", Self::Mines),
        ]
        .into_iter()
        .find_map(|(known, kind)| name.eq_ignore_ascii_case(known).then_some(kind))
    }

    fn read(self, value: &str) -> Result<Link, Cause> {
        Ok(match self {
            Self::Sudoku => Link::Sudoku(grid(value)?),
            Self::Classroom => Link::Classroom(grid(value)?),
            Self::Mines => {
                let field = field(&value.to_ascii_lowercase());
                Link::Mines(field.ok_or(Cause::DamagedLink)?.playable()?)
            }
        })
    }
}

/// The kind of each link in `text`, and the board that follows its `=`.
pub(crate) fn fragments(text: &str) -> impl Iterator<Item = (Kind, &str)> {
    let is_part = |c: char| c.is_alphanumeric() || matches!(c, '.' | '-');
    text.split('#').skip(1).filter_map(move |fragment| {
        let (name, rest) = fragment.split_once('=')?;
        Some((Kind::named(name)?, rest.split(|c| !is_part(c)).next()?))
    })
}

fn grid(value: &str) -> Result<Grid, Cause> {
    // The full stop of a sentence that ends with the link.
    let value = value
        .strip_suffix('.')
        .filter(|rest| rest.len() == 81)
        .unwrap_or(value);
    let grid = value.parse().map_err(|error| match error {
        ParseGridError::Character(stray) => Cause::Stray(stray.into()),
        ParseGridError::Length(found) => Cause::GridLength(found),
        _ => Cause::DamagedLink,
    })?;
    match solve(&grid) {
        Verdict::Conflict(one, other) => Err(Cause::Conflict(one, other)),
        Verdict::NoSolution => Err(Cause::NoSolution),
        _ => Ok(grid),
    }
}

fn field(value: &str) -> Option<Field> {
    let pair = |text: &str, between| {
        let (one, other) = text.split_once(between)?;
        Some((one.parse::<u8>().ok()?, other.parse::<u8>().ok()?))
    };
    let (size, rest) = value.trim_end_matches('.').split_once('-')?;
    let (columns, rows) = pair(size, 'x')?;
    let (start, cells) = match rest.split_once('-') {
        Some((start, cells)) => {
            let (row, column) = pair(start.strip_prefix('r')?, 'c')?;
            let start = Cell::new(row.checked_sub(1)?, column.checked_sub(1)?);
            (Some(start), cells)
        }
        None => (None, rest),
    };
    let count = usize::from(columns) * usize::from(rows);
    if cells.len() != count.div_ceil(5) {
        return None;
    }
    let mut mines = Vec::with_capacity(count);
    for c in cells.chars() {
        let five = c.to_digit(32)?;
        mines.extend((0..5).rev().map(|bit| five >> bit & 1 == 1));
    }
    let has_spare_mine = mines.drain(count..).any(|mine| mine);
    let field = Field {
        columns,
        rows,
        start,
        mines,
    };
    let is_safe = |cell: Cell| cell.row < rows && cell.column < columns && !field.is_mine(cell);
    (!has_spare_mine && start.is_none_or(is_safe)).then_some(field)
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |grid: &Grid| grid.to_string().replace('.', "0");
        let field = match self {
            Self::Sudoku(grid) => return write!(f, "#sudoku={}", digits(grid)),
            Self::Classroom(grid) => return write!(f, "#classroom={}", digits(grid)),
            Self::Mines(field) => field,
        };
        write!(f, "#mines={}x{}-", field.columns, field.rows)?;
        if let Some(Cell { row, column }) = field.start {
            write!(f, "r{}c{}-", u16::from(row) + 1, u16::from(column) + 1)?;
        }
        field.mines.chunks(5).try_for_each(|cells| {
            let five = (0..5).fold(0, |five, at| {
                five << 1 | usize::from(cells.get(at) == Some(&true))
            });
            f.write_char(FIVE_CELLS[five].into())
        })
    }
}

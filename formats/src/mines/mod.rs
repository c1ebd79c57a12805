//! Minesweeper boards: as text, with their numbers, in links, and in the Minesweeper Board Format.

mod line;
pub(crate) mod mbf;
mod numbers;
pub(crate) mod text;

use std::io::Read;
use std::iter;

use crate::cause::Cause;
use crate::error::FileError;
use crate::field::Field;
use crate::lines::Lines;
use crate::link::Link;

/// The minefields of a file in order, at least one item.
///
/// A malformed one is an error in its place, so the others keep their numbers.
pub struct Fields<'a>(Box<dyn Iterator<Item = Result<Field, FileError>> + 'a>);

impl<'a> Fields<'a> {
    pub(crate) fn one(field: Field) -> Self {
        Self(Box::new(iter::once(field.playable().map_err(Into::into))))
    }

    pub(crate) fn written(source: impl Read + 'a) -> Self {
        Self::or_no_field(text::Written::new(source))
    }

    /// The fields of the `#mines=` links in `source`.
    pub(crate) fn linked(source: impl Read + 'a) -> Self {
        let mut source = Some(Lines::new(source));
        let by_line = iter::from_fn(move || {
            let mut lines = source.take()?;
            let links = match lines.next() {
                Ok(line) => Link::all(&line?.1),
                Err(error) => return Some(vec![Err(error)]),
            };
            if links.iter().any(Result::is_ok) {
                lines.renew_patience();
            }
            source = Some(lines);
            Some(links)
        });
        let mut last = None;
        let fields = by_line.flatten().map(|link| match link? {
            Link::Mines(field) => Ok(field),
            _ => Err(Cause::NoField.into()),
        });
        Self::or_no_field(fields.filter(move |field| {
            field.is_err() || last.replace(field.clone()).as_ref() != Some(field)
        }))
    }

    fn or_no_field(mut fields: impl Iterator<Item = Result<Field, FileError>> + 'a) -> Self {
        let first = fields.next().unwrap_or(Err(Cause::NoField.into()));
        Self(Box::new(iter::once(first).chain(fields)))
    }

    pub(crate) fn first(mut self) -> Result<Field, FileError> {
        self.next().ok_or(Cause::NoField)?
    }
}

impl Iterator for Fields<'_> {
    type Item = Result<Field, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl Field {
    /// Reads the first board of a text.
    ///
    /// # Errors
    /// The text is no board, or one that the game cannot play.
    pub fn read(source: impl Read) -> Result<Self, FileError> {
        Fields::written(source).first()
    }
}

//! Where boards come from. `pixel-puzzles-formats` reads what is there.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use pixel_puzzles_formats::{Boards, Link};
pub use pixel_puzzles_formats::{Contents, Field, FileError, Found, Puzzles};

/// So many digits and dots are meant as a grid, even if some are missing.
const MOST_OF_GRID: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    File(PathBuf),
    StandardInput,
    /// Pasted, or typed on the command line.
    Text(String),
}

impl Source {
    /// What a FILE on the command line stands for. A file goes before a board of the same name.
    pub(crate) fn of_argument(path: &Path) -> Self {
        match path.to_str() {
            Some("-") => Self::StandardInput,
            Some(text) if is_board(text) && !path.exists() => Self::Text(text.into()),
            _ => Self::File(path.into()),
        }
    }

    /// What the terminal calls it.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => display_name(path),
            Self::StandardInput => "standard input".into(),
            Self::Text(_) => "the argument".into(),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    /// The length in bytes, unless it is a pipe's.
    pub(crate) fn length(&self) -> Option<u64> {
        match self {
            Self::File(path) => {
                let metadata = path.metadata().ok()?;
                metadata.is_file().then_some(metadata.len())
            }
            Self::StandardInput => None,
            Self::Text(text) => Some(text.len() as u64),
        }
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read>, FileError> {
        Ok(match self {
            Self::File(path) if path.is_dir() => {
                return Err(io::Error::from(ErrorKind::IsADirectory).into());
            }
            Self::File(path) => Box::new(File::open(path)?),
            Self::StandardInput => Box::new(io::stdin().lock()),
            Self::Text(text) => Box::new(Cursor::new(text.clone())),
        })
    }

    /// Whether it is a minefield by its name or its start. A pipe can be read only once, so it is not.
    pub(crate) fn is_field(&self) -> bool {
        let extension = self.path().and_then(Path::extension).unwrap_or_default();
        let holds_field = || {
            let boards = self.open().and_then(|text| Boards::new(text, ""));
            matches!(boards, Ok(Boards::Field(_)))
        };
        extension.eq_ignore_ascii_case("mines")
            || extension.eq_ignore_ascii_case("mbf")
            || self.length().is_some() && holds_field()
    }
}

fn is_board(text: &str) -> bool {
    let is_cell = |c: char| c.is_ascii_digit() || c == '.';
    text.len() >= MOST_OF_GRID && text.chars().all(is_cell)
        || Link::find(text) != Ok(None)
        || matches!(Puzzles::new(text.as_bytes()).next(), Some(Ok(_)))
}

/// The path that `lossy` was made from by putting U+FFFD for bytes that are not UTF-8, as SDL's
/// bindings do to a dropped file. `None` if it could be several.
pub(crate) fn recover_path(lossy: &str) -> Option<PathBuf> {
    let mut path = PathBuf::new();
    for part in Path::new(lossy) {
        let is_spoilt = part.to_string_lossy().contains(char::REPLACEMENT_CHARACTER);
        let folder = is_spoilt.then(|| Path::new(".").join(&path).read_dir().ok());
        let names = folder.flatten().into_iter().flatten().flatten();
        let alike: Vec<_> = names
            .map(|entry| entry.file_name())
            .filter(|name| OsStr::new(&*name.to_string_lossy()) == part)
            .collect();
        match &alike[..] {
            [] => path.push(part),
            [name] => path.push(name),
            _ => return None,
        }
    }
    Some(path)
}

/// The file's name, with `?` for whatever would steer a terminal or reorder its text.
pub fn display_name(path: &Path) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(c, '\u{2066}'..='\u{2069}')
    };
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().replace(steers, "?")
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs;
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    #[test]
    fn a_latin_1_path_is_recovered_unless_it_has_a_twin() {
        let folder = tempfile::tempdir().unwrap();
        let inner = folder.path().join(OsStr::from_bytes(b"a\xf1o"));
        let path = inner.join(OsStr::from_bytes(b"f\xe1cil.txt"));
        fs::create_dir(&inner).unwrap();
        fs::write(&path, "").unwrap();
        let lossy = path.to_string_lossy();
        assert_eq!(recover_path(&lossy).as_ref(), Some(&path));
        fs::write(inner.join(OsStr::from_bytes(b"f\xe9cil.txt")), "").unwrap();
        assert_eq!(recover_path(&lossy), None);
    }
}

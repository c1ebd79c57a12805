//! Gives the player a file as a browser does: in the folder for downloads, under a name that is free.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use directories::UserDirs;
use pixel_puzzles_hosting::words::Word;

use crate::commands::complain;

/// Returns what to tell the player. A script's file goes to the working directory.
pub(super) fn write(name: &str, bytes: &[u8], is_scripted: bool) -> Word {
    let folder = match UserDirs::new().filter(|_| !is_scripted) {
        Some(user) => {
            let downloads = user.download_dir().filter(|folder| folder.is_dir());
            downloads.unwrap_or(user.home_dir()).to_owned()
        }
        None => PathBuf::from("."),
    };
    let shown = folder.display().to_string();
    match create(&folder, name, bytes) {
        Ok(name) => Word::Written(name, shown),
        Err(error) => {
            complain(format_args!("cannot write {name} in {folder:?}: {error}"));
            Word::NotWritten(shown)
        }
    }
}

/// Returns the name that the file got.
fn create(folder: &Path, wish: &str, bytes: &[u8]) -> io::Result<String> {
    let (mut name, mut number) = (wish.to_owned(), 1);
    loop {
        let path = folder.join(&name);
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => {
                let written = file?.write_all(bytes);
                written.inspect_err(|_| _ = fs::remove_file(path))?;
                return Ok(name);
            }
        }
        name = wish.replacen('.', &format!("-{number}."), 1);
    }
}

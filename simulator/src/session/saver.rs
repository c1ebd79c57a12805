//! Restores the app at the start, and keeps its snapshots from then on.

use std::fs::TryLockError;
use std::io;
use std::path::Path;

use pixel_puzzles::{App, RestoreError, snapshot_capacity};

use super::SLOTS;
use super::save_file::{self, SaveFile};
use crate::commands::complain;
use crate::options::Options;
use crate::words::Word;

pub(super) struct Saver {
    /// `None` if nothing is saved in this run.
    file: Option<SaveFile>,
    /// The snapshot that the next start would come back to.
    kept: Vec<u8>,
}

impl Saver {
    /// Restores `app`, and returns what the player must be told about that.
    pub(super) fn start(app: &mut App, options: &Options) -> (Self, Option<Word>) {
        let restored = match &options.data_dir {
            _ if options.classroom => Err(None),
            Some(folder) => restore(app, folder).map_err(Some),
            None if options.script.is_some() => Err(None),
            None => save_file::default_folder()
                .ok_or(Word::NoDataFolder)
                .and_then(|folder| restore(app, &folder))
                .map_err(Some),
        };
        let (file, news) = match restored {
            Ok((file, news)) => (Some(file), news),
            Err(news) => (None, news),
        };
        let kept = snapshot(app);
        app.saved(true);
        (Self { file, kept }, news)
    }

    /// Writes a snapshot, unless it holds nothing new. Returns false if the write fails.
    pub(super) fn save(&mut self, app: &mut App) -> bool {
        let snapshot = snapshot(app);
        // With no file the player was told at the start, and is not reminded at every save.
        if let Some(file) = &mut self.file
            && (snapshot != self.kept || file.has_vanished())
            && let Err(error) = file.write(&snapshot)
        {
            report(file.folder(), &error);
            app.saved(false);
            return false;
        }
        self.kept = snapshot;
        app.saved(true);
        true
    }
}

fn snapshot(app: &mut App) -> Vec<u8> {
    let mut buffer = [0; snapshot_capacity(SLOTS)];
    let bytes = app.snapshot(&mut buffer);
    bytes.expect("the capacity fits every snapshot").to_vec()
}

/// Gives the file only if writing it can destroy nothing: no other copy's results, no unread save.
fn restore(app: &mut App, folder: &Path) -> Result<(SaveFile, Option<Word>), Word> {
    let unusable = |error| {
        report(folder, &error);
        Word::CannotSave(error.kind())
    };
    let file = SaveFile::lock(folder);
    let restored = save_file::read(folder).map(|save| save.map(|bytes| app.restore(&bytes)));
    let file = file.map_err(|error| match error {
        TryLockError::WouldBlock => Word::SecondCopy,
        TryLockError::Error(error) => unusable(error),
    })?;
    let Some(Err(error)) = restored.map_err(unusable)? else {
        return Ok((file, None));
    };
    let name = file.set_aside().map_err(unusable)?;
    let news = match error {
        RestoreError::Newer => Word::NewerSave(name),
        _ => Word::DamagedSave(name),
    };
    Ok((file, Some(news)))
}

/// The screen has room for a notice; the folder and the system's reason go to the terminal.
fn report(folder: &Path, error: &io::Error) {
    complain(format_args!("cannot save in {folder:?}: {error}"));
}

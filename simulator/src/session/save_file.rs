//! The file that keeps the core's snapshot between runs.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

const SAVE: &str = "save.bin";
const DRAFT: &str = "save.tmp";
const LOCK: &str = "save.lock";

/// No version's save comes near this, so a longer file is damaged and need not be read whole.
const MAX_BYTES: u64 = 1 << 20;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// The platform's folder for this program's data, if the user has a home.
pub(super) fn default_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|home| home.data_dir().join("pixel-puzzles"))
}

/// Reads the save in `folder`, if there is one. This needs no lock: a save is never half written.
pub(super) fn read(folder: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = match File::open(folder.join(SAVE)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => file?,
    };
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// The right to write the save, which one process holds at a time.
pub(super) struct SaveFile {
    folder: PathBuf,
    /// The system releases it however the process ends.
    _lock: File,
}

impl SaveFile {
    /// Takes the right to save in `folder`. `WouldBlock` means that another copy has it.
    pub(super) fn lock(folder: &Path) -> Result<Self, TryLockError> {
        let lock = fs::create_dir_all(folder)
            .and_then(|()| File::create(folder.join(LOCK)))
            .map_err(TryLockError::Error)?;
        lock.try_lock()?;
        Ok(Self {
            folder: folder.to_owned(),
            _lock: lock,
        })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether the folder has been removed or emptied since it was locked.
    pub(super) fn has_vanished(&self) -> bool {
        !self.folder.join(LOCK).exists()
    }

    /// Replaces the save, so that a kill or a power cut leaves the old one or the new one.
    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.has_vanished() {
            *self = Self::lock(&self.folder)?;
        }
        let save = self.save()?;
        // A rename cannot cross from one disk to another, so the draft lies beside the save.
        let path = if save == self.folder.join(SAVE) {
            self.folder.join(DRAFT)
        } else {
            save.with_added_extension("tmp")
        };
        let mut draft = File::create(&path)?;
        draft.write_all(bytes)?;
        draft.sync_all()?;
        rename(&path, &save)
    }

    /// Moves the save to a name that nothing has yet, and returns that name.
    pub(super) fn set_aside(&self) -> io::Result<String> {
        let save = self.save()?;
        let mut number = 1;
        loop {
            let name = format!("save-{number}.bak");
            if !fs::exists(save.with_file_name(&name))? {
                rename(&save, &save.with_file_name(&name))?;
                return Ok(name);
            }
            number += 1;
        }
    }

    /// Where the save is or will be, at the end of any symbolic links.
    fn save(&self) -> io::Result<PathBuf> {
        let mut path = self.folder.join(SAVE);
        for _ in 0..MOST_LINKS {
            let Ok(target) = path.read_link() else {
                return Ok(path);
            };
            path.pop();
            path.push(target);
        }
        Err(io::Error::other("the save's links form a loop"))
    }
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    // A name lasts once its folder is synced. Windows and some network mounts cannot do that.
    File::open(to.with_file_name("."))
        .and_then(|folder| folder.sync_all())
        .ok();
    Ok(())
}

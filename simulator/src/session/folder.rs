//! The folder that keeps the save, the journal and the collections between runs.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use pixel_puzzles::GameKind;
use pixel_puzzles_hosting::{Fault, Item, Storage};

use crate::commands::complain;

const SAVE: &str = "save.bin";
const LOCK: &str = "save.lock";
pub(crate) const JOURNAL: &str = "journal.bin";

/// Millions of games fit in this, so a longer file is damaged and need not be read whole.
const MAX_BYTES: u64 = 1 << 28;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// The platform's folder for this program's data, if the user has a home.
pub(crate) fn default_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|home| home.data_dir().join("pixel-puzzles"))
}

pub(super) struct Folder {
    path: PathBuf,
    /// The right to write, which one process holds. The system releases it however that ends.
    lock: Option<File>,
    /// The bytes of the journal that this copy has read or written.
    journal_len: u64,
    /// The save is looked at before each input, and a fault is worth telling once.
    last_error: Option<ErrorKind>,
}

impl Folder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self {
            path,
            lock: None,
            journal_len: 0,
            last_error: None,
        }
    }

    /// The screen has room for a notice; the folder and the system's reason go to the terminal.
    fn fault(&mut self, error: io::Error) -> Fault {
        if self.last_error.replace(error.kind()) != Some(error.kind()) {
            complain(format_args!("cannot save in {:?}: {error}", self.path));
        }
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Fault::Full,
            _ => Fault::Unusable,
        }
    }

    /// Where a file is or will be, at the end of any symbolic links.
    fn resolve(&self, name: &str) -> io::Result<PathBuf> {
        let mut path = self.path.join(name);
        for _ in 0..MOST_LINKS {
            let Ok(target) = path.read_link() else {
                return Ok(path);
            };
            path.pop();
            path.push(target);
        }
        Err(io::Error::other(format!("the links of {name} form a loop")))
    }

    /// All that follows the first `skipped` bytes. This needs no lock, as no file is ever rewritten.
    fn read_from(&self, name: &str, skipped: u64) -> io::Result<Option<Vec<u8>>> {
        let mut file = match File::open(self.path.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        let length = file.metadata()?.len().saturating_sub(skipped);
        let mut bytes = Vec::with_capacity(length.min(MAX_BYTES) as usize);
        file.seek(SeekFrom::Start(skipped))?;
        file.take(MAX_BYTES).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    /// So that a kill or a power cut leaves the old file or the new one.
    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.resolve(name)?;
        // A rename cannot cross from one disk to another, so the draft lies beside the file.
        let draft = match path == self.path.join(name) {
            true => path.with_extension("tmp"),
            false => path.with_added_extension("tmp"),
        };
        let mut file = File::create(&draft)?;
        let written = file.write_all(bytes).and_then(|()| file.sync_all());
        // On a full disk, what it took is needed for the save.
        written.inspect_err(|_| _ = fs::remove_file(&draft))?;
        rename(&draft, &path)
    }

    /// Returns the journal's new length.
    fn append(&self, bytes: &[u8]) -> io::Result<u64> {
        let mut file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.path.join(JOURNAL))?;
        let end = file.seek(SeekFrom::End(0))?;
        let written = file.write_all(bytes).and_then(|()| file.sync_data());
        // Or the records that did fit would be there twice after the next try.
        written.inspect_err(|_| _ = file.set_len(end))?;
        Ok(end + bytes.len() as u64)
    }

    /// Moves the save to a name that nothing has yet, and returns that name.
    fn back_up(&self) -> io::Result<String> {
        let save = self.resolve(SAVE)?;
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
}

impl Storage for Folder {
    fn claim(&mut self) -> Result<(), Fault> {
        let path = self.path.join(LOCK);
        // The folder may have been removed or emptied since it was locked.
        if self.lock.is_some() && path.exists() {
            return Ok(());
        }
        let lock = fs::create_dir_all(&self.path).and_then(|()| File::create(path));
        let lock = lock.map_err(|error| self.fault(error))?;
        self.lock = None;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Fault::Busy,
            TryLockError::Error(error) => self.fault(error),
        })?;
        self.lock = Some(lock);
        Ok(())
    }

    fn read(&mut self, item: Item) -> Result<Option<Vec<u8>>, Fault> {
        let read = name(item).map_or(Ok(None), |name| self.read_from(name, 0));
        read.map_err(|error| self.fault(error))
    }

    fn write(&mut self, item: Item, bytes: &[u8]) -> Result<(), Fault> {
        let written = self.replace(name(item).ok_or(Fault::Unusable)?, bytes);
        written.map_err(|error| self.fault(error))
    }

    fn remove(&mut self, item: Item) {
        name(item).map(|name| fs::remove_file(self.path.join(name)));
    }

    fn set_aside(&mut self) -> Result<Option<String>, Fault> {
        self.back_up().map(Some).map_err(|error| self.fault(error))
    }

    fn read_journal(&mut self) -> Result<Vec<u8>, Fault> {
        let read = self.read_from(JOURNAL, self.journal_len);
        let bytes = read.map_err(|_| Fault::Unusable)?.unwrap_or_default();
        self.journal_len += bytes.len() as u64;
        Ok(bytes)
    }

    fn append_journal(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        self.journal_len = self.append(bytes).map_err(|error| self.fault(error))?;
        Ok(())
    }

    fn replace_journal(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let replaced = self.replace(JOURNAL, bytes);
        replaced.map_err(|error| self.fault(error))?;
        self.journal_len = bytes.len() as u64;
        Ok(())
    }
}

/// A save that cannot be read is moved away, so there are no spares.
fn name(item: Item) -> Option<&'static str> {
    match item {
        Item::Save => Some(SAVE),
        Item::Spare(_) => None,
        Item::Collection(GameKind::Mines) => Some("next-mines.txt"),
        Item::Collection(_) => Some("next-sudoku.txt"),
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

//! The journal's bytes: in memory for the app to borrow, and appended to storage as they come.

use std::collections::HashSet;

use pixel_puzzles::{App, journal};

use crate::{Fault, Storage};

#[derive(Default)]
pub(crate) struct Journal {
    bytes: Vec<u8>,
    /// How many of the last of them are not in storage yet.
    unstored: usize,
    /// All of storage's have been read, so it may be replaced.
    is_whole: bool,
    /// It has been merged or trimmed since it was stored.
    is_rearranged: bool,
    /// It has gained what the app does not know of.
    has_news: bool,
    /// The last attempt to store it failed.
    has_failed: bool,
    /// It is never lent.
    is_withheld: bool,
}

impl Journal {
    pub fn new(is_kept: bool) -> Self {
        Self {
            is_withheld: !is_kept,
            ..Self::default()
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Takes the app's records, and lends it all if need be. Returns whether it did.
    pub fn exchange(&mut self, app: &mut App) -> bool {
        app.take_records(&mut |bytes| {
            self.bytes.extend_from_slice(bytes);
            self.unstored += bytes.len();
        });
        let is_lent = !self.is_withheld && (self.has_news || app.wants_journal());
        if is_lent {
            self.lend(app);
        }
        is_lent
    }

    pub fn lend(&mut self, app: &mut App) {
        self.has_news = false;
        if !self.is_withheld {
            app.lend_journal(&self.bytes);
        }
    }

    /// Reads what others have stored. A journal that cannot be read is one that has gained nothing.
    pub fn load(&mut self, storage: &mut dyn Storage) {
        let read = storage.read_journal();
        self.is_whole = read.is_ok();
        let news = read.unwrap_or_default();
        self.has_news |= !news.is_empty();
        if self.bytes.is_empty() {
            self.bytes = news;
        } else {
            let end = self.bytes.len() - self.unstored;
            self.bytes.splice(end..end, news);
        }
    }

    /// Drops the oldest logs, if there are too many.
    pub fn trim(&mut self) {
        let mut kept = Vec::new();
        let is_settled = self.is_whole && self.unstored == 0;
        if is_settled && journal::trim(&self.bytes, &mut |record| kept.extend_from_slice(record)) {
            (self.bytes, self.is_rearranged) = (kept, true);
        }
    }

    /// Adds the records that are anywhere in `file`, unless they are here already.
    pub fn merge(&mut self, file: &[u8]) {
        let (mut seen, mut merged, mut added) = (HashSet::new(), Vec::new(), Vec::new());
        journal::merge(
            &self.bytes,
            file,
            &mut |record| {
                let is_new = seen.insert(record);
                if is_new && file.as_ptr_range().contains(&record.as_ptr()) {
                    added.extend_from_slice(record);
                }
                is_new
            },
            &mut |record| merged.extend_from_slice(record),
        );
        self.has_news |= !added.is_empty();
        if self.is_whole && !added.is_empty() {
            (self.bytes, self.unstored, self.is_rearranged) = (merged, 0, true);
        } else {
            self.unstored += added.len();
            self.bytes.extend(added);
        }
    }

    /// Whether there is something to store before the next save, such as a drill's result.
    pub fn is_due(&self) -> bool {
        (self.unstored > 0 || self.is_rearranged) && !self.has_failed
    }

    /// Stores what is new. Of several failures in a row, only the first is returned.
    pub fn store(&mut self, storage: &mut dyn Storage) -> Result<(), Fault> {
        let stored = match &self.bytes[self.bytes.len() - self.unstored..] {
            _ if self.is_rearranged => storage.replace_journal(&self.bytes),
            [] => Ok(()),
            latest => storage.append_journal(latest),
        };
        if stored.is_ok() {
            (self.unstored, self.is_rearranged) = (0, false);
        }
        match std::mem::replace(&mut self.has_failed, stored.is_err()) {
            true => Ok(()),
            false => stored,
        }
    }
}

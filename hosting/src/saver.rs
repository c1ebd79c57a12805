//! Keeps the snapshot, without ever writing over one that has not been taken up.
//!
//! Whatever another tab or copy has stored is merged into the app before each input and each save.

use pixel_puzzles::{App, Host, RestoreError, snapshot_capacity};

use crate::session::{SLOTS, memory};
use crate::words::Word;
use crate::{Fault, Item, Platform, Session, Storage};

/// How often a copy that may not write looks whether the other has gone.
const RETRY_MS: u32 = 2000;

pub(crate) struct Saver {
    host: Host,
    /// `None` if nothing is kept in this run.
    storage: Option<Box<dyn Storage>>,
    /// Another copy has had the right to write since this one began.
    is_waiting: bool,
    /// What storage held when it was last read or written.
    stored: Option<Vec<u8>>,
    /// The same as this release writes it, or else a new player's snapshot.
    base: Vec<u8>,
    /// What to carry a later release's sections over from.
    carried: Vec<u8>,
    /// More than a snapshot is stored.
    has_tail: bool,
    /// The last save failed. The app asks for the next.
    has_failed: bool,
    greeting: Option<Word>,
}

/// A save that can be read.
struct Sound {
    bytes: Vec<u8>,
    /// As this release writes it.
    known: Vec<u8>,
}

impl Saver {
    pub fn new(app: &mut App, host: Host, storage: Option<Box<dyn Storage>>) -> Self {
        Self {
            host,
            storage,
            is_waiting: false,
            stored: None,
            base: snapshot(app),
            carried: Vec::new(),
            has_tail: false,
            has_failed: false,
            greeting: None,
        }
    }

    fn storage(&mut self) -> Result<&mut (dyn Storage + 'static), Fault> {
        self.storage.as_deref_mut().ok_or(Fault::Unusable)
    }

    /// Tries a save on an app that nobody sees.
    fn check(&self, bytes: Vec<u8>) -> Result<Sound, RestoreError> {
        let mut memory = memory();
        let app = memory.start(self.host, 0);
        app.restore(&bytes)?;
        let known = snapshot(app);
        Ok(Sound { bytes, known })
    }

    /// The stored save if it is news. One that cannot be read is set aside, and `news` says so.
    fn read(&mut self, news: &mut Option<Word>) -> Result<Option<Sound>, Fault> {
        while let Some(bytes) = self.storage()?.read(Item::Save)? {
            if self.stored.as_ref() == Some(&bytes) {
                return Ok(None);
            }
            let error = match self.check(bytes) {
                Ok(save) => {
                    // The player was told when this one was begun.
                    *news = None;
                    return Ok(Some(save));
                }
                Err(_) if self.is_waiting => return Ok(None),
                Err(error) => error,
            };
            let name = self.storage()?.set_aside()?;
            *news = Some(match error {
                RestoreError::Newer => Word::NewerSave(name),
                _ => Word::DamagedSave(name),
            });
        }
        // Games whose save has gone are stored anew.
        if let Some(stored) = &mut self.stored {
            stored.clear();
        }
        Ok(None)
    }

    /// The saves that an earlier release began because it could not read this one, oldest first.
    fn spares(&mut self) -> Vec<(Item, Sound)> {
        let mut spares = Vec::new();
        for item in (1..).map(Item::Spare) {
            let Ok(Some(bytes)) = self.storage().and_then(|storage| storage.read(item)) else {
                break;
            };
            spares.extend(self.check(bytes).ok().map(|save| (item, save)));
        }
        spares
    }

    fn may_write(&self) -> bool {
        self.storage.is_some() && !self.is_waiting
    }
}

impl<P: Platform> Session<P> {
    /// Takes up what is stored, at the start.
    pub(crate) fn restore(&mut self) {
        let Ok(storage) = self.saver.storage() else {
            return self.journal.lend(self.app);
        };
        let claim = storage.claim();
        self.journal.load(storage);
        if claim.is_ok() {
            self.journal.trim();
        }
        self.saver.is_waiting = claim.is_err();
        let mut news = None;
        let read = self.saver.read(&mut news);
        let fault = claim.err().or(read.as_ref().err().copied());
        if let Ok(Some(save)) = read {
            if self.with_later_sections(&save.known, &save.bytes) != save.known {
                news = Some(Word::PartlyNewerSave);
            }
            self.restore_with_spares(save);
        }
        self.journal.lend(self.app);
        if let Some(fault) = fault {
            news = Some(Word::WillNotSave(fault));
            // The player is told once, and not reminded at every save.
            self.saver.is_waiting = fault == Fault::Busy;
            self.saver.storage.take_if(|_| fault != Fault::Busy);
        }
        self.continue_collections();
        self.saver.greeting = news;
    }

    /// Tells the player what the start has found amiss in storage. Call it once the language is
    /// set and the first page is up.
    pub fn greet(&mut self) {
        if let Some(news) = self.saver.greeting.take() {
            self.notify(&news);
        }
    }

    fn restore_with_spares(&mut self, save: Sound) {
        let spares = self.saver.spares();
        // The latest comes first, as its games stay where both have one.
        let saves = spares.iter().map(|(_, spare)| spare).rev().chain([&save]);
        for (nth, Sound { known, .. }) in saves.enumerate() {
            let taken = match nth {
                0 => self.app.restore(known),
                _ => self.app.catch_up(&self.saver.base, known).map(drop),
            };
            taken.expect("it was checked");
        }
        self.adopt(save);
        let is_merged = !spares.is_empty() && self.save();
        if let Some(storage) = self.saver.storage.as_mut().filter(|_| is_merged) {
            spares.iter().for_each(|&(item, _)| storage.remove(item));
        }
    }

    /// Goes on from a save that someone else has stored, and from all that came with it.
    fn adopt(&mut self, save: Sound) {
        self.saver.carried = self.with_later_sections(&save.known, &save.bytes);
        // A download that was put in the desktop's folder has a journal after its snapshot.
        self.saver.has_tail = save.bytes.len() > self.saver.carried.len();
        if self.saver.has_tail {
            self.journal.merge(&save.bytes);
        }
        (self.saver.stored, self.saver.base) = (Some(save.bytes), save.known);
        if let Ok(storage) = self.saver.storage() {
            self.collections.load(storage);
        }
    }

    /// Takes up what another tab or copy has saved. Returns whether that replaced the game on show.
    pub fn catch_up(&mut self) -> bool {
        !self.must_wait() && self.claim_and_merge() == Ok(true)
    }

    /// Returns the milliseconds until the next try, if another copy still has the right to write.
    pub(crate) fn try_to_take_over(&mut self) -> Option<u32> {
        if self.saver.is_waiting {
            self.catch_up();
        }
        self.saver.is_waiting.then_some(RETRY_MS)
    }

    /// Taking over now could move the place that is about to be signed.
    fn must_wait(&self) -> bool {
        self.saver.is_waiting && self.app.situation().awaits_name
    }

    fn claim_and_merge(&mut self) -> Result<bool, Fault> {
        if self.app.is_in_classroom() {
            return Ok(false);
        }
        self.saver.storage()?.claim()?;
        let has_taken_over = std::mem::take(&mut self.saver.is_waiting);
        self.journal.load(self.saver.storage()?);
        let (mut news, mut is_disturbed) = (None, false);
        if let Some(save) = self.saver.read(&mut news)? {
            let merged = self.app.catch_up(&self.saver.base, &save.known);
            is_disturbed = merged.expect("both were checked");
            self.adopt(save);
        }
        self.journal.exchange(self.app);
        if let Some(news) = news.or(is_disturbed.then_some(Word::PlayedElsewhere)) {
            self.notify(&news);
        }
        if has_taken_over {
            self.save();
        }
        Ok(is_disturbed)
    }

    /// Saves if that is due, and returns whether it was. There may then be a failure to show.
    pub fn save_if_due(&mut self) -> bool {
        let has_records = self.saver.may_write() && self.journal.is_due();
        let is_due = self.app.wants_saving() || has_records && !self.saver.has_failed;
        if is_due && self.must_wait() {
            self.snapshot();
        } else if is_due {
            self.save();
        }
        is_due
    }

    /// Stores whatever is new. False if that fails.
    pub fn save(&mut self) -> bool {
        let claim = self.claim_and_merge();
        let own = self.snapshot();
        let written = match self.saver.may_write() {
            true => claim.and_then(|_| self.write(own)),
            false => Ok(()),
        };
        self.saver.has_failed = written.is_err();
        self.app.saved(written.is_ok());
        if written == Err(Fault::Full) {
            self.notify(&Word::StorageFull);
        }
        written.is_ok()
    }

    /// The save goes last, so that whoever reads it finds all that it refers to. It goes whatever
    /// has become of the rest.
    fn write(&mut self, own: Vec<u8>) -> Result<(), Fault> {
        self.collections.store(self.saver.storage()?);
        if self.journal.store(self.saver.storage()?).is_err() {
            self.notify(&Word::JournalNotSaved);
        }
        let stored = self.saver.storage()?.read(Item::Save)?;
        let is_needed = match stored == self.saver.stored {
            true => own != self.saver.base || self.saver.has_tail,
            // Another tab's save, which is not taken up during an exercise, must stay.
            false => stored.is_none(),
        };
        if is_needed {
            let bytes = self.with_later_sections(&own, &self.saver.carried);
            self.saver.storage()?.write(Item::Save, &bytes)?;
            (self.saver.stored, self.saver.base) = (Some(bytes), own);
            self.saver.has_tail = false;
        }
        Ok(())
    }

    /// The unfinished games' moves reach the journal with it.
    fn snapshot(&mut self) -> Vec<u8> {
        let bytes = snapshot(self.app);
        self.journal.exchange(self.app);
        bytes
    }

    fn with_later_sections(&self, own: &[u8], stored: &[u8]) -> Vec<u8> {
        let mut buffer = vec![0; own.len() + stored.len()];
        let whole = self.app.carry_over(own, stored, &mut buffer);
        whole.unwrap_or(own).to_vec()
    }

    /// The snapshot and then the journal, which chips and earlier releases pass over.
    pub(crate) fn export_save(&mut self) {
        self.save();
        let own = self.snapshot();
        let mut bytes = self.with_later_sections(&own, &self.saver.carried);
        bytes.extend_from_slice(self.journal.bytes());
        // The name that the desktop looks for.
        self.platform.download("save.bin", bytes);
    }

    /// Replaces the games, winners and settings with those of a file that the player chose, and
    /// adds its journal to this one.
    pub fn import_save(&mut self, bytes: &[u8]) {
        if self.refuses_during_exercise() {
            return;
        }
        match self.saver.check(bytes.to_vec()) {
            Ok(save) => {
                self.leave_classroom();
                self.catch_up();
                self.app.restore(&save.known).expect("it was checked");
                self.saver.carried = self.with_later_sections(&save.known, bytes);
                self.journal.merge(bytes);
                self.journal.lend(self.app);
                self.save();
            }
            Err(RestoreError::Newer) => self.alert(&Word::NewerSaveFile),
            Err(_) => self.alert(&Word::NotSaveFile),
        }
    }
}

fn snapshot(app: &mut App) -> Vec<u8> {
    let mut buffer = [0; snapshot_capacity(SLOTS)];
    let bytes = app.snapshot(&mut buffer);
    bytes.expect("the capacity fits every snapshot").to_vec()
}

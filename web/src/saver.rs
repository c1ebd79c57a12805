//! Keeps the snapshot in the browser, without ever overwriting one that it has not taken up.
//!
//! Storage is a row of places. The save is in the first that holds nothing unreadable, so a damaged
//! or newer one stays where it is. Tabs share the place, and each takes up what another has stored.

use pixel_puzzles::mines::Slot;
use pixel_puzzles::{App, Host, RestoreError, inspect, snapshot_capacity};
use wasm_bindgen::prelude::*;

use crate::page::Page;
use crate::words::Word;
use crate::{SLOTS, Session};

#[derive(Default)]
pub(crate) struct Saver {
    place: u32,
    /// What the place held when this tab last read or wrote it.
    stored: Option<Vec<u8>>,
    /// The app's own snapshot at that time.
    kept: Vec<u8>,
    /// The player has been told that storage is forbidden.
    is_forbidden: bool,
}

impl Saver {
    pub(crate) fn start(app: &mut App, page: &Page) -> Self {
        let mut saver = Self {
            kept: snapshot(app),
            ..Self::default()
        };
        saver.take_up(app, page);
        saver
    }

    /// Stores a snapshot, unless it holds nothing new or another tab has stored a later one.
    pub(crate) fn save(&mut self, app: &mut App, page: &Page) {
        self.catch_up(app, page);
        if app.is_in_classroom() {
            return;
        }
        let snapshot = snapshot(app);
        if self.is_forbidden || snapshot == self.kept {
            return app.saved(true);
        }
        let is_stored = page.store(self.place, &snapshot).is_ok();
        app.saved(is_stored);
        if is_stored {
            (self.stored, self.kept) = (Some(snapshot.clone()), snapshot);
        } else {
            tell(app, &Word::StorageFull);
        }
    }

    pub(crate) fn catch_up(&mut self, app: &mut App, page: &Page) {
        // Restoring would end an exercise.
        if !app.is_in_classroom() && self.take_up(app, page) {
            tell(app, &Word::OtherTab);
        }
    }

    /// Restores the stored snapshot if it is news to this tab, and returns whether it was.
    fn take_up(&mut self, app: &mut App, page: &Page) -> bool {
        let mut unreadable = None;
        while !self.is_forbidden {
            match page.load(self.place) {
                Err(_) => {
                    self.is_forbidden = true;
                    tell(app, &Word::StorageForbidden);
                }
                Ok(Some(bytes)) if self.stored.as_ref() == Some(&bytes) => break,
                Ok(Some(bytes)) => {
                    if let Err(error) = check(&bytes) {
                        (self.place, unreadable) = (self.place + 1, Some(error));
                        continue;
                    }
                    app.restore(&bytes).expect("it was checked");
                    (self.stored, self.kept) = (Some(bytes), snapshot(app));
                    return true;
                }
                Ok(None) => {
                    // A game whose save has gone is stored anew.
                    if self.stored.take().is_some() {
                        self.kept.clear();
                    }
                    match unreadable {
                        Some(RestoreError::Newer) => tell(app, &Word::NewerSave),
                        Some(_) => tell(app, &Word::DamagedSave),
                        None => {}
                    }
                    break;
                }
            }
        }
        false
    }
}

#[wasm_bindgen]
impl Session {
    /// Replaces the games, winners and settings with those of a file that the player chose.
    pub fn import_save(&mut self, bytes: &[u8]) {
        if self.refuses_during_exercise() {
            return;
        }
        match check(bytes) {
            Ok(()) => {
                self.catch_up();
                self.app.restore(bytes).expect("it was checked");
                self.saver.save(&mut self.app, &self.page);
            }
            Err(RestoreError::Newer) => self.app.alert(&self.say(&Word::NewerSaveFile)),
            Err(_) => self.app.alert(&self.say(&Word::NotSaveFile)),
        }
    }
}

pub(crate) fn snapshot(app: &mut App) -> Vec<u8> {
    let mut buffer = [0; snapshot_capacity(SLOTS)];
    let bytes = app.snapshot(&mut buffer);
    bytes.expect("the capacity fits every snapshot").to_vec()
}

/// Tries a snapshot on an app that nobody sees, as a failure leaves a notice.
///
/// This host has every feature and the largest field, so whatever it drops is a later release's.
fn check(bytes: &[u8]) -> Result<(), RestoreError> {
    let mut slots = vec![Slot::EMPTY; SLOTS];
    let mut app = App::new(&mut slots, Host::new(Host::MIN_SIZE), 0);
    app.restore(bytes)?;
    inspect::notice(&app).map_or(Ok(()), |_| Err(RestoreError::Newer))
}

fn tell(app: &mut App, word: &Word) {
    app.notify(&word.text(app.settings().language));
}

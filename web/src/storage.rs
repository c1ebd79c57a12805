//! The browser's storage, which all tabs share and any may write.
//!
//! It has a row of places for a save. The first that holds nothing unreadable is used, so that a
//! damaged or newer save stays where a later version of the site looks for it.

use pixel_puzzles::GameKind;
use pixel_puzzles_hosting::{Fault, Item, Storage};

use crate::page::Page;

pub(crate) struct SiteStorage {
    page: Page,
    place: u32,
}

impl SiteStorage {
    pub(crate) fn new(page: Page) -> Self {
        Self { page, place: 0 }
    }

    fn name(&self, item: Item) -> String {
        match item {
            Item::Save if self.place == 0 => "save".into(),
            Item::Save => format!("save-{}", self.place),
            Item::Spare(number) => format!("save-{}", self.place + number),
            Item::Collection(GameKind::Mines) => "next-mines".into(),
            Item::Collection(_) => "next-sudoku".into(),
        }
    }
}

impl Storage for SiteStorage {
    fn claim(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    fn read(&mut self, item: Item) -> Result<Option<Vec<u8>>, Fault> {
        let read = self.page.load(&self.name(item));
        read.map_err(|_| Fault::Forbidden)
    }

    fn write(&mut self, item: Item, bytes: &[u8]) -> Result<(), Fault> {
        let written = self.page.store(&self.name(item), bytes);
        written.map_err(|_| Fault::Full)
    }

    fn remove(&mut self, item: Item) {
        self.page.remove(&self.name(item)).ok();
    }

    fn set_aside(&mut self) -> Result<Option<String>, Fault> {
        self.place += 1;
        Ok(None)
    }

    fn read_journal(&mut self) -> Result<Vec<u8>, Fault> {
        Ok(self.page.read_journal())
    }

    fn append_journal(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        self.page.append_journal(bytes).map_err(|_| Fault::Full)
    }

    fn replace_journal(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        self.page.replace_journal(bytes).map_err(|_| Fault::Full)
    }
}

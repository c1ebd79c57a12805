//! What outlives a game: settings and winners, and the bytes that they are kept in.

mod name;
mod settings;
pub(crate) mod snapshot;
mod winners;

pub(crate) use name::Name;
pub use settings::{Entry, Flood, Scaling, Settings};
pub use snapshot::{BufferTooSmall, RestoreError};
pub(crate) use winners::{PLACES, Ranking, Table, Winner};

use crate::bytes::{Reader, Writer};

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Profile {
    pub settings: Settings,
    /// The last name used; empty before the first.
    pub name: Name,
    pub tables: [Table; Ranking::COUNT],
}

impl Profile {
    pub const SAVED_LEN: usize =
        Settings::SAVED_LEN + Name::LEN + Ranking::COUNT * Table::SAVED_LEN;

    pub const fn new(settings: Settings) -> Self {
        Self {
            settings,
            name: Name::EMPTY,
            tables: [Table::EMPTY; _],
        }
    }

    pub fn table(&self, ranking: Ranking) -> &Table {
        &self.tables[ranking.index()]
    }

    pub fn table_mut(&mut self, ranking: Ranking) -> &mut Table {
        &mut self.tables[ranking.index()]
    }

    pub fn write(&self, writer: &mut Writer) {
        self.settings.write(writer);
        self.name.write(writer);
        self.tables.iter().for_each(|table| table.write(writer));
    }

    /// Reads a profile, and takes it over only if `keep`: a first pass checks, a second one keeps.
    pub fn read(&mut self, reader: &mut Reader, keep: bool) -> Option<()> {
        let (settings, name) = (Settings::read(reader)?, Name::read(reader)?);
        if keep {
            (self.settings, self.name) = (settings, name);
        }
        for table in &mut self.tables {
            let read = Table::read(reader)?;
            if keep {
                *table = read;
            }
        }
        Some(())
    }
}

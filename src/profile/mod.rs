//! What outlives a game: settings and winners, and the bytes that they are kept in.

#[cfg(feature = "full")]
mod merge;
mod name;
mod sections;
mod settings;
pub(crate) mod snapshot;
mod winners;

pub(crate) use name::Name;
pub(crate) use sections::{Loaded, Sections, tag};
pub use settings::{Entry, Flood, Hold, Scaling, Settings};
pub use snapshot::{BufferTooSmall, RestoreError};
pub(crate) use winners::{Order, PLACES, Place, Ranking, Table, Winner};

use crate::bytes::Writer;
use crate::text::Arg;

// Small fields first: see `App`. Padding beside the tables would have them built on the stack and
// then copied, so it goes between the settings and the name.
#[repr(C)]
pub(crate) struct Profile {
    pub settings: Settings,
    align: [u16; 0],
    /// The last name used; empty before the first.
    pub name: Name,
    pub tables: [Table; Ranking::COUNT],
}

impl Profile {
    /// The most bytes of the name's and the tables' sections.
    pub const SAVED_LEN: usize =
        Sections::HEADER + Name::LEN + Ranking::COUNT * (Sections::HEADER + Table::SAVED_LEN);

    pub const fn new(settings: Settings) -> Self {
        Self {
            settings,
            align: [],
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

    /// The figure that leads a table: a score, a time or a pace.
    pub fn best(&self, ranking: Ranking) -> Option<Arg<'static>> {
        Some(self.table(ranking).winners().first()?.figure(ranking.order))
    }

    /// Whether a section is the name or one of the tables.
    pub fn reads(tag: u8) -> bool {
        tag == tag::NAME || usize::from(tag.wrapping_sub(tag::TABLES)) < Ranking::COUNT
    }

    /// Writes the name and the tables. The settings' table writes the settings.
    pub fn write(&self, writer: &mut Writer) {
        writer.section(tag::NAME, &mut |writer| self.name.write(writer));
        for (tag, table) in (tag::TABLES..).zip(&self.tables) {
            if !table.is_empty() {
                writer.section(tag, &mut |writer| table.write(writer));
            }
        }
    }

    /// Checks the name and the tables, and takes them over only if `keep`.
    pub fn read(&mut self, sections: &Sections, keep: bool) -> Option<()> {
        let name = match sections.get(tag::NAME) {
            Some(mut reader) => Name::read(&mut reader)?,
            None => Name::EMPTY,
        };
        if keep {
            self.name = name;
        }
        for (tag, table) in (tag::TABLES..).zip(&mut self.tables) {
            let read = match sections.get(tag) {
                Some(mut reader) => Table::read(&mut reader)?,
                None => Table::EMPTY,
            };
            if keep {
                *table = read;
            }
        }
        Some(())
    }
}

//! Minesweeper's sections of a snapshot.

use super::descriptor::GAME_TAG;
use super::{MOST_CELLS, MinesScreen};
use crate::bytes::Writer;
use crate::mines::{Game, Saved};
use crate::profile::{Loaded, Sections};
use crate::screens::round::Round;

pub(crate) const fn saved_len(slots: usize) -> usize {
    let cells = if slots < MOST_CELLS {
        slots
    } else {
        MOST_CELLS
    };
    Sections::HEADER + Round::SAVED_LEN + Game::saved_len(cells)
}

impl MinesScreen<'_> {
    pub(super) fn write_sections(&self, writer: &mut Writer) {
        if let Some(round) = self.round.filter(|round| !round.over) {
            writer.section(GAME_TAG, &mut |writer| {
                round.write(writer);
                self.game.write(writer);
            });
        }
    }

    pub(super) fn read_sections(&mut self, sections: &Sections, keep: bool) -> Option<Loaded> {
        if keep {
            self.take_up(None, true);
            // With no round, a flood or a deal of the old field must not go on.
            self.game.retry();
        }
        if let Some(mut reader) = sections.get(GAME_TAG) {
            let (round, saved) = (Round::read(&mut reader)?, Saved::read(&mut reader)?);
            reader.is_empty().then_some(())?;
            if keep {
                if self.game.load(&saved).is_err() {
                    return Some(Loaded::Dropped);
                }
                self.round = Some(round);
            }
        }
        Some(Loaded::Whole)
    }
}

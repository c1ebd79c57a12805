//! Minesweeper's sections of a snapshot.

use super::custom::Custom;
use super::descriptor::{CLICKS_TAG, CUSTOM, GAME_TAG, MINES, SIZES_TAG, tier_of};
use super::{MOST_CELLS, MinesScreen};
use crate::bytes::{Reader, Writer};
use crate::edition::COMFORTS;
use crate::mines::{Game, Saved, Spec};
use crate::profile::{Loaded, Profile, Sections};
use crate::screens::round::Round;

pub(crate) const fn saved_len(slots: usize) -> usize {
    let cells = if slots < MOST_CELLS {
        slots
    } else {
        MOST_CELLS
    };
    3 * Sections::HEADER + Round::SAVED_LEN + Game::saved_len(cells) + 10 + 2
}

fn read_sizes(reader: &mut Reader) -> Option<(Spec, Custom)> {
    let last = Spec::new(reader.u8()?, reader.u8()?, reader.u16()?).ok()?;
    Some((last, Custom([reader.u16()?, reader.u16()?, reader.u16()?])))
}

impl MinesScreen<'_> {
    pub(super) fn write_sections(&self, writer: &mut Writer) {
        // Until the new field is touched, a restart has cost nothing, even if the power fails.
        let kept = self.dropped().filter(|round| !round.over);
        if let Some(round) = kept.or(self.round.as_ref()).filter(|round| !round.over) {
            writer.section(GAME_TAG, &mut |writer| {
                round.write(writer);
                self.game.write(writer);
            });
            if COMFORTS && let Some(clicks @ 1..) = self.game.saved_clicks() {
                writer.section(CLICKS_TAG, &mut |writer| writer.u16(clicks));
            }
        }
        if let Some(last) = self.last {
            writer.section(SIZES_TAG, &mut |writer| {
                writer.bytes(&[last.columns(), last.rows()]);
                writer.u16(last.mines());
                self.custom.0.iter().for_each(|&wish| writer.u16(wish));
            });
        }
    }

    pub(super) fn read_sections(&mut self, sections: &Sections, keep: bool) -> Option<Loaded> {
        let sizes = match sections.get(SIZES_TAG) {
            Some(mut reader) => Some(read_sizes(&mut reader)?),
            None => None,
        };
        if keep {
            self.last = sizes.map(|(last, _)| last);
            self.custom = sizes.map_or(Custom::new(), |(_, custom)| custom);
            self.forget_field();
            self.look_at_corner();
            // With no round, a flood or a deal of the old field must not go on.
            self.game.retry();
        }
        if let Some(mut reader) = sections.get(GAME_TAG) {
            let (round, saved) = (Round::read(&mut reader)?, Saved::read(&mut reader)?);
            reader.is_empty().then_some(())?;
            if keep {
                let clicks = sections
                    .get(CLICKS_TAG)
                    .filter(|_| COMFORTS)
                    .and_then(|mut reader| reader.u16());
                if self.game.load(&saved, clicks).is_err() {
                    return Some(Loaded::Dropped);
                }
                self.round = Some(round);
            }
        }
        Some(Loaded::Whole)
    }
}

/// Moves the custom table's winners whose size has a table of its own to that table.
pub(super) fn rehouse_winners(profile: &mut Profile) -> Option<()> {
    let custom = MINES.ranking(CUSTOM)?;
    let mut place = 0;
    while let Some(&winner) = profile.table(custom).winners().get(place) {
        match Spec::new(winner.columns, winner.rows, winner.mines).map_or(CUSTOM, tier_of) {
            CUSTOM => place += 1,
            tier => {
                let ranking = MINES.ranking(tier)?;
                profile.table_mut(custom).give_up(place);
                let table = profile.table_mut(ranking);
                table.enter(ranking.order, winner);
                table.played = table.played.saturating_add(1);
                table.won = table.won.saturating_add(1);
            }
        }
    }
    Some(())
}

//! What is said over a minefield or beside it, and where.

use super::MinesScreen;
use super::geometry::{Geometry, Shape};
use crate::edition::COACH;
use crate::mines::Status;
use crate::paint::Rect;
use crate::screens::layout::{Scene, Sheet};
use crate::screens::round::Round;
use crate::screens::shell::{Notice, Shell};
use crate::screens::target::Target;
use crate::text::{Arg, words};

/// Dealing is noticeable on a chip after this many slices.
const NOTICEABLE_SLICES: u8 = 6;

impl MinesScreen<'_> {
    /// The result, the progress of some work, a notice or a hint. `free` has nothing of weight in it.
    #[inline(never)]
    pub(super) fn sheet(
        &self,
        shell: &Shell,
        scene: &mut Scene,
        round: &Round,
        geometry: &Geometry,
        free: Rect,
    ) {
        let zones = self.zones(shell, geometry, free);
        let why = &[(Target::Hint, words::WHY)];
        let stop = &[(Target::Stop, words::STOP)];
        let slow = self.advisor.get().filter(|advisor| advisor.is_slow());
        let sheet = if round.result {
            // The last flood runs out first.
            if !self.game.is_flooding() {
                self.result(shell, scene, round, &zones[1..]);
            }
            return;
        } else if self.game.status() == Status::Dealing && self.slices >= NOTICEABLE_SLICES {
            // A slow panel could not keep up with a running figure.
            let percent = [Arg::Number(self.game.progress().into())];
            let text = match shell.host.slow_panel {
                true => scene.say(words::DEALING),
                false => scene.fill(words::SEARCHING, &percent),
            };
            Sheet::new(text, stop)
        } else if let Some(advisor) = slow.filter(|_| self.is_reckoning(shell)) {
            Sheet::new(
                scene.say(words::WORKING),
                &stop[..advisor.owes_a_hint().into()],
            )
        } else if let Some(text) = shell.notice_text(scene) {
            Sheet::new(text, &[])
        } else if (matches!(shell.notice, Some(Notice::Hint)) || COACH && !free.is_empty())
            && let Some(text) = self.sentence(scene)
        {
            // A press on the sentence asks why.
            let explains = self.hint.is_some_and(|hint| !hint.mines().is_empty());
            Sheet {
                target: if explains {
                    Target::Hint
                } else {
                    Target::Notice
                },
                // Where the tools have only icons, nothing else would offer that.
                buttons: &why[..(explains && scene.metrics.is_for_thumbs()).into()],
                ..Sheet::new(text, &[])
            }
        } else {
            return;
        };
        // Small print is better than hiding the cells that a hint speaks of.
        if !self.has_hint()
            || !(scene.try_sheet(&sheet, &zones[..4], true)
                || scene.try_sheet(&sheet, &zones[..4], false))
        {
            scene.sheet(&sheet, &zones);
        }
    }

    /// Where a sheet may go, best first: off the field, then off the cells that matter now.
    fn zones(&self, shell: &Shell, geometry: &Geometry, free: Rect) -> [Rect; 5] {
        // A result must leave the face free; a hint needs all the width that it can get.
        let (lattice, room) = match geometry.shape {
            Shape::Upright if self.has_hint() => (&geometry.lattice, shell.metrics.page),
            _ => (&geometry.lattice, geometry.room),
        };
        let width = room
            .w
            .min(lattice.area.w.max(34 * shell.metrics.font.height()));
        let away_from = |rect: Rect| {
            let mut zone = room.centered(width, room.h);
            let (above, below) = (rect.y - room.y, room.bottom() - rect.bottom());
            if above > below {
                zone.cut_top(above.min(room.h), 0)
            } else {
                zone.cut_bottom(below.min(room.h), 0)
            }
        };
        let place = |cell| lattice.cell(self.spot_of(shell, cell));
        let cursor = place(self.cursor);
        let mut matters = cursor;
        self.each_lit(&mut |cell| matters = matters.envelope(&place(cell)));
        let beside = Rect {
            x: lattice.area.right() + geometry.bar,
            w: room.right() - lattice.area.right() - geometry.bar,
            ..room
        };
        [
            free,
            geometry.aside,
            beside,
            away_from(matters),
            away_from(cursor),
        ]
    }
}

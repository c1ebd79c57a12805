//! What is said over a minefield or beside it, and where.

use super::MinesScreen;
use super::arrangement::Places;
use super::hint::{Hint, Search};
use super::viewport::Viewport;
use crate::paint::Rect;
use crate::screens::layout::{Scene, Sheet};
use crate::screens::round::Round;
use crate::screens::shell::{Notice, Shell};
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

const STOP: &[(Target, Phrase)] = &[(Target::Stop, words::STOP)];

impl Scene<'_> {
    /// Shows `sheet` in the first of `zones` where it reads well, or else where small print fits.
    pub(super) fn try_any_print(&mut self, sheet: &Sheet, zones: &[Rect]) -> bool {
        self.try_sheet(sheet, zones, true) || self.try_sheet(sheet, zones, false)
    }
}

impl MinesScreen<'_> {
    /// The result, the progress of some work, a notice or a hint.
    #[inline(never)]
    pub(super) fn lay_out_card(
        &self,
        shell: &Shell,
        scene: &mut Scene,
        round: &Round,
        places: &Places,
    ) {
        let [beside, clear, any] = self.zones(&places.viewport, &places.viewport.room, scene);
        if round.result {
            // The last flood runs out first.
            if !self.game.is_flooding() {
                self.result(shell, scene, round, places, &[beside, any]);
            }
        } else if let Some(sheet) = self.wait_or_notice(shell, scene) {
            scene.sheet(&sheet, &[places.free, beside, clear, places.aside, any]);
        } else if let Some(hint) = &self.hint {
            self.lay_out_hint(shell, scene, hint, places, &[beside, clear]);
        }
    }

    fn wait_or_notice(&self, shell: &Shell, scene: &mut Scene) -> Option<Sheet<'static>> {
        let is_slow = self.advisor.get().is_some_and(|advisor| advisor.is_slow());
        Some(match self.dealing_progress() {
            // A slow panel could not keep up with a running figure.
            Some(_) if shell.host.slow_panel => Sheet::new(scene.say(words::DEALING), STOP),
            Some(percent) => {
                let text = scene.fill(words::SEARCHING, &[Arg::Number(percent.into())]);
                Sheet::new(text, STOP)
            }
            None if is_slow && self.search != Search::Idle => {
                Sheet::new(scene.say(words::WORKING), STOP)
            }
            None if is_slow && self.wants_odds() => Sheet::new(scene.say(words::WORKING), &[]),
            None => Sheet::new(shell.notice_on_board(scene)?, &[]),
        })
    }

    /// It covers the tools only where there is no room `over_field`, and the cells that it speaks of
    /// only where not even small print fits elsewhere.
    fn lay_out_hint(
        &self,
        shell: &Shell,
        scene: &mut Scene,
        hint: &Hint,
        places: &Places,
        over_field: &[Rect],
    ) {
        let has_pages = hint.has_pages(&self.game);
        let sheet = Sheet::new(hint.sentence(&self.game, scene), &[]);
        let turning = |target| Sheet {
            target: if has_pages { target } else { Target::Notice },
            ..sheet
        };
        // In a room of its own it stays until the next move, and elsewhere until the next press.
        if scene.try_sheet(&turning(Target::Why), &[places.free], true)
            || !matches!(shell.notice, Some(Notice::Hint))
        {
            return;
        }
        // Over the field it turns no page, as the next may lie elsewhere, and a second press dig.
        if scene.try_sheet(&sheet, over_field, true) {
            return;
        }
        // Here it stands in for the button that it may cover.
        let sheet = turning(Target::Hint);
        let [beside, clear, any] = self.zones(&places.viewport, &places.hint_bounds, scene);
        let zones = [places.free, places.aside, beside, clear, any];
        if !scene.try_any_print(&sheet, &zones[..4]) {
            scene.sheet(&sheet, &zones);
        }
    }

    /// The parts of `room` that are beside the field, clear of the hint, and clear of the cursor.
    fn zones(&self, viewport: &Viewport, room: &Rect, scene: &Scene) -> [Rect; 3] {
        let cursor = viewport.place_of(self.cursor);
        let matters = self.hint.as_ref().map_or(cursor, |Hint { bounds, .. }| {
            let (first, last) = (viewport.place_of(bounds.0), viewport.place_of(bounds.1));
            cursor.envelope(&first).envelope(&last)
        });
        let field = viewport.lattice.area;
        let width = room.w.min(field.w.max(34 * scene.metrics.font.height()));
        let away_from = |rect: Rect| {
            let mut zone = room.centered(width, room.h);
            let (above, below) = (rect.y - room.y, room.bottom() - rect.bottom());
            match above > below {
                true => zone.cut_top(above.min(room.h), 0),
                false => zone.cut_bottom(below.min(room.h), 0),
            }
        };
        let x = field.right() + viewport.bar;
        let beside = Rect::new(x, room.y, room.right() - x, room.h);
        [beside, away_from(matters), away_from(cursor)]
    }
}

//! What is said over a minefield or beside it, and where.

use super::MinesScreen;
use super::arrangement::Places;
use super::hint::{Hint, Search};
use crate::paint::Rect;
use crate::screens::layout::{Scene, Sheet};
use crate::screens::round::Round;
use crate::screens::shell::{Notice, Shell};
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

const STOP: &[(Target, Phrase)] = &[(Target::Stop, words::STOP)];

/// Where a card may go, best first: off the field, then off the cells that matter now.
type Zones = [Rect; 5];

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
        let zones = self.zones(shell, places);
        if round.result {
            // The last flood runs out first.
            if !self.game.is_flooding() {
                self.result(shell, scene, round, places, &zones[1..]);
            }
        } else if let Some(sheet) = self.wait_or_notice(shell, scene) {
            scene.sheet(&sheet, &zones);
        } else if let Some(hint) = &self.hint
            && (matches!(shell.notice, Some(Notice::Hint)) || !places.free.is_empty())
        {
            self.lay_out_hint(scene, hint, &zones);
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
            None => Sheet::new(shell.notice_text(scene)?, &[]),
        })
    }

    /// A press on the sentence turns its page.
    fn lay_out_hint(&self, scene: &mut Scene, hint: &Hint, zones: &Zones) {
        let has_pages = hint.has_pages(&self.game);
        let label = hint.next_label(&self.game).unwrap_or(words::HINT);
        // Where the tools have only icons, nothing else would offer that.
        let button = [(Target::Why, label)];
        let has_button = has_pages && scene.metrics.is_for_thumbs();
        let sheet = Sheet {
            target: match has_pages {
                false => Target::Notice,
                // With no room of its own, it may cover the hint's button, and stands in for that.
                true if zones[0].is_empty() => Target::Hint,
                true => Target::Why,
            },
            buttons: if has_button { &button } else { &[] },
            ..Sheet::new(hint.sentence(&self.game, scene), &[])
        };
        // Small print is better than hiding the cells that it speaks of.
        let clear = &zones[..4];
        if !scene.try_sheet(&sheet, clear, true) && !scene.try_sheet(&sheet, clear, false) {
            scene.sheet(&sheet, zones);
        }
    }

    fn zones(&self, shell: &Shell, places: &Places) -> Zones {
        let viewport = &places.viewport;
        let cursor = viewport.place_of(self.cursor);
        // A result must leave the face free, so only a hint spreads further.
        let (room, matters) = match &self.hint {
            Some(Hint { bounds, .. }) => {
                let (first, last) = (viewport.place_of(bounds.0), viewport.place_of(bounds.1));
                (places.hint_bounds, cursor.envelope(&first).envelope(&last))
            }
            None => (viewport.room, cursor),
        };
        let field = viewport.lattice.area;
        let width = room.w.min(field.w.max(34 * shell.metrics.font.height()));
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
        [
            places.free,
            places.aside,
            beside,
            away_from(matters),
            away_from(cursor),
        ]
    }
}

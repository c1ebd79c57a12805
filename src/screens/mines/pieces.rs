//! The pieces of the Minesweeper screen, which an [arrangement](super::arrangement) places.

use super::arrangement::{Arrangement, Places};
use super::viewport::{Framing, Viewport};
use super::{MinesScreen, MinesTarget};
use crate::edition::ANY_SIZE;
use crate::input::Click;
use crate::mines::Status;
use crate::paint::minefield::{Fixture, Gauge, Mood};
use crate::paint::{Look, Rect};
use crate::screens::layout::{Scene, Tool, Tools};
use crate::screens::play::Play;
use crate::screens::round::Round;
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::Arg;

pub(super) struct Pieces<'a> {
    pub screen: &'a MinesScreen<'a>,
    pub round: &'a Round,
    pub framing: Framing<'a>,
    pub tools: &'a [Tool],
}

/// Where the two counters and the face go.
pub(super) struct Dashboard {
    pub mines: Rect,
    pub face: Rect,
    pub clock: Rect,
}

impl MinesScreen<'_> {
    /// Lays out all but the cards.
    #[inline(never)] // Nor is `lay_out_card`, so that their locals are not on the stack together.
    pub(super) fn arrange(&self, shell: &Shell, scene: &mut Scene, round: &Round) -> Places {
        let mut tools = Tools::new();
        self.tools(shell, &mut tools);
        let pieces = Pieces {
            screen: self,
            round,
            framing: self.framing(shell),
            tools: &tools,
        };
        (Arrangement::of(&pieces.framing).lay_out)(&pieces, scene)
    }
}

impl Pieces<'_> {
    /// The flag switch if there is one, the hint and the winners.
    pub fn first_tools(&self) -> &[Tool] {
        let count = 2 + usize::from(self.framing.shell.host.has_touch());
        self.tools.get(..count).unwrap_or(self.tools)
    }

    /// The cells, and their scroll bars at `distance` from them.
    pub fn field(&self, scene: &mut Scene, viewport: &Viewport, distance: i32) {
        viewport.lay_out(scene, self.framing.variant(), distance);
    }

    /// The counters and the face. It follows [`Self::field`].
    pub fn dashboard(&self, scene: &mut Scene, places: &Dashboard) {
        let style = self.framing.shell.settings().style;
        let face = Fixture::Face(style, self.mood(&scene.picture.lattice.area));
        let target = Target::Mines(MinesTarget::Face);
        scene.put(places.face, Look::Mines(face), Some(target));
        // More than a day of seconds is more than anyone needs to know. The narrowest clock has four digits.
        let most = if ANY_SIZE && places.clock.w < 20 {
            9_999
        } else {
            99_999
        };
        let seconds = self.round.seconds().min(most) as i32;
        for (area, gauge, count) in [
            (places.mines, Gauge::Mines, self.screen.game.mines_left()),
            (places.clock, Gauge::Seconds, seconds),
        ] {
            let template: &[u8] = if count < 0 { b"-%1" } else { b"%1" };
            let text = scene.compose(template, &[Arg::Number(count.unsigned_abs())]);
            let font = scene.fit(text, scene.metrics.heading(), &area);
            let look = Look::Mines(Fixture::Counter(style, gauge));
            scene.push(area, look, font, text, None);
        }
    }

    fn mood(&self, field: &Rect) -> Mood {
        // A press that slides over the field counts as one on it.
        let pointer = &self.framing.shell.pointer;
        let is_pressed = pointer.press().is_some_and(|(point, click)| {
            click != Click::Right && field.contains(pointer.hover().unwrap_or(point))
        });
        match self.screen.game.status() {
            Status::Lost => Mood::Lost,
            _ if self.round.over => Mood::Won,
            Status::Dealing => Mood::Tense,
            _ if is_pressed => Mood::Tense,
            _ => Mood::Calm,
        }
    }
}

//! What stands beside or below the framed field: the tools, the level and the standing.

use crate::paint::minefield::Fixture;
use crate::paint::{Emphasis, Font, Icon, Look, Rect, Text};
use crate::screens::layout::{Scene, Tool, Tools};
use crate::screens::mines::descriptor::MINES;
use crate::screens::mines::pieces::Pieces;
use crate::screens::play::Play;
use crate::screens::round::Standing;
use crate::screens::target::Target;
use crate::text::{Arg, words};

impl Pieces<'_> {
    /// The first of the tools that have an icon, and the menu: `most` in all.
    pub(super) fn tools_with_icons(&self, most: i32) -> Tools {
        let mut tools = Tools::new();
        let menu = Tool::new(Target::Menu, words::MENU).with(Icon::Menu);
        let with_icons = self.tools.iter().filter(|tool| tool.icon.is_some());
        for tool in with_icons.take(most.max(1) as usize - 1).chain([&menu]) {
            tool.add_to(&mut tools);
        }
        tools
    }

    /// A tool with its icon and its label, or else whichever fits. If the label that does not would
    /// have said that the tool ends the ranking, a struck cup says so.
    pub(super) fn tool(&self, scene: &mut Scene, area: Rect, tool: &Tool) {
        let (text, small) = (scene.say(tool.label), scene.metrics.small());
        let least = Font::up_to(small.height().min(16).max(small.height() * 7 / 8));
        let fits = |font, icon| scene.button_width(text, font, icon) <= area.w;
        if !fits(small, true) && fits(least, false) && area.w >= 2 * area.h {
            return scene.button_in(small, area, tool.target, text, None, tool.emphasis);
        }
        let is_bare = !fits(small, true);
        scene.snug_tool(area, tool);
        if is_bare && tool.ends_ranking && tool.emphasis != Emphasis::Dim {
            let (side, mut corner) = (area.short_side() * 2 / 5, area.inset(area.h / 20));
            let corner = corner.cut_top(side, 0).cut_right(side, 0);
            scene.put(corner, Look::Mines(Fixture::Unranked), None);
        }
    }

    /// The level, the place of the field in its file, or that it is a day's.
    pub(super) fn level(&self, scene: &mut Scene) -> Text {
        let place = match self.round.standing {
            Standing::File => self.framing.shell.say_place_in_file(scene),
            // A new field keeps the last one's log until it is dug.
            #[cfg(feature = "full")]
            _ if self.screen.game.first_dig().is_some() => self.framing.shell.say_daily(scene),
            _ => None,
        };
        let tier = MINES.tier(self.screen.level());
        place.unwrap_or(scene.say(tier.map_or(MINES.name, |tier| tier.name)))
    }

    /// The time to beat, or why there is none.
    pub(super) fn standing(&self, scene: &mut Scene) -> Text {
        let (profile, mut blank) = (&self.framing.shell.profile, [Arg::Number(0)]);
        let best = self.screen.ranking().and_then(|table| profile.best(table));
        let standing = match (self.round.standing, &best) {
            (Standing::Ranked, Some(best)) => {
                Arg::Filled(&words::BEST, core::slice::from_ref(best))
            }
            (Standing::Ranked, None) => Arg::Latin1(b""),
            _ => self.screen.verdict(self.round, &mut blank),
        };
        scene.compose(b"%1", &[standing])
    }
}

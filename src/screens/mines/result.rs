//! What is said when a game of Minesweeper has ended.

use super::arrangement::Places;
use super::{MinesScreen, MinesTarget};
use crate::edition::COMFORTS;
use crate::mines::Status;
use crate::paint::{Rect, Text};
use crate::screens::layout::{Scene, Sheet};
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

/// How the text of a win is set out.
pub(super) struct Figures {
    /// With blanks for the headline, the time, the pace, the effort and the ranking.
    template: &'static [u8],
    /// How many of its lines stand out.
    heads: u8,
    pace: Phrase,
    effort: Phrase,
}

impl Figures {
    pub const COMPACT: Self = Self {
        template: b"%1\t%2 s\n%3%4\n%5",
        heads: 1,
        pace: words::PACE,
        effort: words::CLICKS,
    };
}

#[cfg(feature = "coach")]
impl Figures {
    const NARROW: Self = Self {
        template: b"%1\n%2 s\n%3%4\n%5",
        heads: 2,
        ..Self::COMPACT
    };
    const TABLE: Self = Self {
        pace: words::PACE_IN_FULL,
        effort: words::CLICKS_IN_FULL,
        ..Self::NARROW
    };
    const WIDE: Self = Self {
        template: b"%1 %2 s\n%3%4\n%5",
        heads: 1,
        pace: words::PACE_IN_LINE,
        effort: words::CLICKS_IN_LINE,
    };

    pub fn suiting(zone: &Rect, metrics: &crate::screens::layout::Metrics) -> &'static Self {
        match zone.h > zone.w {
            true if zone.w >= 9 * metrics.font.height() => &Self::TABLE,
            true => &Self::NARROW,
            false if metrics.is_roomy() => &Self::WIDE,
            false => &Self::COMPACT,
        }
    }
}

impl MinesScreen<'_> {
    /// Shows the result in the tools' place, or else in the first of `zones` that has room for it.
    pub(super) fn result(
        &self,
        shell: &Shell,
        scene: &mut Scene,
        round: &Round,
        places: &Places,
        zones: &[Rect],
    ) {
        let (ok, new) = (round.ok_button(), (Target::New, words::NEW));
        let retry = (Target::Mines(MinesTarget::Retry), words::RETRY);
        let onward = match shell.next_board() {
            Some(_) if round.standing != Standing::Ranked => (Target::Next, words::NEXT),
            _ => new,
        };
        let (won, lost) = ([ok, onward], [new, retry, ok, (Target::Undo, words::UNDO)]);
        let sheet = if self.game.status() == Status::Won {
            let text = self.triumph(scene, round, places.figures);
            Sheet::new(text, &won).headed(places.figures.heads)
        } else {
            // On the smallest displays, undo is in the game menu.
            let has_undo = self.can_take_back() && scene.metrics.font.height() >= 13;
            let buttons = if has_undo { &lost[..] } else { &lost[..3] };
            Sheet::new(self.verdict_on_loss(scene), buttons).headed(1)
        };
        #[cfg(feature = "full")]
        let buttons = &shell.with_review(sheet.buttons);
        #[cfg(feature = "full")]
        let sheet = Sheet { buttons, ..sheet };
        // Small print is better than hiding the field.
        let centered = places.aside.h > places.aside.w;
        let aside = [places.aside];
        if !scene.try_any_print(&Sheet { centered, ..sheet }, &aside) {
            scene.sheet(&sheet, zones);
        }
    }

    #[inline(never)]
    fn triumph(&self, scene: &mut Scene, round: &Round, figures: &'static Figures) -> Text {
        let three_bv = u32::from(self.three_bv);
        let a_second = (three_bv * 100_000 / round.ms.max(1)).min(99_999);
        let pace_args = [Arg::Number(three_bv), Arg::Decimal(a_second, 2)];
        let clicks = u32::from(self.game.clicks().unwrap_or(0));
        let effort_args = [
            Arg::Number(clicks),
            Arg::Number(three_bv * 100 / clicks.max(1)),
            // Both languages make a plural so.
            Arg::Latin1(if clicks == 1 { b"" } else { b"s" }),
        ];
        let mut blank = [Arg::Number(0)];
        let args = [
            Arg::Phrase(round.headline(words::CLEARED)),
            Arg::Decimal(round.ms / 10, 2),
            Arg::Filled(&figures.pace, &pace_args),
            if COMFORTS && clicks > 0 {
                Arg::Filled(&figures.effort, &effort_args)
            } else {
                Arg::Latin1(b"")
            },
            self.verdict(round, &mut blank),
        ];
        scene.compose(figures.template, &args)
    }

    /// The fatal cell's odds before the loss, and the best that any cell had.
    fn review(&self) -> Option<(u8, u8)> {
        let odds = &self
            .advisor
            .get()
            .filter(|advisor| advisor.is_exact())?
            .odds;
        odds.percent(self.game.fatal_cell()?)
            .zip(odds.percent(odds.safest()?))
    }

    fn verdict_on_loss(&self, scene: &mut Scene) -> Text {
        let cleared = [Arg::Number(self.game.cleared().into())];
        let boom = Arg::Filled(&words::EXPLODED, &cleared);
        let Some((fatal, best)) = self.review() else {
            return scene.compose(b"%1", &[boom]);
        };
        let verdict = match best {
            0 => &words::A_BLUNDER,
            _ if best < fatal => &words::A_POOR_GUESS,
            _ => &words::BAD_LUCK,
        };
        let odds = [fatal.into(), best.into()].map(Arg::Number);
        scene.compose(b"%1%2", &[boom, Arg::Filled(verdict, &odds)])
    }
}

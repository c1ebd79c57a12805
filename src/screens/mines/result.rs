//! What is said when a game of Minesweeper has ended.

use super::MinesScreen;
use super::MinesTarget;
use crate::edition::{COACH, COMFORTS};
use crate::mines::Status;
use crate::paint::{Rect, Text};
use crate::screens::layout::{Scene, Sheet};
use crate::screens::round::Round;
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Arg, words};

impl MinesScreen<'_> {
    /// Shows the result in the first of `zones` that has room for it.
    pub(super) fn result(&self, shell: &Shell, scene: &mut Scene, round: &Round, zones: &[Rect]) {
        let (ok, new) = (round.ok_button(), (Target::New, words::NEW));
        let (retry, undo) = (
            (Target::Mines(MinesTarget::Retry), words::RETRY),
            (Target::Undo, words::UNDO),
        );
        let (won, lost) = ([ok, new], [new, retry, ok, undo]);
        let aside = zones.first().copied().unwrap_or_default();
        let sheet = if self.game.status() == Status::Won {
            let (text, heads) = self.triumph(scene, round, aside);
            Sheet::new(text, &won).headed(heads)
        } else {
            // On the smallest displays, undo is in the game menu.
            let count = 3 + usize::from(COACH && shell.metrics.font.height() >= 13);
            Sheet::new(self.verdict_on_loss(scene), &lost[..count]).headed(1)
        };
        // Small print is better than hiding the field.
        let beside = Sheet {
            centered: aside.h > aside.w,
            ..sheet
        };
        let fits = |scene: &mut Scene, well| COACH && scene.try_sheet(&beside, &[aside], well);
        if !(fits(scene, true) || fits(scene, false)) {
            scene.sheet(&sheet, zones);
        }
    }

    /// The text of a win in a shape that suits `zone`, and how many of its lines stand out.
    #[inline(never)]
    fn triumph(&self, scene: &mut Scene, round: &Round, zone: Rect) -> (Text, u8) {
        let (template, heads, pace, effort) = match (zone.w, zone.h) {
            (w, h) if COACH && h > w && w >= 9 * scene.metrics.font.height() => (
                b"%1\n%2 s\n%3%4\n%5",
                2,
                &words::PACE_IN_FULL,
                &words::CLICKS_IN_FULL,
            ),
            (w, h) if scene.metrics.is_roomy() && w > h => (
                b"%1 %2 s\n%3%4\n%5",
                1,
                &words::PACE_IN_LINE,
                &words::CLICKS_IN_LINE,
            ),
            (w, h) if COACH && h > w => (b"%1\n%2 s\n%3%4\n%5", 2, &words::PACE, &words::CLICKS),
            _ => (b"%1\t%2 s\n%3%4\n%5", 1, &words::PACE, &words::CLICKS),
        };
        let three_bv = u32::from(self.three_bv);
        let a_second = (three_bv * 100_000 / round.ms.max(1)).min(99_999);
        let pace_args = [Arg::Number(three_bv), Arg::Decimal(a_second, 2)];
        let clicks = u32::from(self.game.clicks().unwrap_or(0));
        let effort_args = [clicks, three_bv * 100 / clicks.max(1)].map(Arg::Number);
        let mut blank = [Arg::Number(0)];
        let args = [
            Arg::Phrase(round.headline(words::CLEARED)),
            Arg::Decimal(round.ms / 10, 2),
            Arg::Filled(pace, &pace_args),
            if COMFORTS && clicks > 0 {
                Arg::Filled(effort, &effort_args)
            } else {
                Arg::Latin1(b"")
            },
            round.verdict(self.is_worthy(), &mut blank),
        ];
        (scene.compose(template, &args), heads)
    }

    /// The fatal cell's odds before the loss, and the best that any cell had.
    pub fn review(&self) -> Option<(u8, u8)> {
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

//! What is said beside the Sudoku board: notices, hints and the result.

use super::view::LONGEST_SHOWN;
use super::walk::Tutor;
use super::{Sitting, sentence};
use crate::edition::{COACH, SHARING};
use crate::paint::Rect;
use crate::screens::layout::{Scene, Sheet};
use crate::screens::shell::{Notice, Shell};
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

/// After this many slices, the wait for an aid is shown.
const NOTICEABLE_SLICES: u8 = 4;

#[inline(never)] // Measured: it takes less flash.
fn minus<'a>(cost: &'a [Arg<'a>; 1]) -> Arg<'a> {
    match cost {
        [Arg::Number(0)] => cost[0],
        _ => Arg::Filled(&words::LESS, cost),
    }
}

impl Sitting {
    /// The first zone is free, and the second holds the tools.
    #[inline(never)]
    pub(super) fn notice(&self, shell: &Shell, scene: &mut Scene, zones: [Rect; 2]) {
        if let Some(text) = shell.notice_text(scene) {
            return scene.sheet(&Sheet::new(text, &[]), &zones);
        }
        if COACH && self.awaited.is_some() && self.slices >= NOTICEABLE_SLICES {
            let text = match self.tutor.get() {
                Some(Tutor::Seeking(prover)) if !shell.host.slow_panel => {
                    scene.fill(words::THINKING, &[Arg::Number(prover.percent().into())])
                }
                _ => scene.say(words::WORKING),
            };
            let sheet = Sheet::new(text, &[(Target::Stop, words::STOP)]);
            return scene.sheet(
                &Sheet {
                    remark: true,
                    ..sheet
                },
                &zones,
            );
        }
        let (apply, em) = (
            (Target::Hint, words::APPLY_HINT),
            scene.metrics.font.height(),
        );
        // A narrow card has no room for the page's number beside the name.
        let first_page = self.walk().is_none_or(|walk| walk.page == 0);
        let titled = COACH && em >= 13 && (first_page || zones[1].w >= 9 * em);
        let (text, first) = if let Some(walk) = self.walk() {
            let why = (
                Target::Why,
                if walk.page == 0 {
                    words::WHY
                } else {
                    words::NEXT
                },
            );
            (
                walk.text(scene, titled, false),
                if walk.has_more() { why } else { apply },
            )
        } else if let Some(step) = self.step() {
            (sentence::sentence(scene, step), apply)
        } else {
            return;
        };
        let turned = scene.metrics.is_roomy() && !first_page;
        let buttons: &[_] = match (first.0 == apply.0, turned) {
            (true, false) => &[apply],
            (true, true) => &[apply, (Target::Previous, words::PREVIOUS)],
            (false, false) => &[first, apply],
            (false, true) => &[first, (Target::Previous, words::PREVIOUS), apply],
        };
        let mut sheet = Sheet {
            buttons,
            ..Sheet::new(text, &[]).headed(titled.into())
        };
        // It may hide the tools only until the player goes on, unless a press on it brings them back.
        let roomy = scene.metrics.is_roomy();
        let may_hide = matches!(shell.notice, Some(Notice::Hint)) || roomy;
        // Beside a large board it keeps its font and its shape from page to page.
        let skipped = usize::from(roomy && !scene.metrics.is_tall());
        let zones = &zones[skipped..1 + usize::from(may_hide)];
        if scene.try_sheet(&sheet, zones, true)
            || !may_hide
            || roomy && scene.try_sheet(&sheet, zones, false)
        {
            return;
        }
        // The card stands in for its first button.
        (sheet.target, sheet.buttons) = (first.0, &[]);
        if let Some(walk) = self.walk() {
            scene.picture.forget(&mut sheet.text);
            sheet.text = walk.text(scene, titled, true);
        }
        scene.sheet(&sheet, zones);
    }

    /// The buttons that lead on from a game that is over.
    pub(super) fn ways_on(&self, shell: &Shell, zone: Rect) -> [Option<(Target, Phrase)>; 2] {
        let wide = zone.w > 9 * shell.metrics.font.height();
        let next = shell.next_board.filter(|_| SHARING);
        [
            next.map(|_| {
                (
                    Target::Next,
                    if wide {
                        words::NEXT_PUZZLE
                    } else {
                        words::NEXT
                    },
                )
            }),
            Some((Target::New, if wide { words::NEW_GAME } else { words::NEW })),
        ]
    }

    #[inline(never)]
    pub(super) fn result(&self, shell: &Shell, scene: &mut Scene, zone: Rect) {
        let time = Arg::Time(self.round.seconds().min(LONGEST_SHOWN));
        let (score, mut blank) = (self.game.score(self.round.seconds()), [Arg::Number(0)]);
        let [time_cost, aid_cost] =
            [score.time, score.aids].map(|cost| [Arg::Number(cost.min(99_999))]);
        let total = [Arg::Number(score.total())];
        // On a narrow card the time has a line of its own.
        let narrow = COACH
            && zone.w < 8 * scene.metrics.font.height()
            && zone.h > 14 * scene.metrics.font.height();
        let breakdown = [
            Arg::Number(score.base),
            minus(&time_cost),
            minus(&aid_cost),
            total[0],
            self.round.verdict(true, &mut blank),
            if narrow { Arg::Latin1(b"") } else { time },
        ];
        let (large, scored) = (
            COACH && zone.h > 14 * scene.metrics.font.height(),
            shell.policy.keeps_score(),
        );
        let parts = [
            Arg::Phrase(self.round.headline(words::SOLVED)),
            match (scored, large) {
                (false, _) => time,
                (true, true) => Arg::Filled(&words::POINTS, &total),
                (true, false) => total[0],
            },
            if scored {
                Arg::Filled(&words::BREAKDOWN, &breakdown)
            } else {
                Arg::Latin1(b"")
            },
            time,
        ];
        let template: &[u8] = match large {
            true if narrow && scored => b"%1\n%2\n%4%3",
            true => b"%1\n%2%3",
            false => b"%1\t%2%3",
        };
        let text = scene.compose(template, &parts);
        let [next, new] = self.ways_on(shell, zone);
        let ok = self.round.ok_button();
        let buttons = [ok, next.or(new).unwrap_or(ok)];
        let sheet = Sheet {
            centered: true,
            ..Sheet::new(text, &buttons[..1 + usize::from(scored)]).headed(1 + u8::from(large))
        };
        scene.sheet(&sheet, &[zone]);
    }
}

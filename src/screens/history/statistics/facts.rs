//! A series' figures, as tiles or as lines.

use super::summary::Summary;
use crate::GameKind;
use crate::paint::{Align, Emphasis, Ink, Look, Text};
use crate::screens::history::{game_target, say};
use crate::screens::layout::Column;
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

struct Fact {
    name: Phrase,
    figure: Option<Arg<'static>>,
    /// What is written around the figure.
    unit: Option<&'static Phrase>,
    /// The game that it is of.
    game: Option<Target>,
}

fn facts(summary: &Summary, game: GameKind) -> [Fact; 6] {
    let fact = |name, figure| Fact {
        name,
        figure,
        unit: None,
        game: None,
    };
    let rounded =
        |total: u64, count: u32| (2 * total + u64::from(count)).checked_div(2 * u64::from(count));
    let mean = |name, total: u64, games| Fact {
        unit: Some(&words::STATISTICS_A_GAME),
        ..fact(
            name,
            rounded(100 * total, games).map(|mean| Arg::Decimal(mean as u32, 2)),
        )
    };
    let rate = rounded(1000 * u64::from(summary.wins), summary.games);
    let [fifth, sixth] = match game {
        GameKind::Mines => {
            let pace = Arg::Decimal(say::pace(summary.three_bv, summary.ms), 2);
            [
                fact(words::FACT_PACE, summary.best.map(|_| pace)),
                mean(
                    words::STATISTICS_NEEDLESS,
                    summary.needless_guesses,
                    summary.reviewed,
                ),
            ]
        }
        _ => [
            mean(words::STATISTICS_HINTS, summary.hints, summary.games),
            mean(words::FACT_WRONG, summary.mistakes, summary.reviewed),
        ],
    };
    [
        fact(words::STATISTICS_GAMES, Some(Arg::Number(summary.games))),
        Fact {
            unit: Some(&words::AS_PERCENT),
            ..fact(
                words::STATISTICS_WIN_RATE,
                rate.map(|rate| Arg::Decimal(rate as u32, 1)),
            )
        },
        Fact {
            game: summary.best.map(|(_, number)| game_target(number)),
            ..fact(
                words::STATISTICS_BEST,
                summary.best.map(|(ms, _)| say::time(game, ms)),
            )
        },
        fact(
            words::STATISTICS_MEDIAN,
            summary.median_ms.map(|ms| say::time(game, ms)),
        ),
        fifth,
        sixth,
    ]
}

pub(super) fn lay_out(column: &mut Column, summary: &Summary, game: GameKind) {
    let facts = facts(summary, game);
    match column.scene.metrics.is_roomy() {
        true => tiles(column, &facts),
        false => facts.iter().for_each(|fact| line(column, fact)),
    }
}

impl Fact {
    fn figure(&self) -> Arg<'_> {
        match (&self.figure, self.unit) {
            (Some(figure), Some(unit)) => Arg::Filled(unit, core::slice::from_ref(figure)),
            (Some(figure), None) => *figure,
            (None, _) => Arg::Latin1(b"-"),
        }
    }
}

fn tiles(column: &mut Column, facts: &[Fact]) {
    let metrics = column.scene.metrics;
    let (large, small, gap) = (metrics.heading(), metrics.small(), metrics.gap);
    let across = if column.width() >= 26 * metrics.font.height() {
        3
    } else {
        2
    };
    let lines = large.height() + small.height();
    for facts in facts.chunks(across as usize) {
        let row = column.row(lines + 2 * gap, gap);
        let scene = &mut *column.scene;
        for (index, fact) in (0..).zip(facts) {
            let area = row.part(across, 1, index, gap);
            match fact.game {
                Some(game) => scene.button(area, game, Text::NONE, None, Emphasis::Row),
                None if row.is_empty() => {}
                None => scene.put(area, Look::Card(Ink::PAPER), None),
            }
            if !row.is_empty() {
                let mut room = area.centered(area.w - 2 * metrics.font.padding(), lines);
                let figure = scene.compose(b"%1", &[fact.figure()]);
                let name = (
                    room.cut_top(small.height(), 0),
                    scene.say(fact.name),
                    small,
                    Ink::MUTED,
                );
                let ink = if fact.game.is_some() {
                    Ink::ACCENT
                } else {
                    Ink::TEXT
                };
                for (area, text, font, ink) in [name, (room, figure, large, ink)] {
                    match fact.game {
                        Some(_) => scene.caption(area, text, font, ink),
                        None => scene.label(area, text, font, ink, Align::Left),
                    }
                }
            }
        }
    }
}

fn line(column: &mut Column, fact: &Fact) {
    let text = column
        .scene
        .compose(b"%1\t%2", &[Arg::Phrase(fact.name), fact.figure()]);
    match fact.game {
        Some(game) => _ = column.button(game, text, Emphasis::Plain),
        None => column.line(text, column.scene.metrics.font, Ink::TEXT, Align::Left),
    }
}

//! The winners' page, a table at a time.

use super::{LEVELS, game_name};
use crate::GameKind;
use crate::paint::{Align, Ink, Look, Text};
use crate::profile::{PLACES, Ranking, Winner};
use crate::screens::layout::{Column, Scene};
use crate::screens::{Page, Screens, Shell, Target};
use crate::text::{Arg, words};

/// Opens the table of the game at hand.
pub(super) fn open(screens: &mut Screens) {
    if let Some(game) = screens.game().or(screens.games.get(GameKind::Mines)) {
        screens.shell.go(Page::Winners(game.ranking(), None));
    }
}

pub(super) fn turn(screens: &mut Screens, from: Ranking, forward: bool) {
    let mut ranking = from.turned(forward);
    while ranking != from && screens.games.get(ranking.game()).is_none() {
        ranking = ranking.turned(forward);
    }
    screens.shell.screen.page = Page::Winners(ranking, None);
}

#[inline(never)]
pub(super) fn lay_out(shell: &Shell, scene: &mut Scene, ranking: Ranking, newest: Option<u8>) {
    let (table, metrics) = (shell.profile.table(ranking), scene.metrics);
    let mut column = Column::new(scene, 20, shell.screen.top);
    column.heading(column.scene.say(words::WINNERS), true);
    let narrow = column.width() < 19 * metrics.font.height();
    let game = match ranking.game() {
        GameKind::Mines if narrow => words::MINE_COUNT,
        game => game_name(game),
    };
    let names = [Arg::Phrase(game), Arg::Phrase(LEVELS[ranking.index()])];
    let title = column.scene.compose("%1: %2", &names);
    column.stepper(0, title, None);
    column.space();
    let height = if metrics.gap > 2 {
        metrics.row
    } else {
        metrics.font.height() + 2 * (metrics.gap - 1)
    };
    for place in 0..PLACES as u8 {
        let mut area = column.row(height, metrics.gap / 2);
        if area.is_empty() {
            continue;
        }
        let (winner, number) = (
            table.winners().get(usize::from(place)),
            Arg::Number(u32::from(place) + 1),
        );
        let text = match winner {
            Some(winner) => describe(column.scene, ranking, number, *winner),
            None => column.scene.compose("%1 -", &[number]),
        };
        let is_new = newest == Some(place) && winner.is_some();
        if metrics.gap > 2 {
            column.scene.put(
                area,
                Look::Card(if is_new { Ink::HINT_WASH } else { Ink::PAPER }),
                None,
            );
            area = area.centered(area.w - 4 * metrics.gap, area.h);
        }
        let ink = if is_new {
            Ink::ACCENT
        } else {
            winner.map_or(Ink::MUTED, |_| Ink::TEXT)
        };
        column
            .scene
            .label(area, text, metrics.font.bold(is_new), ink, Align::Left);
    }
    column.space();
    let counts = [
        Arg::Number(table.played.into()),
        Arg::Number(table.won.into()),
    ];
    let counts = column.scene.fill(words::PLAYED_WON, &counts);
    column.line(counts, metrics.font, Ink::MUTED, Align::Center);
    column.space();
    column.item(Target::Clear, words::CLEAR_WINNERS);
    column.finish();
}

fn describe(scene: &mut Scene, ranking: Ranking, place: Arg, winner: Winner) -> Text {
    let Winner {
        name,
        ms,
        points,
        columns,
        rows,
        mines,
    } = winner;
    let (template, figure) = if ranking == Ranking::CUSTOM {
        // Hundredths of a 3BV a second; a field cleared in no time has no meaningful pace.
        let pace = u32::from(points).min(10_000) * 100_000 / ms.max(1);
        ("%1 %2\t%5×%6/%7 %3/s", Arg::Decimal(pace.min(9999), 2))
    } else if ranking.game() == GameKind::Mines {
        ("%1 %2\t%3 s", Arg::Decimal(ms, 3))
    } else {
        ("%1 %2\t%4  %3", Arg::Time(ms / 1000))
    };
    let number = |value: u16| Arg::Number(value.into());
    scene.compose(
        template,
        &[
            place,
            Arg::Latin1(name.latin1()),
            figure,
            number(points),
            number(columns.into()),
            number(rows.into()),
            number(mines),
        ],
    )
}

//! The winners' page, a table at a time.

use crate::paint::{Align, Ink, Look, Text};
use crate::profile::{Order, PLACES, Place, Ranking, Table, Winner};
use crate::screens::descriptor::{Descriptor, Tier};
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene, neighbour};
use crate::screens::next::Next;
use crate::screens::play::Play;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};

#[derive(Clone, Copy)]
pub(crate) struct Winners {
    ranking: Ranking,
    /// The rank of a winner to point out.
    newest: Option<u8>,
}

/// Every table, in the order that the page turns through them.
fn tables<'a>(
    games: &'a Games,
) -> impl Iterator<Item = (&'static Descriptor, &'static Tier, Ranking)> + 'a {
    games.all().map(Play::descriptor).flat_map(|game| {
        game.tiers
            .iter()
            .filter_map(move |tier| Some((game, tier, tier.ranking?)))
    })
}

impl Winners {
    /// The table of the game at hand.
    pub fn of(game: &dyn Play) -> Option<Self> {
        let descriptor = game.descriptor();
        let ranking = descriptor.ranking(game.level()).or(descriptor.ranking(0))?;
        Some(Self {
            ranking,
            newest: None,
        })
    }

    pub fn at(place: Place) -> Self {
        Self {
            ranking: place.ranking,
            newest: Some(place.rank),
        }
    }

    pub fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Field(_), _) => self.turn(games, true),
            Action::Press(Target::Adjust(_, steps), _) => self.turn(games, steps > 0),
            Action::Press(Target::Clear, _) => return Next::Ask(words::ASK_CLEAR, Target::Clear),
            Action::Confirmed(Target::Clear) => {
                shell.profile.tables.fill(Table::EMPTY);
                shell.saver.now();
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn turn(&mut self, games: &Games, forward: bool) {
        let mut rankings = tables(games).map(|(.., ranking)| ranking);
        (self.ranking, self.newest) = (neighbour(&mut rankings, self.ranking, forward), None);
    }

    pub fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let Self { ranking, newest } = *self;
        let Some((game, tier, _)) = tables(games).find(|table| table.2 == ranking) else {
            return;
        };
        let (table, metrics) = (shell.profile.table(ranking), scene.metrics);
        let mut column = Column::new(scene, 20, shell.view.top);
        column.heading(column.scene.say(words::WINNERS), true);
        let narrow = column.width() < 19 * metrics.font.height();
        let game = if narrow { game.short_name } else { game.name };
        let title = column
            .scene
            .compose("%1: %2", &[Arg::Phrase(game), Arg::Phrase(tier.name)]);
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
    let (template, figure) = if ranking.order == Order::Pace {
        // Hundredths of a 3BV a second; a field cleared in no time has no meaningful pace.
        let pace = u32::from(points).min(10_000) * 100_000 / ms.max(1);
        ("%1 %2\t%5×%6/%7 %3/s", Arg::Decimal(pace.min(9999), 2))
    } else if ranking.order == Order::Time {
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

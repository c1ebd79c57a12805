//! The winners' page, a table at a time.

use crate::edition::{ANY_SIZE, COACH, FULL};
#[cfg(feature = "full")]
use crate::journal::Journal;
use crate::paint::{Align, Emphasis, Ink, Look, Rect, Text};
use crate::profile::{Order, PLACES, Place, Ranking, Table, Winner};
use crate::screens::descriptor::{Descriptor, Tier};
use crate::screens::games::Games;
#[cfg(feature = "full")]
use crate::screens::history::{self, WinnersGames};
use crate::screens::layout::{Column, Neighbours, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Play;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};

#[derive(Default)]
pub(crate) struct Winners {
    ranking: Ranking,
    /// The rank of a winner to point out.
    newest: Option<u8>,
    #[cfg(feature = "full")]
    games: WinnersGames,
}

/// Visits every table, in the order that the page turns through them.
fn each_table(games: &Games, visit: &mut dyn FnMut(&'static Descriptor, &'static Tier, Ranking)) {
    for game in games.all().map(Play::descriptor) {
        for tier in game.tiers.iter().filter(|tier| tier.built) {
            if let Some(ranking) = tier.ranking {
                visit(game, tier, ranking);
            }
        }
    }
}

impl Winners {
    pub fn at(place: Place) -> Self {
        Self {
            ranking: place.ranking,
            newest: Some(place.rank),
            #[cfg(feature = "full")]
            games: WinnersGames::default(),
        }
    }

    #[cfg(feature = "full")]
    pub fn read(&mut self, journal: Journal, shell: &Shell, games: &Games) {
        self.ranking = self
            .games
            .read(journal, shell, games)
            .unwrap_or(self.ranking);
    }

    /// The button that leads to a winner's game.
    fn game_of(&self, _place: u8) -> Option<Target> {
        #[cfg(feature = "full")]
        return self.games.target(self.ranking, _place);
        #[cfg(not(feature = "full"))]
        None
    }

    fn turn(&mut self, games: &Games, forward: bool) {
        let mut round = Neighbours::of(self.ranking);
        each_table(games, &mut |_, _, ranking| round.pass(ranking));
        (self.ranking, self.newest) = (round.next(forward), None);
    }
}

impl Page for Winners {
    const FIELDS: &'static [&'static str] = &["table"];

    /// Opens on the table of the game at hand, or else of the journal's last.
    fn open(&mut self, shell: &mut Shell, games: &mut Games, _: u32) {
        let ranking = games.present(shell).and_then(|game| {
            let descriptor = game.descriptor();
            let tier = descriptor.tier(game.level()).filter(|tier| tier.built);
            tier.and_then(|tier| tier.ranking).or(descriptor.ranking(0))
        });
        (self.ranking, self.newest) = (ranking.unwrap_or_default(), None);
        #[cfg(feature = "full")]
        self.games.open(shell, games);
    }

    #[cfg(feature = "full")]
    fn work(&mut self, shell: &mut Shell, _: &mut Games) -> Next {
        self.games.keep_fresh(shell);
        Next::Stay
    }

    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let (ranking, newest) = (self.ranking, self.newest);
        let mut found = None;
        each_table(games, &mut |game, tier, other| {
            if other == ranking {
                found = Some((game, tier));
            }
        });
        let Some((game, tier)) = found else {
            return;
        };
        let (table, metrics) = (shell.profile.table(ranking), scene.metrics);
        let mut column = Column::new(scene, 24, shell.view.top);
        column.heading(column.scene.say(words::WINNERS), true);
        let narrow = column.width() < 19 * metrics.font.height();
        let game = if narrow { game.short_name } else { game.name };
        let title = column
            .scene
            .compose(b"%1: %2", &[Arg::Phrase(game), Arg::Phrase(tier.name)]);
        column.stepper(0, title, None);
        column.space();
        let order = ranking.order;
        // The smallest displays need every line for the winners.
        if COACH && metrics.gap > 1 {
            let (detail, figure) = match order {
                Order::Score => (words::TIME, words::SCORE),
                Order::Time => (words::TIME, words::TIME),
                Order::Pace => (words::FIELD, words::THREE_BV),
            };
            let [name, detail, figure] = [words::NAME, detail, figure].map(Arg::Phrase);
            line(
                &mut column,
                order,
                &[Arg::Latin1(b" "), name, detail, figure],
                None,
                None,
            );
        }
        for place in 0..PLACES as u8 {
            let number = Arg::Number(u32::from(place) + 1);
            let Some(winner) = table.winners().get(usize::from(place)) else {
                let blank = Arg::Latin1(b"");
                line(
                    &mut column,
                    Order::Time,
                    &[number, Arg::Latin1(b"-"), blank, blank],
                    Some(Ink::MUTED),
                    None,
                );
                continue;
            };
            let Winner { name, ms, .. } = *winner;
            let field = [
                Arg::Number(winner.columns.into()),
                Arg::Number(winner.rows.into()),
                Arg::Number(winner.mines.into()),
                Arg::Decimal(ms / 100, 1),
            ];
            let detail = match order {
                Order::Pace => Arg::Filled(&words::FIELD_IN_TIME, &field),
                _ => Arg::Time((ms / 1000).min(359_999)),
            };
            let cells = [
                number,
                Arg::Latin1(name.latin1()),
                detail,
                winner.figure(order),
            ];
            let ink = if newest == Some(place) {
                Ink::ACCENT
            } else {
                Ink::TEXT
            };
            line(&mut column, order, &cells, Some(ink), self.game_of(place));
        }
        column.space();
        let counts = [
            Arg::Number(table.played.into()),
            Arg::Number(table.won.into()),
        ];
        let counts = column.scene.fill(words::PLAYED_WON, &counts);
        column.line(counts, metrics.font, Ink::MUTED, Align::Center);
        column.space();
        column.quiet_item(Target::Clear, words::CLEAR_WINNERS);
        // Every table leaves room for the tallest, so that the arrows stay where they are.
        if ANY_SIZE && folds(&column, Order::Pace) {
            let folded = if order == Order::Pace {
                table.winners().len()
            } else {
                0
            };
            column.skip((PLACES - folded) as i32 * metrics.font.height());
        }
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Field(_), _) => self.turn(games, true),
            Action::Press(Target::Adjust(_, steps), _) => self.turn(games, steps > 0),
            Action::Press(Target::Clear, _) => return Next::Ask(words::ASK_CLEAR, Target::Clear),
            Action::Confirmed(Target::Clear) => {
                shell.profile.tables.fill(Table::EMPTY);
                shell.saver.now();
            }
            #[cfg(feature = "full")]
            Action::Press(target, _) => return history::follow(target),
            _ => return Next::Pass,
        }
        Next::Stay
    }
}

/// A line of the table: a place, a name, a detail and the figure that ranks it. The headings have no
/// `ink` of their own. With a `game` to lead to, it is a button.
fn line(
    column: &mut Column,
    order: Order,
    cells: &[Arg; 4],
    ink: Option<Ink>,
    game: Option<Target>,
) {
    let game = game.filter(|_| FULL);
    let metrics = column.scene.metrics;
    let (em, gap, is_new) = (metrics.font.height(), metrics.gap, ink == Some(Ink::ACCENT));
    if metrics.is_narrow() {
        return narrow_line(column, cells, ink, game);
    }
    let folded = folds(column, order);
    let (spacious, second) = (COACH && em >= 13, em * i32::from(folded && ink.is_some()));
    let carded = spacious && ink.is_some();
    let font = ink.map_or(metrics.small(), |_| metrics.font.bold(is_new));
    let height = if carded {
        metrics.row.min(em * 9 / 4)
    } else {
        em + 2 * gap.min(2) - 2
    };
    let mut area = column.row(height + second, gap / 2);
    let (scene, ink) = (&mut *column.scene, ink.unwrap_or(Ink::MUTED));
    if carded && !area.is_empty() {
        scene.put(
            area,
            Look::Card(if is_new { Ink::HINT_WASH } else { Ink::PAPER }),
            None,
        );
    }
    if let Some(game) = game {
        scene.button(area, game, Text::NONE, None, Emphasis::Quiet);
    }
    if area.is_empty() {
        return;
    }
    if spacious {
        area = area.centered(area.w - 4 * gap, em + second);
    }
    let mut label = |mut area: Rect, template: &[u8], align| {
        let text = scene.compose(template, cells);
        if game.is_none() {
            return scene.label(area, text, font, ink, align);
        }
        if align == Align::Right {
            area = area.cut_right(scene.width(text, font).min(area.w), 0);
        }
        scene.caption(area, text, font, ink);
    };
    if second > 0 {
        label(area.cut_bottom(second, 0), b"%3", Align::Right);
    }
    let detailed = order != Order::Time && !folded;
    if detailed {
        let figures = if order == Order::Pace || em >= 13 {
            4 * em
        } else {
            3 * em
        };
        label(area.cut_right(figures, 0), b"%4", Align::Right);
    }
    if spacious {
        label(area.cut_left(em, 0), b"%1", Align::Left);
    }
    let template: &[u8] = if detailed { b"%1 %2\t%3" } else { b"%1 %2\t%4" };
    label(area, &template[3 * usize::from(spacious)..], Align::Left);
}

/// Whether a custom field's size and time take a second line, as one would be too long.
fn folds(column: &Column, order: Order) -> bool {
    order == Order::Pace && column.width() < 23 * column.scene.metrics.font.height()
}

/// A narrow display has no headings, and only the figure that ranks.
fn narrow_line(column: &mut Column, cells: &[Arg; 4], ink: Option<Ink>, game: Option<Target>) {
    if let Some(ink) = ink {
        let text = column.scene.compose(b"%1 %2\t%4", cells);
        match game {
            Some(game) => _ = column.button(game, text, Emphasis::Plain),
            None => column.line(text, column.scene.metrics.font, ink, Align::Left),
        }
    }
}

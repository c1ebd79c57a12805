//! The games that have ended, by date, the newest first.

mod filter;
mod row;

use heapless::Vec;

use super::{chips, game_target};
use crate::journal::{Journal, Outcome};
use crate::paint::{Align, Emphasis, Ink};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene, adjusted};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};
use filter::Filter;
use row::Day;

/// The games of one page. Each takes a widget even while it is out of view.
const PER_PAGE: u32 = 20;

/// The fields.
const GAME: u8 = 0;
const LEVEL: u8 = 1;
const RESULTS: u8 = 2;
const PAGE: u8 = 3;

const OLDER: Target = Target::Own("older");

#[derive(Default)]
pub(crate) struct History {
    filter: Filter,
    /// From 0 for the newest games.
    page: u32,
    has_games: bool,
    /// The games that the filter admits.
    admitted: u32,
    /// Those of this page with their numbers, the oldest first.
    games: Vec<(u32, Outcome), { PER_PAGE as usize }>,
}

impl History {
    pub fn read(&mut self, journal: Journal) {
        let filter = self.filter;
        let admitted = || {
            (1..)
                .zip(journal.outcomes())
                .filter(|(_, outcome)| filter.admits(outcome))
        };
        self.has_games = journal.outcomes().next().is_some();
        self.admitted = admitted().count() as u32;
        self.page = self.page.min(self.pages() - 1);
        let end = self.admitted - self.page * PER_PAGE;
        self.games = admitted()
            .take(end as usize)
            .skip(end.saturating_sub(PER_PAGE) as usize)
            .collect();
    }

    fn pages(&self) -> u32 {
        self.admitted.div_ceil(PER_PAGE).max(1)
    }

    fn adjust(&mut self, games: &Games, field: u8, steps: i8) {
        match field {
            GAME => self.filter.turn_game(steps > 0),
            LEVEL => self.filter.turn_level(games, steps > 0),
            RESULTS => self.filter.turn_results(steps > 0),
            _ => return self.page = adjusted(self.page + 1, steps, self.pages()) - 1,
        }
        self.page = 0;
    }

    fn lay_out_controls(&self, games: &Games, column: &mut Column) {
        let scene = &*column.scene;
        let labels = self.filter.labels(games);
        let chip = |field: u8| {
            let (label, is_on) = labels[usize::from(field)];
            (
                Target::Field(field),
                scene.say(label),
                Emphasis::On.when(is_on),
            )
        };
        let statistics = (
            Target::Open(PageId::Statistics),
            scene.say(words::STATISTICS),
            Emphasis::Row,
        );
        chips::lay_out(
            column,
            &[chip(GAME), chip(LEVEL), chip(RESULTS), statistics],
        );
        if self.pages() > 1 {
            let place = [self.page + 1, self.pages()].map(Arg::Number);
            let text = column.scene.fill(words::HISTORY_PAGE, &place);
            column.stepper(PAGE, text, Some(self.pages()));
        }
    }
}

impl Page for History {
    const FIELDS: &'static [&'static str] = &["games", "levels", "results", "page"];

    fn open(&mut self, shell: &mut Shell, _: &mut Games, _: u32) {
        (self.filter, self.page) = Default::default();
        shell.journal.ask();
    }

    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let mut column = Column::new(scene, 30, shell.view.top);
        column.heading(column.scene.say(words::HISTORY), true);
        if !self.has_games {
            column.paragraph(column.scene.say(words::HISTORY_EMPTY));
            return column.finish();
        }
        self.lay_out_controls(games, &mut column);
        let (mut day, today) = (None, shell.journal.now().date());
        for (number, outcome) in self.games.iter().rev() {
            let date = outcome.id.time().date();
            let heading = (day.replace(date) != Some(date)).then_some(Day { date, today });
            row::lay_out(&mut column, games, heading, outcome, game_target(*number));
        }
        if self.games.is_empty() {
            column.space();
            let (text, font) = (
                column.scene.say(words::HISTORY_NO_MATCH),
                column.scene.metrics.font,
            );
            column.line(text, font, Ink::MUTED, Align::Center);
        }
        if self.page + 1 < self.pages() {
            column.quiet_item(OLDER, words::HISTORY_OLDER);
        }
        // The filters stay under the finger, however few games they leave.
        column.skip(shell.metrics.page.h);
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Field(field), _) => self.adjust(games, field, 1),
            Action::Press(Target::Adjust(field, steps), _) => self.adjust(games, field, steps),
            Action::Set(PAGE, page) => self.page = page.saturating_sub(1),
            Action::Press(OLDER, _) => {
                self.adjust(games, PAGE, 1);
                (shell.view.top, shell.view.focus) = (0, Some(Target::Field(PAGE)));
            }
            Action::Press(target, _) => return super::follow(target),
            _ => return Next::Pass,
        }
        self.page = self.page.min(self.pages() - 1);
        shell.journal.ask();
        Next::Stay
    }
}

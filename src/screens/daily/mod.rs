//! The day's boards: their page with its calendar, and their place on the main menu.

mod calendar;
mod entry;
pub(super) mod labels;
mod page;
pub(super) mod strip;

use super::games::Games;
use super::layout::Scene;
use super::shell::Shell;
use super::{Next, PageId, Target};
use crate::daily::{Record, Win};
use crate::journal::{Date, Journal};
use crate::paint::Text;
use crate::text::{Phrase, words};
use crate::{GameKind, Request};
pub(crate) use page::DailyPage;

/// What the pages know of the days' boards.
#[derive(Default)]
pub(crate) struct Days {
    pub record: Record,
    /// The past day that the calendar is on.
    chosen: Option<Date>,
    /// The win that the host has been asked to share.
    pub shared: Option<Win>,
    /// That of the journal, when the record was read.
    revision: u32,
}

impl Days {
    pub fn read(shell: &mut Shell, journal: Journal) {
        let (today, shown, revision) = (today(shell), shown(shell), shell.journal.revision());
        let days = &mut shell.days;
        if days.revision != revision || !days.record.is_for(today, shown) {
            (days.record, days.revision) = (Record::read(journal, today, shown), revision);
        }
    }
}

fn today(shell: &Shell) -> Date {
    shell.journal.now().date()
}

/// The day whose boards the page offers. It is never one to come, whatever the clock has done.
fn shown(shell: &Shell) -> Date {
    let past = shell.days.chosen.filter(|&date| date < today(shell));
    past.unwrap_or(today(shell))
}

/// The day whose board is the present `game`.
fn day_of(shell: &Shell, game: GameKind) -> Option<Date> {
    shell.journal.log(game)?.daily()
}

/// Whether that day's board has been begun before.
fn is_tried(shell: &Shell, date: Date, game: GameKind) -> bool {
    // The last game is not in the journal until another takes its place.
    day_of(shell, game) == Some(date) || shell.days.record.attempt(date, game).is_tried
}

/// Whether that day's board is the unfinished `game`.
fn is_under_way(shell: &Shell, games: &Games, date: Date, game: GameKind) -> bool {
    // A new field keeps the last one's log until it is dug.
    let is_dealt = game != GameKind::Mines || games.mines.game.first_dig().is_some();
    let is_unfinished = games.get(game).is_some_and(|play| play.is_unfinished());
    day_of(shell, game) == Some(date) && is_dealt && is_unfinished
}

impl Shell {
    /// What a day's board says beside its level.
    pub(super) fn say_daily(&self, scene: &Scene) -> Option<Text> {
        day_of(self, self.view.game).map(|_| scene.say(words::DAILY_BOARD))
    }

    /// The first win of the day's board that is the present game.
    fn daily_win(&self) -> Option<Win> {
        let game = self.view.game;
        self.days.record.attempt(day_of(self, game)?, game).win
    }

    /// What a result has in place of `button`: a day's board that is won leads back to its page.
    pub(super) fn after_daily(&self, button: (Target, Phrase)) -> (Target, Phrase) {
        match (button, self.daily_win()) {
            ((Target::New, _), Some(_)) => (Target::Open(PageId::Daily), words::DAILY_SHORT),
            _ => button,
        }
    }

    /// Has the host copy the result of the present game, if it is a day's board that is won.
    pub(super) fn share_daily(&mut self, games: &Games) -> Option<Next> {
        games.present(self).filter(|game| !game.is_unfinished())?;
        self.daily_win().map(|win| share(self, win))
    }
}

fn share(shell: &mut Shell, win: Win) -> Next {
    shell.days.shared = Some(win);
    shell.announce(words::DAILY_COPIED);
    Next::Request(Request::ShareDaily)
}

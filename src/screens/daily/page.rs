//! A day's two boards, the streak and the calendar.

use super::entry::{ENTRIES, Entry};
use super::{calendar, is_under_way, labels, shown, today};
use crate::daily::{self, Plan};
use crate::journal::{Date, Fields};
use crate::mines::{self, Odds};
use crate::paint::{Align, Ink, Text};
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::target::Action;
use crate::text::{Arg, words};
use crate::{GameKind, sudoku};

#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
enum Setter {
    Sudoku(sudoku::Setter),
    Mines(mines::Setter),
}

#[derive(Default)]
pub(crate) struct DailyPage {
    /// The board that is being dealt, and whose day's it is.
    dealing: Option<(Setter, Date)>,
    /// The day whose board was begun from here last.
    played: Option<Date>,
    odds: Odds,
}

impl Page for DailyPage {
    fn open(&mut self, shell: &mut Shell, _: &mut Games, _: u32) {
        // After a past board the calendar is still on its day, but only once.
        let played = self
            .played
            .take()
            .filter(|&date| super::day_of(shell, shell.view.game) == Some(date));
        let past = played.filter(|&date| Some(date) == shell.days.chosen);
        self.choose(shell, past.unwrap_or(today(shell)));
    }

    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let (date, font) = (shown(shell), scene.metrics.font);
        let mut column = Column::new(scene, 20, shell.view.top);
        column.heading(column.scene.say(words::DAILY), true);
        let day = labels::day(column.scene, date, date == today(shell));
        column.line(day, font, Ink::MUTED, Align::Center);
        column.space();
        for entry in ENTRIES {
            let setter = self.dealing.as_ref().map(|(setter, _)| setter);
            let is_dealing = setter.is_some_and(|setter| setter.game() == entry.game);
            entry.lay_out(shell, games, &mut column, is_dealing);
        }
        let (streak, font) = (streak(shell, column.scene), column.scene.metrics.small());
        column.line(streak, font, Ink::MUTED, Align::Center);
        column.space();
        calendar::lay_out(shell, &mut column);
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        let (target, is_confirmed) = match action {
            Action::Press(target, _) => (target, false),
            Action::Confirmed(target) => (target, true),
            // Or the new game's clock would start unseen.
            Action::Hidden => {
                self.dealing = None;
                return Next::Pass;
            }
            _ => return Next::Pass,
        };
        self.dealing = None;
        if let Some(date) = calendar::chosen_by(shell, target) {
            self.choose(shell, date);
            return Next::Stay;
        }
        let is_its = |entry: &Entry| target == entry.play || target == entry.copy;
        let Some(Entry { game, play, .. }) = ENTRIES.into_iter().find(is_its) else {
            return Next::Pass;
        };
        let date = shown(shell);
        shell.view.game = game;
        if target != play {
            let win = shell.days.record.attempt(date, game).win;
            win.map_or(Next::Stay, |win| super::share(shell, win))
        } else if is_under_way(shell, games, date, game) {
            Next::Board
        } else if is_confirmed {
            let setter = match game {
                GameKind::Sudoku => Setter::Sudoku(daily::sudoku(date)),
                GameKind::Mines => Setter::Mines(daily::minefield(date)),
            };
            self.dealing = Some((setter, date));
            Next::Stay
        } else {
            Next::AskToReplace(target)
        }
    }

    fn work(&mut self, shell: &mut Shell, games: &mut Games) -> Next {
        let Some((setter, date)) = &mut self.dealing else {
            return Next::Stay;
        };
        let (game, date) = (setter.game(), *date);
        let standing = match super::is_tried(shell, date, game) {
            true => Standing::Retry,
            false => Standing::Ranked,
        };
        let next = match setter {
            Setter::Sudoku(setter) => match setter.step() {
                Some(puzzle) => games.sudoku.begin(shell, &puzzle, standing),
                None => return Next::Stay,
            },
            Setter::Mines(setter) => match setter.step(&mut self.odds) {
                true => begin_field(shell, games, setter, standing, date),
                false => return Next::Stay,
            },
        };
        if let Next::Board = next {
            shell.journal.mark_daily(game, date);
            self.played = Some(date);
        }
        self.dealing = None;
        next
    }

    fn due(&self) -> Option<u32> {
        self.dealing.as_ref().map(|_| 0)
    }
}

impl DailyPage {
    fn choose(&mut self, shell: &mut Shell, date: Date) {
        self.dealing = None;
        shell.days.chosen = Some(date).filter(|&date| date < today(shell));
        if !shell.days.record.is_for(today(shell), date) {
            shell.journal.ask();
        }
    }
}

impl Setter {
    fn game(&self) -> GameKind {
        match self {
            Self::Sudoku(_) => GameKind::Sudoku,
            Self::Mines(_) => GameKind::Mines,
        }
    }
}

fn begin_field(
    shell: &mut Shell,
    games: &mut Games,
    field: &mines::Setter,
    standing: Standing,
    date: Date,
) -> Next {
    let (screen, size) = (
        &mut games.mines,
        (field.spec().columns(), field.spec().rows()),
    );
    if screen
        .lay_field(shell, size, &|cell| field.is_mine(cell))
        .is_err()
    {
        shell.announce(words::DAILY_TOO_LARGE);
        return Next::Stay;
    }
    screen
        .round
        .iter_mut()
        .for_each(|round| round.standing = standing);
    screen.dig_first(shell, Some(field.first()));
    let fields = match Plan::of(date).is_field_hard {
        true => Fields::Hard,
        false => Fields::NoGuess,
    };
    shell.journal.mark_fields(GameKind::Mines, fields);
    Next::Board
}

/// What the day on show means for the streak.
fn streak(shell: &Shell, scene: &mut Scene) -> Text {
    let (record, date) = (&shell.days.record, shown(shell));
    let counts = |&game| record.attempt(date, game).counts;
    let [now, best] = [record.streak, record.best_streak].map(|days| [Arg::Number(days.into())]);
    if date < today(shell) {
        scene.say(match GameKind::ALL.iter().any(counts) {
            true => words::DAILY_COUNTED,
            false => words::DAILY_PAST,
        })
    } else if record.streak == 0 {
        scene.say(words::DAILY_INVITE)
    } else if record.streak < record.best_streak && scene.metrics.is_roomy() {
        scene.fill(
            words::DAILY_BEST,
            &[labels::days(&now), labels::days(&best)],
        )
    } else {
        scene.fill(words::DAILY_STREAK, &[labels::days(&now)])
    }
}

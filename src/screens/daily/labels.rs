//! Dates, levels and streaks in words.

use crate::GameKind;
use crate::daily::Plan;
use crate::journal::Date;
use crate::paint::Text;
use crate::screens::layout::Scene;
use crate::sudoku::{Level, Wish};
use crate::text::{Arg, Phrase, characters, words};

/// A name from a list that commas part.
pub(super) struct Name(heapless::Vec<u8, 12>);

impl Name {
    pub fn nth(scene: &Scene, list: Phrase, index: u8) -> Self {
        let mut letters = characters(scene.picture.read(scene.say(list)));
        for _ in 0..index {
            letters.find(|&letter| letter == ',');
        }
        let name = letters.take_while(|&letter| letter != ',');
        Self(name.map(|letter| letter as u8).collect())
    }

    pub fn arg(&self) -> Arg<'_> {
        Arg::Latin1(&self.0)
    }

    /// For the start of a line. Spanish has none within one.
    fn capital(mut self) -> Self {
        self.0.iter_mut().take(1).for_each(u8::make_ascii_uppercase);
        self
    }
}

/// As "Monday 1 March", and "Today" if it is.
pub(in crate::screens) fn day(scene: &mut Scene, date: Date, is_today: bool) -> Text {
    let (_, month, day) = date.year_month_day();
    let weekday = Name::nth(scene, words::DAILY_WEEKDAYS, date.weekday());
    let weekday = if is_today { weekday } else { weekday.capital() };
    let month = Name::nth(scene, words::DAILY_MONTHS, month - 1);
    let parts = [weekday.arg(), Arg::Number(day.into()), month.arg()];
    match (is_today, scene.metrics.is_roomy()) {
        (true, true) => scene.fill(
            words::DAILY_TODAY,
            &[Arg::Filled(&words::DAILY_DATE, &parts)],
        ),
        (true, false) => scene.fill(words::DAILY_TODAY, &parts),
        (false, true) => scene.fill(words::DAILY_DATE, &parts),
        (false, false) => scene.compose(b"%1 %2", &parts),
    }
}

/// As "March 2027".
pub(super) fn month(scene: &mut Scene, date: Date) -> Text {
    let (year, month, _) = date.year_month_day();
    let month = Name::nth(scene, words::DAILY_MONTHS, month - 1).capital();
    scene.compose(b"%1 %2", &[month.arg(), Arg::Number(year.into())])
}

/// How hard that day's board is. `blanks` holds what the words need.
pub(super) fn level<'a>(date: Date, game: GameKind, blanks: &'a mut [Arg<'a>; 2]) -> Arg<'a> {
    let plan = Plan::of(date);
    *blanks = [plan.field.columns(), plan.field.rows()].map(|side| Arg::Number(side.into()));
    match (game, plan.sudoku) {
        (GameKind::Mines, _) if plan.is_field_hard => Arg::Filled(&words::DAILY_HARD_FIELD, blanks),
        (GameKind::Mines, _) => Arg::Filled(&words::DAILY_FIELD, blanks),
        (_, Wish::Level(Level::Easy)) => Arg::Phrase(words::EASY),
        (_, Wish::Level(Level::Medium)) => Arg::Phrase(words::MEDIUM),
        (_, Wish::Level(Level::Hard)) => Arg::Phrase(words::HARD),
        (_, Wish::Level(Level::Expert)) => Arg::Phrase(words::EXPERT),
        _ => Arg::Phrase(words::BEYOND),
    }
}

/// As "3 days", for the one number in `count`.
pub(super) fn days<'a>(count: &'a [Arg<'a>; 1]) -> Arg<'a> {
    match count {
        [Arg::Number(1)] => Arg::Phrase(words::DAILY_ONE_DAY),
        _ => Arg::Filled(&words::DAILY_DAYS, count),
    }
}

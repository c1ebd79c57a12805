//! How the days' boards have gone, worked out from the journal.

use crate::GameKind;
use crate::journal::{Date, Ending, Journal, Outcome, Standing};

/// How far back a streak is counted, in days: 44 years.
const MOST_DAYS: usize = 1 << 14;

/// The first win of a day's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// Which of the day's boards it was.
    pub game: GameKind,
    /// The day whose board it was.
    pub date: Date,
    /// The game's clock.
    pub ms: u32,
    /// The hints that were taken.
    pub hints: u16,
    /// Whether the player was told something about the board, by a hint or in another way.
    pub is_aided: bool,
    /// Whether the player had tried the board before.
    pub is_retry: bool,
}

/// What has become of one board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Attempt {
    pub is_tried: bool,
    pub win: Option<Win>,
    /// Some win of it counts for the streak.
    pub counts: bool,
}

impl Attempt {
    fn add(&mut self, outcome: &Outcome, date: Date) {
        if outcome.ending == Ending::Won {
            self.win.get_or_insert(Win {
                game: outcome.game,
                date,
                ms: outcome.ms,
                hints: outcome.hints,
                is_aided: outcome.hints > 0 || outcome.standing == Standing::Hinted,
                is_retry: self.is_tried || outcome.standing == Standing::Retry,
            });
        }
        self.is_tried = true;
        self.counts |= counts(outcome, date);
    }
}

/// A board must be begun on its day, and may be won after that midnight but not after the next.
fn counts(outcome: &Outcome, date: Date) -> bool {
    outcome.ending == Ending::Won && !outcome.late && outcome.id.time().date() <= date.plus(1)
}

type Pair = [Attempt; GameKind::ALL.len()];

/// The streak, today's boards, and those of one month.
#[derive(Default)]
pub(crate) struct Record {
    /// The days in a row on which either board was won. Today does not break it until it is over.
    pub streak: u16,
    pub best_streak: u16,
    today: (Date, Pair),
    /// From its first day on.
    month: (Date, [Pair; 31]),
}

impl Record {
    /// Takes one pass over the journal. `shown` is a day of the month that is wanted.
    pub fn read(journal: Journal, today: Date, shown: Date) -> Self {
        let mut record = Self::default();
        (record.today.0, record.month.0) = (today, shown.first_of_month());
        // After a flight westward, tomorrow may be won already.
        let (tomorrow, mut won) = (today.plus(1), [0u64; MOST_DAYS / 64]);
        for outcome in journal.outcomes() {
            let Some(date) = outcome.daily else {
                continue;
            };
            let in_month = record.month.1.get_mut(days_between(record.month.0, date));
            let pairs = in_month
                .into_iter()
                .chain((date == today).then_some(&mut record.today.1));
            pairs.for_each(|pair| pair[outcome.game as usize].add(&outcome, date));
            let age = days_between(date, tomorrow);
            if let Some(bits) = won.get_mut(age / 64) {
                *bits |= u64::from(counts(&outcome, date)) << (age % 64);
            }
        }
        let mut run = 0;
        for age in (0..MOST_DAYS).rev() {
            run = (run + 1) * (won[age / 64] >> (age % 64) & 1) as u16;
            record.best_streak = record.best_streak.max(run);
            if age <= 2 {
                record.streak = record.streak.max(run);
            }
        }
        record
    }

    /// Nothing is known of a date that is neither today nor in the month.
    pub fn attempt(&self, date: Date, game: GameKind) -> Attempt {
        let pair = match date == self.today.0 {
            true => Some(&self.today.1),
            false => self.month.1.get(days_between(self.month.0, date)),
        };
        pair.map_or_else(Attempt::default, |pair| pair[game as usize])
    }

    /// Whether it is of this `today`, and of the month of `shown`.
    pub fn is_for(&self, today: Date, shown: Date) -> bool {
        (self.today.0, self.month.0) == (today, shown.first_of_month())
    }
}

/// Huge if `later` is the earlier.
fn days_between(earlier: Date, later: Date) -> usize {
    later.days().wrapping_sub(earlier.days()) as usize
}

impl Date {
    pub(crate) fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.year_month_day().2))
    }
}

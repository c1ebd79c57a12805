//! How far the player is with each lesson, and what to practise today. All is worked out from the journal.

use core::cmp::Reverse;

use heapless::Vec;

use super::COURSES;
use crate::GameKind;
use crate::journal::{Date, Drill, Journal, LocalTime, Recorder};

/// More than any game has.
const LESSONS: usize = 40;
/// So many exercises in a row, each right at the first try, master a lesson.
const RUN_TO_MASTER: u8 = 3;
/// A game older than this says little about the player of today.
const DAYS_REMEMBERED: u32 = 30;
/// How many lessons a day's practice has.
const LESSONS_A_DAY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mastery {
    New,
    Practised,
    Mastered,
}

/// Why a lesson is worth practising. The more pressing reason is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    /// It was behind a hint, a stall or a needless guess in so many games since it was last got right.
    Missed(Reverse<u8>),
    /// It has been due again since this day.
    Due(u32),
    /// It comes next on the path.
    Next,
    /// Nothing presses, but it is the next to fall due, on this day.
    Soon(u32),
}

/// A lesson of the day's practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Task {
    pub game: GameKind,
    pub lesson: u8,
    pub reason: Reason,
    /// The player had never tried it before today.
    pub is_new: bool,
    /// Its exercises today.
    pub done: u8,
}

pub(super) type Plan = Vec<Task, LESSONS_A_DAY>;

/// The story of one lesson.
#[derive(Clone, Copy, Default)]
struct Record {
    exercises: u8,
    last_day: Option<Date>,
    /// The latest exercises that were right at the first try, and on how many days they were.
    run: u8,
    run_days: u8,
    last_right: Option<LocalTime>,
    missed_games: u8,
}

impl Record {
    fn add_drill(&mut self, drill: &Drill) {
        let day = Some(drill.time.date());
        if drill.solved && drill.misses == 0 {
            let is_new_day = self.run == 0 || self.last_day != day;
            self.run_days = self.run_days.saturating_add(is_new_day.into());
            (self.run, self.last_right) = (self.run.saturating_add(1), Some(drill.time));
        } else {
            (self.run, self.run_days) = (0, 0);
        }
        (self.exercises, self.last_day) = (self.exercises.saturating_add(1), day);
    }

    fn add_missed_game(&mut self, time: LocalTime) {
        if self
            .last_right
            .is_none_or(|right| right.seconds() < time.seconds())
        {
            self.missed_games = self.missed_games.saturating_add(1);
        }
    }

    fn mastery(&self) -> Mastery {
        match self.exercises {
            0 => Mastery::New,
            _ if self.run >= RUN_TO_MASTER && self.missed_games == 0 => Mastery::Mastered,
            _ => Mastery::Practised,
        }
    }

    /// The next day, until it is mastered. Then the wait doubles with each day that it is got right.
    fn due(&self) -> Option<u32> {
        let wait = match self.mastery() {
            Mastery::Mastered => 2 << self.run_days.min(5),
            _ => 1,
        };
        Some(self.last_day?.days() + wait)
    }
}

#[derive(Clone, Copy)]
struct Records([[Record; LESSONS]; GameKind::ALL.len()]);

impl Default for Records {
    fn default() -> Self {
        Self([[Record::default(); _]; _])
    }
}

impl Records {
    fn get(&self, game: GameKind, lesson: u8) -> Record {
        let record = self.0[game as usize].get(usize::from(lesson));
        record.copied().unwrap_or_default()
    }

    /// A later release may have lessons that this one has no room for.
    fn change(&mut self, game: GameKind, lesson: u8, change: impl FnOnce(&mut Record)) {
        if let Some(record) = self.0[game as usize].get_mut(usize::from(lesson)) {
            change(record);
        }
    }
}

#[derive(Default)]
pub(crate) struct Progress {
    /// The journal is read only for a player who has opened Learn.
    is_wanted: bool,
    /// That of the journal when it was last read, or 0.
    revision: u32,
    records: Records,
    pub(super) plan: Plan,
}

impl Progress {
    /// Keeps up with the journal from now on.
    pub(super) fn follow(&mut self, recorder: &mut Recorder) {
        self.is_wanted = true;
        recorder.ask();
    }

    pub fn read(&mut self, recorder: &Recorder, journal: Journal) {
        if self.is_wanted && self.revision != recorder.revision() {
            self.revision = recorder.revision();
            self.work_out(journal, recorder.now().date());
        }
    }

    /// `None` where no journal is kept.
    pub(super) fn mastery(&self, game: GameKind, lesson: u8) -> Option<Mastery> {
        (self.revision != 0).then(|| self.records.get(game, lesson).mastery())
    }

    fn work_out(&mut self, journal: Journal, today: Date) {
        // The plan leaves today's exercises out, so that it stays as it is while they are done.
        let [mut all, mut before, mut todays] = [Records::default(); 3];
        let mut is_played = [false; GameKind::ALL.len()];
        for drill in journal.drills() {
            let part = match drill.time.date() == today {
                true => &mut todays,
                false => &mut before,
            };
            for records in [&mut all, part] {
                records.change(drill.game, drill.lesson, |record| record.add_drill(&drill));
            }
            is_played[drill.game as usize] |= drill.time.date() != today;
        }
        for outcome in journal.outcomes() {
            let (game, time) = (outcome.game, outcome.id.time());
            is_played[game as usize] = true;
            let is_recent = time.date().days() + DAYS_REMEMBERED >= today.days();
            let missed = outcome
                .findings
                .iter()
                .flat_map(|findings| findings.missed());
            for &lesson in missed.filter(|_| is_recent) {
                for records in [&mut all, &mut before] {
                    records.change(game, lesson, |record| record.add_missed_game(time));
                }
            }
        }
        let is_newcomer = !is_played.contains(&true);
        self.plan = plan(&before, today, |game| {
            is_newcomer || is_played[game as usize]
        });
        for task in &mut self.plan {
            task.done = todays.get(task.game, task.lesson).exercises;
        }
        self.records = all;
    }
}

/// The most pressing lessons, with a new one only for a game that `is_played`.
fn plan(records: &Records, today: Date, is_played: impl Fn(GameKind) -> bool) -> Plan {
    let mut plan = Plan::new();
    for course in COURSES {
        let (game, record) = (course.game, |lesson| records.get(course.game, lesson));
        // The path goes on from the furthest lesson tried, and then comes back for those skipped.
        let tried = course
            .path()
            .enumerate()
            .filter(|&(_, lesson)| record(lesson).exercises > 0);
        let ahead = course
            .path()
            .skip(tried.last().map_or(0, |(place, _)| place));
        let is_untouched =
            |&lesson: &u8| record(lesson).exercises == 0 && record(lesson).missed_games == 0;
        let next = ahead
            .chain(course.path())
            .find(is_untouched)
            .filter(|_| is_played(game));
        for lesson in course.path() {
            let record = record(lesson);
            let reason = match record.due() {
                _ if record.missed_games > 0 => Reason::Missed(Reverse(record.missed_games)),
                Some(day) if day <= today.days() => Reason::Due(day),
                Some(day) => Reason::Soon(day),
                None if next == Some(lesson) => Reason::Next,
                None => continue,
            };
            let place = plan.iter().take_while(|task| task.reason <= reason).count();
            if place < LESSONS_A_DAY {
                plan.truncate(LESSONS_A_DAY - 1);
                let is_new = record.exercises == 0;
                plan.insert(
                    place,
                    Task {
                        game,
                        lesson,
                        reason,
                        is_new,
                        done: 0,
                    },
                )
                .ok();
            }
        }
    }
    plan
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::journal::{Ending, Findings, GameId, Outcome};

    const X_WING: u8 = 10;
    const SUDOKU: GameKind = GameKind::Sudoku;

    /// A journal that is written a minute at a time.
    struct Diary {
        bytes: std::vec::Vec<u8>,
        seconds: i64,
    }

    impl Diary {
        fn new() -> Self {
            Self {
                bytes: vec![],
                seconds: 20_000 * 86_400,
            }
        }

        fn now(&mut self) -> LocalTime {
            self.seconds += 60;
            LocalTime::from_seconds(self.seconds)
        }

        fn days_pass(&mut self, days: i64) {
            self.seconds += days * 86_400;
        }

        fn drill(&mut self, lesson: u8, misses: u8) {
            let mut recorder = Box::new(Recorder::new());
            recorder.on_loan(Journal::new(&[]));
            recorder.set_time(self.now());
            recorder.add_drill(SUDOKU, lesson, 9000, misses, true);
            recorder.take_records(&mut |bytes| self.bytes.extend(bytes));
        }

        fn game(&mut self, missed: u8) {
            let (mut outcome, mut findings) =
                (Outcome::new(SUDOKU, 3, Ending::Won), Findings::NONE);
            findings.miss(missed);
            (outcome.id, outcome.findings) = (GameId::new(self.now(), 0), Some(findings));
            outcome.write_records(None, &mut |bytes| self.bytes.extend(bytes));
        }

        fn progress(&mut self) -> Progress {
            let (mut progress, today) = (Progress::default(), self.now().date());
            progress.work_out(Journal::new(&self.bytes), today);
            progress
        }

        fn mastery(&mut self) -> Mastery {
            self.progress().records.get(SUDOKU, X_WING).mastery()
        }

        fn plan(&mut self) -> std::vec::Vec<(u8, Reason, u8)> {
            let plan = self.progress().plan;
            plan.iter()
                .map(|task| (task.lesson, task.reason, task.done))
                .collect()
        }
    }

    #[test]
    fn three_in_a_row_master_a_lesson_until_a_game_shows_otherwise() {
        let mut diary = Diary::new();
        assert_eq!(diary.mastery(), Mastery::New);
        for misses in [0, 0, 1, 0, 0] {
            diary.drill(X_WING, misses);
            assert_eq!(diary.mastery(), Mastery::Practised);
        }
        diary.drill(X_WING, 0);
        assert_eq!(diary.mastery(), Mastery::Mastered);
        diary.game(X_WING);
        assert_eq!(diary.mastery(), Mastery::Practised);
        diary.drill(X_WING, 0);
        assert_eq!(diary.mastery(), Mastery::Mastered);
    }

    #[test]
    fn the_plan_has_what_was_missed_then_what_is_due_then_what_is_next() {
        let mut diary = Diary::new();
        diary.drill(2, 1);
        diary.days_pass(1);
        (0..2).for_each(|_| diary.game(X_WING));
        let plan = |done| {
            vec![
                (X_WING, Reason::Missed(Reverse(2)), done),
                (2, Reason::Due(20_001), 0),
                (3, Reason::Next, 0),
            ]
        };
        assert_eq!(diary.plan(), plan(0));
        diary.drill(X_WING, 0);
        assert_eq!(diary.plan(), plan(1), "it stays for the day");
    }

    #[test]
    fn a_mastered_lesson_comes_back_ever_less_often() {
        let mut diary = Diary::new();
        (0..3).for_each(|_| diary.drill(X_WING, 0));
        let due = (1..=60).filter(|_| {
            diary.days_pass(1);
            let is_due = matches!(diary.plan()[0], (X_WING, Reason::Due(_), _));
            is_due.then(|| diary.drill(X_WING, 0)).is_some()
        });
        assert_eq!(std::vec::Vec::from_iter(due), [4, 12, 28, 60]);
    }

    #[test]
    fn an_old_game_and_an_unknown_lesson_are_passed_over() {
        let mut diary = Diary::new();
        diary.game(X_WING);
        diary.days_pass(31);
        diary.game(32);
        diary.drill(200, 0);
        assert_eq!(diary.plan(), [(0, Reason::Next, 0)]);
    }
}

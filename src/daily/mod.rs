//! One Sudoku and one minefield for each date, the same for everybody.
//!
//! They grow from easy on Monday to the hardest on Sunday. A later release may change the boards only
//! of dates that are still to come.
//!
//! ```
//! use pixel_puzzles::{daily, journal::Date, sudoku::Level};
//!
//! let monday = Date::new(2027, 3, 1).unwrap();
//! assert_eq!(daily::sudoku(monday).finish().level(), Some(Level::Easy));
//! assert_eq!(daily::minefield(monday).finish().spec().mines(), 10);
//! ```

mod record;
#[cfg(test)]
mod tests;

use crate::journal::Date;
use crate::mines::{self, Spec};
use crate::sudoku::{self, Level, Wish};
pub(crate) use record::Record;
pub use record::Win;

/// What a day of the week has to offer.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub sudoku: Wish,
    pub field: Spec,
    pub is_field_hard: bool,
}

/// From Monday on.
const WEEK: [Plan; 7] = {
    const fn day(sudoku: Wish, field: Spec, is_field_hard: bool) -> Plan {
        Plan {
            sudoku,
            field,
            is_field_hard,
        }
    }
    let (beginner, intermediate) = (mines::Level::Beginner, mines::Level::Intermediate);
    [
        day(Wish::Level(Level::Easy), Spec::WINDOWS_BEGINNER, false),
        day(Wish::Level(Level::Medium), beginner.spec(), false),
        day(Wish::Level(Level::Medium), intermediate.spec(), false),
        day(Wish::Level(Level::Hard), intermediate.spec(), false),
        day(
            Wish::Level(Level::Hard),
            mines::Level::Advanced.spec(),
            false,
        ),
        day(Wish::Level(Level::Expert), Spec::WINDOWS_EXPERT, false),
        day(Wish::Extreme, Spec::WINDOWS_EXPERT, true),
    ]
};

impl Plan {
    pub fn of(date: Date) -> Self {
        WEEK[usize::from(date.weekday())]
    }
}

/// Starts on that day's Sudoku, which is symmetric.
pub fn sudoku(date: Date) -> sudoku::Setter {
    sudoku::Setter::new(Plan::of(date).sudoku, seed(date)).symmetric()
}

/// Starts on that day's minefield, which needs no guess.
pub fn minefield(date: Date) -> mines::Setter {
    let plan = Plan::of(date);
    mines::Setter::new(plan.field, plan.is_field_hard, seed(date))
}

/// Far from the seeds that people type, so that no booklet has tomorrow's board by chance.
fn seed(date: Date) -> u64 {
    0xda17 << 48 | u64::from(date.days())
}

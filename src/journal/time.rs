//! Dates and times as the player's own calendar and clock show them. The core knows no time zone.

use core::fmt;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
/// From 1 March of the year 0, where a leap day is a year's last, to 1 January 1970.
const DAYS_BEFORE_1970: u32 = 719_468;
const DAYS_IN_400_YEARS: u32 = 146_097;

/// A day from 1970 to 9999.
///
/// ```
/// use pixel_puzzles::journal::Date;
///
/// let leap_day = Date::new(2028, 2, 29).unwrap();
/// assert_eq!(leap_day.plus(1).to_string(), "2028-03-01");
/// assert_eq!(Date::new(2027, 2, 29), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u32);

impl Date {
    const LAST: Self = Self(2_932_896);

    /// `None` if the calendar has no such day. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        if !(1970..=9999).contains(&year) {
            return None;
        }
        let years = u32::from(year) - u32::from(month < 3);
        let in_year = (153 * ((u32::from(month) + 9) % 12) + 2) / 5 + u32::from(day);
        let days = 365 * years + years / 4 - years / 100 + years / 400 + in_year;
        let date = Self(days.checked_sub(DAYS_BEFORE_1970 + 1)?);
        (date.year_month_day() == (year, month, day)).then_some(date)
    }

    /// The day so many after 1 January 1970, or the last one.
    pub fn from_days(days: u32) -> Self {
        Self(days).min(Self::LAST)
    }

    /// The days since 1 January 1970.
    pub const fn days(self) -> u32 {
        self.0
    }

    /// The day so many later, or earlier. It stops at the first and the last.
    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Self::from_days(self.0.saturating_add_signed(days))
    }

    /// From 0 for Monday to 6 for Sunday.
    pub const fn weekday(self) -> u8 {
        ((self.0 + 3) % 7) as u8
    }

    /// What [`Self::new`] takes.
    pub const fn year_month_day(self) -> (u16, u8, u8) {
        let days = self.0 + DAYS_BEFORE_1970;
        let (era, day) = (days / DAYS_IN_400_YEARS, days % DAYS_IN_400_YEARS);
        let year = (day - day / 1460 + day / 36_524 - day / (DAYS_IN_400_YEARS - 1)) / 365;
        let day = day - (365 * year + year / 4 - year / 100);
        let since_march = (5 * day + 2) / 153;
        (
            (400 * era + year + since_march / 10) as u16,
            ((since_march + 2) % 12 + 1) as u8,
            (day - (153 * since_march + 2) / 5 + 1) as u8,
        )
    }
}

/// As `2027-03-01`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.year_month_day();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

/// A second of a [`Date`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LocalTime(u64);

impl LocalTime {
    pub(super) const EPOCH: Self = Self(0);

    /// From Unix time plus the zone's offset. A time off the calendar becomes its nearest end.
    pub fn from_seconds(seconds: i64) -> Self {
        let last = (u64::from(Date::LAST.0) + 1) * SECONDS_A_DAY - 1;
        Self(u64::try_from(seconds).unwrap_or(0).min(last))
    }

    /// The seconds since 1970 began on the local clock.
    pub const fn seconds(self) -> i64 {
        self.0 as i64
    }

    /// Its day.
    pub const fn date(self) -> Date {
        Date((self.0 / SECONDS_A_DAY) as u32)
    }

    /// What a 24-hour clock shows.
    pub const fn hour_minute(self) -> (u8, u8) {
        let minutes = self.0 % SECONDS_A_DAY / 60;
        ((minutes / 60) as u8, (minutes % 60) as u8)
    }
}

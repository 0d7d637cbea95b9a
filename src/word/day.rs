//! The game's calendar. The day changes at 03:00 UTC, midnight in Brasília, for everyone.

use std::fmt;

const DAY_SECONDS: i64 = 24 * 60 * 60;
/// 2026-12-01T03:00:00Z.
const DAY_ONE_START: i64 = 1_796_094_000;

/// Day 1 is 2026-12-01. A clock that is set too early gives 0 or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    pub const FIRST: Self = Self(1);

    pub fn at(unix_seconds: i64) -> Self {
        let elapsed = unix_seconds.saturating_sub(DAY_ONE_START).div_euclid(DAY_SECONDS);
        // Nearly three thousand years each way, which keeps all arithmetic on days in range.
        Self(elapsed.clamp(-1_000_000, 1_000_000) as i32 + 1)
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// Sunday is 0.
    pub fn weekday(self) -> i32 {
        (self.0 + 1).rem_euclid(7)
    }
}

/// Hours, minutes and seconds until the next day.
pub fn countdown(unix_seconds: i64) -> String {
    let left = (DAY_SECONDS - (unix_seconds - DAY_ONE_START).rem_euclid(DAY_SECONDS)) as usize;
    format!("{:02}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60)
}

/// Counted from December 2026, the month of day 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(pub i32);

impl Month {
    pub const FIRST: Self = Self(0);

    pub fn of(day: Day) -> Self {
        let (mut month, mut rest) = (Self::FIRST, day.0);
        while rest > month.length() {
            rest -= month.length();
            month.0 += 1;
        }
        month
    }

    pub fn first_day(self) -> Day {
        Day::FIRST.plus((0..self.0).map(|earlier| Self(earlier).length()).sum())
    }

    pub fn length(self) -> i32 {
        let (year, index) = self.year_and_index();
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        [31, 28 + i32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][index]
    }

    fn year_and_index(self) -> (i32, usize) {
        let months = self.0 + 11;
        (2026 + months.div_euclid(12), months.rem_euclid(12) as usize)
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NAMES: &str = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro";
        let (year, index) = self.year_and_index();
        write!(f, "{} de {year}", NAMES.split(' ').nth(index).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2026-12-25T03:00:00Z.
    const CHRISTMAS: i64 = 1_798_167_600;

    #[test]
    fn the_day_turns_at_three_utc() {
        assert_eq!([CHRISTMAS - 1, CHRISTMAS].map(Day::at), [Day(24), Day(25)]);
        assert_eq!([CHRISTMAS - 1, CHRISTMAS + 1].map(countdown), ["00:00:01", "23:59:59"]);
        assert_eq!(Day::at(CHRISTMAS - 24 * DAY_SECONDS - 1), Day(0));
        assert!(Day::at(i64::MIN) < Day::FIRST && Day::at(i64::MAX) > Day::FIRST);
    }

    #[test]
    fn months_follow_the_civil_calendar() {
        assert_eq!(Day::FIRST.weekday(), 2, "a Tuesday");
        for (day, month, first_day, length) in [
            (31, "dezembro de 2026", 1, 31),
            (32, "janeiro de 2027", 32, 31),
            (90, "fevereiro de 2027", 63, 28),
            (456, "fevereiro de 2028", 428, 29),
        ] {
            let found = Month::of(Day(day));
            assert_eq!(found.to_string(), month);
            assert_eq!((found.first_day(), found.length()), (Day(first_day), length));
        }
    }
}

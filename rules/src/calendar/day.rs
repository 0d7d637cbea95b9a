//! The games' calendar. The day changes at 03:00 UTC, midnight in Brasília, for everyone.

use time::Date;

const DAY_SECONDS: i64 = 24 * 60 * 60;
/// 2026-12-01T03:00:00Z.
const DAY_ONE_START: i64 = 1_796_094_000;
/// The Julian day number of 2026-11-30.
const JULIAN_DAY_ZERO: i32 = 2_461_375;

pub const WEEKDAYS: [&str; 7] = [
    "segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo",
];
const MONTHS: [&str; 12] = [
    "janeiro",
    "fevereiro",
    "março",
    "abril",
    "maio",
    "junho",
    "julho",
    "agosto",
    "setembro",
    "outubro",
    "novembro",
    "dezembro",
];

/// Day 1 is 2026-12-01. A clock that is set too early gives 0 or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    pub const FIRST: Self = Self(1);

    pub fn at(unix_seconds: i64) -> Self {
        let elapsed = unix_seconds
            .saturating_sub(DAY_ONE_START)
            .div_euclid(DAY_SECONDS);
        // Nearly three thousand years each way, which keeps all arithmetic on days in range.
        Self(elapsed.clamp(-1_000_000, 1_000_000) as i32 + 1)
    }

    /// Parses a day number, and rejects days before the first puzzle.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse()
            .ok()
            .map(Self)
            .filter(|&day| day >= Self::FIRST)
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// Monday is 0.
    pub fn weekday(self) -> i32 {
        self.date().weekday().number_days_from_monday().into()
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        self.plus(-self.weekday())
    }

    pub fn weekday_name(self) -> &'static str {
        WEEKDAYS[self.weekday() as usize]
    }

    /// "25 de dezembro".
    pub fn day_and_month(self) -> String {
        let date = self.date().day();
        let sign = if date == 1 { "º" } else { "" };
        format!("{date}{sign} de {}", self.month_name())
    }

    /// "25 de dezembro de 2026".
    pub fn full_date(self) -> String {
        format!("{} de {}", self.day_and_month(), self.date().year())
    }

    fn month_name(self) -> &'static str {
        MONTHS[self.date().month() as usize - 1]
    }

    fn date(self) -> Date {
        Date::from_julian_day(self.plus(JULIAN_DAY_ZERO).0).unwrap_or(Date::MAX)
    }
}

/// How long until the next day: "16 h", or "40 min" in the last hour.
pub fn time_to_next_day(unix_seconds: i64) -> String {
    let left = DAY_SECONDS - (unix_seconds - DAY_ONE_START).rem_euclid(DAY_SECONDS);
    match (left as u32).div_ceil(60) {
        minutes @ ..60 => format!("{minutes} min"),
        minutes => format!("{} h", (minutes + 30) / 60),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first_day: Day,
}

impl Month {
    pub fn of(day: Day) -> Self {
        Self {
            first_day: day.plus(1 - i32::from(day.date().day())),
        }
    }

    pub fn first_day(self) -> Day {
        self.first_day
    }

    pub fn length(self) -> i32 {
        let date = self.first_day.date();
        date.month().length(date.year()).into()
    }

    pub fn previous(self) -> Self {
        Self::of(self.first_day.plus(-1))
    }

    pub fn next(self) -> Self {
        Self::of(self.first_day.plus(self.length()))
    }

    /// "dezembro de 2026".
    pub fn name(self) -> String {
        format!(
            "{} de {}",
            self.first_day.month_name(),
            self.first_day.date().year()
        )
    }
}

pub fn greeting(local_hour: u32) -> &'static str {
    match local_hour {
        5..12 => "Bom dia",
        12..18 => "Boa tarde",
        _ => "Boa noite",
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
        assert_eq!(Day::at(CHRISTMAS - 24 * DAY_SECONDS - 1), Day(0));
        assert!(Day::at(i64::MIN) < Day::FIRST && Day::at(i64::MAX) > Day::FIRST);
    }

    #[test]
    fn the_wait_is_in_hours_until_the_last_one() {
        let waits = [1, 59 * 60, 3600, 15 * 3600 + 2000, DAY_SECONDS];
        let told = waits.map(|wait| time_to_next_day(CHRISTMAS - wait));
        assert_eq!(told, ["1 min", "59 min", "1 h", "16 h", "24 h"]);
    }

    #[test]
    fn days_and_months_follow_the_civil_calendar() {
        assert_eq!(Day::FIRST.weekday(), 1, "a Tuesday");
        for (day, date, first_day, length) in [
            (31, "31 de dezembro de 2026", 1, 31),
            (32, "1º de janeiro de 2027", 32, 31),
            (90, "28 de fevereiro de 2027", 63, 28),
            (456, "29 de fevereiro de 2028", 428, 29),
        ] {
            let month = Month::of(Day(day));
            assert_eq!(Day(day).full_date(), date);
            assert_eq!(
                (month.first_day(), month.length()),
                (Day(first_day), length)
            );
            assert_eq!(month.next().first_day(), Day(first_day + length));
            assert_eq!(month.next().previous(), month);
        }
    }
}

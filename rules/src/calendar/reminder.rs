//! A daily reminder that needs no server: an event for the player's own calendar.

use ics::properties::{Description, DtStart, Duration, RRule, Sequence, Summary, Trigger, URL};
use ics::{Alarm, Event, ICalendar, escape_text};
use time::OffsetDateTime;

const TITLE: &str = "Hora do Palpite";
/// The id is fixed, so a calendar updates the existing reminder instead of adding a second one.
const UID: &str = "palpite-lembrete-diario";
const HOUR: i64 = 3600;

/// An iCalendar file. Its time is in UTC, which every calendar reads alike. `utc_offset` is how
/// many seconds the player's clock is ahead of that.
pub fn reminder_file(now: i64, utc_offset: i64, hour: u8, link: &str) -> String {
    let midnight = now - (now + utc_offset).rem_euclid(24 * HOUR);
    let mut event = Event::new(UID, in_utc(now));
    // The sequence number grows with time, so a calendar prefers the newest file.
    event.push(Sequence::new((now / 10).to_string()));
    event.push(DtStart::new(in_utc(midnight + i64::from(hour) * HOUR)));
    event.push(Duration::new("PT5M"));
    event.push(RRule::new("FREQ=DAILY"));
    event.push(Summary::new(TITLE));
    event.push(Description::new(escape_text(format!(
        "Os jogos de hoje: {link}"
    ))));
    event.push(URL::new(link));
    event.add_alarm(Alarm::display(
        Trigger::new("PT0S"),
        Description::new(TITLE),
    ));

    let mut calendar = ICalendar::new("2.0", "-//Palpite//Lembrete//PT");
    calendar.add_event(event);
    calendar.to_string()
}

fn in_utc(unix_seconds: i64) -> String {
    let at =
        OffsetDateTime::from_unix_timestamp(unix_seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let date = at.date();
    let (hour, minute, second) = at.to_hms();
    format!(
        "{:04}{:02}{:02}T{hour:02}{minute:02}{second:02}Z",
        date.year(),
        date.month() as u8,
        date.day()
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::noon;

    #[test]
    fn it_is_one_event_that_rings_every_day_at_the_players_hour() {
        for (day, offset, hour, start) in [
            (35, -3, 8, "20270104T110000Z"),
            (36, -4, 22, "20270106T020000Z"),
            (35, 10, 7, "20270104T210000Z"),
        ] {
            let file = reminder_file(
                noon(day),
                offset * HOUR,
                hour,
                "https://palpite.test/#/hoje",
            );
            for line in [
                &format!("DTSTART:{start}"),
                &format!("SEQUENCE:{}", noon(day) / 10),
                "UID:palpite-lembrete-diario",
                "RRULE:FREQ=DAILY",
                "BEGIN:VALARM",
                "URL:https://palpite.test/#/hoje",
            ] {
                assert!(
                    file.contains(&format!("\r\n{line}\r\n")),
                    "{line} in {file}"
                );
            }
        }
    }
}

//! A daily reminder that needs no server: an event for the player's own calendar.

use ics::properties::{Description, DtStart, Duration, RRule, Summary, Trigger, URL};
use ics::{Alarm, Event, ICalendar, escape_text};

use super::day::Day;

const TITLE: &str = "Hora do Palpite";

/// An iCalendar file. Its time has no zone, so it rings at that hour wherever the player is.
pub fn reminder_file(today: Day, hour: u8, link: &str) -> String {
    let date = today.date();
    let date = format!("{:04}{:02}{:02}", date.year(), date.month() as u8, date.day());
    let mut event = Event::new(format!("palpite-{date}-{hour}"), format!("{date}T030000Z"));
    event.push(DtStart::new(format!("{date}T{hour:02}0000")));
    event.push(Duration::new("PT5M"));
    event.push(RRule::new("FREQ=DAILY"));
    event.push(Summary::new(TITLE));
    event.push(Description::new(escape_text(format!("Os jogos de hoje: {link}"))));
    event.push(URL::new(link));
    event.add_alarm(Alarm::display(Trigger::new("PT0S"), Description::new(TITLE)));

    let mut calendar = ICalendar::new("2.0", "-//Palpite//Lembrete//PT");
    calendar.add_event(event);
    calendar.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rings_every_day_at_the_hour_chosen() {
        let file = reminder_file(Day(35), 8, "https://palpite.test/#/hoje");
        for line in [
            "DTSTART:20270104T080000",
            "RRULE:FREQ=DAILY",
            "BEGIN:VALARM",
            "URL:https://palpite.test/#/hoje",
        ] {
            assert!(file.contains(&format!("\r\n{line}\r\n")), "{line} in {file}");
        }
    }
}

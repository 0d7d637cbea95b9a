//! What a game asks the history program to show over it. Programs exchange only text.

use crate::mode::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Help,
    Statistics,
    Settings,
    Calendar,
    Challenge,
    Review,
    Duel,
    Modes,
    /// The text that could not be shared, which stands in the place of a record.
    TextToCopy,
}

impl Panel {
    const ALL: [Self; 9] = [
        Self::Help,
        Self::Statistics,
        Self::Settings,
        Self::Calendar,
        Self::Challenge,
        Self::Review,
        Self::Duel,
        Self::Modes,
        Self::TextToCopy,
    ];
}

/// What is on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub mode: Mode,
    /// The game's record, or nothing while there is none.
    pub record: String,
}

impl Scene {
    pub fn empty(mode: Mode) -> Self {
        Self { mode, record: String::new() }
    }

    /// Both ends are of one release, so places in a list will do for names.
    pub fn request(&self, panel: Panel) -> String {
        let mode = Mode::all().iter().take_while(|&&mode| mode != self.mode).count();
        format!("{} {mode} {}", panel as usize, self.record)
    }

    pub fn from_request(text: &str) -> Option<(Panel, Self)> {
        let mut fields = text.splitn(3, ' ');
        let panel = *Panel::ALL.get(fields.next()?.parse::<usize>().ok()?)?;
        let mode = *Mode::all().get(fields.next()?.parse::<usize>().ok()?)?;
        Some((panel, Self { mode, record: fields.next()?.into() }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_request_arrives_as_it_was_sent() {
        for (panel, mode) in Panel::ALL.into_iter().cycle().zip(Mode::all()) {
            let scene = Scene { mode, record: "r1 25 0 0 termo:".into() };
            assert_eq!(Scene::from_request(&scene.request(panel)), Some((panel, scene)));
        }
    }
}

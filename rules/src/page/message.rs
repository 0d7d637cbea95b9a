//! What the programs on a page tell each other. They share no memory, so it travels as text, which
//! `assets/boot.js` reads and writes too.

use crate::links::routes::Page;
use crate::mode::Mode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// That key of storage changed. With no key, any may have.
    Stored(String),
    /// The hash is for this page, whose program must start if it has not.
    PageWanted(Page),
    /// For the history program to open over a game.
    PanelWanted(Panel, Scene),
    /// A game shows this result, for the history program to add its part.
    ResultShown(Scene),
    ResultLeft(Scene),
    /// The keys pressed on a game's static frame, with a line break for each Enter, and the Unix
    /// time of the first.
    TypedEarly {
        at: i64,
        keys: String,
    },
}

impl Message {
    /// Both ends are of one release, so places in a list will do for names.
    pub fn encode(&self) -> String {
        match self {
            Self::Stored(key) => format!("stored {key}"),
            Self::PageWanted(page) => format!("page {}", page.name()),
            Self::PanelWanted(panel, scene) => {
                format!("panel {} {}", *panel as usize, scene.encode())
            }
            Self::ResultShown(scene) => format!("result {}", scene.encode()),
            Self::ResultLeft(scene) => format!("left {}", scene.encode()),
            Self::TypedEarly { at, keys } => format!("typed {at} {keys}"),
        }
    }

    pub fn decode(text: &str) -> Option<Self> {
        Some(match text.split_once(' ')? {
            ("stored", key) => Self::Stored(key.into()),
            ("page", name) => Self::PageWanted(Page::ALL.into_iter().find(|it| it.name() == name)?),
            ("panel", rest) => {
                let (panel, scene) = rest.split_once(' ')?;
                Self::PanelWanted(
                    *Panel::ALL.get(panel.parse::<usize>().ok()?)?,
                    Scene::decode(scene)?,
                )
            }
            ("result", scene) => Self::ResultShown(Scene::decode(scene)?),
            ("left", scene) => Self::ResultLeft(Scene::decode(scene)?),
            ("typed", rest) => {
                let (at, keys) = rest.split_once(' ')?;
                Self::TypedEarly { at: at.parse().ok()?, keys: keys.into() }
            }
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Help,
    Statistics,
    Settings,
    Review,
    Duel,
}

impl Panel {
    const ALL: [Self; 5] = [Self::Help, Self::Statistics, Self::Settings, Self::Review, Self::Duel];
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

    fn encode(&self) -> String {
        let mode = Mode::all().iter().take_while(|&&known| known != self.mode).count();
        format!("{mode} {}", self.record)
    }

    fn decode(text: &str) -> Option<Self> {
        let (mode, record) = text.split_once(' ')?;
        Some(Self { mode: *Mode::all().get(mode.parse::<usize>().ok()?)?, record: record.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_arrives_as_it_was_sent() {
        let panel = |(panel, mode)| {
            Message::PanelWanted(panel, Scene { mode, record: "r1 25 0 0 termo:".into() })
        };
        let panels = Panel::ALL.into_iter().cycle().zip(Mode::all()).map(panel);
        let others = [
            Message::Stored(String::new()),
            Message::ResultShown(Scene::empty(Mode::NumberDaily)),
            Message::ResultLeft(Scene::empty(Mode::PLAIN_NUMBER)),
            Message::TypedEarly { at: 7, keys: " 15\n".into() },
        ];
        for message in panels.chain(Page::ALL.map(Message::PageWanted)).chain(others) {
            assert_eq!(Message::decode(&message.encode()), Some(message));
        }
    }
}

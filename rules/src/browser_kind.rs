//! Where the page is running, as far as that decides how safe its storage is.

/// A streak of this many days is worth a word on keeping it.
pub const STREAK_TO_LOSE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowserKind {
    Installed,
    /// Inside another app, whose storage no browser shares.
    InApp,
    /// Any browser on an iPhone or iPad, where all run on WebKit, and Safari on a Mac.
    WebKit,
    Firefox,
    Other,
}

impl BrowserKind {
    pub fn of(user_agent: &str, is_standalone: bool) -> Self {
        let names = |marks: &[&str]| marks.iter().any(|mark| user_agent.contains(mark));
        if names(&["Firefox/"]) {
            Self::Firefox
        } else if is_standalone {
            Self::Installed
        } else if names(&["; wv)", "FBAN", "FBAV", "Instagram", "musical_ly", "LinkedInApp"]) {
            Self::InApp
        } else if names(&["iPhone", "iPad"]) && !names(&["Safari/"]) {
            // Every browser of iOS says "Safari/", and a web view in another app does not.
            Self::InApp
        } else if names(&["AppleWebKit"]) && !names(&["Chrome/"]) {
            Self::WebKit
        } else {
            Self::Other
        }
    }

    /// Firefox asks the player about persistent storage; the others decide in silence.
    pub fn prompts_to_persist(self) -> bool {
        self == Self::Firefox
    }

    /// Apps' own browsers ignore a download, and do not say so.
    pub fn can_download(self) -> bool {
        self != Self::InApp
    }

    pub fn tip(self) -> &'static str {
        match self {
            Self::Installed | Self::Firefox => {
                "Sua sequência fica só neste aparelho. Faça uma cópia de vez em quando."
            }
            Self::InApp => {
                "Aqui, sua sequência fica presa a este aplicativo. Faça uma cópia e leve-a ao navegador."
            }
            Self::WebKit => {
                "O Safari apaga dados após 7 dias sem visita. Faça uma cópia, ou adicione o Palpite à Tela de Início e cole-a lá."
            }
            Self::Other => {
                "Para não perder a sequência, instale o Palpite pelo menu do navegador ou faça uma cópia."
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::BrowserKind::{self, *};

    #[test]
    fn browsers_are_told_apart() {
        let iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";
        let android = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0 Mobile Safari/537.36";
        for (agent, is_standalone, browser_kind) in [
            (format!("{iphone} Version/17.5 Mobile/15E148 Safari/604.1"), false, WebKit),
            (format!("{iphone} CriOS/126.0 Mobile/15E148 Safari/604.1"), false, WebKit),
            (format!("{iphone} Mobile/15E148 Instagram 337.0"), false, InApp),
            (format!("{iphone} Mobile/15E148"), true, Installed),
            (format!("{iphone} Mobile/15E148"), false, InApp),
            (format!("Mozilla/5.0 (Linux; Android 14; wv) {android}"), false, InApp),
            (format!("Mozilla/5.0 (Linux; Android 14) {android}"), false, Other),
            ("Mozilla/5.0 (Android 14; Mobile) Gecko/128.0 Firefox/128.0".into(), true, Firefox),
        ] {
            assert_eq!(BrowserKind::of(&agent, is_standalone), browser_kind, "{agent}");
            assert_eq!(browser_kind.prompts_to_persist(), browser_kind == Firefox);
            assert_eq!(browser_kind.tip().contains("Safari"), browser_kind == WebKit);
            assert_eq!(browser_kind.tip().contains("instale"), browser_kind == Other);
        }
    }
}

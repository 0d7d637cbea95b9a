//! Where the page is running, as far as that decides how safe its storage is.

/// Once a streak is this many days long, the player is advised to make a backup.
pub const STREAK_TO_LOSE: usize = 2;

/// User-agent fragments that identify a browser embedded in another app. Telegram adds none, so
/// `Device::browser_kind` appends "TelegramWebview" itself.
const APPS: [&str; 12] = [
    "; wv)",
    "FBAN",
    "FBAV",
    "Instagram",
    "musical_ly",
    "LinkedInApp",
    "WA4A",
    "WAiOS",
    "MetaIAB",
    "GSA/",
    "Snapchat",
    "TelegramWebview",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowserKind {
    Installed,
    /// Inside another app, whose storage no browser shares.
    InApp,
    Safari,
    /// Chrome, Firefox or Edge on an iPhone or iPad, where all run on Safari's engine.
    OtherOnIos,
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
        } else if names(&APPS) {
            Self::InApp
        } else if names(&["iPhone", "iPad"]) && !names(&["Safari/"]) {
            // Every browser of iOS says "Safari/", and a web view in another app does not.
            Self::InApp
        } else if names(&["CriOS", "FxiOS", "EdgiOS"]) {
            Self::OtherOnIos
        } else if names(&["AppleWebKit"]) && !names(&["Chrome/"]) {
            Self::Safari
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

    /// Firefox has `navigator.vibrate`, and does nothing with it.
    pub fn vibrates(self) -> bool {
        self != Self::Firefox
    }

    /// What to do where a calendar file cannot be opened.
    pub fn calendar_obstacle(self) -> Option<&'static str> {
        match self {
            Self::InApp => Some("Para criar um lembrete na agenda, abra o Palpite no navegador."),
            Self::OtherOnIos => Some("Para criar um lembrete na agenda, abra o Palpite no Safari."),
            _ => None,
        }
    }

    /// Advice on keeping the history safe. It never suggests installing on iOS, where links open in
    /// the browser and an installed app would have a separate history.
    pub fn tip(self) -> &'static str {
        match self {
            Self::Installed | Self::Firefox => {
                "Sua sequência fica só neste aparelho. Faça uma cópia de vez em quando."
            }
            Self::InApp => {
                "Aqui, sua sequência fica presa a este aplicativo. Faça uma cópia e leve-a ao navegador."
            }
            Self::Safari | Self::OtherOnIos => {
                "Este navegador apaga dados após 7 dias sem visita. Faça uma cópia de vez em quando."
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
            (
                format!("{iphone} Version/17.5 Mobile/15E148 Safari/604.1"),
                false,
                Safari,
            ),
            (
                format!("{iphone} CriOS/126.0 Mobile/15E148 Safari/604.1"),
                false,
                OtherOnIos,
            ),
            (
                format!("{iphone} FxiOS/128.0 Mobile/15E148 Safari/605.1.15"),
                false,
                OtherOnIos,
            ),
            (
                format!("{iphone} Mobile/15E148 Safari/604.1 [WAiOS/2.25]"),
                false,
                InApp,
            ),
            (
                format!("{iphone} GSA/320.0 Mobile/15E148 Safari/604.1"),
                false,
                InApp,
            ),
            (
                format!("{iphone} Snapchat/13.0 (like Safari/8618.2)"),
                false,
                InApp,
            ),
            (format!("{android} WA4A/2.25"), false, InApp),
            (format!("{android} MetaIAB"), false, InApp),
            (format!("{android} TelegramWebview"), false, InApp),
            (
                format!("{iphone} Mobile/15E148 Instagram 337.0"),
                false,
                InApp,
            ),
            (format!("{iphone} Mobile/15E148"), true, Installed),
            (format!("{iphone} Mobile/15E148"), false, InApp),
            (
                format!("Mozilla/5.0 (Linux; Android 14; wv) {android}"),
                false,
                InApp,
            ),
            (
                format!("Mozilla/5.0 (Linux; Android 14) {android}"),
                false,
                Other,
            ),
            (
                "Mozilla/5.0 (Android 14; Mobile) Gecko/128.0 Firefox/128.0".into(),
                true,
                Firefox,
            ),
        ] {
            assert_eq!(
                BrowserKind::of(&agent, is_standalone),
                browser_kind,
                "{agent}"
            );
            assert_eq!(browser_kind.prompts_to_persist(), browser_kind == Firefox);
            assert_eq!(browser_kind.vibrates(), browser_kind != Firefox);
            assert_eq!(
                browser_kind.calendar_obstacle().is_some(),
                matches!(browser_kind, InApp | OtherOnIos)
            );
            assert!(!browser_kind.tip().contains("Tela de Início"));
            assert_eq!(
                browser_kind.tip().contains("instale"),
                browser_kind == Other
            );
        }
    }
}

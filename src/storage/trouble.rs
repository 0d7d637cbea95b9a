//! What the player should be told about their storage. The programs share it, as they do the page.

use super::Store;

pub(super) const TROUBLE: &str = "trouble";
const DISMISSED: &str = "dismissed";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
}

impl Trouble {
    pub fn text(self) -> &'static str {
        match self {
            Self::Blocked => "O navegador bloqueou o armazenamento: o progresso não será salvo.",
            Self::Full => "Sem espaço para salvar. Exporte o histórico, em Estatísticas.",
            Self::Damaged => "Alguns dados salvos estavam danificados e foram guardados à parte.",
            Self::Newer => "Seus dados são de uma versão mais nova. Atualize a página para salvar.",
        }
    }
}

impl Store {
    /// The latest trouble's text, unless the player has dismissed it.
    pub fn notice(self) -> Option<String> {
        self.track(TROUBLE);
        Some(self.platform.recall(TROUBLE))
            .filter(|text| !self.platform.recall(DISMISSED).contains(text))
    }

    pub fn dismiss_notice(self) {
        self.platform.remember(
            DISMISSED,
            &(self.platform.recall(DISMISSED) + &self.platform.recall(TROUBLE)),
        );
        self.announce(TROUBLE);
    }

    /// Damage matters less than a failure to save, and never takes its place.
    pub(super) fn report(self, trouble: Trouble) {
        if trouble != Trouble::Damaged || self.platform.recall(TROUBLE).is_empty() {
            self.set_notice(trouble.text());
        }
    }

    /// After a write that worked: once nothing waits, saving works again.
    pub(super) fn recover(self) {
        let shown = self.platform.recall(TROUBLE);
        let was_failing = [Trouble::Blocked.text(), Trouble::Full.text()].contains(&&*shown);
        if was_failing && self.waiting().is_empty() {
            self.platform.remember(DISMISSED, "");
            self.set_notice("");
        }
    }

    fn set_notice(self, text: &str) {
        if self.platform.recall(TROUBLE) != text {
            self.platform.remember(TROUBLE, text);
            self.announce(TROUBLE);
        }
    }
}

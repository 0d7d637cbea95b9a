use super::clue::Clue;
use super::draft::PASTE_LIMIT;

/// Why a draft was not played. None of them costs a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("A palavra tem 5 letras")]
    TooShort,
    #[error("O texto tem mais de 5 letras")]
    TooLong,
    #[error("Use apenas letras")]
    NotLetters,
    #[error("Texto longo demais: o limite é de {PASTE_LIMIT} caracteres")]
    OverPasteLimit,
    #[error("Palavra não encontrada")]
    Unknown,
    #[error("A partida já acabou")]
    Over,
    #[error("Você já tentou essa palavra")]
    Repeated,
    #[error("Modo difícil: {0}")]
    Ignores(Clue),
}

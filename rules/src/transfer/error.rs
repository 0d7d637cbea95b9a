const UNCHANGED: &str = "Nada mudou por aqui.";
const ADVICE: &str = "No outro aparelho, use COPIAR, ou mande o próprio arquivo.";

/// Why an import changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("Não deu para abrir o arquivo. {UNCHANGED}")]
    Unopened,
    #[error(
        "O arquivo não está em UTF-8, e os acentos se perderiam. Salve-o em UTF-8. {UNCHANGED}"
    )]
    NotUtf8,
    #[error("O histórico é grande demais: o limite é 8 MB. {UNCHANGED}")]
    TooLarge,
    #[error("O histórico está vazio. {UNCHANGED}")]
    Empty,
    #[error("Isso não é um histórico do Palpite. {UNCHANGED}")]
    Foreign,
    #[error("O histórico é de uma versão mais nova: atualize o Palpite. {UNCHANGED}")]
    Newer,
    #[error("O histórico está incompleto: foi cortado antes do fim. {ADVICE} {UNCHANGED}")]
    CutFile,
    /// The JSON does not parse, or is not laid out as ours is.
    #[error("O histórico está danificado: o texto mudou no caminho. {ADVICE} {UNCHANGED}")]
    BrokenFile,
    #[error("A {0}ª partida do histórico está danificada. {ADVICE} {UNCHANGED}")]
    BadRecord(usize),
    /// That many parts of a copy have come, and its end has not.
    #[error("A {0}ª parte chegou. Falta o resto: cole a próxima.")]
    CutCopy(usize),
    #[error(
        "O histórico está danificado: algo mudou no caminho, ou falta uma parte. Cole de novo, desde a primeira. {UNCHANGED}"
    )]
    DamagedCopy,
    #[error(
        "O histórico está incompleto: falta o começo. Cole as partes em ordem, desde a primeira. {UNCHANGED}"
    )]
    NoStart,
}

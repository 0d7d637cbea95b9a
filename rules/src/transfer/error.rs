use std::fmt;

/// Why an import changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    Unopened,
    NotUtf8,
    TooLarge,
    Empty,
    Foreign,
    Newer,
    /// The JSON ends too soon.
    CutFile,
    /// The JSON does not parse, or is not laid out as ours is.
    BrokenFile,
    BadRecord(usize),
    /// That many parts of a copy have come, and its end has not.
    CutCopy(usize),
    DamagedCopy,
    NoStart,
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const ADVICE: &str = "No outro aparelho, use COPIAR, ou mande o próprio arquivo.";
        match self {
            Self::CutCopy(parts) => return write!(f, "A {parts}ª parte chegou. Falta o resto: cole a próxima."),
            Self::Unopened => f.write_str("Não deu para abrir o arquivo."),
            Self::NotUtf8 => f.write_str("O arquivo não está em UTF-8, e os acentos se perderiam. Salve-o em UTF-8."),
            Self::TooLarge => f.write_str("O histórico é grande demais: o limite é 8 MB."),
            Self::Empty => f.write_str("O histórico está vazio."),
            Self::Foreign => f.write_str("Isso não é um histórico do Palpite."),
            Self::Newer => f.write_str("O histórico é de uma versão mais nova: atualize o Palpite."),
            Self::CutFile => write!(f, "O histórico está incompleto: foi cortado antes do fim. {ADVICE}"),
            Self::BrokenFile => write!(f, "O histórico está danificado: o texto mudou no caminho. {ADVICE}"),
            Self::BadRecord(number) => write!(f, "A {number}ª partida do histórico está danificada. {ADVICE}"),
            Self::DamagedCopy => f.write_str("O histórico está danificado: algo mudou no caminho, ou falta uma parte. Cole de novo, desde a primeira."),
            Self::NoStart => f.write_str("O histórico está incompleto: falta o começo. Cole as partes em ordem, desde a primeira."),
        }?;
        f.write_str(" Nada mudou por aqui.")
    }
}

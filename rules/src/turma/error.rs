use std::fmt;

/// Why a link, a text or a name changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurmaError {
    Cut,
    Damaged,
    TooLong,
    Newer,
    FutureDay,
    BeforeFirstDay,
    TooManyTurmas,
    Full,
    NoName,
    NoTurmaName,
    /// It has more characters than this.
    NameTooLong(usize),
    TextTooLong,
    NoLink,
}

impl fmt::Display for TurmaError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Cut => "O link da turma veio cortado. Peça outro a quem mandou.",
            Self::Damaged => "O link da turma veio alterado. Peça outro a quem mandou.",
            Self::TooLong => "O link da turma é longo demais: o limite é de 6.000 caracteres.",
            Self::Newer => "O link é de uma versão mais nova: atualize o Palpite.",
            Self::FutureDay => {
                "O link é de um dia que ainda não chegou. Confira a data do seu aparelho e a de quem mandou."
            }
            Self::BeforeFirstDay => "O link veio de um aparelho com a data errada. Peça outro a quem mandou.",
            Self::TooManyTurmas => "Você já está em 5 turmas, que é o limite. Saia de uma para abrir outra.",
            Self::Full => "Esta turma já tem 20 pessoas, que é o limite.",
            Self::NameTooLong(limit) => return write!(f, "O nome pode ter até {limit} letras."),
            Self::NoName => "Escreva o seu nome.",
            Self::NoTurmaName => "Escreva o nome da turma.",
            Self::TextTooLong => "O texto é longo demais: o limite é de 1 MB. Cole só o fim da conversa.",
            Self::NoLink => "Não há link de turma nem de desafio nesse texto.",
        })
    }
}

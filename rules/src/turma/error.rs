/// Why a link, a text or a name changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TurmaError {
    #[error("O link da turma veio cortado. Peça outro a quem mandou.")]
    Cut,
    #[error("O link da turma veio alterado. Peça outro a quem mandou.")]
    Damaged,
    #[error("O link da turma é longo demais: o limite é de 6.000 caracteres.")]
    TooLong,
    #[error("O link é de uma versão mais nova: atualize o Palpite.")]
    Newer,
    #[error(
        "O link é de um dia que ainda não chegou. Confira a data do seu aparelho e a de quem mandou."
    )]
    FutureDay,
    #[error("O link veio de um aparelho com a data errada. Peça outro a quem mandou.")]
    BeforeFirstDay,
    #[error("Você já está em 5 turmas, que é o limite. Saia de uma para abrir outra.")]
    TooManyTurmas,
    #[error("Esta turma já tem 20 pessoas, que é o limite.")]
    Full,
    #[error("Escreva o seu nome.")]
    NoName,
    #[error("Escreva o nome da turma.")]
    NoTurmaName,
    #[error("O nome pode ter até {0} letras.")]
    NameTooLong(usize),
    #[error("O texto é longo demais: o limite é de 1 MB. Cole só o fim da conversa.")]
    TextTooLong,
    #[error("Não há link de turma nem de desafio nesse texto.")]
    NoLink,
}

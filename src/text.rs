//! Small pieces of Portuguese.

/// "1 letra", "2 letras". Every word of `noun` takes its plural with an s.
pub fn counted(count: usize, noun: &str) -> String {
    let mut text = count.to_string();
    for word in noun.split(' ') {
        text.extend([" ", word, if count == 1 { "" } else { "s" }]);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_is_singular() {
        let texts = [0, 1, 2].map(|count| counted(count, "partida nova"));
        assert_eq!(texts, ["0 partidas novas", "1 partida nova", "2 partidas novas"]);
    }
}

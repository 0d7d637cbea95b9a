//! Small pieces of Portuguese.

pub const RESUMED: &str = "Partida retomada de onde você parou";

/// "1 letra", "2 letras". Every word of `noun` takes its plural with an s.
pub fn counted(count: usize, noun: &str) -> String {
    let mut text = count.to_string();
    for word in noun.split(' ') {
        text.extend([" ", word, if count == 1 { "" } else { "s" }]);
    }
    text
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .collect()
}

/// "Ana, Bia e Cris".
pub fn listed(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} e {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// `total / count` to one decimal place, such as "3,5".
pub fn mean(total: usize, count: usize) -> Option<String> {
    let tenths = (total * 10 + count / 2).checked_div(count)?;
    Some(format!("{},{}", tenths / 10, tenths % 10))
}

/// Parses digits with optional thousands dots, as in `1.000`. Overflow gives `usize::MAX`.
pub fn whole_number(text: &str) -> Option<usize> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = text.split('.');
    let lead = groups.next().filter(|lead| is_digits(lead))?;
    let takes_dots = lead.len() <= 3 && !lead.starts_with('0');
    let is_sound = groups.all(|group| takes_dots && group.len() == 3 && is_digits(group));
    is_sound.then(|| text.replace('.', "").parse().unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_is_singular() {
        let texts = [0, 1, 2].map(|count| counted(count, "partida nova"));
        assert_eq!(
            texts,
            ["0 partidas novas", "1 partida nova", "2 partidas novas"]
        );
    }

    #[test]
    fn a_mean_is_rounded_to_the_nearest_tenth() {
        let means = [(15, 2), (11, 3), (10, 3), (0, 0)].map(|(total, count)| mean(total, count));
        assert_eq!(
            means.each_ref().map(Option::as_deref),
            [Some("7,5"), Some("3,7"), Some("3,3"), None]
        );
    }
}

//! The page's Content Security Policy.

use crate::checksum::integrity;
use crate::page::IndexPage;

/// Allows the site's own files, the page's own inline code and the rand endpoint.
pub fn content_security_policy(page: &IndexPage, rand_source: &str) -> String {
    let inline = |tag| -> String {
        // Browsers hash the text after turning CRLF into LF.
        let source = |code: &str| format!(" '{}'", integrity(code.replace("\r\n", "\n")));
        page.inline_code(tag).into_iter().map(source).collect()
    };
    [
        "default-src 'self'",
        &format!("script-src 'self' 'wasm-unsafe-eval'{}", inline("script")),
        &format!("style-src 'self'{}", inline("style")),
        format!("connect-src 'self' {rand_source}").trim_end(),
        "font-src data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    .join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_names_each_inline_block_and_the_endpoint() {
        let page = IndexPage::new(
            "<script>a\r\nb</script><style media=all>c</style><script>d</script>".into(),
        );
        let [first, style, second] = ["a\nb", "c", "d"].map(integrity);
        assert_eq!(
            content_security_policy(&page, "https://rand.test/draw"),
            format!(
                "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{first}' '{second}'; \
                 style-src 'self' '{style}'; connect-src 'self' https://rand.test/draw; \
                 font-src data:; object-src 'none'; base-uri 'none'; form-action 'none'"
            )
        );
    }
}

//! index.html, and the `%PLACEHOLDERS%` in it.

use anyhow::{Result, ensure};
use regex_lite::Regex;

pub struct IndexPage(String);

impl IndexPage {
    pub fn new(html: String) -> Self {
        let mut page = Self(html);
        // Trunk leaves the link to the app in when it injects no scripts.
        page.replace_tags("<link[^>]*data-trunk[^>]*>", "");
        page
    }

    pub fn into_html(self) -> String {
        self.0
    }

    /// For a placeholder in an attribute.
    pub fn fill(&mut self, placeholder: &str, value: &str) -> Result<()> {
        self.fill_markup(
            placeholder,
            &value.replace('&', "&amp;").replace('"', "&quot;"),
        )
    }

    /// For a placeholder between tags.
    pub fn fill_markup(&mut self, placeholder: &str, markup: &str) -> Result<()> {
        let marker = format!("%{placeholder}%");
        ensure!(self.0.contains(&marker), "index.html has no {marker}");
        self.0 = self.0.replace(&marker, markup);
        Ok(())
    }

    /// Drops indentation, and comments that have lines to themselves. That cannot change what code
    /// means while no string spans lines, which ESLint checks. Compression does the rest.
    pub fn compact(&mut self) {
        self.replace_tags(r"(<(style|script)[^>]*>)(/[/*])", "$1\n$3");
        self.replace_tags(r"(?m)^ *(//.*|/\*([^*]|\*+[^*/])*\*+/|<!--.*-->)\r?$", "");
        self.replace_tags(r"\n\s+", "\n");
        // The policy needs a checksum for each block. Scripts stay apart, so that one which an old
        // browser cannot parse spares the one that tells it so.
        self.replace_tags(r"</style>\s*<style[^>]*>", "\n");
    }

    /// The text of each `<script>` or each `<style>`.
    pub fn inline_code(&self, tag: &str) -> Vec<&str> {
        let elements = pattern(&format!("(?s)<{tag}[^>]*>(.*?)</{tag}>"));
        elements
            .captures_iter(&self.0)
            .map(|element| element.extract::<1>().1[0])
            .collect()
    }

    /// Only `trunk serve` adds this script, and it rewrites it on each request.
    pub fn has_reload_script(&self) -> bool {
        self.0.contains("__TRUNK_ADDRESS__")
    }

    /// For a page with a reload script, which the policy could not name.
    pub fn drop_policy(&mut self) {
        self.replace_tags("<meta[^>]*%POLICY%[^>]*>", "");
    }

    fn replace_tags(&mut self, tags: &str, markup: &str) {
        self.0 = pattern(tags).replace_all(&self.0, markup).into_owned();
    }
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the patterns in this file are valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_cannot_leave_its_attribute() {
        let mut page = IndexPage::new(r#"<a href="%URL%" title="%URL%">"#.into());
        page.fill("URL", r#"?a&b="$0"#).unwrap();
        assert_eq!(
            page.into_html(),
            r#"<a href="?a&amp;b=&quot;$0" title="?a&amp;b=&quot;$0">"#
        );
    }

    #[test]
    fn compacting_drops_whole_lines_of_comment_and_nothing_else() {
        let code = "/** @type {A} */ (a).b = c - -1; /* d */\ne = \"//f\\n\"; // g\n";
        let html = format!(
            "<script>\n  // Why.\n  /**\n   * More.\n   */\n  {code}</script><script>h</script>"
        );
        let mut page = IndexPage::new(html);
        page.compact();
        assert_eq!(page.inline_code("script"), [&format!("\n{code}"), "h"]);
    }

    #[test]
    fn a_missing_placeholder_is_named() {
        let error = IndexPage::new("<p>".into()).fill("URL", "x").unwrap_err();
        assert_eq!(error.to_string(), "index.html has no %URL%");
    }
}

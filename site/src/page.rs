//! index.html, and the `%PLACEHOLDERS%` in it.

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::minify;

pub struct Page(String);

impl Page {
    pub fn new(html: String) -> Self {
        let mut page = Self(html);
        // Trunk leaves the link to the app in when it injects no scripts.
        page.replace_tags("<link[^>]*data-trunk[^>]*>", "");
        page
    }

    pub fn into_html(self) -> String {
        self.0
    }

    pub fn has(&self, placeholder: &str) -> bool {
        self.0.contains(&format!("%{placeholder}%"))
    }

    /// For a placeholder in an attribute, which the page must have.
    pub fn fill(&mut self, placeholder: &str, value: &str) -> Result<()> {
        ensure!(self.has(placeholder), "index.html has no %{placeholder}%");
        self.fill_markup(placeholder, &value.replace('&', "&amp;").replace('"', "&quot;"));
        Ok(())
    }

    /// For a placeholder between tags, which the page may lack.
    pub fn fill_markup(&mut self, placeholder: &str, markup: &str) {
        self.0 = self.0.replace(&format!("%{placeholder}%"), markup);
    }

    /// Also joins neighbouring blocks of code, since the policy needs a checksum for each.
    pub fn minify(&mut self) -> Result<()> {
        self.replace_tags(r"(?s)<!--.*?-->", "");
        self.replace_tags(r"\n\s+", "\n");
        self.replace_tags(r"</style>\s*<style[^>]*>|</script>\s*<script>", "\n");
        for (tag, minify) in [("script", minify::script as fn(&str) -> _), ("style", minify::style)]
        {
            for code in Vec::from_iter(self.inline_code(tag).into_iter().map(String::from)) {
                self.0 = self.0.replace(&code, &minify(&code)?);
            }
        }
        Ok(())
    }

    /// The text of each `<script>` or each `<style>`.
    pub fn inline_code(&self, tag: &str) -> Vec<&str> {
        let elements = pattern(&format!("(?s)<{tag}[^>]*>(.*?)</{tag}>"));
        elements.captures_iter(&self.0).map(|element| element.extract::<1>().1[0]).collect()
    }

    /// Only `trunk serve` adds this script, and it rewrites it on each request.
    pub fn has_reload_script(&self) -> bool {
        self.0.contains("__TRUNK_ADDRESS__")
    }

    /// Drops the policy, which could not name the reload script, for a sign to assets/updates.js.
    pub fn mark_as_dev_server(&mut self) {
        self.replace_tags("<meta[^>]*%POLICY%[^>]*>", r#"<meta name="dev-server">"#);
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
        let mut page = Page::new(r#"<a href="%URL%" title="%URL%">"#.into());
        page.fill("URL", r#"?a&b="$0"#).unwrap();
        assert_eq!(page.into_html(), r#"<a href="?a&amp;b=&quot;$0" title="?a&amp;b=&quot;$0">"#);
    }

    #[test]
    fn minifying_joins_blocks_and_keeps_their_meaning() {
        let mut page = Page::new(
            "<!-- a -->\
             <style>a { top: calc(1px + 2cqw) }</style> <style>/* b */ b :is(i) { top: 0 }</style>\
             <script>a(\"\\n\"); // b</script>\n<script>c( 1 );</script>"
                .into(),
        );
        page.minify().unwrap();
        assert_eq!(page.inline_code("style"), ["a{top:calc(1px + 2cqw)}b :is(i){top:0}"]);
        assert_eq!(page.inline_code("script"), ["a(\"\\n\");c(1);"]);
        assert!(!page.into_html().contains("<!--"));
    }

    #[test]
    fn a_missing_placeholder_is_named() {
        let error = Page::new("<p>".into()).fill("URL", "x").unwrap_err();
        assert_eq!(error.to_string(), "index.html has no %URL%");
    }
}

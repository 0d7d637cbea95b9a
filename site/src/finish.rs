//! The steps from staged files to a finished site.

use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::files::{Site, read, read_text};
use crate::page::Page;
use crate::policy::content_security_policy;
use crate::rand_url::RandUrl;
use crate::worker::{RETIRING_WORKER, offline_worker};
use crate::{minify, word_lists};

const PUBLIC_RAND_URL: &str = "https://us-central1-ss-devops.cloudfunctions.net/rand";
const NOTICES: [&str; 5] = [
    "data/CREDITS.txt",
    "LICENSE",
    "data/VERO-NOTICE.txt",
    "assets/fonts/OFL.txt",
    "data/CRATE-NOTICES.txt",
];

#[derive(Default)]
pub struct Settings {
    pub rand_url: Option<String>,
    /// Where the site will be published.
    pub site_url: Option<String>,
}

/// `project` is the folder that holds data/, assets/ and style/.
pub fn finish(site: &mut Site, project: &Path, settings: &Settings) -> Result<()> {
    let mut page = Page::new(String::from_utf8(site.take("index.html")?)?);
    publish_files(site, &mut page, project)?;
    site.insert("licenses.txt", licenses(project)?);

    let rand_setting = settings.rand_url.as_deref().unwrap_or(PUBLIC_RAND_URL);
    let rand_url: RandUrl = rand_setting.parse()?;
    page.fill("RAND_URL", rand_setting)?;
    page.fill_markup("RAND_PRECONNECT", &rand_url.preconnect_link().unwrap_or_default());
    page.fill("PREVIEW_URL", &preview_url(settings.site_url.as_deref()))?;

    // The policy holds checksums of the page, and the worker of every file, so these come last.
    if page.has_reload_script() {
        page.mark_as_dev_server();
        site.insert("index.html", page.into_html());
        site.insert("sw.js", RETIRING_WORKER);
    } else {
        page.minify()?;
        page.fill("POLICY", &content_security_policy(&page, &rand_url))?;
        site.insert("index.html", page.into_html());
        site.insert("sw.js", minify::script(&offline_worker(site))?);
    }
    Ok(())
}

/// Names files by their content, so that they can be cached for good, and tells the page the names.
fn publish_files(site: &mut Site, page: &mut Page, project: &Path) -> Result<()> {
    let font = read(&project.join("assets/fonts/montserrat-700.woff2"))?;
    // In the page it comes while the line is idle. As a file it would hold up the wasm.
    page.fill("FONT_URL", &format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font)))?;
    page.fill("WORDS_URL", &site.publish("words", "txt", word_lists::pack(project)?))?;
    let meanings = read(&project.join("data/meanings.txt"))?;
    page.fill("MEANINGS_URL", &site.publish("meanings", "txt", meanings))?;
    let word = join_styles(&Site::read(&project.join("style/word"))?);
    page.fill("WORD_STYLE_URL", &site.publish("word", "css", minify::style(&word)?))?;
    // Its small boards have the game's marks, and it may open with no game before it.
    let marks = read_text(&project.join("style/word/marks.css"))?;
    let history = marks + &join_styles(&Site::read(&project.join("style/history"))?);
    page.fill("HISTORY_STYLE_URL", &site.publish("history", "css", minify::style(&history)?))?;
    for program in site.programs() {
        page.fill(&format!("{}_CODE", program.to_uppercase()), &site.publish_program(&program)?)?;
    }
    Ok(())
}

fn join_styles(folder: &Site) -> String {
    let sheets = folder.files().filter(|(name, _)| name.ends_with(".css"));
    sheets.map(|(_, sheet)| String::from_utf8_lossy(sheet)).collect()
}

fn licenses(project: &Path) -> Result<String> {
    let notices: Result<Vec<_>> =
        NOTICES.iter().map(|name| read_text(&project.join(name))).collect();
    // The byte-order mark names the encoding on hosts that send text files without one.
    Ok(format!("\u{FEFF}{}", notices?.join("\n\n")))
}

/// Messaging apps want a full address.
fn preview_url(site_url: Option<&str>) -> String {
    match site_url {
        Some(url) => format!("{}/preview.png", url.trim_end_matches('/')),
        None => "preview.png".to_owned(),
    }
}

#[cfg(test)]
mod tests;

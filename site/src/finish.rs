//! The steps from staged files to a finished site.

use std::path::{Path, PathBuf};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::files::{Site, read, read_text};
use crate::page::Page;
use crate::policy::content_security_policy;
use crate::rand_url::RandUrl;
use crate::split::Code;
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
    /// The linker's output, in a release, which is to be split.
    pub linked_wasm: Option<PathBuf>,
}

/// `project` is the folder that holds data/ and assets/.
pub fn finish(site: &mut Site, project: &Path, settings: &Settings) -> Result<()> {
    let mut page = Page::new(String::from_utf8(site.take("index.html")?)?);
    publish_files(site, &mut page, project, settings.linked_wasm.as_deref())?;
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
fn publish_files(
    site: &mut Site,
    page: &mut Page,
    project: &Path,
    linked_wasm: Option<&Path>,
) -> Result<()> {
    let font = read(&project.join("assets/fonts/montserrat-700.woff2"))?;
    // In the page it comes while the line is idle. As a file it would hold up the wasm.
    page.fill("FONT_URL", &format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font)))?;
    let words = site.publish("words", "txt", word_lists::pack(project)?);
    page.fill("WORDS_URL", &words)?;
    let meanings = read(&project.join("data/meanings.txt"))?;
    page.fill("MEANINGS_URL", &site.publish("meanings", "txt", meanings))?;

    let whole = Code::whole(site)?;
    let Code { files, scripts, main, mut chunks } = linked_wasm.map_or(Ok(whole), Code::split)?;
    chunks.entry("word".into()).or_default().push(words);
    site.extend(files);
    page.fill("CODE", &json!({ "scripts": scripts, "main": main, "chunks": chunks }).to_string())?;
    Ok(())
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

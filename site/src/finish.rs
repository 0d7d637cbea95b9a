//! The steps from staged files to a finished site.

use std::path::{Path, PathBuf};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use fs_err::{read, read_to_string};
use serde_json::{Map, json};

use crate::checksum::short_digest;
use crate::code::Code;
use crate::files::SiteFiles;
use crate::page::IndexPage;
use crate::policy::content_security_policy;
use crate::rand_url::policy_source;
use crate::word_lists;
use crate::worker::{RETIRING_WORKER, offline_worker};

const PUBLIC_RAND_URL: &str = "https://us-central1-ss-devops.cloudfunctions.net/rand";
const NOTICES: [&str; 5] = [
    "data/CREDITS.txt",
    "LICENSE",
    "data/VERO-NOTICE.txt",
    "assets/fonts/OFL.txt",
    "data/CRATE-NOTICES.txt",
];

#[derive(Default)]
pub struct BuildSettings {
    pub rand_url: Option<String>,
    /// Where the site will be published.
    pub site_url: Option<String>,
    /// The linker's output, in a release, which is to be split.
    pub linked_wasm: Option<PathBuf>,
}

/// `project` is the folder that holds data/ and assets/.
pub fn finish(site: &mut SiteFiles, project: &Path, settings: &BuildSettings) -> Result<()> {
    let mut page = IndexPage::new(String::from_utf8(site.take("index.html")?)?);
    publish_files(site, &mut page, project, settings.linked_wasm.as_deref())?;
    site.insert("licenses.txt", licenses(project)?);

    let rand_url = settings.rand_url.as_deref().unwrap_or(PUBLIC_RAND_URL);
    let rand_source = policy_source(rand_url)?;
    page.fill("RAND_URL", rand_url)?;
    page.fill("PREVIEW_URL", &preview_url(settings.site_url.as_deref()))?;

    // The policy holds checksums of the page, and the worker of every file, so these come last.
    if page.has_reload_script() {
        page.drop_policy();
        site.insert("index.html", page.into_html());
        site.insert("sw.js", RETIRING_WORKER);
    } else {
        page.compact();
        page.fill("POLICY", &content_security_policy(&page, &rand_source))?;
        site.insert("index.html", page.into_html());
        site.insert("sw.js", offline_worker(site));
    }
    Ok(())
}

/// Names files by their content, so that they can be cached for good, and tells the page the names.
fn publish_files(
    site: &mut SiteFiles,
    page: &mut IndexPage,
    project: &Path,
    linked_wasm: Option<&Path>,
) -> Result<()> {
    let font = read(project.join("assets/fonts/montserrat-700.woff2"))?;
    // In the page it comes while the line is idle. As a file it would hold up the wasm.
    page.fill(
        "FONT_URL",
        &format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font)),
    )?;

    let whole = Code::whole(site)?;
    let mut code = linked_wasm.map_or(Ok(whole), Code::split)?;
    let script = format!(r#"<script type="module">{}</script>"#, code.script);
    page.fill_markup("APP_SCRIPT", &script)?;

    let modules = code
        .modules
        .into_iter()
        .map(|(key, wasm)| (key, "wasm", wasm));
    let texts = [
        ("words".into(), "txt", word_lists::pack(project)?.into()),
        (
            "meanings".into(),
            "txt",
            read(project.join("data/meanings.txt"))?,
        ),
    ];
    // The size lets the page tell a whole file from a cut one.
    let mut files = Map::new();
    for (key, extension, content) in modules.chain(texts) {
        let stem = key.replace("split_", "").replace('_', "");
        let name = format!("{stem}-{}.{extension}", short_digest(&content));
        files.insert(key, json!([name, content.len()]));
        site.insert(&name, content);
    }
    code.chunks
        .entry("word".into())
        .or_default()
        .push("words".into());
    page.fill(
        "FILES",
        &json!({ "files": files, "chunks": code.chunks }).to_string(),
    )
}

fn licenses(project: &Path) -> Result<String> {
    let notices: Result<Vec<_>, _> = NOTICES
        .iter()
        .map(|name| read_to_string(project.join(name)))
        .collect();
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

//! The service worker, sw.js.

use serde_json::json;

use crate::checksum::{integrity, short_digest};
use crate::files::SiteFiles;

pub const RETIRING_WORKER: &str = include_str!("../../assets/worker/retire.js");
const OFFLINE_WORKER: &str = include_str!("../../assets/worker/offline.js");

/// Only messaging apps and the browser itself ask for these, and never offline.
const NOT_FOR_PLAY: [&str; 3] = ["preview.png", "icons/icon-512.png", "sw.js"];

/// The service worker that holds these files, and no others, as one release.
pub fn offline_worker(site: &SiteFiles) -> String {
    let mut files = json!({});
    for (name, content) in &site.0 {
        if !NOT_FOR_PLAY.contains(&name.as_str()) {
            files[if name == "index.html" { "./" } else { name }] = integrity(content).into();
        }
    }
    let release = json!({ "id": short_digest(files.to_string()), "files": files });
    format!("const RELEASE = {release};\n{OFFLINE_WORKER}")
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn release(page: &str, preview: &str) -> Value {
        let mut site = SiteFiles::default();
        site.insert("index.html", page);
        site.insert("preview.png", preview);
        let worker = offline_worker(&site);
        let (declaration, _) = worker.split_once(";\n").unwrap();
        serde_json::from_str(declaration.strip_prefix("const RELEASE = ").unwrap()).unwrap()
    }

    #[test]
    fn a_release_is_the_files_that_play_needs() {
        assert_eq!(release("a", "b")["files"], json!({ "./": integrity("a") }));
        assert_eq!(release("a", "b")["id"], release("a", "x")["id"]);
        assert_ne!(release("a", "b")["id"], release("x", "b")["id"]);
    }
}

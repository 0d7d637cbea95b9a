//! The app's imports run one way, and only `platform` leaves it. Modules of one crate may name each
//! other freely, so the compiler cannot hold this as it holds the `rules` crate apart.

use std::fs;
use std::path::Path;

/// A module may use only those of earlier layers.
const LAYERS: [&[&str]; 6] = [
    &["platform", "watch"],
    &["storage"],
    &["services", "word_lists"],
    &["ui"],
    &["number", "word", "history"],
    &["app"],
];
const WAYS_OUT: [&str; 5] = ["window()", "document()", "window_event_listener", "js_sys", "gloo_"];

/// A module's files, as path and text, without their tests.
fn sources(module: &Path) -> Vec<(String, String)> {
    let file = module.with_extension("rs");
    let text = fs::read_to_string(&file).unwrap();
    let code = text.split("mod tests {").next().unwrap();
    let mut files = vec![(file.display().to_string(), code.to_string())];
    for child in fs::read_dir(module).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if child.is_file() && !child.ends_with("tests.rs") {
            files.extend(sources(&child.with_extension("")));
        }
    }
    files
}

fn sources_of(module: &str) -> Vec<(String, String)> {
    sources(&Path::new("src").join(module))
}

#[test]
fn a_module_names_only_itself_and_earlier_layers() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let allowed = [&[*module][..], &LAYERS[..depth].concat()].concat();
            for (path, text) in sources_of(module) {
                for used in text.split("crate::").skip(1) {
                    let used = used.split(|c: char| !c.is_alphabetic() && c != '_').next().unwrap();
                    assert!(allowed.contains(&used), "{path} uses crate::{used}");
                }
            }
        }
    }
}

#[test]
fn only_views_name_views() {
    for (path, text) in LAYERS[4].iter().flat_map(|module| sources_of(module)) {
        let names_views = text.contains("::view") || text.contains("crate::ui");
        assert!(path.contains("view") || !names_views, "{path} uses a view");
    }
}

#[test]
fn only_the_platform_leaves_the_app() {
    for (path, text) in LAYERS[1..].concat().into_iter().flat_map(sources_of) {
        for way in WAYS_OUT {
            assert!(!text.contains(way), "{path} uses {way}");
        }
    }
}

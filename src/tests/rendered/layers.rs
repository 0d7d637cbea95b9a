//! Imports run one way, here and in `rules`, and only `platform` leaves the app. Modules of one crate
//! may name each other freely, so the compiler cannot hold this.

use std::fs;
use std::path::Path;

const WAYS_OUT: [&str; 10] = [
    "window()",
    "document()",
    "location()",
    "window_event_listener",
    "set_timeout",
    "set_interval",
    "web_sys",
    "js_sys",
    "wasm_bindgen",
    "gloo_",
];

/// The modules of each paragraph of a crate's `lib.rs`, without its tests.
fn layers(folder: &str) -> Vec<Vec<String>> {
    let root = fs::read_to_string(format!("{folder}/lib.rs")).unwrap();
    let module = |line: &str| Some(line.split_once("mod ")?.1.strip_suffix(';')?.to_string());
    let paragraphs = root.split("\n\n").filter(|paragraph| !paragraph.contains("#[cfg("));
    let layers = paragraphs.map(|paragraph| Vec::from_iter(paragraph.lines().filter_map(module)));
    layers.filter(|layer| !layer.is_empty()).collect()
}

/// A module's files, as path and text, without their tests.
fn sources(module: &Path) -> Vec<(String, String)> {
    let file = module.with_extension("rs");
    let text = fs::read_to_string(&file).unwrap();
    let code = text.split("mod tests {").next().unwrap();
    let mut files = vec![(file.display().to_string(), code.to_string())];
    for child in fs::read_dir(module).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if child.is_file()
            && !["tests.rs", "brute_force.rs", "oracle.rs"].iter().any(|name| child.ends_with(name))
        {
            files.extend(sources(&child.with_extension("")));
        }
    }
    files
}

fn sources_of(folder: &str, module: &str) -> Vec<(String, String)> {
    sources(&Path::new(folder).join(module))
}

#[test]
fn a_module_names_only_itself_and_earlier_layers() {
    for folder in ["src", "rules/src"] {
        let layers = layers(folder);
        assert!(layers.len() > 5);
        for (depth, layer) in layers.iter().enumerate() {
            for module in layer {
                let earlier = layers[..depth].concat();
                for (path, text) in sources_of(folder, module) {
                    for used in text.split("crate::").skip(1) {
                        let list = used
                            .strip_prefix('{')
                            .map_or(used.split(';').next(), |list| list.split('}').next());
                        let count = if used.starts_with('{') { usize::MAX } else { 1 };
                        for used in list.unwrap().split(", ").take(count) {
                            let used = used
                                .split(|c: char| !c.is_alphabetic() && c != '_')
                                .next()
                                .unwrap();
                            assert!(
                                used == module || earlier.contains(&used.into()),
                                "{path} uses crate::{used}"
                            );
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn only_the_platform_leaves_the_app() {
    for (path, text) in
        layers("src")[1..].concat().iter().flat_map(|module| sources_of("src", module))
    {
        for way in WAYS_OUT {
            assert!(!text.contains(way) || path == "src/number/api.rs", "{path} uses {way}");
        }
    }
}

//! Imports run one way, here and in `rules`. Modules of one crate may name each other freely, so
//! the compiler cannot check this.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// The modules of each paragraph of a crate's `lib.rs`, without its tests.
fn layers(folder: &str) -> Vec<Vec<String>> {
    let root = fs::read_to_string(format!("{folder}/lib.rs")).unwrap();
    let module = |line: &str| Some(line.split_once("mod ")?.1.strip_suffix(';')?.to_string());
    let paragraphs = root
        .split("\n\n")
        .filter(|paragraph| !paragraph.contains("#[cfg("));
    let layers = paragraphs.map(|paragraph| Vec::from_iter(paragraph.lines().filter_map(module)));
    layers.filter(|layer| !layer.is_empty()).collect()
}

/// The module that a name at the root of a crate stands for, or comes from.
fn module_of(folder: &str, name: String) -> String {
    let root = fs::read_to_string(format!("{folder}/lib.rs")).unwrap();
    let exports = root.split("pub use ").skip(1);
    let mut exports = exports.filter_map(|export| export.split_once(';')?.0.split_once("::"));
    let has_name = |names: &str| names.split(['{', '}', ',']).any(|it| it.trim() == name);
    let found = exports.find(|(_, names)| has_name(names));
    found.map_or(name.clone(), |(module, _)| module.into())
}

/// A module's files, as path and text, without their tests.
fn sources(module: &Path) -> Vec<(String, String)> {
    let file = module.with_extension("rs");
    let text = fs::read_to_string(&file).unwrap();
    let code = text.split("mod tests {").next().unwrap();
    let mut files = vec![(file.display().to_string(), code.to_string())];
    for child in fs::read_dir(module)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
    {
        if child.is_file()
            && !["tests.rs", "brute_force.rs", "oracle.rs"]
                .iter()
                .any(|name| child.ends_with(name))
        {
            files.extend(sources(&child.with_extension("")));
        }
    }
    files
}

/// The module that each `crate::` path starts with, inside macros too.
fn modules_named(tokens: TokenStream) -> Vec<String> {
    let tokens = Vec::from_iter(tokens);
    let mut named = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match (token, tokens.get(index + 3)) {
            (TokenTree::Group(group), _) => named.extend(modules_named(group.stream())),
            (TokenTree::Ident(name), Some(TokenTree::Ident(module))) if name == "crate" => {
                named.push(module.to_string());
            }
            (TokenTree::Ident(name), Some(TokenTree::Group(list))) if name == "crate" => {
                let items = Vec::from_iter(list.stream());
                let paths = items.split(|item| item.to_string() == ",");
                named.extend(paths.filter_map(|path| Some(path.first()?.to_string())));
            }
            _ => {}
        }
    }
    named
}

#[test]
fn paths_are_found_in_lists_and_macros_but_not_in_comments() {
    let code = "use crate::{a, b::C}; // crate::x\n fn f() { view! { {crate::d::e()} } }";
    assert_eq!(modules_named(code.parse().unwrap()), ["a", "b", "d"]);
}

#[test]
fn a_module_names_only_itself_and_earlier_layers() {
    for folder in ["src", "rules/src"] {
        let layers = layers(folder);
        assert!(layers.len() > 5);
        for (depth, layer) in layers.iter().enumerate() {
            let earlier = layers[..depth].concat();
            for module in layer {
                for (path, text) in sources(&Path::new(folder).join(module)) {
                    for name in modules_named(text.parse().unwrap()) {
                        let used = module_of(folder, name);
                        assert!(
                            used == *module || earlier.contains(&used),
                            "{path} uses crate::{used}"
                        );
                    }
                }
            }
        }
    }
}

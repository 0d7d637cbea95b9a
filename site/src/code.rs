//! The app's wasm, and the script that starts it.
//!
//! A release is cut into a main file, and chunks that the app loads as it needs them. Trunk cannot do
//! that, so what it staged is dropped, and this starts from the linker's output.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use regex_lite::Regex;
use tempfile::TempDir;
use walrus::ModuleConfig;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

use crate::files::SiteFiles;

pub struct Code {
    /// It goes in the page, so that no failed import can leave the app unable to start.
    pub script: String,
    /// By the names under which the script asks `assets/loader.js` for them.
    pub modules: BTreeMap<String, Vec<u8>>,
    /// The modules of each chunk that the app names.
    pub chunks: BTreeMap<String, Vec<String>>,
}

impl Code {
    /// As Trunk staged it.
    pub fn whole(staged: &mut SiteFiles) -> Result<Self> {
        let bindings = String::from_utf8(staged.take("palpite.js")?)?;
        Ok(Self {
            script: started(&bindings)?,
            modules: [("app".into(), staged.take("palpite_bg.wasm")?)].into(),
            chunks: BTreeMap::new(),
        })
    }

    pub fn split(linked: &Path) -> Result<Self> {
        let wasm = fs_err::read(linked)?;
        let folder = TempDir::new()?;
        let main_path = folder.path().join("main.wasm");
        let mut options = Options::new(&wasm);
        options.output_dir = folder.path();
        options.main_out_path = &main_path;
        let split =
            transform(options).map_err(|error| anyhow!("cannot split the wasm: {error:?}"))?;

        let mut bound = Bindgen::new()
            .input_path(&main_path)
            .web(true)?
            .keep_lld_exports(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        let mut modules = BTreeMap::from([("app".into(), bound.wasm_mut().emit_wasm())]);
        for path in &split.split_modules {
            let stem = path.file_stem().unwrap_or_default().display().to_string();
            modules.insert(stem, without_names(path)?);
        }

        let splitter = fs_err::read_to_string(folder.path().join("__wasm_split.js"))?;
        let script = started(&join_scripts(bound.js(), &splitter)?)?;
        Ok(Self {
            script,
            modules,
            chunks: split.prefetch_map.into_iter().collect(),
        })
    }
}

/// The two generated scripts import each other. Joined, they share an object instead.
fn join_scripts(bindings: &str, splitter: &str) -> Result<String> {
    let bindings = patch(
        bindings,
        r#"import \* as (\w+) from "./__wasm_split.js";?"#,
        "const $1 = chunks;",
    )?;
    let splitter = patch(splitter, r#"import \{ initSync \} from "./main.js";"#, "")?;
    let splitter = patch(&splitter, r"export const (\w+)", "chunks.$1")?;
    ensure!(
        splitter.contains("fetch(new URL("),
        "the splitter no longer calls fetch"
    );
    Ok(format!(
        "const chunks = {{}};\n{{\nconst fetch = loader.fetchChunk;\n{splitter}\n}}\n{bindings}"
    ))
}

fn started(bindings: &str) -> Result<String> {
    patch(
        bindings,
        r"export \{ initSync, (\w+) as default \};",
        "loader.start($1);",
    )
}

/// A new version of a generator may write other text, and that must fail the build.
fn patch(script: &str, pattern: &str, replacement: &str) -> Result<String> {
    let regex = Regex::new(pattern)?;
    ensure!(
        regex.is_match(script),
        "a generated script no longer matches {pattern}"
    );
    Ok(regex.replace_all(script, replacement).into())
}

/// The functions' names are nearly half of a chunk.
fn without_names(chunk: &Path) -> Result<Vec<u8>> {
    let mut config = ModuleConfig::new();
    config
        .generate_name_section(false)
        .generate_producers_section(false);
    Ok(config.parse_file(chunk)?.emit_wasm())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_that_no_longer_matches_fails_the_build() {
        let bindings = r#"import * as import1 from "./__wasm_split.js""#;
        let splitter =
            r#"import { initSync } from "./main.js"; export const load = fetch(new URL("#;
        let joined = join_scripts(bindings, splitter).unwrap();
        assert!(joined.contains("chunks.load =") && joined.ends_with("const import1 = chunks;"));

        assert!(join_scripts("", splitter).is_err());
        for part in ["initSync", "export", "fetch"] {
            assert!(
                join_scripts(bindings, &splitter.replace(part, "other")).is_err(),
                "{part}"
            );
        }
        assert!(started("export default init;").is_err());
    }
}

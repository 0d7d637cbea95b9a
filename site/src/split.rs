//! Cuts a release's wasm into a main file, and chunks that the app loads as it needs them.
//!
//! Trunk cannot do that, so what it staged is dropped, and this starts from the linker's output.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow};
use tempfile::TempDir;
use walrus::ModuleConfig;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

use crate::checksum::short_digest;
use crate::files::{Site, read, read_text};
use crate::minify;

/// The app's files, by their final names.
pub struct Code {
    pub files: Site,
    /// The scripts, the first of which starts the app.
    pub scripts: Vec<String>,
    pub main: String,
    /// The files of each chunk that the app names.
    pub chunks: BTreeMap<String, Vec<String>>,
}

impl Code {
    /// As Trunk staged it.
    pub fn whole(staged: &mut Site) -> Result<Self> {
        let (script, wasm) = (staged.take("palpite.js")?, staged.take("palpite_bg.wasm")?);
        let mut files = Site::default();
        let scripts = vec![files.publish("app", "js", script)];
        let main = files.publish("app", "wasm", wasm);
        Ok(Self { files, scripts, main, chunks: BTreeMap::new() })
    }

    pub fn split(linked: &Path) -> Result<Self> {
        let (wasm, folder) = (read(linked)?, TempDir::new()?);
        let (folder, main_path) = (folder.path(), folder.path().join("main.wasm"));
        let mut options = Options::new(&wasm);
        (options.output_dir, options.main_out_path) = (folder, &main_path);
        let split =
            transform(options).map_err(|error| anyhow!("cannot split the wasm: {error:?}"))?;
        let mut bound = Bindgen::new()
            .input_path(&main_path)
            .web(true)?
            .keep_lld_exports(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;

        let mut files = Site::default();
        let (mut script, mut wasm) = (bound.js().to_string(), bound.wasm_mut().emit_wasm());
        minify::number_imports(&mut script, &mut wasm);
        let main = files.publish("app", "wasm", wasm);
        // assets/download.js may have compiled the chunk already, and gives it a deadline.
        let loader = read_text(&folder.join("__wasm_split.js"))?
            .replace("instantiateStreaming(src,", "instantiate(await src,");
        let mut loader = format!("const fetch = download.take;\n{loader}");
        let mut names = BTreeMap::new();
        for path in &split.split_modules {
            let stem = path.file_stem().unwrap_or_default().display().to_string();
            let name = files.publish(
                &stem.replace("split_", "").replace('_', ""),
                "wasm",
                without_names(path)?,
            );
            loader = loader.replace(&format!("./{stem}.wasm"), &name);
            names.insert(stem, name);
        }

        // The two scripts import each other, so one hash names both.
        let hash = short_digest(format!("{script}{loader}"));
        let scripts = ["app", "loader"].map(|stem| format!("{stem}-{hash}.js"));
        // The minifier joins lines, so an import needs its semicolon.
        let script =
            script.replace(r#"from "./__wasm_split.js""#, &format!(r#"from "./{}";"#, scripts[1]));
        files.insert(&scripts[0], minify::script(&script)?);
        files.insert(&scripts[1], minify::script(&loader.replace("main.js", &scripts[0]))?);

        let named =
            |stems: Vec<String>| Vec::from_iter(stems.iter().map(|stem| names[stem].clone()));
        let chunks = split.prefetch_map.into_iter().map(|(chunk, stems)| (chunk, named(stems)));
        Ok(Self { files, scripts: scripts.into(), main, chunks: chunks.collect() })
    }
}

/// The functions' names are nearly half of a chunk.
fn without_names(chunk: &Path) -> Result<Vec<u8>> {
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    Ok(config.parse_file(chunk)?.emit_wasm())
}

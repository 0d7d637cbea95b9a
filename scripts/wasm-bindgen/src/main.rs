//! The part of the `wasm-bindgen` command that Trunk uses, for where Trunk cannot download it. The
//! whole command also builds a test runner with an HTTP stack, and takes minutes longer to compile.

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut bindgen = Bindgen::new();
    // The command's defaults, where the library's differ.
    bindgen.typescript(true).omit_default_module_path(false);
    let mut out_dir = None;

    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--out-dir", folder) => out_dir = Some(folder.to_owned()),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--no-typescript", _) => _ = bindgen.typescript(false),
            _ if argument.starts_with('-') => bail!("{argument} needs the whole wasm-bindgen-cli"),
            _ => _ = bindgen.input_path(&argument),
        }
    }
    bindgen.generate(out_dir.context("--out-dir is missing")?)
}

//! `site finish` is Trunk's post-build hook. `site worker FOLDER` prints the service worker for the
//! files in a folder, which lets tests make up another release.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cargo_metadata::MetadataCommand;
use site::{Settings, Site, finish, offline_worker};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["finish"] => finish_staged_site(),
        ["worker", folder] => {
            print!("{}", offline_worker(&Site::read(Path::new(folder))?));
            Ok(())
        }
        _ => bail!("Usage: site finish | site worker FOLDER"),
    }
}

fn finish_staged_site() -> Result<()> {
    let staging =
        setting("TRUNK_STAGING_DIR").context("Trunk runs this step; use `trunk build`")?;
    let staging = Path::new(&staging);
    let is_release = setting("TRUNK_PROFILE").is_some_and(|profile| profile == "release");
    let linked_wasm = is_release.then(linked_wasm).transpose()?;
    let settings = Settings {
        rand_url: setting("RAND_URL"),
        site_url: setting("SITE_URL"),
        linked_wasm,
    };
    let mut site = Site::read(staging)?;
    finish(&mut site, Path::new("."), &settings)?;
    site.write(staging)
}

fn linked_wasm() -> Result<PathBuf> {
    let target = MetadataCommand::new().no_deps().exec()?.target_directory;
    Ok(target
        .join("wasm32-unknown-unknown/release/palpite.wasm")
        .into())
}

/// An empty variable counts as unset, since that is how CI passes a missing one.
fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

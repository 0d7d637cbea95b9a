//! `site finish` is Trunk's post-build hook. `site worker FOLDER` prints the service worker for the
//! files in a folder, which lets tests make up another release.

mod checksum;
mod code;
mod files;
mod finish;
mod page;
mod policy;
mod rand_url;
mod word_lists;
mod worker;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cargo_metadata::MetadataCommand;

use files::SiteFiles;
use finish::{BuildSettings, finish};
use worker::offline_worker;

fn main() -> Result<()> {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [step] if step == "finish" => finish_staged_site(),
        [step, folder] if step == "worker" => {
            print!("{}", offline_worker(&SiteFiles::read(folder.as_ref())?));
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
    let settings = BuildSettings {
        rand_url: setting("RAND_URL"),
        site_url: setting("SITE_URL"),
        linked_wasm: is_release.then(linked_wasm).transpose()?,
    };
    let mut site = SiteFiles::read(staging)?;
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

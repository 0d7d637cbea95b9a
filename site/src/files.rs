//! A site's files, in memory.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use fs_err as fs;
use walkdir::WalkDir;

/// Every file of a site, by its path in a URL.
#[derive(Default)]
pub struct SiteFiles(pub BTreeMap<String, Vec<u8>>);

impl SiteFiles {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut site = Self::default();
        for entry in WalkDir::new(folder) {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(folder)?.to_string_lossy();
                site.insert(&name.replace('\\', "/"), fs::read(&path)?);
            }
        }
        Ok(site)
    }

    /// Replaces all that the folder holds.
    pub fn write(&self, folder: &Path) -> Result<()> {
        fs::remove_dir_all(folder)?;
        for (name, content) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, content)?;
        }
        Ok(())
    }

    pub fn insert(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        self.0.insert(name.into(), content.into());
    }

    pub fn take(&mut self, name: &str) -> Result<Vec<u8>> {
        self.0
            .remove(name)
            .context(format!("Trunk staged no {name}"))
    }
}

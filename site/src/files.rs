//! A site's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::checksum::short_digest;

/// Every file of a site, by its path in a URL.
#[derive(Default)]
pub struct Site(BTreeMap<String, Vec<u8>>);

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut site = Self::default();
        for entry in fs::read_dir(folder).with_context(|| cannot_read(folder))? {
            let entry = entry?;
            let path = entry.path();
            let name = entry.file_name().display().to_string();
            if path.is_dir() {
                for (inner, content) in Self::read(&path)?.0 {
                    site.insert(&format!("{name}/{inner}"), content);
                }
            } else {
                site.insert(&name, read(&path)?);
            }
        }
        Ok(site)
    }

    /// Replaces all that the folder holds.
    pub fn write(&self, folder: &Path) -> Result<()> {
        fs::remove_dir_all(folder)?;
        for (name, content) in self.files() {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, content).with_context(|| format!("cannot write {name}"))?;
        }
        Ok(())
    }

    /// Sorted by name.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0
            .iter()
            .map(|(name, content)| (name.as_str(), content.as_slice()))
    }

    pub(crate) fn insert(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        self.0.insert(name.to_owned(), content.into());
    }

    pub(crate) fn take(&mut self, name: &str) -> Result<Vec<u8>> {
        self.0
            .remove(name)
            .with_context(|| format!("Trunk staged no {name}"))
    }

    /// Adds a file under a name made from its content, and returns that name.
    pub(crate) fn publish(
        &mut self,
        stem: &str,
        extension: &str,
        content: impl Into<Vec<u8>>,
    ) -> String {
        let content = content.into();
        let name = format!("{stem}-{}.{extension}", short_digest(&content));
        self.insert(&name, content);
        name
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| cannot_read(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| cannot_read(path))
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

//! A site's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::checksum::short_digest;
use crate::minify;

/// Every file of a site, by its path in a URL.
#[derive(Default)]
pub struct Site(BTreeMap<String, Vec<u8>>);

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut site = Self::default();
        for entry in fs::read_dir(folder).with_context(|| cannot_read(folder))? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().display().to_string());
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
        self.0.iter().map(|(name, content)| (name.as_str(), content.as_slice()))
    }

    pub(crate) fn insert(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        self.0.insert(name.to_owned(), content.into());
    }

    pub(crate) fn take(&mut self, name: &str) -> Result<Vec<u8>> {
        self.0.remove(name).with_context(|| format!("Trunk staged no {name}"))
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

    /// The names of the programs that Trunk staged.
    pub(crate) fn programs(&self) -> Vec<String> {
        self.0.keys().filter_map(|name| name.strip_suffix("_bg.wasm")).map(String::from).collect()
    }

    /// Gives a program's script and wasm one name, made from both, and returns it.
    pub(crate) fn publish_program(&mut self, program: &str) -> Result<String> {
        let mut script = minify::script(&String::from_utf8(self.take(&format!("{program}.js"))?)?)?;
        let mut wasm = self.take(&format!("{program}_bg.wasm"))?;
        minify::number_imports(&mut script, &mut wasm);
        let name = format!("{program}-{}", short_digest([script.as_bytes(), &wasm].concat()));
        self.insert(&format!("{name}.js"), script);
        self.insert(&format!("{name}.wasm"), wasm);
        Ok(name)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_programs_name_follows_both_of_its_files() {
        let name = |script: &str, wasm: &str| {
            let mut site = Site::default();
            site.insert("word.js", script);
            site.insert("word_bg.wasm", wasm);
            site.publish_program("word").unwrap()
        };
        assert_eq!(name("a", "bc"), "word-ba7816bf8f01cfea");
        assert_ne!(name("a", "bc"), name("x", "bc"));
        assert_ne!(name("a", "bc"), name("a", "xc"));
    }
}

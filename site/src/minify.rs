//! Smaller text for players: 8 KB less with brotli in a first load.
//!
//! Trunk's own minifier changes what scripts mean (`"\n"` becomes `"\\n"`).

use anyhow::{Result, anyhow};
use regex_lite::Regex;

pub fn script(code: &str) -> Result<String> {
    Ok(minifier::js::minify(code)
        .map_err(|error| anyhow!("cannot minify a script: {error}"))?
        .to_string())
}

pub fn style(code: &str) -> Result<String> {
    Ok(minifier::css::minify(code)
        .map_err(|error| anyhow!("cannot minify a style: {error}"))?
        .to_string())
}

/// wasm-bindgen ends the name of each import with a hash, which no compressor can shrink. This
/// numbers them instead. The names keep their length, so the wasm stays valid.
pub fn number_imports(script: &mut String, wasm: &mut [u8]) {
    const DIGITS: usize = 16;
    let pattern = Regex::new(r"__wbg_\w+_[0-9a-f]{16}\b").expect("the pattern is valid");
    let names = Vec::from_iter(pattern.find_iter(script).map(|name| name.as_str().to_owned()));
    // The imports come before the code, so the search ends soon.
    for (number, name) in names.iter().enumerate() {
        let new = format!("{}{number:0DIGITS$}", &name[..name.len() - DIGITS]);
        if let Some(start) =
            wasm.windows(name.len()).take(1 << 16).position(|it| it == name.as_bytes())
        {
            wasm[start..start + name.len()].copy_from_slice(new.as_bytes());
            *script = script.replace(name, &new);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_gets_one_new_name_in_both_files() {
        let names = "__wbg_get_0123456789abcdef __wbg_get_fedcba9876543210";
        let (mut script, mut wasm) =
            (format!("{names} __wbg_gone_0123456789abcdef"), Vec::from(names));
        number_imports(&mut script, &mut wasm);
        let numbered = "__wbg_get_0000000000000000 __wbg_get_0000000000000001";
        assert_eq!(
            (script, wasm),
            (format!("{numbered} __wbg_gone_0123456789abcdef"), numbered.into())
        );
    }
}

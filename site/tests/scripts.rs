//! What the scripts refuse to do.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

const BUILD: [&str; 6] = [
    "index.html",
    "app.webmanifest",
    "sw.js",
    "icons/icon-192.png",
    "word-0123456789abcdef.wasm",
    "word-0123456789abcdef.wasm.br",
];

fn folder_with(files: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "Palpite").unwrap();
    }
    folder
}

/// Runs a script on a machine whose compilers all fail, and which has no way to get others.
fn run_without_tools(script: &str, arguments: &[&str]) -> Output {
    let tools = TempDir::new().unwrap();
    for name in ["rustc", "rustup", "micromamba", "cargo", "trunk", "node"] {
        std::os::unix::fs::symlink("/usr/bin/false", tools.path().join(name)).unwrap();
    }
    run_with(script, arguments, tools.path())
}

fn run_with(script: &str, arguments: &[&str], tools: &Path) -> Output {
    Command::new(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("..")
            .join(script),
    )
    .args(arguments)
    .env("PATH", format!("{}:/usr/bin:/bin", tools.display()))
    .env("PALPITE_TOOLS", tools)
    .output()
    .unwrap()
}

fn complaint(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

fn build_into(folder: &Path) -> String {
    complaint(&run_without_tools(
        "scripts/build",
        &[folder.to_str().unwrap()],
    ))
}

#[test]
fn a_build_goes_ahead_in_a_folder_that_is_missing_empty_or_an_earlier_build() {
    for files in [&[][..], &[".stage/word.js"], &BUILD] {
        let folder = folder_with(files);
        assert!(
            build_into(folder.path()).contains("This needs Rust"),
            "{files:?}"
        );
        assert!(build_into(&folder.path().join("new")).contains("This needs Rust"));
    }
}

#[test]
fn a_build_refuses_any_other_folder_by_name_before_it_looks_for_a_compiler() {
    let [with_git, with_cname] = [".git/HEAD", "CNAME"].map(|it| [&BUILD[..], &[it]].concat());
    for files in [
        &["notes.txt"][..],
        &["index.html"],
        &["icons/mine.png"],
        &with_git,
        &with_cname,
    ] {
        let folder = folder_with(files);
        let refusal = format!("would erase '{}'", folder.path().display());
        assert!(build_into(folder.path()).contains(&refusal), "{files:?}");
    }
    assert!(build_into(Path::new(".")).contains("would erase"));
    assert!(build_into(Path::new("README.md")).contains("not a folder"));
}

#[test]
fn an_old_compiler_is_refused_at_once() {
    use std::os::unix::fs::PermissionsExt;

    let tools = TempDir::new().unwrap();
    for (name, script) in [("rustc", "echo rustc 1.94.0"), ("micromamba", "false")] {
        let path = tools.path().join(name);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let output = run_with("scripts/test", &["native"], tools.path());
    assert!(
        complaint(&output).contains("needs Rust 1.95 or later"),
        "{}",
        complaint(&output)
    );
}

#[test]
fn a_suite_that_lacks_a_tool_is_named_and_fails_only_a_strict_run() {
    for (arguments, passes) in [(&["wasm", "e2e"][..], true), (&["--strict", "wasm"], false)] {
        let output = run_without_tools("scripts/test", arguments);
        assert_eq!(output.status.success(), passes);
        assert!(
            complaint(&output).contains("wasm needs "),
            "{}",
            complaint(&output)
        );
        assert_eq!(complaint(&output).contains("e2e needs "), passes);
    }
}

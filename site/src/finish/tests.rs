use std::fs;

use tempfile::TempDir;

use super::*;
use crate::checksum::{integrity, short_digest};

const PAGE: &str = r#"<meta content="%POLICY%"><style>%FONT_URL%</style>%APP_SCRIPT%
<link data-trunk rel="rust">rand=%RAND_URL% preview=%PREVIEW_URL% %FILES%"#;

fn project() -> TempDir {
    let project = TempDir::new().unwrap();
    let sources = [
        ("assets/fonts/montserrat-700.woff2", "font"),
        ("data/accepted.txt", "carta\ncarro\n"),
        ("data/answers.txt", "carro\n"),
        ("data/meanings.txt", "carta Mensagem escrita.\n"),
        ("data/daily.txt", "carta\n"),
    ];
    for (name, content) in sources
        .into_iter()
        .chain(NOTICES.map(|name| (name, "notice")))
    {
        let path = project.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    project
}

fn finished(html: &str, settings: &BuildSettings) -> SiteFiles {
    let mut site = SiteFiles::default();
    site.insert("index.html", html);
    site.insert("palpite.js", "export { initSync, init as default };");
    site.insert("palpite_bg.wasm", "wasm");
    finish(&mut site, project().path(), settings).unwrap();
    site
}

fn take_text(site: &mut SiteFiles, name: &str) -> String {
    String::from_utf8(site.take(name).unwrap()).unwrap()
}

#[test]
fn the_page_and_the_worker_name_every_published_file() {
    let mut site = finished(PAGE, &BuildSettings::default());
    let page = take_text(&mut site, "index.html");
    let worker = take_text(&mut site, "sw.js");
    let named = |stem, content, extension| format!("{stem}-{}.{extension}", short_digest(content));
    for name in [
        named("app", "wasm", "wasm"),
        named("meanings", "carta Mensagem escrita.\n", "txt"),
        named("words", "carta\nro\n\ncarro\n\ncarta\n", "txt"),
    ] {
        assert!(page.contains(&name), "{name} in {page}");
        assert!(
            worker.contains(&integrity(site.take(&name).unwrap())),
            "{name}"
        );
    }
    let others: Vec<_> = site.0.keys().collect();
    assert_eq!(others, ["licenses.txt"]);
    assert!(
        !page.contains('%') && !page.contains("data-trunk"),
        "{page}"
    );
}

#[test]
fn checksums_are_of_the_finished_page() {
    let mut site = finished(PAGE, &BuildSettings::default());
    let page = take_text(&mut site, "index.html");
    assert!(page.contains(&integrity("data:font/woff2;base64,Zm9udA==")));
    assert!(take_text(&mut site, "sw.js").contains(&integrity(page)));
}

#[test]
fn settings_reach_the_page() {
    let settings = BuildSettings {
        rand_url: Some("device".into()),
        site_url: Some("https://site.test/a/".into()),
        linked_wasm: None,
    };
    let page = take_text(&mut finished(PAGE, &settings), "index.html");
    assert!(
        page.contains("rand=device preview=https://site.test/a/preview.png "),
        "{page}"
    );
    assert!(page.contains("connect-src 'self';"), "{page}");

    let settings = BuildSettings {
        rand_url: Some("https://rand.test/a".into()),
        ..BuildSettings::default()
    };
    let page = take_text(&mut finished(PAGE, &settings), "index.html");
    assert!(
        page.contains("connect-src 'self' https://rand.test/a;"),
        "{page}"
    );
    assert!(
        page.contains("rand=https://rand.test/a preview=preview.png "),
        "{page}"
    );
}

#[test]
fn the_dev_server_gets_no_policy_and_no_offline_worker() {
    let html = format!("{PAGE}<script>__TRUNK_ADDRESS__</script>");
    let mut site = finished(&html, &BuildSettings::default());
    assert!(take_text(&mut site, "index.html").starts_with("<style>"));
    assert_eq!(take_text(&mut site, "sw.js"), RETIRING_WORKER);
}

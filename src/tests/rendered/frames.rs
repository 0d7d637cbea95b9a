//! `assets/frames/` is what the page shows until the wasm starts, and on which routes. It is made
//! of the components and the table of routes, and `UPDATE_FRAMES=1 cargo test frames` writes it
//! again.

use std::{env, fs};

use rules::links::{Page, Place, ROUTES};
use rules::number::Range;
use rules::word::{Boards, LENGTH};
use rules::{Mode, PuzzleKind};

use crate::testing::{Tab, device};
use crate::ui::Panel;

fn assert_current(name: &str, html: &str) {
    let path = format!("{}/assets/frames/{name}.html", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("UPDATE_FRAMES").is_some() {
        fs::write(&path, html).unwrap();
    }
    assert!(
        fs::read_to_string(&path).unwrap() == html,
        "run UPDATE_FRAMES=1 cargo test frames"
    );
}

fn before<'a>(html: &'a str, mark: &str) -> &'a str {
    html.split_once(mark).expect(mark).0
}

/// The page up to its four dailies, without what only the app can know: the hour, the date, and
/// which game comes next.
fn hojes_dailies(html: &str) -> String {
    let top = before(html, r#"<header class="greeting"#);
    let dailies = before(
        &html[html.find(r#"<div class="play stack">"#).unwrap()..],
        "</ul>",
    );
    let dailies = dailies.replace("hero", "");
    format!(
        r#"{top}<header class="greeting"><h1>Hoje</h1></header>{dailies}</ul></div></div></main>"#
    )
}

#[test]
fn the_static_frames_are_the_games_while_they_load() {
    let code = rules::number::Challenge::from_typed("7", Range::CLASSIC, 0)
        .unwrap()
        .code();
    let challenge = format!("#/numero/desafio/{code}");
    for (name, hash) in [
        ("number", "#/"),
        ("plain", &challenge),
        ("liar", "#/numero/mentiroso"),
        ("detective", "#/numero/detetive"),
        ("word-1", "#/palavra"),
        ("word-2", "#/palavra/2"),
        ("word-4", "#/palavra/4"),
        ("today", "#/hoje"),
        ("loading", "#/desafio"),
    ] {
        let tab = Tab::loading(device(), hash);
        let html = tab.html(crate::app::Pages);
        let html =
            &html[html.find("<main").unwrap()..html.find("</main>").unwrap() + "</main>".len()];
        let html = match name {
            "today" => hojes_dailies(html),
            // A challenge has its round at once, but its frame can play no guess.
            "plain" => html.replace(
                r#"<button class="primary">"#,
                r#"<button disabled class="primary">"#,
            ),
            "loading" => format!(
                r#"{}</nav><h1 class="loading">Carregando…</h1></main>"#,
                before(html, "</nav>")
            ),
            _ => html.into(),
        };
        // Leptos marks the places of dynamic parts, and stands a space in for empty text.
        let html = html.replace("<!>", "").replace("> <", "><") + "\n";
        // A frame has no use for ids, and the real game looks its own up while the frame is there.
        let parts = html.split(" id=\"").enumerate();
        let without_ids = parts.map(|(index, part)| {
            if index == 0 {
                part
            } else {
                part.split_once('"').unwrap().1
            }
        });
        assert_current(name, &String::from_iter(without_ids));
    }
}

#[test]
fn the_page_guesses_by_the_table_of_routes() {
    let line = |pattern: String, place: Place| {
        let page = &place.page().to_string()[..];
        let chunk = match place.page() {
            Page::Today => "today",
            Page::History | Page::Challenge => "extras",
            _ => page,
        };
        let frame = match place {
            Place::Game(Mode::Word(boards, _)) => format!("{page}-{}", boards.count()),
            Place::Game(Mode::PLAIN_NUMBER) => "number".into(),
            Place::Game(mode) => mode.rules().unwrap().slug().into(),
            Place::Today => page.into(),
            _ => "loading".into(),
        };
        format!(
            r#"<meta name="route" content="{pattern}" data-page="{page}" data-chunk="{chunk}" data-frame="{frame}">"#
        ) + "\n"
    };
    let mut html = String::new();
    for &(path, place) in ROUTES {
        let pattern = if path.is_empty() {
            String::new()
        } else {
            format!(r"^{}\b", path.replace('/', r"\W+"))
        };
        if let Place::Game(Mode::Word(Boards::One, PuzzleKind::Challenge)) = place {
            // The length of its code says how many boards a challenge has.
            for boards in [Boards::Four, Boards::Two] {
                let length = (boards.count() * LENGTH * 4).div_ceil(3);
                html += &line(
                    format!(r"{pattern}\W+[\w-]{{{length}}}"),
                    Place::Game(Mode::Word(boards, PuzzleKind::Challenge)),
                );
            }
        }
        html += &line(pattern, place);
    }
    assert_current("routes", &html);
}

#[test]
fn the_list_of_modes_leads_to_each_that_is_not_a_challenge() {
    for mode in Mode::all()
        .into_iter()
        .filter(|mode| mode.kind() != PuzzleKind::Challenge)
    {
        let tab = if mode.rules().is_some() {
            "#/"
        } else {
            "#/palavra"
        };
        let list = Tab::open(tab).panel(Panel::Modes);
        assert_eq!(list.attrs("[aria-current]", "href"), [tab]);
        let name = format!("{}: {}", mode.game_name(), mode.kind().name());
        assert_eq!(
            list.attrs(&format!("[aria-label='{name}']"), "href"),
            [mode.hash()]
        );
    }
}

//! The `RAND_URL` setting: where the number game gets its secrets.

use anyhow::{Context, Result};
use http::Uri;

/// What the Content Security Policy must allow for it. That is nothing for a path on the site's
/// own host, or for `device`, which makes no request.
pub fn policy_source(text: &str) -> Result<String> {
    let is_path = text.starts_with("./") || (text.starts_with('/') && !text.starts_with("//"));
    if is_path || text == "device" {
        return Ok(String::new());
    }
    remote_source(text).context(format!(
        "RAND_URL must be an http(s) address, a path such as /rand, or `device`, not {text:?}"
    ))
}

fn remote_source(text: &str) -> Option<String> {
    let uri: Uri = text.parse().ok().filter(|_| !text.contains('#'))?;
    let scheme = uri
        .scheme_str()
        .filter(|it| ["http", "https"].contains(it))?;
    let host = uri
        .host()
        .filter(|host| !host.is_empty() && !host.contains([';', ',']))?;
    let address = uri
        .port()
        .map_or(host.into(), |port| format!("{host}:{port}"));
    // These two would end the policy's directive.
    let path = uri.path().replace(';', "%3B").replace(',', "%2C");
    // Anything more is a bad port or a password, and browsers refuse to fetch either.
    (uri.authority()?.as_str() == address).then(|| format!("{scheme}://{address}{path}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_allows_its_path() {
        assert_eq!(
            policy_source("http://127.0.0.1:8081/a;b,c?key=1").unwrap(),
            "http://127.0.0.1:8081/a%3Bb%2Cc"
        );
    }

    #[test]
    fn a_path_or_the_device_names_no_host() {
        for text in ["/rand", "./rand", "device"] {
            assert_eq!(policy_source(text).unwrap(), "", "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in [
            "rand",
            "//rand.test/",
            "ftp://rand.test/",
            "https://",
            "https://rand.test/a b",
            "https://rand.test/#a",
            "https://rand.test:port/",
            "https://me:secret@rand.test/",
            "https://rand;test/",
        ] {
            assert!(policy_source(text).is_err(), "{text}");
        }
    }
}

//! The `RAND_URL` setting: where the number game gets its secrets.

use std::str::FromStr;

use anyhow::{Context, Error, Result};
use http::Uri;

pub enum RandUrl {
    /// A path on the site's own host, or `device` for no request at all.
    Local,
    Remote {
        origin: String,
        path: String,
    },
}

impl RandUrl {
    /// What the Content Security Policy must allow beyond the site itself.
    pub fn policy_source(&self) -> Option<String> {
        let Self::Remote { origin, path } = self else {
            return None;
        };
        // These two would end the policy's directive.
        Some(format!(
            "{origin}{}",
            path.replace(';', "%3B").replace(',', "%2C")
        ))
    }

    fn remote(text: &str) -> Option<Self> {
        let uri: Uri = text.parse().ok().filter(|_| !text.contains('#'))?;
        let scheme = uri
            .scheme_str()
            .filter(|scheme| ["http", "https"].contains(scheme))?;
        let host = uri
            .host()
            .filter(|host| !host.is_empty() && !host.contains([';', ',']))?;
        let address = uri
            .port()
            .map_or(host.to_owned(), |port| format!("{host}:{port}"));
        // Anything more is a bad port or a password, and browsers refuse to fetch either.
        (uri.authority()?.as_str() == address).then(|| Self::Remote {
            origin: format!("{scheme}://{address}"),
            path: uri.path().to_owned(),
        })
    }
}

impl FromStr for RandUrl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_path = text.starts_with("./") || (text.starts_with('/') && !text.starts_with("//"));
        if is_path || text == "device" {
            return Ok(Self::Local);
        }
        Self::remote(text).with_context(|| {
            format!("RAND_URL must be an http(s) address, a path such as /rand, or `device`, not {text:?}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_allows_its_path() {
        let url: RandUrl = "http://127.0.0.1:8081/a;b,c?key=1".parse().unwrap();
        assert_eq!(
            url.policy_source().unwrap(),
            "http://127.0.0.1:8081/a%3Bb%2Cc"
        );
    }

    #[test]
    fn a_path_or_the_device_names_no_host() {
        for text in ["/rand", "./rand", "device"] {
            let url: RandUrl = text.parse().unwrap();
            assert_eq!(url.policy_source(), None, "{text}");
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
            assert!(text.parse::<RandUrl>().is_err(), "{text}");
        }
    }
}

//! What every request passes through: checks that keep other sites out, and the headers of every answer.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Query, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method, Uri};
use axum::middleware::Next;
use axum::response::Response;

use super::App;
use super::refusal::Refusal;
use crate::wording::{Lang, Messages};

/// The page sends it with each request.
const PAGE_HEADER: &str = "x-sudokulens";
const HEADERS: [(&str, &str); 8] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cache-control", "no-store"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(self), microphone=(), geolocation=()"),
    // Under `no-referrer` a browser may send `Origin: null` with the page's own requests.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

pub(super) async fn guard(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    let messages = Messages::new(asked_language(request.uri()).unwrap_or(app.lang));
    request.extensions_mut().insert(messages.lang());
    let mut response = match admit(request.method(), request.headers(), &app.host) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.worded(messages),
    };
    if let Some(refusal) = response.extensions_mut().remove::<Refusal>() {
        response = refusal.worded(messages);
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

pub(super) fn parameters(uri: &Uri) -> Vec<(String, String)> {
    // Any query is a list of pairs: bad escapes and bad UTF-8 are kept or replaced.
    Query::try_from_uri(uri).map(|Query(pairs)| pairs).unwrap_or_default()
}

fn asked_language(uri: &Uri) -> Option<Lang> {
    parameters(uri).iter().rev().find(|(name, _)| name == "lang").and_then(|(_, tag)| Lang::from_tag(tag))
}

fn admit(method: &Method, headers: &HeaderMap, own_name: &str) -> Result<(), Refusal> {
    let header = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = header("host");
    if host.is_some_and(|host| !is_ours(host, own_name)) {
        return Err(Refusal::UnknownHost);
    }
    // Programs other than browsers send neither header.
    let same_site = match (header("sec-fetch-site"), header("origin")) {
        (Some(site), _) => site == "same-origin" || site == "none",
        // Over plain HTTP browsers send only `Origin`, which behind a proxy is not our `Host`. No other site can add
        // a header to its request, since the browser would first ask leave, which is never given.
        (None, Some(origin)) => {
            let forwarded = header("x-forwarded-host").and_then(|hosts| hosts.split(',').next());
            let authority = origin.split_once("://").map(|(_, authority)| authority);
            header(PAGE_HEADER).is_some() || (authority.is_some() && [host, forwarded].contains(&authority))
        }
        (None, None) => true,
    };
    // Any site may link to the page.
    if same_site || method == Method::GET || method == Method::HEAD { Ok(()) } else { Err(Refusal::OtherSite) }
}

/// Whether nobody on the internet can have pointed this `Host` at us (DNS rebinding).
fn is_ours(host: &str, own_name: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().to_ascii_lowercase();
    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || name.eq_ignore_ascii_case(own_name)
        || !name.contains('.')
        || [".localhost", ".local", ".home.arpa", ".internal"].iter().any(|suffix| name.ends_with(suffix))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_and_local_names_are_ours() {
        for host in ["127.0.0.1:80", "[::1]:8080", "192.168.1.7", "LocalHost:1", "laptop.local", "sudoku.example:80"] {
            assert!(is_ours(host, "sudoku.example"), "{host}");
        }
        for host in ["other.example", "127.0.0.1.example:80", "localhost.example", "a.sudoku.example", "", "a b"] {
            assert!(!is_ours(host, "sudoku.example"), "{host}");
        }
    }
}

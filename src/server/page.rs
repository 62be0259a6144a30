//! The page's files, which are embedded in the binary.

use std::borrow::Cow;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};

use super::catalogue;
use super::refusal::Refusal;
use crate::wording::Lang;

const WEB_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web_files.rs"));
const SAMPLE: &[u8] = include_bytes!("../../assets/sample.jpg");

pub(super) async fn file(method: Method, uri: Uri) -> Result<Response, Refusal> {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let content = content(name).ok_or(Refusal::NotFound)?;
    if method != Method::GET && method != Method::HEAD {
        return Err(Refusal::Method { allowed: "GET, HEAD" });
    }
    Ok(([(CONTENT_TYPE, media_type(name)), (CACHE_CONTROL, "no-cache")], content).into_response())
}

fn content(name: &str) -> Option<Cow<'static, [u8]>> {
    if name == "sample.jpg" {
        return Some(SAMPLE.into());
    }
    if let Some(lang) = Lang::ALL.into_iter().find(|lang| name == format!("messages/{}.json", lang.code())) {
        return Some(catalogue::to_json(lang.sources()).into_bytes().into());
    }
    WEB_FILES.iter().find(|&&(known, _)| known == name).map(|&(_, bytes)| bytes.into())
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg") => "image/jpeg",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

//! A request of the user's, decoded.

use crate::support::formats::http::{Head, Refusal, BAD_REQUEST, METHOD_NOT_ALLOWED, NOT_FOUND};
use crate::support::formats::url;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Get,
    Post,
}

pub struct Request {
    pub method: Method,
    /// `/problem/a` has the segments `problem` and `a`. None is empty, or holds a slash.
    pub segments: Vec<String>,
    /// Those of the query, and then those of the form.
    fields: Vec<(String, String)>,
}

impl Request {
    pub(super) fn of(head: &Head) -> Result<Request, Refusal> {
        let method = match head.method.as_str() {
            "GET" => Method::Get,
            "POST" => Method::Post,
            _ => return Err(Refusal::new(METHOD_NOT_ALLOWED, "only GET and POST are taken")),
        };
        let (path, query) = head.path.split_once('?').unwrap_or((&head.path, ""));
        let mut request = Request { method, segments: Vec::new(), fields: Vec::new() };
        for encoded in path.split('/').filter(|segment| !segment.is_empty()) {
            let segment = url::decode(encoded).ok_or_else(badly_encoded)?;
            if segment.contains(['/', '\\']) || segment == "." || segment == ".." {
                return Err(Refusal::new(NOT_FOUND, "an address here is never the path of a file"));
            }
            request.segments.push(segment);
        }
        request.add_fields(query)?;
        Ok(request)
    }

    pub(super) fn add_fields(&mut self, encoded: &str) -> Result<(), Refusal> {
        self.fields.extend(url::fields(encoded).ok_or_else(badly_encoded)?);
        Ok(())
    }

    /// A field that is empty counts as missing.
    pub fn field(&self, wanted: &str) -> Option<&str> {
        let (_, value) =
            self.fields.iter().find(|(name, value)| name == wanted && !value.is_empty())?;
        Some(value)
    }
}

fn badly_encoded() -> Refusal {
    Refusal::new(BAD_REQUEST, "the request is not percent-encoded UTF-8")
}

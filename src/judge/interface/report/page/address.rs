//! The addresses of the pages. A name is encoded, so it is always one segment.

use crate::support::formats::url::encode;

pub fn problem(name: &str) -> String {
    format!("/problem/{}", encode(name))
}

/// The lesson of a problem's stage.
pub fn lesson(problem: &str) -> String {
    format!("/lesson/{}", encode(problem))
}

pub fn contest(name: &str) -> String {
    format!("/contest/{}", encode(name))
}

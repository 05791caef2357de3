//! Notes a page's regions while it is laid out, so that one function gives the page and its updates.

use crate::support::formats::html::{Element, Html};

#[derive(Default)]
pub struct Regions {
    /// Each region's id, with what it holds.
    pub contents: Vec<(String, Html)>,
}

impl Regions {
    /// Makes the empty `element` a region, and fills it.
    pub(super) fn add(&mut self, element: Element, id: &str, content: impl Into<Html>) -> Element {
        let content = content.into();
        self.contents.push((id.to_string(), content.clone()));
        element.id(id).child(content)
    }
}

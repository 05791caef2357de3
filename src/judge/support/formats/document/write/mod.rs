//! Writes a document as HTML for a page, and as Markdown for JSON and for an exported package.

mod html;
mod markdown;

pub use html::HtmlOptions;
pub use markdown::MarkdownStyle;

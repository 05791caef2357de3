//! A change to an open page. `page.js` applies it.

use super::parts::error_notice;
use crate::support::error::Error;
use crate::support::formats::html::Html;
use crate::support::formats::json::Json;

pub(super) const ALERT_REGION: &str = "alert";
pub(super) const TROUBLE_REGION: &str = "trouble";

#[derive(Clone)]
pub enum Update {
    Replace {
        region: String,
        html: Html,
    },
    Append {
        region: String,
        html: Html,
    },
    /// Moves the keyboard's focus to the element with this id, and scrolls to it.
    Focus(String),
    /// Empties the box for pasted code.
    ClearPaste,
    Reload,
    /// Leaves for the page at this address.
    Go(String),
}

impl Update {
    pub fn replace(region: &str, html: impl Into<Html>) -> Update {
        Update::Replace { region: region.to_string(), html: html.into() }
    }

    /// Tells why a button did not work.
    pub fn alert(error: &Error) -> Update {
        Update::replace(ALERT_REGION, error_notice(error))
    }

    /// Tells why the page cannot follow the saves, until [`Update::no_trouble`].
    pub fn trouble(error: &Error) -> Update {
        Update::replace(TROUBLE_REGION, error_notice(error))
    }

    pub fn no_trouble() -> Update {
        Update::replace(TROUBLE_REGION, Html::default())
    }

    fn to_json(&self) -> Json {
        let filling = |kind: &str, region: &str, html: &Html| {
            Json::object([
                ("kind", kind.into()),
                ("id", region.into()),
                ("html", html.as_str().into()),
            ])
        };
        match self {
            Update::Replace { region, html } => filling("replace", region, html),
            Update::Append { region, html } => filling("append", region, html),
            Update::Focus(id) => {
                Json::object([("kind", "focus".into()), ("id", id.as_str().into())])
            }
            Update::ClearPaste => Json::object([("kind", "clear-paste".into())]),
            Update::Reload => Json::object([("kind", "reload".into())]),
            Update::Go(address) => {
                Json::object([("kind", "go".into()), ("address", address.as_str().into())])
            }
        }
    }

    /// The message that the script reads, from a stream or as the answer to a form.
    pub fn message(updates: &[Update]) -> Json {
        updates.iter().map(Update::to_json).collect()
    }
}

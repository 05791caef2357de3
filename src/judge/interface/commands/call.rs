//! How the judge was called: what every command gets besides its own arguments.

use crate::interface::report::Reporter;
use crate::support::error::Result;
use crate::support::locale::Locale;
use crate::support::process::Session;

/// How the judge was called.
pub struct Call<'a> {
    pub reporter: &'a dyn Reporter,
    /// What the user typed to start the judge, such as `dojang` or `cargo judge`. Suggested
    /// commands begin with this text.
    pub dojang: String,
    /// The options that can change a verdict. The suggested command that repeats a failed case
    /// includes them.
    pub options_to_repeat: Vec<TypedOption>,
    /// What `--sandbox` or `--no-sandbox` has asked for, if one was given.
    pub wants_sandbox: Option<bool>,
    /// What `--locale` has asked for. It wins over `dojang.toml`.
    pub locale: Option<Locale>,
    /// The session to work in, if the caller has opened one, as `dojang web` has.
    pub session: Option<&'a Session>,
}

impl Call<'_> {
    /// For a command that runs the user's own code, which is confined only on request.
    pub fn open_session(&self) -> Result<Session> {
        if let Some(session) = self.session {
            Ok(session.clone())
        } else if self.wants_sandbox == Some(true) {
            Session::open_confined()
        } else {
            Session::open()
        }
    }

    /// For a command that runs other people's code, which is confined unless the user says not to.
    pub fn open_session_for_others(&self) -> Result<Session> {
        if self.wants_sandbox == Some(false) {
            Session::open()
        } else {
            Session::open_confined()
        }
    }
}

/// An option as the user typed it. A switch has no value.
#[derive(Clone)]
pub struct TypedOption {
    pub name: &'static str,
    pub value: Option<String>,
}

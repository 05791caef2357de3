//! `dojang init`: creates a workspace.

use std::path::Path;

use super::Call;
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold::{self, Changes};
use crate::engine::workspace::{settings, shipped};
use crate::interface::report::Event;
use crate::support::error::{shown, Result};
use crate::support::formats::shell::quote;
use crate::support::locale::{worded, Locale};

pub struct InitCommand {
    /// The folder to create the workspace in. By default it is the current folder.
    pub folder: Option<String>,
    /// Whether to copy the problems that ship with Dojang into the workspace.
    pub with_problems: bool,
}

impl InitCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let here = std::env::current_dir().unwrap_or_default();
        let root = here.join(self.folder.as_deref().unwrap_or_default());
        let mut changes = Changes::default();
        if self.with_problems {
            shipped::install(&root, &mut changes)?;
        }
        scaffold::init(&root, &mut changes)?;
        if let Some(locale) = call.locale {
            settings::set_locale(&root, locale, &mut changes)?;
        }
        call.reporter.report(Event::Changed(&changes));
        call.reporter.note(&self.next_steps(&call.dojang, &root, call.locale.unwrap_or_default()));
        Ok(Status::Passed)
    }

    fn next_steps(&self, dojang: &str, root: &Path, locale: Locale) -> String {
        let mut next = locale.pick("Next: ", "다음: ").to_string();
        if self.folder.is_some() {
            let folder = quote(&shown(root));
            next += &worded!(locale, "`cd {folder}`, then ", "`cd {folder}` 후에 ");
        }
        if self.with_problems {
            next += &format!("`{dojang} practice`.");
        } else {
            next += &worded!(
                locale,
                "`{dojang} listen` or `{dojang} new NAME`. `{dojang} practice` has problems to \
                 learn on.",
                "`{dojang} practice`로 연습을 시작하세요. 다른 문제는 `{dojang} listen`이나 \
                 `{dojang} new NAME`으로 추가합니다."
            );
        }
        next + &worded!(
            locale,
            " `{dojang} web` shows it all in the browser.",
            " `{dojang} web`을 실행하면 브라우저에서 볼 수 있습니다."
        )
    }
}

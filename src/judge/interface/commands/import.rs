//! `dojang import`

use super::context::Context;
use super::Call;
use crate::engine::package::Settings;
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold;
use crate::features::import::PackageImporter;
use crate::interface::report::Event;
use crate::support::error::{fault, shown, Result};

pub struct Import {
    pub paths: Vec<String>,
    /// With one, each problem also gets a blank solution.
    pub language: Option<String>,
    pub options: Settings,
}

impl Import {
    pub fn run(self, call: &Call) -> Result<Status> {
        let (context, dojang) = (Context::load(call)?, &call.dojang);
        let workspace = context.workspace()?;
        if self.paths.is_empty() {
            return Err(fault!(
                "name a package or a folder of them, as in `{dojang} import ../nwerc`"
            ));
        }
        let extension =
            self.language.as_deref().map(|it| context.new_extension(Some(it))).transpose()?;
        let mut folders = Vec::new();
        for path in self.paths.iter().map(|path| context.here.join(path)) {
            let found = PackageImporter::find(&path)?;
            if found.is_empty() {
                let path = shown(&path);
                let error = fault!(
                    Usage,
                    "there is no Kattis, Polygon or Library Checker package in {path}"
                );
                return Err(error.next_step("judge plain cases with --data"));
            }
            folders.extend(found);
        }
        let mut importer = PackageImporter::new(workspace, context.languages.extensions())?;
        let (mut status, mut first) = (Status::Passed, None);
        for folder in folders {
            match importer.import(&folder, &self.options) {
                Ok(adopted) => {
                    let name = &adopted.problem.name;
                    if let Some(extension) = extension {
                        scaffold::add_solution(
                            workspace,
                            name,
                            extension,
                            &mut Default::default(),
                        )?;
                    }
                    first.get_or_insert(name.clone());
                    call.reporter.report(Event::Adopted(&adopted));
                }
                Err(error) => {
                    call.reporter.error(&error.to_string());
                    status = Status::Fault;
                }
            }
        }
        if let Some(name) = first {
            call.reporter.note(&format!(
                "Next: `{dojang} practice {name}`, or `{dojang} test {name} --solution FILE`."
            ));
        }
        Ok(status)
    }
}

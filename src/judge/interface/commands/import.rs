//! `dojang import`: adds Kattis, Polygon and Library Checker packages to the workspace as problems.

use std::path::PathBuf;

use super::context::Context;
use super::Call;
use crate::engine::package::Settings;
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold::{self, Changes};
use crate::features::import::PackageImporter;
use crate::interface::report::Event;
use crate::support::error::{fault, shown, Result};

pub struct ImportCommand {
    pub paths: Vec<String>,
    /// With a language, each problem also gets a blank solution.
    pub language: Option<String>,
    pub settings: Settings,
}

impl ImportCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let workspace = context.workspace()?;
        let extension = match &self.language {
            Some(language) => Some(context.languages.for_new_file(Some(language))?),
            None => None,
        };
        let packages = self.find_packages(&context)?;
        let mut importer = PackageImporter::new(workspace, context.languages.extensions())?;

        let mut status = Status::Passed;
        let mut first_name = None;
        for package in packages {
            let imported = match importer.import(&package, &self.settings) {
                Ok(imported) => imported,
                // An error in one package does not stop the import of the others.
                Err(error) => {
                    call.reporter.error(&error);
                    status = Status::Fault;
                    continue;
                }
            };
            if let Some(extension) = extension {
                let name = &imported.name;
                scaffold::add_solution(workspace, name, extension, &mut Changes::default())?;
            }
            call.reporter.report(Event::PackageImported(&imported));
            first_name.get_or_insert(imported.name);
        }
        if let Some(name) = first_name {
            let dojang = &call.dojang;
            call.reporter.note(&format!(
                "Next: `{dojang} practice {name}`, or `{dojang} test {name} --solution FILE`."
            ));
        }
        Ok(status)
    }

    fn find_packages(&self, context: &Context) -> Result<Vec<PathBuf>> {
        if self.paths.is_empty() {
            let dojang = &context.call.dojang;
            return Err(fault!(
                Usage,
                "name a package or a folder of them, as in `{dojang} import ../nwerc`"
            ));
        }
        let mut packages = Vec::new();
        for typed in &self.paths {
            let path = context.here.join(typed);
            let found = PackageImporter::find(&path)?;
            if found.is_empty() {
                let path = shown(&path);
                return Err(fault!(
                    Usage,
                    "there is no Kattis, Polygon or Library Checker package in {path}"
                )
                .next_step("judge plain cases with --data"));
            }
            packages.extend(found);
        }
        Ok(packages)
    }
}

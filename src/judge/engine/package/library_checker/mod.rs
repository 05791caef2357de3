//! Loads a problem of Library Checker (judge.yosupo.jp). Its repository stores few cases:
//! generators make the inputs, and the solution `sol/correct.cpp` makes the answers.

mod info;
mod statement;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::bounds::Bounds;
use super::lookup::file_at;
use super::Outline;
use crate::engine::problem::{
    Case, CaseInput, Content, Part, Reference, Source, Standard, Submission, TimeLimit, Validator,
};
use crate::engine::verdict::Verdict;
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};
use crate::support::limits::Size;
use info::{Info, SolutionTable};

/// The site has one memory limit for all problems.
const MEMORY_LIMIT: Size = Size::from_mib(1024);
/// The least time that generators and checkers get. Some generators search for a hard case.
const HELPER_TIME: Duration = Duration::from_secs(120);
/// The C++ standard that the repository builds with. Some of its programs use names that clash with
/// C++20.
const STANDARD: &str = "c++17";
/// The solution in `sol/` that gives the answers.
const CORRECT_SOLUTION: &str = "correct.cpp";

struct LibraryCheckerPackage<'a> {
    folder: &'a Path,
    /// The folder's path with links resolved.
    real_folder: PathBuf,
    bounds: Bounds,
    info: Info,
    /// The repository's folder of shared headers.
    common: PathBuf,
}

pub fn load(folder: &Path, _extensions: &[&str]) -> Result<Outline> {
    let package = LibraryCheckerPackage::open(folder)?;
    let info = &package.info;
    let Some(time_limit) = info.time_limit else {
        return Err(fault!(Invalid, "has no timelimit").about(&folder.join(info::FILE_NAME)));
    };

    let mut outline = Outline::of_package(folder);
    outline.limits.time = TimeLimit::Stated(time_limit);
    outline.limits.memory = MEMORY_LIMIT;
    outline.limits.helper_time = HELPER_TIME;

    let checker = info.checker.as_deref().unwrap_or("checker.cpp");
    outline.flow.checker = Some(package.required_program(checker)?);
    if let Some(source) = package.program(info.verifier.as_deref().unwrap_or("verifier.cpp")) {
        outline.validators.push(Validator::new(source, &[0]));
    }
    let source = package.required_program(&format!("sol/{CORRECT_SOLUTION}"))?;
    outline.references.push(Reference::official(source));

    package.add_cases(&mut outline)?;
    package.add_submissions(&mut outline);
    statement::add(&package, &mut outline.about)?;
    Ok(outline)
}

impl<'a> LibraryCheckerPackage<'a> {
    fn open(folder: &'a Path) -> Result<LibraryCheckerPackage<'a>> {
        let info = Info::read(folder)?;
        let real_folder = folder.canonicalize().unwrap_or_default();
        let mut candidates = real_folder.ancestors().map(|above| above.join("common"));
        let Some(common) = candidates.find(|path| path.is_dir()) else {
            let error =
                fault!(Invalid, "needs the folder common/ of its repository, in a folder above it");
            return Err(error.about(folder));
        };
        Ok(LibraryCheckerPackage { folder, real_folder, bounds: Bounds::of(folder)?, info, common })
    }

    /// The program at a path inside the package, if it is there.
    fn program(&self, place: &str) -> Option<Source> {
        let path = file_at(self.folder, place)?;
        let header = Content::Text(self.info.params_header());
        let mut source = Source {
            place: place.to_string(),
            linked: vec![Part { place: "params.h".to_string(), content: header }],
            search: vec![self.common.clone()],
            ..Source::file(&path)
        };
        if place.ends_with(".cpp") {
            source.standard = Standard::Declared(STANDARD.to_string());
        }
        Some(source)
    }

    fn required_program(&self, place: &str) -> Result<Source> {
        self.program(place).ok_or_else(|| fault!(Invalid, "lacks {place}").about(self.folder))
    }

    /// A table with `name = "random.cpp"` and `number = 2` gives `random_00` and `random_01`, which
    /// the generator makes from the seeds 0 and 1. With `name = "example.in"`, the inputs are
    /// stored as `gen/example_00.in` and so on.
    fn add_cases(&self, outline: &mut Outline) -> Result<()> {
        let mut incomplete_names = Vec::new();
        for table in self.info.tests.values() {
            let stem = files::stem(Path::new(&table.name));
            let mut generator = None;
            if !table.name.ends_with(".in") {
                generator = Some(Box::new(self.required_program(&format!("gen/{}", table.name))?));
            }
            for seed in 0..table.count {
                let name = format!("{stem}_{seed:02}");
                let input = match &generator {
                    Some(source) => {
                        Some(CaseInput::Generated(source.clone(), vec![seed.to_string()]))
                    }
                    None => self.stored_input(&name)?,
                };
                let Some(input) = input else {
                    incomplete_names.push(name);
                    continue;
                };
                let is_sample = stem == "example";
                outline.cases.push(Case { is_sample, ..Case::new(name, input, None) });
            }
        }
        outline.set_incomplete_cases(&incomplete_names);
        Ok(())
    }

    fn stored_input(&self, case: &str) -> Result<Option<CaseInput>> {
        let path = self.bounds.file(self.folder.join(format!("gen/{case}.in")))?;
        Ok(path.map(CaseInput::File))
    }

    fn add_submissions(&self, outline: &mut Outline) {
        let correct = SolutionTable { name: CORRECT_SOLUTION.into(), ..SolutionTable::default() };
        for table in [&correct].into_iter().chain(self.info.solutions.values()) {
            let place = format!("sol/{}", table.name);
            match self.program(&place) {
                Some(source) => outline.submissions.push(self.submission(table, source)),
                None => {
                    outline.about.unusable.push(format!("{} lacks {place}", shown(self.folder)))
                }
            }
        }
    }

    fn submission(&self, table: &SolutionTable, mut source: Source) -> Submission {
        if table.uses_grader {
            let place = "grader/grader.cpp".to_string();
            let content = Content::File(self.folder.join(&place));
            source.linked.push(Part { place, content });
            source.search.push(self.folder.join("grader"));
        }
        let mut permitted = vec![Verdict::Accepted];
        permitted.extend(&table.allowed);
        permitted.extend(&table.expected);
        let filed_as = table.expected.first().unwrap_or(&Verdict::Accepted).code();
        let label = source.place.clone();
        let submission = Submission::new(label, source, filed_as, &permitted, &table.expected);
        Submission { stops_when_slow: true, ..submission }
    }
}

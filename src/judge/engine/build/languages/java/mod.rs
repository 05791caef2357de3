//! Java. `javac` and `java` insist on certain names, so a solution is built in a renamed copy.

mod classes;
mod tokens;

use std::fs;
use std::path::{Path, PathBuf};

pub use classes::local_package;

use super::habits::slow_calls::{self, SlowCall};
use super::habits::traps::{self, TrapAt};
use super::jvm::{self, quick_start, RunsOnJvm};
use super::pitfall::{self, CrashEvidence, Pitfall};
use super::rules::{Arrangement, BuildRules, CompilerRunner, HintRules, SubmitRules};
use super::Language;
use crate::engine::build::execute::CapturedRun;
use crate::engine::build::stage::{StagedFile, StagingArea};
use crate::engine::build::Builder;
use crate::engine::problem::Merged;
use crate::support::error::Result;
use crate::support::process::Program;
use classes::Classes;

/// The user's packages are looked for beside a solution, and in the folder above that.
const ENCLOSING_FOLDERS_SEARCHED: usize = 2;

const CODEFORCES_JAVA_21: u32 = 87;

pub(super) fn language() -> Language {
    let build = "javac -J-XX:-UsePerfData -encoding UTF-8 -cp {dir} -d {dir} {source}";
    let run = format!("{} -cp {{dir}} {{class}}", jvm::COMMAND);
    Language::new("java", &Java).built_by(build).run_by(&run).with_debug_options("-g")
}

struct Java;

impl BuildRules for Java {
    fn depends_on_file_names(&self) -> bool {
        true
    }

    fn arrange(&self, stage: &mut StagingArea) -> Arrangement {
        // The solution's public class names its file. The class to run may be a grader's.
        let file_name = classes_in(stage.main_file()).file_name();
        let main_class = classes_in(&stage.files[stage.entry]).main_class;
        // An alias is a second copy of the solution, and would declare its classes twice.
        stage.files.retain(|file| !file.is_alias);
        // A grader's file may already have this name.
        let is_taken =
            stage.other_files().iter().any(|file| file.place.eq_ignore_ascii_case(&file_name));
        if !is_taken {
            stage.rename_main_file(&file_name);
        }
        let sources = stage.sources(&["java"]).map(|file| &file.place);
        Arrangement { class: main_class, ..Arrangement::of(sources) }
    }

    fn toolchain_variables(&self) -> &'static [&'static str] {
        jvm::TOOLCHAIN_VARIABLES
    }

    fn run_compiler(
        &self,
        compiler: Program,
        builder: &Builder,
        run: &CompilerRunner,
    ) -> Result<CapturedRun> {
        quick_start::run_javac(compiler, builder, run)
    }
}

impl RunsOnJvm for Java {}

impl HintRules for Java {
    fn pitfall(&self, crash: &CrashEvidence) -> Option<Pitfall> {
        pitfall::java::recognise(crash)
    }

    fn slow_calls(&self, source: &str) -> Vec<SlowCall> {
        slow_calls::in_java(source)
    }

    fn traps(&self, source: &str) -> Vec<TrapAt> {
        traps::in_java(source)
    }

    fn own_package_imported(&self, source: &Path) -> Option<String> {
        let text = fs::read_to_string(source).ok()?;
        let enclosing_folders = source.ancestors().skip(1).take(ENCLOSING_FOLDERS_SEARCHED);
        let folders: Vec<PathBuf> = enclosing_folders.map(PathBuf::from).collect();
        local_package(&text, &folders)
    }
}

impl SubmitRules for Java {
    fn codeforces_id(&self, _language: &Language, _bundle: &Merged) -> Option<u32> {
        Some(CODEFORCES_JAVA_21)
    }

    fn is_on_cses(&self) -> bool {
        true
    }

    /// A Java file must have the name of its public class.
    fn required_file_name(&self, text: &str) -> Option<String> {
        Some(Classes::of(text).file_name())
    }

    fn misnamed_class(&self, text: &str, wanted: &str) -> Option<String> {
        let classes = Classes::of(text);
        if classes.main_class != wanted {
            return Some(classes.main_class);
        }
        // The judge names the file after `wanted`, so no other class may be public.
        classes.public_class.filter(|class| class != wanted)
    }
}

fn classes_in(file: &StagedFile) -> Classes {
    Classes::of(&String::from_utf8_lossy(&file.text))
}

//! Kotlin. `kotlinc` names the main class after its file, so a program starts in `Main.kt`.

use std::env;
use std::path::{Path, PathBuf};

use super::jvm::{self, quick_start, RunsOnJvm};
use super::rules::{Arrangement, BuildRules, CompilerRunner, HintRules, SubmitRules};
use super::Language;
use crate::engine::build::execute::CapturedRun;
use crate::engine::build::stage::{StagedFile, StagingArea};
use crate::engine::build::Builder;
use crate::engine::problem::Merged;
use crate::support::error::Result;
use crate::support::process::Program;

const ENTRY_FILE: &str = "Main.kt";

const CODEFORCES_KOTLIN_1_9: u32 = 88;

pub fn language() -> Language {
    let build = "kotlinc -J-XX:-UsePerfData {source} -include-runtime -d {dir}/main.jar";
    let run = format!("{} -jar {{dir}}/main.jar", jvm::COMMAND);
    Language::new("kt", &Kotlin).built_by(build).run_by(&run)
}

struct Kotlin;

impl BuildRules for Kotlin {
    fn depends_on_file_names(&self) -> bool {
        true
    }

    fn arrange(&self, stage: &mut StagingArea) -> Arrangement {
        // Where a grader starts the program, the solution may have that name. The two then swap.
        let entry_place = stage.files[stage.entry].place.clone();
        if entry_place != ENTRY_FILE {
            let is_in_the_way =
                |file: &&mut StagedFile| file.place.eq_ignore_ascii_case(ENTRY_FILE);
            if let Some(file) = stage.files.iter_mut().find(is_in_the_way) {
                file.place = entry_place;
            }
            stage.files[stage.entry].place = ENTRY_FILE.to_string();
        }
        let sources = stage.sources(&["kt"]).map(|file| &file.place);
        Arrangement { class: "MainKt".to_string(), ..Arrangement::of(sources) }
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
        quick_start::run_kotlinc(compiler, builder, run)
    }

    fn programs_for_compiler(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn files_for_compiler(&self, _folder: &Path) -> Vec<PathBuf> {
        Vec::from_iter(env::var_os("JAVA_HOME").map(PathBuf::from))
    }
}

impl RunsOnJvm for Kotlin {}

impl HintRules for Kotlin {}

impl SubmitRules for Kotlin {
    fn codeforces_id(&self, _language: &Language, _bundle: &Merged) -> Option<u32> {
        Some(CODEFORCES_KOTLIN_1_9)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::problem::{Content, Part, Source};

    #[test]
    fn a_grader_does_not_overwrite_a_solution_named_main() {
        let solution = Merged { text: "fun solve() {}".to_string(), ..Merged::default() };
        let grader = Content::Text("fun main() = solve()".to_string());
        let source = Source {
            merged: Some(solution.into()),
            linked: vec![Part { place: "grader.kt".to_string(), content: grader }],
            entry: Some("grader.kt".to_string()),
            ..Source::file(Path::new("Main.kt"))
        };
        let mut stage = StagingArea::read(&source).unwrap();
        assert_eq!(Kotlin.arrange(&mut stage).sources, ["grader.kt", "Main.kt"]);
        assert_eq!(stage.files[stage.entry].place, "Main.kt");
    }
}

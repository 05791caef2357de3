//! Kotlin. `kotlinc` names the main class after its file, so a solution is built as `Main.kt`.

use std::env;
use std::path::{Path, PathBuf};

use super::jvm::{self, quick_start, RunsOnJvm};
use super::rules::{Arrangement, BuildRules, CompilerRunner, HintRules, SubmitRules};
use super::Language;
use crate::engine::build::compile::CapturedRun;
use crate::engine::build::stage::StagingArea;
use crate::engine::build::Builder;
use crate::engine::problem::Merged;
use crate::support::error::Result;
use crate::support::process::Program;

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
        stage.files[stage.entry].place = "Main.kt".to_string();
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

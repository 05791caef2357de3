//! Kotlin.

use super::rules::{Plan, Rules};
use super::{java, Language};
use crate::engine::build::stage::Stage;
use crate::engine::build::Purpose;
use crate::support::limits::Size;
use crate::support::process::Program;

pub fn language() -> Language {
    let build = "kotlinc -J-XX:-UsePerfData {source} -include-runtime -d {dir}/main.jar";
    Language::new("kt", &Kotlin, build, &format!("{} -jar {{dir}}/main.jar", java::JVM), "")
}

struct Kotlin;

impl Rules for Kotlin {
    fn minds_names(&self) -> bool {
        true
    }

    fn arrange(&self, stage: &mut Stage) -> Plan {
        stage.files[stage.entry].place = "Main.kt".to_string();
        let plan = Plan::of(stage.sources(&["kt"]).map(|file| &file.place));
        Plan { class: "MainKt".to_string(), ..plan }
    }

    fn tune(&self, program: &mut Program, purpose: Purpose) {
        java::Java.tune(program, purpose);
    }

    fn debug_stack(&self, usual: Size) -> Size {
        java::Java.debug_stack(usual)
    }
}

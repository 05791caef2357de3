//! C and C++.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::rules::{quoted, Cause, Plan, Rules, Traits};
use super::Language;
use crate::engine::build::stage::{Stage, Staged};
use crate::engine::build::Purpose;
use crate::support::formats::directives::{lines, Directive};
use crate::support::formats::lex;
use crate::support::process::{stack_linker_argument, Program, SANITIZERS};

const EXTENSIONS: [&str; 5] = ["c", "cpp", "cc", "cxx", "c++"];

pub fn languages() -> [Language; 5] {
    // Without -O0 the optimiser may remove the very access that a sanitizer would catch.
    let debug = format!("-g -O0 -DDEBUG -D_GLIBCXX_DEBUG {SANITIZERS}");
    EXTENSIONS.map(|extension| {
        let build = match extension {
            "c" => "gcc -O2 -DONLINE_JUDGE -o {binary} -x c {source} -lm",
            _ => "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o {binary} -x c++ {source}",
        };
        let family = if extension == "c" { "c" } else { "cpp" };
        let rules = if extension == "c" { &Dialect::C } else { &Dialect::Cpp };
        Language { family, ..Language::new(extension, rules, build, "{binary}", &debug) }
    })
}

enum Dialect {
    C,
    Cpp,
}

impl Rules for Dialect {
    fn header_variables(&self) -> &'static [&'static str] {
        match self {
            Dialect::C => &["C_INCLUDE_PATH"],
            Dialect::Cpp => &["CPLUS_INCLUDE_PATH"],
        }
    }

    fn traits(&self) -> Traits {
        let flush_call = match self {
            Dialect::C => "fflush(stdout)",
            Dialect::Cpp => "endl, or fflush(stdout) after printf",
        };
        Traits { flush_call, ..Traits::default() }
    }

    /// A `freopen` under an `#if` or an `if`, or after a trial with `fopen`, may never be called.
    fn reopened_input(&self, source: &str) -> Option<String> {
        if !source.contains("freopen") || source.contains("fopen(") {
            return None;
        }
        let tokens = lex::c::tokens(source);
        let mut open_conditions = 0;
        for line in lines(&tokens) {
            match line.directive {
                Directive::If => open_conditions += 1,
                Directive::EndIf => open_conditions -= 1,
                _ => {}
            }
            let code: Vec<&str> = line.code().collect();
            if open_conditions != 0 || line.directive != Directive::None || code.contains(&"if") {
                continue;
            }
            for call in code.windows(7) {
                if let ["freopen", "(", name, ",", _mode, ",", "stdin"] = call {
                    if name.starts_with('"') {
                        return Some(name.trim_matches('"').to_string());
                    }
                }
            }
        }
        None
    }

    /// A `#define` can hold a header's name too.
    fn mentioned(&self, text: &str, file: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        let names_header =
            |line: &&str| line.contains('#') && (line.contains("include") || line.contains(".h"));
        for line in text.lines().filter(names_header) {
            paths.extend(quoted(line).map(|name| file.with_file_name(name)));
            let angled = line.split_once('<').and_then(|(_, rest)| rest.split('>').next());
            for name in quoted(line).chain(angled) {
                paths.extend(search.iter().map(|folder| folder.join(name)));
            }
        }
        paths
    }

    /// Every source is compiled, but for one that another includes, as some graders do.
    fn arrange(&self, stage: &mut Stage) -> Plan {
        let includes = |file: &Staged| -> Vec<String> {
            let text = String::from_utf8_lossy(&file.text);
            let lines = text.lines().filter(|line| line.trim_start().starts_with("#include"));
            lines.flat_map(quoted).map(String::from).collect()
        };
        let mut included: Vec<String> = stage.files.iter().flat_map(includes).collect();
        if stage.files.iter().any(|file| file.is_alias && included.contains(&file.place)) {
            included.push(stage.files[0].place.clone());
        }
        let places = stage.sources(&EXTENSIONS).map(|file| &file.place);
        Plan::of(places.filter(|place| !included.contains(place)))
    }

    fn build_options(&self, purpose: Purpose, search: &[PathBuf]) -> Vec<OsString> {
        let folders = search.iter().flat_map(|folder| ["-I".into(), folder.into()]);
        let stack = stack_linker_argument(purpose.limits.stack, false);
        // On Windows testlib would otherwise demand CRLF, and programs are fed LF everywhere.
        let line_ends = (cfg!(windows) && purpose.is_helper).then(|| "-DFOR_LINUX".to_string());
        folders.chain(stack.into_iter().chain(line_ends).map(OsString::from)).collect()
    }

    fn search_variable(&self) -> Option<&'static str> {
        Some("CPATH")
    }

    /// `-isystem` stays, for a library that the online judge has too.
    fn forget_own_code(&self, build: &mut Vec<String>) {
        const OPTIONS: [&str; 3] = ["-I", "-iquote", "-include"];
        let mut is_value = false;
        build.retain(|word| {
            let dropped = is_value || OPTIONS.iter().any(|option| word.starts_with(option));
            is_value = OPTIONS.contains(&word.as_str());
            !dropped
        });
    }

    /// The checked containers abort, and only the sanitizer's trace then has the user's line.
    fn tune(&self, program: &mut Program, purpose: Purpose) {
        if purpose.debug {
            program.environment.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()));
        }
    }

    fn diagnose(&self, said: &str) -> Option<Cause> {
        let says = |signs: &[&str]| signs.iter().any(|sign| said.contains(sign));
        if says(&["'bits/stdc++.h' file not found"]) {
            Some(Cause::Source(
                "This compiler is clang, as Apple's g++ is, and only GCC has bits/stdc++.h. Include \
                 the standard headers, or install GCC (`brew install gcc`) and name it, such as \
                 g++-14, in `build` under [languages.cpp] in dojang.toml.",
            ))
        } else if says(&["library 'asan' not found", "library not found for -lasan", "find -lasan"])
        {
            Some(Cause::Machine(
                "this compiler has no sanitizers, which --debug needs; use clang++, or set \
                 debug = [\"-g\", \"-D_GLIBCXX_DEBUG\"] under [languages.cpp] in dojang.toml",
            ))
        } else if says(&["testlib.h: No such file", "'testlib.h' file not found"]) {
            Some(Cause::Source(
                "It needs testlib.h, from github.com/MikeMirzayanov/testlib. Put that beside it, or \
                 name its folder in the variable CPLUS_INCLUDE_PATH.",
            ))
        } else {
            None
        }
    }
}

//! How a program in C or C++ is built.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{command, standards, Dialect, MakeRules, EXTENSIONS};
use crate::engine::build::compile::CompilerRun;
use crate::engine::build::languages::rules::{Arrangement, BuildRules, Cause, CompileWith};
use crate::engine::build::languages::text::{angled, quoted};
use crate::engine::build::languages::Reporting;
use crate::engine::build::local_files::Folders;
use crate::engine::build::stage::StagingArea;
use crate::engine::build::{Linkage, Purpose};
use crate::engine::problem::{Source, Standard};
use crate::support::error::Result;
use crate::support::process::{stack_linker_argument, LinkerDriver};

impl BuildRules for Dialect {
    fn reporting(&self) -> Option<&dyn Reporting> {
        Some(&MakeRules)
    }

    fn adapt_to_package(
        &self,
        build: &mut Vec<String>,
        _flags: &[String],
        source: &Source,
        _linkage: Option<&Linkage>,
    ) {
        build.extend(source.macros.iter().map(|name| format!("-D{name}")));
    }

    /// Some contestants put `main` first and their library last, with `#include __FILE__`. That name
    /// is looked up beside the file, where a relative path such as `src/bin/a.cpp` leads nowhere.
    fn needs_absolute_path(&self, text: &[u8]) -> bool {
        for line in String::from_utf8_lossy(text).lines() {
            let names_itself = line.contains("__FILE__") || line.contains("__BASE_FILE__");
            // With `__INCLUDE_LEVEL__`, the line that includes the file may be in a header.
            if (names_itself && line.contains("include")) || line.contains("__INCLUDE_LEVEL__") {
                return true;
            }
        }
        false
    }

    fn precompiles_headers(&self) -> bool {
        matches!(self, Dialect::Cpp)
    }

    /// A `#define` can hold a header's name too.
    fn mentioned_files(&self, text: &str, file: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for line in text.lines() {
            let may_name_a_header = line.contains("include") || line.contains(".h");
            if !line.contains('#') || !may_name_a_header {
                continue;
            }
            paths.extend(quoted(line).map(|name| file.with_file_name(name)));
            for name in quoted(line).chain(angled(line)) {
                paths.extend(search.iter().map(|folder| folder.join(name)));
            }
        }
        paths
    }

    /// Every source is compiled, except one that another includes, as some graders do.
    ///
    /// Only the compiler can tell whether such an `#include` is reached. Contestants often have
    /// `#include "grader.cpp"` under `#ifdef LOCAL`, so the sources that are left out are kept for a
    /// second attempt.
    fn arrange(&self, stage: &mut StagingArea) -> Arrangement {
        let mut included = Vec::new();
        for file in &stage.files {
            for line in String::from_utf8_lossy(&file.text).lines() {
                if line.trim_start().starts_with("#include") {
                    included.extend(quoted(line).map(String::from));
                }
            }
        }
        // A grader may include the solution under one of its aliases.
        if stage.files.iter().any(|file| file.is_alias && included.contains(&file.place)) {
            included.push(stage.main_file().place.clone());
        }
        let places = stage.sources(&EXTENSIONS).map(|file| &file.place);
        let (left_out, compiled): (Vec<&String>, Vec<&String>) =
            places.partition(|place| included.contains(place));
        Arrangement {
            left_out: left_out.into_iter().cloned().collect(),
            ..Arrangement::of(compiled)
        }
    }

    /// GNU's linker says the first, LLVM's the second, and Apple's the third.
    fn lacks_a_definition(&self, messages: &str) -> bool {
        const SIGNS: [&str; 3] =
            ["undefined reference to", "undefined symbol", "Undefined symbols"];
        SIGNS.iter().any(|sign| messages.contains(sign))
    }

    fn build_options(&self, purpose: Purpose, search: &[PathBuf]) -> Vec<OsString> {
        let mut options = Vec::new();
        for folder in search {
            options.extend(["-I".into(), folder.into()]);
        }
        if let Some(argument) = stack_linker_argument(purpose.limits.stack, LinkerDriver::CCompiler)
        {
            options.push(argument.into());
        }
        // On Windows testlib would otherwise demand CRLF, and programs are fed LF everywhere.
        if cfg!(windows) && purpose.is_tool {
            options.push("-DFOR_LINUX".into());
        }
        options
    }

    fn compile_with_standard(
        &self,
        standard: &Standard,
        compile: &CompileWith,
    ) -> Result<CompilerRun> {
        let candidates = match self {
            Dialect::C => standards::C_STANDARDS,
            Dialect::Cpp => standards::CPP_STANDARDS,
        };
        match standard {
            Standard::Configured => compile(&[]),
            Standard::Declared(name) => standards::declared(name, candidates, compile),
            Standard::NewestThatBuilds => standards::newest_that_builds(candidates, compile),
        }
    }

    fn folders_in_command(&self, words: &[String], folder: &Path) -> Folders {
        command::search_folders(words, folder)
    }

    fn files_in_command(
        &self,
        words: &[String],
        folder: &Path,
        search: &[PathBuf],
    ) -> Vec<PathBuf> {
        [command::forced_headers(words, folder, search), command::libraries(words, folder)].concat()
    }

    fn toolchain_files(&self, commands: &str, folder: &Path) -> Vec<PathBuf> {
        command::compilers_named(commands, folder)
    }

    /// The compiler ignores `CC`, `CXX` and their flags, but a wrapper script often reads them.
    #[rustfmt::skip]
    fn toolchain_variables(&self) -> &'static [&'static str] {
        &[
            "CC", "CXX", "CFLAGS", "CXXFLAGS",
            "GCC_EXEC_PREFIX", "COMPILER_PATH", "LIBRARY_PATH", "LD_RUN_PATH",
            "CCC_OVERRIDE_OPTIONS", "SDKROOT", "DEVELOPER_DIR",
        ]
    }

    fn programs_for_compiler(&self) -> &'static [&'static str] {
        &["as", "ld"]
    }

    /// By these clang tells the distribution, and the linker finds the libraries.
    fn files_for_compiler(&self, _folder: &Path) -> Vec<PathBuf> {
        [
            "/etc/os-release",
            "/etc/lsb-release",
            "/etc/debian_version",
            "/etc/clang",
            "/etc/ld.so.conf",
            "/etc/ld.so.conf.d",
        ]
        .map(PathBuf::from)
        .into()
    }

    fn remove_library_options(&self, build: &mut Vec<String>) {
        command::remove_library_options(build);
    }

    fn search_variable(&self) -> Option<&'static str> {
        Some("CPATH")
    }

    fn header_variables(&self) -> &'static [&'static str] {
        match self {
            Dialect::C => &["C_INCLUDE_PATH"],
            Dialect::Cpp => &["CPLUS_INCLUDE_PATH"],
        }
    }

    fn diagnose(&self, messages: &str) -> Option<Cause> {
        const NO_SANITIZERS: [&str; 3] =
            ["library 'asan' not found", "library not found for -lasan", "find -lasan"];
        let says = |signs: &[&str]| signs.iter().any(|sign| messages.contains(sign));
        if says(&["'bits/stdc++.h' file not found"]) {
            Some(Cause::Source(
                "This compiler is clang, as Apple's g++ is, and only GCC has bits/stdc++.h. Include \
                 the standard headers, or install GCC (`brew install gcc`) and name it, such as \
                 g++-14, in `build` under [languages.cpp] in dojang.toml.",
            ))
        } else if says(&NO_SANITIZERS) {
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

//! The table of languages, and the changes that `dojang.toml` makes to it.

use std::path::Path;

use crate::disk::{config, files};
use crate::error::{fault, shown, Result};
use crate::formats::toml::Value;
use crate::process::{PYTHON, SANITIZERS};
use crate::words::suggest;

pub const PLACEHOLDERS: [&str; 7] =
    ["{source}", "{binary}", "{dir}", "{class}", "{heap_mib}", "{initial_heap_mib}", "{stack_mib}"];

#[derive(Clone, Debug)]
pub struct Language {
    pub extension: String,
    pub kind: Kind,
    /// Empty if there is nothing to build.
    pub build: Vec<String>,
    pub run: Vec<String>,
    /// Added to `build` under `--debug`.
    pub debug: Vec<String>,
    pub time_factor: f64,
}

/// What the judge knows about a language beyond its commands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Rust,
    C,
    Python,
    Java,
    Kotlin,
    Go,
    Added,
}

pub struct Languages {
    all: Vec<Language>,
    /// The extension for new solutions.
    pub default: String,
}

fn built_in() -> Vec<Language> {
    let words = |line: &str| line.split_whitespace().map(String::from).collect::<Vec<_>>();
    let language = |extension: &str, kind, build: &str, run: &str, debug: &str| Language {
        extension: extension.to_string(),
        kind,
        build: words(build),
        run: words(run),
        debug: words(debug),
        time_factor: 1.0,
    };
    let rustc = "rustc --edition 2021 -O --crate-name main -o {binary} {source}";
    let rust_debug = "-g -C overflow-checks=on -C debug-assertions=on --cfg DEBUG";
    let gcc = "gcc -O2 -DONLINE_JUDGE -o {binary} -x c {source} -lm";
    let gpp = "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o {binary} -x c++ {source}";
    // Without -O0 the optimiser may remove the very access that a sanitizer would catch.
    let c_debug = format!("-g -O0 -DDEBUG -D_GLIBCXX_DEBUG {SANITIZERS}");
    // A small young generation leaves most of the heap for one big array. A heap that starts small
    // is collected before it grows, so garbage does not count as memory.
    let java = "java -Xms{initial_heap_mib}m -Xmx{heap_mib}m -Xss{stack_mib}m -XX:+UseSerialGC \
                -XX:NewRatio=7 -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
                -DONLINE_JUDGE=true";
    let javac = "javac -J-XX:-UsePerfData -encoding UTF-8 -cp {dir} -d {dir} {source}";
    let kotlinc = "kotlinc -J-XX:-UsePerfData {source} -include-runtime -d {dir}/main.jar";

    let mut python = language(
        "py",
        Kind::Python,
        &format!("{PYTHON} -c"),
        &format!("{PYTHON} -B -X utf8 {{source}}"),
        "",
    );
    let check_syntax = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    python.build.extend([check_syntax, "{source}"].map(String::from));
    vec![
        language("rs", Kind::Rust, rustc, "{binary}", rust_debug),
        language("c", Kind::C, gcc, "{binary}", &c_debug),
        language("cpp", Kind::C, gpp, "{binary}", &c_debug),
        language("cc", Kind::C, gpp, "{binary}", &c_debug),
        python,
        language("java", Kind::Java, javac, &format!("{java} -cp {{dir}} {{class}}"), "-g"),
        language("kt", Kind::Kotlin, kotlinc, &format!("{java} -jar {{dir}}/main.jar"), ""),
        language("go", Kind::Go, "go build -o {binary} {source}", "{binary}", ""),
    ]
}

impl Languages {
    /// The built-in table, with the `dojang.toml` of that folder applied.
    pub fn load(folder: &Path) -> Result<Languages> {
        let mut languages = Languages { all: built_in(), default: "rs".to_string() };
        let paths = files::list(folder).unwrap_or_default();
        let Some(path) = files::named(&paths, "dojang.toml") else { return Ok(languages) };
        config::read(path, |entry| match &entry.path[..] {
            [key] if key == "default_language" => {
                languages.default =
                    config::text(&entry.value).map_err(|mistake| format!("{key} {mistake}"))?;
                Ok(())
            }
            [table, extension, key] if table == "languages" => {
                languages.entry(extension).set(key, &entry.value)
            }
            [table, ..] if table == "languages" => {
                Err("put this under a line such as [languages.cpp]".into())
            }
            path => Err(config::unknown_key(&path[0], &["languages", "default_language"])),
        })?;
        for Language { extension, build, run, .. } in &languages.all {
            if run.is_empty() || !build.iter().chain(run).any(|word| word.contains("{source}")) {
                let fix = "needs a `run` command, and \"{source}\" in that or in `build`";
                return Err(fault!("{}: [languages.{extension}] {fix}", shown(path)));
            }
        }
        Ok(languages)
    }

    /// Drops the options that point a C compiler at the user's own headers. `-isystem` stays, for
    /// a library that the online judge has too.
    pub fn forget_own_headers(&mut self) {
        const OPTIONS: [&str; 3] = ["-I", "-iquote", "-include"];
        for language in self.all.iter_mut().filter(|language| language.kind == Kind::C) {
            let mut is_value = false;
            language.build.retain(|word| {
                let dropped = is_value || OPTIONS.iter().any(|option| word.starts_with(option));
                is_value = OPTIONS.contains(&word.as_str());
                !dropped
            });
        }
    }

    pub fn extensions(&self) -> Vec<&str> {
        self.all.iter().map(|language| language.extension.as_str()).collect()
    }

    pub fn get(&self, extension: &str) -> Result<&Language> {
        let extension = extension.trim_start_matches('.').to_lowercase();
        self.all.iter().find(|language| language.extension == extension).ok_or_else(|| {
            let choices = self.extensions().join(", ");
            fault!("no language has the extension \"{extension}\"; use one of {choices}, or add it in dojang.toml")
        })
    }

    fn entry(&mut self, extension: &str) -> &mut Language {
        let extension = extension.trim_start_matches('.').to_string();
        let index =
            self.all.iter().position(|language| language.extension == extension).unwrap_or_else(
                || {
                    let (build, run, debug) = Default::default();
                    self.all.push(Language {
                        extension,
                        kind: Kind::Added,
                        build,
                        run,
                        debug,
                        time_factor: 1.0,
                    });
                    self.all.len() - 1
                },
            );
        &mut self.all[index]
    }
}

impl Language {
    fn set(&mut self, key: &str, value: &Value) -> std::result::Result<(), String> {
        let outcome = match key {
            "build" => command(value).map(|words| self.build = words),
            "run" => command(value).map(|words| self.run = words),
            "debug" => command(value).map(|words| self.debug = words),
            "time_factor" => match config::number(value) {
                Ok(factor) if !(0.01..=100.0).contains(&factor) => {
                    Err(format!("cannot be {factor}; give 0.01 to 100"))
                }
                factor => factor.map(|factor| self.time_factor = factor),
            },
            _ => return Err(config::unknown_key(key, &["build", "run", "debug", "time_factor"])),
        };
        outcome.map_err(|mistake| format!("{key} {mistake}"))
    }
}

/// Refuses what looks like a placeholder and is none. A shell's `${name}` passes.
fn command(value: &Value) -> std::result::Result<Vec<String>, String> {
    let words = config::list(value)?;
    for word in &words {
        for (start, _) in
            word.match_indices('{').filter(|(start, _)| !word[..*start].ends_with('$'))
        {
            let name = word[start + 1..]
                .split(|c: char| !c.is_ascii_lowercase() && c != '_')
                .next()
                .unwrap_or("");
            let placeholder = format!("{{{name}}}");
            if !name.is_empty()
                && word[start..].starts_with(&placeholder)
                && !PLACEHOLDERS.contains(&&*placeholder)
            {
                return Err(format!(
                    "has the unknown placeholder {placeholder}; {}",
                    suggest(&placeholder, &PLACEHOLDERS)
                ));
            }
        }
    }
    Ok(words)
}

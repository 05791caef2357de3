//! The format names a language by a code, such as `python3`. Dojang names it by its usual
//! extension, such as `py`. This module translates between the two.

use std::path::Path;

use crate::support::disk::files;

/// Each language's code, with its file endings. The first ending is Dojang's name for the language,
/// whether the language is built in or the user has added it in `dojang.toml`.
const LANGUAGES: &[(&str, &[&str])] = &[
    ("ada", &["adb", "ads"]),
    ("algol68", &["a68"]),
    ("apl", &["apl"]),
    ("bash", &["sh"]),
    ("c", &["c"]),
    ("cobol", &["cob"]),
    ("cpp", &["cpp", "cc", "cxx", "c++", "C"]),
    ("crystal", &["cr"]),
    ("csharp", &["cs"]),
    ("d", &["d"]),
    ("dart", &["dart"]),
    ("elixir", &["ex"]),
    ("erlang", &["erl"]),
    ("forth", &["fth", "4th", "forth", "frt"]),
    ("fortran", &["f90"]),
    ("fsharp", &["fs"]),
    ("gerbil", &["ss"]),
    ("go", &["go"]),
    ("haskell", &["hs"]),
    ("java", &["java"]),
    ("javascript", &["js"]),
    ("julia", &["jl"]),
    ("kotlin", &["kt"]),
    ("lisp", &["lisp", "cl"]),
    ("lua", &["lua"]),
    ("modula2", &["mod", "def"]),
    ("nim", &["nim"]),
    ("objectivec", &["m"]),
    ("ocaml", &["ml"]),
    ("odin", &["odin"]),
    ("pascal", &["pas"]),
    // `.pl` is taken for Prolog, which leaves Perl with `.pm`.
    ("perl", &["pm"]),
    ("php", &["php"]),
    ("prolog", &["pl"]),
    ("python2", &["py2"]),
    ("python3", &["py", "py3"]),
    ("racket", &["rkt"]),
    ("ruby", &["rb"]),
    ("rust", &["rs"]),
    ("scala", &["scala"]),
    ("simula", &["sim"]),
    ("smalltalk", &["st"]),
    ("snobol", &["sno"]),
    ("swift", &["swift"]),
    ("typescript", &["ts"]),
    ("visualbasic", &["vb"]),
    ("zig", &["zig"]),
];

/// The codes that stand for a language with a library, each with the code of the plain language.
const WITH_LIBRARY: [(&str, &str); 4] =
    [("cgmp", "c"), ("cppgmp", "cpp"), ("javaalgs4", "java"), ("python3numpy", "python3")];

/// The extension for a language's code: `py` for `python3`.
pub fn extension_of_code(code: &str) -> Option<&'static str> {
    let (_, endings) = LANGUAGES.iter().find(|(known, _)| *known == code)?;
    Some(endings[0])
}

/// The extension for the `language` that `submissions.yaml` declares for a submission. That may be
/// a code with a library: `cppgmp` gives `cpp`. An unknown code gives `None`, and then the file's
/// ending decides.
pub fn extension_of_declared(code: &str) -> Option<&'static str> {
    match WITH_LIBRARY.iter().find(|(known, _)| *known == code) {
        Some((_, plain_code)) => extension_of_code(plain_code),
        None => extension_of_code(code),
    }
}

/// The extension that names a file's language here: `cpp` for `b.C`, and `py` for `b.py3`. `known`
/// has the extensions of the languages that can be run. `None` if the file is in no language.
pub fn of_file(path: &Path, known: &[&str]) -> Option<String> {
    // This is the one ending whose letter case matters.
    if path.extension().is_some_and(|ending| ending == "C") {
        return Some("cpp".to_string());
    }
    let ending = files::extension(path);
    if known.contains(&ending.as_str()) {
        return Some(ending);
    }
    let (_, endings) = LANGUAGES.iter().find(|(_, endings)| endings.contains(&ending.as_str()))?;
    Some(endings[0].to_string())
}

/// Whether a file is in a language of the format, or in one that the user has added.
pub fn is_source(path: &Path, known: &[&str]) -> bool {
    of_file(path, known).is_some()
}

/// Whether a file is in a language that the judge has a command for.
pub fn is_runnable(path: &Path, known: &[&str]) -> bool {
    of_file(path, known).is_some_and(|extension| known.contains(&extension.as_str()))
}

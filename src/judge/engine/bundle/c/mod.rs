//! C and C++: headers are inlined as text, and the preprocessor confirms that nothing has changed.

mod inline;

use std::collections::HashSet;
use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Bundle, Bundled, Failure, Request};
use crate::engine::build::{local_files, Language};
use crate::engine::problem::Source;
use crate::support::disk::cache::Digest;
use crate::support::process::on_all_cores;
use inline::{Inlined, Inliner};

/// These would differ between a file and its bundle.
const PINNED: [&str; 7] = [
    "__LINE__",
    "__FILE__",
    "__FILE_NAME__",
    "__BASE_FILE__",
    "__DATE__",
    "__TIME__",
    "__TIMESTAMP__",
];

/// What the preprocessor made of a file.
struct Preprocessed {
    /// A digest of its tokens.
    tokens: String,
    /// The real paths of the headers that it read, but for the system's.
    headers: HashSet<PathBuf>,
}

pub fn bundle(request: &Request, language: &Language) -> Bundled<Bundle> {
    let folders = local_files::search_folders(language, &request.builder.folder);
    let inliner = Inliner::new(
        request,
        [folders.own, request.source.search.clone()].concat(),
        folders.system,
    );
    let as_bundle = |inlined: &Inlined| -> Bundled<Bundle> {
        let merged = match inlined.is_changed {
            true => inlined.merged.clone(),
            false => Bundle::unchanged(request.source)?.merged,
        };
        Ok(Bundle {
            merged,
            search: inlined.search.clone(),
            system_headers: inlined.system_headers.clone(),
            headers_left_out: Vec::new(),
        })
    };
    // Usually every header that can be found is wanted, so that guess is checked meanwhile.
    let guess = match inliner.run(None) {
        Ok(inlined) if !inlined.needs_the_compiler => return as_bundle(&inlined),
        Err(inline::Stop::Certain(failure)) => return Err(failure),
        guess => guess.ok().filter(|it| it.is_changed).map(|it| as_bundle(&it)).transpose()?,
    };
    let sources =
        [Some(request.source.clone()), guess.as_ref().map(|it| it.standing_for(request.source))];
    let mut results =
        on_all_cores(&Vec::from_iter(sources.iter().flatten()), |it| preprocess(request, it));
    let original = results.remove(0)?;

    let inlined = inliner.run(Some(&original.headers)).map_err(inline::Stop::into_failure)?;
    let bundle = as_bundle(&inlined)?;
    let known =
        results.pop().filter(|_| guess.is_some_and(|it| it.merged.text == bundle.merged.text));
    if !inlined.is_changed && original.headers.len() <= 1 {
        return Ok(bundle);
    }
    match known.unwrap_or_else(|| preprocess(request, &bundle.standing_for(request.source))) {
        Ok(result) if result.tokens == original.tokens => Ok(bundle),
        Ok(_) => Err(Failure::Refused(
            "its headers do not mean the same when they are inlined; see whether one is forced in \
             with -include, or asks where it is, and include it plainly".into(),
        )),
        Err(Failure::DidNotCompile(said)) => Err(Failure::Refused(format!(
            "a header cannot be inlined, as when a macro names it; write its name in the #include\n{said}"
        ))),
        Err(failure) => Err(failure),
    }
}

fn preprocess(request: &Request, source: &Source) -> Bundled<Preprocessed> {
    let mut flags = Vec::from(["-E", "-P", "-w", "-MMD", "-MF", "{dir}/headers"].map(String::from));
    // A file that includes itself needs its name, and then has the same one as its bundle.
    let includes_itself = super::read(&source.main)?
        .lines()
        .any(|it| it.contains("include") && it.contains("__FILE__"));
    flags.extend(PINNED.iter().filter(|_| !includes_itself).map(|name| format!("-D{name}=0")));
    let summarise = |folder: &Path| {
        let mut tokens =
            fs::read(folder.join(format!("main{}", env::consts::EXE_SUFFIX))).unwrap_or_default();
        tokens.retain(|byte| !byte.is_ascii_whitespace() && !includes_itself);
        format!(
            "{}\n{}",
            Digest::of(tokens).to_hex(),
            fs::read_to_string(folder.join("headers")).unwrap_or_default()
        )
    };
    let summary =
        request.builder.probe(source, &flags, &summarise)?.map_err(Failure::DidNotCompile)?;
    let (tokens, rule) = summary.split_once('\n').unwrap_or_default();
    let paths = prerequisites(rule).into_iter().map(|path| request.builder.folder.join(path));
    Ok(Preprocessed {
        tokens: tokens.to_string(),
        headers: paths.filter_map(|it| it.canonicalize().ok()).collect(),
    })
}

/// The files of a rule for `make`, where a backslash protects a space and joins lines.
fn prerequisites(rule: &str) -> Vec<String> {
    let list = rule.split_once(": ").unwrap_or_default().1;
    let list = list.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    list.split_ascii_whitespace()
        .filter(|word| *word != "\\")
        .map(|it| it.replace('\0', " "))
        .collect()
}

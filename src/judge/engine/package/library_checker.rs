//! The problems of Library Checker, where generators and the right solution make every case.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use super::bounds::{incomplete, Bounds};
use super::Outline;
use crate::engine::problem::*;
use crate::engine::verdict::Verdict;
use crate::support::disk::{config, files};
use crate::support::error::{fault, shown, Result};
use crate::support::formats::toml::{Entry, Value};
use crate::support::limits::Size;

/// `info.toml`.
#[derive(Default)]
struct Info {
    texts: BTreeMap<String, String>,
    time_limit: Option<f64>,
    /// Each name, its value, and the same as C++.
    params: Vec<(String, String, String)>,
    tests: BTreeMap<usize, Table>,
    solutions: BTreeMap<usize, Table>,
}

#[derive(Default)]
struct Table {
    name: String,
    number: usize,
    /// The failures that a solution may have, and those of which it must have one.
    permitted: Vec<Verdict>,
    required: Vec<Verdict>,
    /// Whether a grader supplies its `main`.
    is_function: bool,
}

const VERDICTS: [(&str, &[Verdict]); 3] = [
    ("WA", &[Verdict::WrongAnswer, Verdict::PresentationError]),
    ("TLE", &[Verdict::TimeLimit]),
    ("RE", &[Verdict::RuntimeError, Verdict::MemoryLimit, Verdict::OutputLimit]),
];

pub fn load(folder: &Path, _extensions: &[&str]) -> Result<Outline> {
    let (mut info, path) = (Info::default(), folder.join("info.toml"));
    config::read(&path, |entry| info.take(entry))?;
    let real = folder.canonicalize().unwrap_or_default();
    let common = real.ancestors().map(|it| it.join("common")).find(|it| it.is_dir());
    let common = common.ok_or_else(|| {
        fault!("{} needs the folder common/ of its repository, in a folder above it", shown(folder))
    })?;
    let defines = info.params.iter().map(|(name, _, code)| format!("#define {name} {code}\n"));
    let header = Part { place: "params.h".into(), content: Content::Text(defines.collect()) };
    let program = |place: &str| {
        let is_plain = place.split('/').all(files::is_plain_file_name);
        let main = Some(folder.join(place)).filter(|path| is_plain && path.is_file());
        let main = main.ok_or_else(|| fault!("{} lacks {place}", shown(folder)))?;
        let (linked, search) = (vec![header.clone()], vec![common.clone()]);
        // Some of its programs use names that a later standard has taken.
        let standard = if place.ends_with(".cpp") {
            Standard::Declared("c++17".to_string())
        } else {
            Standard::Configured
        };
        Ok(Source { place: place.to_string(), linked, search, standard, ..Source::file(&main) })
    };
    let named = |key: &str| program(info.texts.get(key).unwrap_or(&format!("{key}.cpp")));

    let (bounds, mut outline) = (Bounds::of(folder)?, Outline::new(folder));
    let seconds = info.time_limit.ok_or_else(|| fault!("{} has no timelimit", shown(&path)))?;
    outline.limits.time = TimeLimit::Stated(Duration::from_secs_f64(seconds));
    outline.limits.memory = Size::from_mib(1024);
    outline.limits.helper_time = Duration::from_secs(120);
    outline.checker = Some(named("checker")?);
    outline
        .validators
        .extend(named("verifier").map(|source| Validator { source, accepts_with: &[0] }));
    let source = program("sol/correct.cpp")?;
    outline.references.push(Reference { source, is_declared: true, may_be_solution: true });
    add_cases(&info, &bounds, &program, &mut outline)?;
    let correct = Table { name: "correct.cpp".into(), ..Table::default() };
    for table in [&correct].into_iter().chain(info.solutions.values()) {
        match program(&format!("sol/{}", table.name)) {
            Ok(source) => outline.submissions.push(table.submission(source, folder)),
            Err(error) => outline.about.unusable.push(error.to_string()),
        }
    }
    let about = &mut outline.about;
    about.title =
        info.texts.get("title").map(|it| crate::support::formats::tex::with_plain_formulas(it));
    about.url = Some(format!("https://judge.yosupo.jp/problem/{}", files::name(&real)));
    about.statement = bounds.file(folder.join("task.md"))?;
    about.statement_filter = Some(in_english);
    let placeholder =
        |(name, value, _): &(_, String, _)| (format!("@{{param.{name}}}"), value.clone());
    about.statement_values = info.params.iter().map(placeholder).collect();
    Ok(outline)
}

fn add_cases(
    info: &Info,
    bounds: &Bounds,
    program: &dyn Fn(&str) -> Result<Source>,
    outline: &mut Outline,
) -> Result<()> {
    let mut lacking = Vec::new();
    for Table { name, number, .. } in info.tests.values() {
        let (stem, is_stored) = (files::stem(name.as_ref()), name.ends_with(".in"));
        let generator = (!is_stored).then(|| program(&format!("gen/{name}"))).transpose()?;
        for index in 0..*number {
            let name = format!("{stem}_{index:02}");
            let input = match &generator {
                Some(source) => {
                    Some(CaseInput::Generated(source.clone().into(), vec![index.to_string()]))
                }
                None => bounds
                    .file(outline.about.folder.join(format!("gen/{name}.in")))?
                    .map(CaseInput::File),
            };
            match input {
                Some(input) => outline
                    .cases
                    .push(Case { is_sample: stem == "example", ..Case::new(name, input, None) }),
                None => lacking.push(name),
            }
        }
    }
    outline.about.missing_cases = incomplete(&lacking);
    Ok(())
}

impl Info {
    fn take(
        &mut self,
        Entry { path, value, typed, .. }: &Entry,
    ) -> std::result::Result<(), String> {
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let taken = match path[..] {
            [key @ ("title" | "forum" | "checker" | "verifier")] => {
                config::text(value).map(|text| drop(self.texts.insert(key.into(), text)))
            }
            ["timelimit"] => {
                config::within(value, 0.001, 900.0, "").map(|it| self.time_limit = Some(it))
            }
            ["params", _] => {
                // A number is copied as it was typed, since a float cannot hold every 64-bit one.
                let digits = typed.1.replace('_', "");
                let (shown, code) = match value {
                    Value::Text(text) => (text.clone(), format!("\"{text}\"")),
                    _ if digits.parse::<i128>().is_ok() => {
                        (digits.clone(), format!("(long long){digits}"))
                    }
                    _ => config::number(value).map(|_| (digits.clone(), digits))?,
                };
                self.params.push((typed.0.clone(), shown, code));
                Ok(())
            }
            [array @ ("tests" | "solutions"), number, key] => {
                let tables = if array == "tests" { &mut self.tests } else { &mut self.solutions };
                tables.entry(number.parse().unwrap_or(0)).or_default().set(key, value)
            }
            _ => Err("is not a known key".into()),
        };
        taken.map_err(|mistake| format!("{} {mistake}", typed.0))
    }
}

impl Table {
    fn set(&mut self, key: &str, value: &Value) -> std::result::Result<(), String> {
        let verdicts = |code: &str| crate::support::words::choose(code, &VERDICTS);
        match key {
            "name" => self.name = config::text(value)?,
            "number" => self.number = config::within(value, 0.0, 10_000.0, "")? as usize,
            "expect" => self.required = verdicts(&config::text(value)?)?.to_vec(),
            "allow_wa" | "allow_tle" | "allow_re" if config::flag(value)? => {
                self.permitted.extend(verdicts(&key["allow_".len()..])?)
            }
            "function" => self.is_function = config::flag(value)?,
            "allow_wa" | "allow_tle" | "allow_re" | "wrong" => {}
            _ => return Err("is not a known key".into()),
        }
        Ok(())
    }

    fn submission(&self, mut source: Source, folder: &Path) -> Submission {
        if self.is_function {
            let content = Content::File(folder.join("grader/grader.cpp"));
            source.linked.push(Part { place: "grader/grader.cpp".into(), content });
            source.search.push(folder.join("grader"));
        }
        let permitted = [&[Verdict::Accepted], &self.permitted[..], &self.required].concat();
        let filed_as = self.required.first().unwrap_or(&Verdict::Accepted).code();
        let submission =
            Submission::new(source.place.clone(), source, filed_as, &permitted, &self.required);
        Submission { stops_when_slow: true, ..submission }
    }
}

/// `task.md` holds several languages, and leaves its headings and examples to placeholders.
fn in_english(markdown: &str) -> String {
    let (mut text, mut is_shown) = (String::new(), true);
    for line in markdown.lines().map(str::trim_end) {
        let placeholder = line
            .split_once("@{")
            .and_then(|(before, rest)| Some((before, rest.strip_suffix('}')?.split_once('.')?)));
        match placeholder {
            Some((_, ("lang", language))) => is_shown = matches!(language, "en" | "end"),
            Some((_, ("example", _) | ("keyword", "sample"))) => {}
            Some((before, ("keyword", word))) if is_shown => {
                let mut letters = word.chars();
                let initial = letters.next().unwrap_or(' ').to_ascii_uppercase();
                text += &format!("{before}{initial}{}\n", letters.as_str());
            }
            _ if is_shown => text += &format!("{}\n", line.replace("~~~", "```")),
            _ => {}
        }
    }
    text
}

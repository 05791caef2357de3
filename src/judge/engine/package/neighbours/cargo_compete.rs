//! cargo-compete keeps a problem in `testcases/NAME.yml`, at the top of the solution's package.

use std::path::Path;
use std::time::Duration;

use crate::engine::package::described::{Field, Yaml};
use crate::engine::package::Outline;
use crate::engine::problem::{Case, CaseInput, Comparison, Mode, TimeLimit, Tolerance};
use crate::support::disk::files;
use crate::support::error::Result;

pub fn add(source: &Path, outline: &mut Outline) -> Result<()> {
    let name = format!("{}.yml", files::stem(source));
    let mut places = source.ancestors().skip(1).take(3).map(|it| it.join("testcases").join(&name));
    let Some(path) = places.find(|path| path.is_file()) else { return Ok(()) };
    let yaml = Yaml::read(&path, &[])?;
    let suite = yaml.top();
    outline.is_interactive = suite.get("type").map(Field::text).transpose()? == Some("Interactive");
    if let Some(limit) = suite.get("timelimit") {
        outline.limits.time = TimeLimit::Stated(duration(limit)?);
    }
    if let Some(rule) = suite.get("match") {
        outline.comparison = comparison(rule)?;
    }
    for (number, case) in (1..).zip(suite.get("cases").map_or(Ok(Vec::new()), Field::items)?) {
        let text = |key| case.get(key).map(Field::text).transpose();
        let name = text("name")?.map_or(format!("case{number}"), String::from);
        let comparison = case.get("match").map(comparison).transpose()?;
        outline.cases.push(Case {
            comparison,
            ..super::inline(name, text("in")?.unwrap_or_default(), text("out")?)?
        });
    }
    for more in suite.get("extend").map_or(Ok(Vec::new()), Field::items)? {
        let text = |key| more.get(key).map(Field::text).transpose().map(Option::unwrap_or_default);
        // The patterns are as a rule `/in/*.txt` and `/out/*.txt`.
        let [inputs, answers] =
            [text("in")?, text("out")?].map(|pattern| Path::new(pattern.trim_start_matches('/')));
        let top = files::without_dots(&path.with_file_name("").join(text("path")?));
        for input in
            files::under(&top.join(inputs).with_file_name(""), &[&files::extension(inputs)])
        {
            let answer = top
                .join(answers)
                .with_file_name(files::name(&input))
                .with_extension(files::extension(answers));
            outline.cases.push(Case::new(
                format!("in/{}", files::stem(&input)),
                CaseInput::File(input),
                answer.is_file().then_some(answer),
            ));
        }
    }
    Ok(())
}

/// `2s`, or `2s 500ms`.
fn duration(field: Field) -> Result<Duration> {
    let millis = |word: &String| {
        let (number, unit) = [("ms", 1), ("s", 1000), ("m", 60_000)]
            .iter()
            .find_map(|(name, unit)| Some((word.strip_suffix(name)?, unit)))?;
        Some(u64::from(number.parse::<u16>().ok()?) * unit)
    };
    let total: Option<u64> = field.words()?.iter().map(millis).sum();
    total
        .filter(|&it| it > 0)
        .map(Duration::from_millis)
        .ok_or_else(|| field.mistake("must be like 2s or 2s 500ms"))
}

fn comparison(field: Field) -> Result<Comparison> {
    if let Some(float) = field.get("Float") {
        let error = |key| float.get(key).map_or(Ok(0.0), |it| it.within(0.0, f64::MAX));
        let tolerance =
            Tolerance { absolute: error("absolute_error")?, relative: error("relative_error")? };
        return Ok(Comparison { tolerance: Some(tolerance), ..Comparison::by(Mode::Tokens) });
    }
    match field.text().unwrap_or_default() {
        "Exact" => Ok(Comparison::by(Mode::Exact)),
        "Lines" => Ok(Comparison::by(Mode::Lines)),
        "SplitWhitespace" => Ok(Comparison::by(Mode::Tokens)),
        _ => Err(field.mistake(
            "must be Exact, Lines, SplitWhitespace or Float; a shell's checker is not supported",
        )),
    }
}

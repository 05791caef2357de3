//! The title, the statement, and the files that stand for the samples in it.

use std::path::{Path, PathBuf};

use super::Package;
use crate::engine::package::described::Field;
use crate::engine::package::Outline;
use crate::support::disk::{files, text};
use crate::support::error::Result;
use crate::support::limits::Size;

pub fn add(package: &Package, outline: &mut Outline) -> Result<()> {
    let list = |name| files::list(&package.folder.join(name));
    let paths = [list("statement")?, list("problem_statement")?].concat();
    let rank = |path: &PathBuf| {
        let kind = ["md", "tex", "pdf"].iter().position(|it| files::extension(path) == *it)?;
        let language = files::stem(path).strip_prefix("problem")?.to_string();
        Some((kind == 2, !matches!(&*language, "" | ".en"), kind, path.clone()))
    };
    let about = &mut outline.about;
    about.statement =
        paths.iter().filter_map(rank).min().map_or(Ok(None), |it| package.bounds.file(it.3))?;
    for (sequence, value) in &package.constants {
        let in_tex = format!("\\constant{}", &sequence[1..sequence.len() - 1]);
        about.statement_values.extend([sequence.clone(), in_tex].map(|it| (it, value.clone())));
    }
    let name = package.settings.get("name").and_then(|name| match name.is_map() {
        true => name.get("en").or(name.entries().ok()?.first().copied()),
        false => Some(name),
    });
    about.title = name.map(Field::text).transpose()?.map(|it| it.trim().to_string());
    about.title = about.title.take().or_else(|| title_in(about.statement.as_ref()?));
    about.java_class = None;

    let mut names: Vec<String> = list("data/sample")?.iter().map(|it| files::name(it)).collect();
    let endings = [".in", ".in.statement", ".interaction"];
    names = names
        .iter()
        .filter_map(|name| endings.iter().find_map(|it| name.strip_suffix(it)))
        .map(String::from)
        .collect();
    names.dedup();
    for name in names {
        let first = |endings: &[&str]| {
            let path = |ending| package.folder.join(format!("data/sample/{name}.{ending}"));
            endings.iter().find_map(|it| package.bounds.file(path(it)).transpose()).transpose()
        };
        let shown = match first(&["interaction"])? {
            None if !package.is("interactive") => vec![
                ("input", first(&["in.statement", "in"])?),
                ("answer", first(&["out", "ans.statement", "ans"])?),
            ],
            log => vec![("interaction", log)],
        };
        let titled =
            |(role, path): (&str, Option<_>)| Some((format!("data/sample/{name}, {role}"), path?));
        about.samples.extend(shown.into_iter().filter_map(titled));
    }
    Ok(())
}

fn title_in(statement: &Path) -> Option<String> {
    let text = text::read_small(statement, Size::from_mib(1)).ok()?;
    let title = text.split_once("\\problemname{")?.1.lines().next()?.rsplit_once('}')?.0;
    Some(crate::support::formats::tex::to_markdown(title).trim().to_string())
}

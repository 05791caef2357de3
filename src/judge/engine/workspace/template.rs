//! What a new file starts as: a solution, or one of a problem's own programs.

use std::fs;
use std::path::Path;

use super::Workspace;
use crate::engine::package::{settings_in, Settings};
use crate::support::disk::{files, text};
use crate::support::error::{FileContext, Result};
use crate::support::limits::Size;

const PLACEHOLDERS: [&str; 5] =
    ["@@name@@", "@@title@@", "@@url@@", "@@time_limit@@", "@@memory_limit@@"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Checker,
    Interactor,
    Generator,
    Reference,
}

macro_rules! built_in {
    ($($extension:literal)*) => { [$(($extension, [
        include_str!(concat!("templates/main.", $extension)),
        include_str!(concat!("templates/checker.", $extension)),
        include_str!(concat!("templates/interactor.", $extension)),
        include_str!(concat!("templates/gen.", $extension)),
        include_str!(concat!("templates/brute.", $extension)),
    ])),*] };
}

const BUILT_IN: [(&str, [&str; 5]); 7] = built_in!("rs" "c" "cpp" "py" "java" "kt" "go");

impl Role {
    pub const HELPERS: [(&'static str, Role); 4] = [
        ("checker", Role::Checker),
        ("interactor", Role::Interactor),
        ("generator", Role::Generator),
        ("reference", Role::Reference),
    ];

    /// That of its file, and of its template.
    pub fn stem(self) -> &'static str {
        ["main", "checker", "interactor", "gen", "brute"][self as usize]
    }
}

/// The template, filled in for a problem.
pub fn filled(workspace: &Workspace, role: Role, extension: &str, problem: &str) -> Result<String> {
    let settings =
        settings_in(&workspace.home_of(problem)?.problem_folder(problem)).unwrap_or_default();
    let values = [
        problem.to_string(),
        settings.title.unwrap_or(problem.to_string()),
        settings.url.unwrap_or_default(),
        settings.time_limit.unwrap_or(Settings::DEFAULT_TIME).as_secs_f64().to_string(),
        settings.memory_limit.unwrap_or(Settings::DEFAULT_MEMORY).mib().to_string(),
    ];
    // Nothing from a web page may end the comment or the string that it is put in.
    let harmless =
        |value: &String| value.replace(|c: char| c.is_control() || "\\\"'@*`$".contains(c), " ");
    let pairs = PLACEHOLDERS.iter().zip(&values);
    Ok(pairs.fold(unfilled(workspace, role, extension)?, |text, (from, to)| {
        text.replace(from, &harmless(to))
    }))
}

/// Whether a solution is still just its template, whatever that was filled in with.
pub fn is_blank(workspace: &Workspace, source: &Path) -> Result<bool> {
    let template = unfilled(workspace, Role::Solution, &files::extension(source))?;
    let slack = if template.contains("@@") { 16 << 10 } else { 0 };
    if source.metadata().reading(source)?.len() > template.len() as u64 + slack {
        return Ok(false);
    }
    let text = String::from_utf8_lossy(&fs::read(source).reading(source)?).into_owned();
    let pattern =
        PLACEHOLDERS.iter().fold(template, |text, placeholder| text.replace(placeholder, "\0"));
    let fits =
        |(pattern, line): (&str, &str)| match (pattern.split_once('\0'), pattern.rsplit_once('\0'))
        {
            (Some((start, _)), Some((_, end))) => line.starts_with(start) && line.ends_with(end),
            _ => pattern == line,
        };
    Ok(pattern.split('\n').count() == text.split('\n').count()
        && pattern.split('\n').zip(text.split('\n')).all(fits))
}

/// The user's own file in `templates/` if there is one, or else ours. Another language starts empty.
fn unfilled(workspace: &Workspace, role: Role, extension: &str) -> Result<String> {
    let mut own = files::list(&workspace.root.join("templates"))?;
    own.retain(|path| files::extension(path) == extension && !files::name(path).starts_with('.'));
    let is_of_helper =
        |path: &&_| Role::HELPERS.iter().any(|(_, it)| files::stem(Path::new(path)) == it.stem());
    let any = own.iter().find(|path| role == Role::Solution && !is_of_helper(path));
    match files::named(&own, &format!("{}.{extension}", role.stem())).or(any) {
        Some(path) => text::read_small(path, Size::from_mib(1)),
        None => {
            let family = if matches!(extension, "cc" | "cxx" | "c++") { "cpp" } else { extension };
            Ok(BUILT_IN
                .iter()
                .find(|(known, _)| *known == family)
                .map_or("", |(_, texts)| texts[role as usize])
                .to_string())
        }
    }
}

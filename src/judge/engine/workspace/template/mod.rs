//! The text that a new file starts with: a solution, or a helper program such as a checker.
//!
//! A file in the workspace's `templates/` is used in place of the built-in text. Any template may
//! hold placeholders such as `@@title@@`, which are filled in from the problem's settings.

mod blank;
mod history;

use std::path::Path;

pub use blank::is_blank;

use super::Workspace;
use crate::engine::package::{settings_in, Settings};
use crate::engine::problem::Problem;
use crate::support::disk::{files, text};
use crate::support::error::Result;
use crate::support::limits::Size;
use history::remember;

/// [`filled`] lists its values in the same order.
const PLACEHOLDERS: [&str; 5] =
    ["@@name@@", "@@title@@", "@@url@@", "@@time_limit@@", "@@memory_limit@@"];
/// The loader also finds a problem's programs by these names, which have no template.
const OTHER_HELPER_STEMS: [&str; 2] = ["generator", "validator"];
const LARGEST_TEMPLATE: Size = Size::from_mib(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Template {
    Solution,
    Checker,
    Interactor,
    Generator,
    Reference,
}

impl Template {
    /// The templates for a problem's helper programs, each with the name that the user types for
    /// it.
    pub const HELPERS: [(&'static str, Template); 4] = [
        ("checker", Template::Checker),
        ("interactor", Template::Interactor),
        ("generator", Template::Generator),
        ("reference", Template::Reference),
    ];

    /// The template's file name without its extension. A helper's file gets the same name.
    pub fn stem(self) -> &'static str {
        match self {
            Template::Solution => "main",
            Template::Checker => "checker",
            Template::Interactor => "interactor",
            Template::Generator => "gen",
            Template::Reference => "brute",
        }
    }

    /// Whether a file has the name of one of a problem's own programs.
    pub fn is_helper_file(path: &Path) -> bool {
        let stem = files::stem(path);
        Template::HELPERS.iter().any(|(_, helper)| helper.stem() == stem)
            || OTHER_HELPER_STEMS.contains(&stem.as_str())
    }

    /// The template that comes with Dojang. It is empty for a language that the user has defined.
    fn built_in(self, extension: &str) -> &'static str {
        macro_rules! in_language {
            ($extension:literal) => {
                match self {
                    Template::Solution => include_str!(concat!("../templates/main.", $extension)),
                    Template::Checker => include_str!(concat!("../templates/checker.", $extension)),
                    Template::Interactor => {
                        include_str!(concat!("../templates/interactor.", $extension))
                    }
                    Template::Generator => include_str!(concat!("../templates/gen.", $extension)),
                    Template::Reference => include_str!(concat!("../templates/brute.", $extension)),
                }
            };
        }
        match extension {
            "rs" => in_language!("rs"),
            "c" => in_language!("c"),
            "cpp" | "cc" | "cxx" | "c++" => in_language!("cpp"),
            "py" => in_language!("py"),
            "java" => in_language!("java"),
            "kt" => in_language!("kt"),
            "go" => in_language!("go"),
            _ => "",
        }
    }
}

/// The template, filled in for a problem.
pub fn filled(
    workspace: &Workspace,
    template: Template,
    extension: &str,
    problem: &str,
) -> Result<String> {
    let folder = workspace.workspace_holding(problem)?.problem_folder(problem);
    let settings = settings_in(&folder).unwrap_or_default();
    let values = [
        problem.to_string(),
        settings.title.unwrap_or_else(|| problem.to_string()),
        settings.url.unwrap_or_default(),
        settings.time_limit.unwrap_or(Settings::DEFAULT_TIME).as_secs_f64().to_string(),
        settings.memory_limit.unwrap_or(Settings::DEFAULT_MEMORY).mib().to_string(),
    ];
    let mut text = unfilled(workspace, template, extension)?;
    // `is_blank` must still know this text after the user has changed their template.
    if template == Template::Solution && text != template.built_in(extension) {
        remember(workspace, extension, &text);
    }
    for (placeholder, value) in PLACEHOLDERS.iter().zip(values) {
        text = text.replace(placeholder, &without_delimiters(&value));
    }
    Ok(text)
}

/// The text that a learner or a contestant starts from.
pub fn blank_for(workspace: &Workspace, problem: &Problem, extension: &str) -> Result<String> {
    match problem.about.starters.iter().find(|path| files::extension(path) == extension) {
        Some(starter) => of_starter(workspace, starter),
        // The usual template has a `main`, and so has the grader.
        None if problem.needs_packaged_grader() => Ok(empty(workspace, extension)),
        None => filled(workspace, Template::Solution, extension, &problem.name),
    }
}

/// The text of a file that a package gives its contestants to fill in. [`is_blank`] knows it
/// afterwards.
fn of_starter(workspace: &Workspace, starter: &Path) -> Result<String> {
    let text = text::read_small(starter, LARGEST_TEMPLATE)?;
    remember(workspace, &files::extension(starter), &text);
    Ok(text)
}

/// A text with nothing in it, which [`is_blank`] knows afterwards.
fn empty(workspace: &Workspace, extension: &str) -> String {
    remember(workspace, extension, "");
    String::new()
}

/// Replaces with a space each character that could end a comment or a string literal. A title comes
/// from a web page, and must not become code in the file that it is put in.
fn without_delimiters(value: &str) -> String {
    value.replace(|character: char| character.is_control() || r#"\"'@*`$"#.contains(character), " ")
}

/// The user's own file in `templates/` if there is one, or else the built-in text.
fn unfilled(workspace: &Workspace, template: Template, extension: &str) -> Result<String> {
    let mut own = files::list(&workspace.root.join("templates"))?;
    own.retain(|path| files::extension(path) == extension && !files::name(path).starts_with('.'));
    let mut found = files::named(&own, &format!("{}.{extension}", template.stem()));
    // The template for solutions may have any name but a helper's.
    if found.is_none() && template == Template::Solution {
        found = own.iter().find(|path| !Template::is_helper_file(path));
    }
    match found {
        Some(path) => text::read_small(path, LARGEST_TEMPLATE),
        None => Ok(template.built_in(extension).to_string()),
    }
}

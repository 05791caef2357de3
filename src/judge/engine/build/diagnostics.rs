//! Makes the paths in a compiler's messages ones that the user's editor can open.

use std::path::Path;

use super::recipe::Recipe;
use crate::engine::problem::Merged;
use crate::support::disk::files;
use crate::support::error::shown;

/// Compilers name the copy that they were given: in full, or at the start of a line by some
/// relative path, of which only the part from the build's own folder on is sure.
pub fn name_the_originals(said: &str, recipe: &Recipe, built: &Path) -> String {
    let source = recipe.source;
    let named = |path: &Path| {
        let is_stand_in = path == source.main && !source.origin.is_dir();
        let path = if is_stand_in { &source.origin } else { path };
        path.strip_prefix(recipe.folder).unwrap_or(path).display().to_string()
    };
    let mut said = said.replace(&*source.main.to_string_lossy(), &named(&source.main));
    for file in recipe.stage.files.iter().filter(|_| recipe.is_copied) {
        let original = file.original.as_deref().map_or(file.place.clone(), named);
        let tail = Path::new(&files::name(built)).join(&file.place);
        let rename = |line: &str| match line.split_once(&*tail.to_string_lossy()) {
            Some((_, rest)) => format!("{original}{rest}"),
            None => line.to_string(),
        };
        said = said.replace(&*built.join(&file.place).to_string_lossy(), &original);
        said = said.split_inclusive('\n').map(rename).collect();
    }
    match &source.merged {
        Some(merged) => unmerged(&said, &named(&source.main), merged, &named),
        None => said,
    }
}

/// Turns each `name:LINE` of a bundle, and Python's `name", line LINE`, into its file and line. The
/// numbers beside the code that is quoted below follow.
fn unmerged(said: &str, name: &str, merged: &Merged, named: &dyn Fn(&Path) -> String) -> String {
    let locate = |text: &'_ str| {
        let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        merged.origin_of(text[..digits].parse().ok()?).map(|(path, line)| (path, line, digits))
    };
    let mut is_in_bundle = false;
    let rewrite = |line: &str| {
        let (gutter, code) = line.split_once(" |").unwrap_or_default();
        if let Some((_, number, _)) = locate(gutter.trim_start()).filter(|_| is_in_bundle) {
            return Some(format!("{number:>0$} |{code}", gutter.len()));
        } else if line.contains(".rs:")
            || line.contains(": error")
            || line.contains(": note")
            || line.contains(": warning")
        {
            is_in_bundle = line.contains(name);
        }
        let (before, rest) = line.split_once(name)?;
        let (joint, rest) =
            [":", "\", line "].iter().find_map(|it| Some((it, rest.strip_prefix(it)?)))?;
        locate(rest).map(|(path, number, digits)| {
            format!("{before}{}{joint}{number}{}", named(path), &rest[digits..])
        })
    };
    said.split_inclusive('\n')
        .zip(said.split_inclusive('\n').map(rewrite))
        .map(|(old, new)| new.unwrap_or(old.into()))
        .collect()
}

/// The compiler ran in `folder`, and the user may be somewhere else.
pub fn relative_to_here(said: &str, folder: &Path) -> String {
    /// What comes before a path, besides the start of a line.
    const LEADS: [&str; 4] = ["--> ", "::: ", " from ", "File \""];
    let Some(here) = std::env::current_dir().ok().filter(|here| here != folder) else {
        return said.to_string();
    };
    let rewrite = |line: &str| {
        let starts = LEADS.iter().filter_map(|lead| Some(line.find(lead)? + lead.len()));
        let moved = [0].into_iter().chain(starts).find_map(|start| {
            let (before, rest) = line.split_at(start);
            let (path, after) = rest.split_at(rest.find([':', '"'])?);
            let is_file = Path::new(path).is_relative() && folder.join(path).is_file();
            let path = is_file.then(|| files::relative(&folder.join(path), &here))?;
            Some(format!("{before}{}{after}", shown(&path)))
        });
        moved.unwrap_or_else(|| line.to_string())
    };
    said.split_inclusive('\n').map(rewrite).collect()
}

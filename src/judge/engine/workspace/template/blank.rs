//! Tells a solution that is still its template from one that the user has written in.

use std::fs;
use std::path::Path;

use super::history::earlier_templates;
use super::{unfilled, Template, PLACEHOLDERS};
use crate::engine::workspace::Workspace;
use crate::support::disk::files;
use crate::support::error::{FileContext, Result};

/// Filling in the placeholders adds fewer than this many bytes to a template.
const ROOM_FOR_VALUES: u64 = 16 << 10;

/// Whether a solution is still just its template, whatever that was filled in with. The user may
/// have changed their template since the solution was made.
pub fn is_blank(workspace: &Workspace, source: &Path) -> Result<bool> {
    let extension = files::extension(source);
    let mut templates = earlier_templates(workspace, &extension);
    templates.push(Template::Solution.built_in(&extension).to_string());
    templates.push(unfilled(workspace, Template::Solution, &extension)?);
    templates.dedup();
    for template in &templates {
        if is_made_from(source, template)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_made_from(source: &Path, template: &str) -> Result<bool> {
    // Most solutions are longer than their template, and need not be read.
    let room = if template.contains("@@") { ROOM_FOR_VALUES } else { 0 };
    if source.metadata().reading(source)?.len() > template.len() as u64 + room {
        return Ok(false);
    }
    let bytes = fs::read(source).reading(source)?;
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<&str> = text.split('\n').collect();
    let template_lines: Vec<&str> = template.split('\n').collect();
    if lines.len() != template_lines.len() {
        return Ok(false);
    }
    let mut pairs = lines.iter().zip(template_lines);
    Ok(pairs.all(|(line, template_line)| is_filled_from(line, template_line)))
}

/// Whether a line could be a template's line with its placeholders filled in. Only the text before
/// the first placeholder and after the last must match: `// @@name@@ (@@url@@)` matches any line
/// that starts with `// ` and ends with `)`.
fn is_filled_from(line: &str, template_line: &str) -> bool {
    let starts = PLACEHOLDERS.iter().filter_map(|name| template_line.find(name));
    let ends = PLACEHOLDERS.iter().filter_map(|name| Some(template_line.rfind(name)? + name.len()));
    let (Some(start), Some(end)) = (starts.min(), ends.max()) else {
        return line == template_line;
    };
    line.starts_with(&template_line[..start]) && line.ends_with(&template_line[end..])
}

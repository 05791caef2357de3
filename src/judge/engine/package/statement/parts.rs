//! Splits Markdown into the body, the editorial and the hints. In a `README.md`, the hints and the
//! derivation follow under `## Editorial`.

const TWIN_PHRASE: &str = "has the same input and output";

#[derive(Debug, Default, PartialEq)]
pub struct Parts {
    pub body: String,
    pub hints: Vec<String>,
    pub editorial: String,
}

/// The part of the Markdown that a line is in.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Body,
    Editorial,
    /// Under a heading such as `### Hint 1`, inside the editorial.
    Hint,
}

impl Parts {
    /// The title is dropped.
    pub fn of(markdown: &str) -> Parts {
        let mut parts = Parts::default();
        let mut section = Section::Body;
        let mut in_code = false;
        for (index, line) in markdown.trim_start().split_inclusive('\n').enumerate() {
            if line.starts_with("```") {
                in_code = !in_code;
            }
            if in_code || !line.starts_with('#') {
                parts.add_line(section, line);
                continue;
            }
            let heading = line.trim_start_matches('#').trim().to_lowercase();
            let is_title = index == 0 && line.starts_with("# ");
            if heading == "editorial" {
                section = Section::Editorial;
            } else if section != Section::Body {
                parts.editorial += line;
                section = Section::Editorial;
                if heading.starts_with("hint") {
                    section = Section::Hint;
                    parts.hints.push(String::new());
                }
            } else if !is_title {
                parts.body += line;
            }
        }
        parts
    }

    fn add_line(&mut self, section: Section, line: &str) {
        if section == Section::Body {
            self.body += line;
            return;
        }
        self.editorial += line;
        if let (Section::Hint, Some(hint)) = (section, self.hints.last_mut()) {
            *hint += line;
        }
    }
}

/// A problem of the track may end with a paragraph on its twin at an online judge, whose name can
/// be that of the method.
pub fn without_twins(body: &str) -> String {
    let is_about_twin = |paragraph: &str| paragraph.replace('\n', " ").contains(TWIN_PHRASE);
    let kept: Vec<&str> = body.split("\n\n").filter(|text| !is_about_twin(text)).collect();
    kept.join("\n\n").trim_end().trim_end_matches("## Notes").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_editorial_and_its_hints_are_kept_from_the_statement() {
        let editorial = "### Hint 1\na\n```\n# b\n```\n### HINT 2\nc\n### Derivation\nd\n";
        assert_eq!(
            Parts::of(&format!("\n# Title\nText\n## Input\nN\n## editorial\n{editorial}")),
            Parts {
                body: "Text\n## Input\nN\n".into(),
                hints: vec!["a\n```\n# b\n```\n".into(), "c\n".into()],
                editorial: editorial.into(),
            }
        );
    }
}

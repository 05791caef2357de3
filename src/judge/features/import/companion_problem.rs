//! One problem, as the Competitive Companion browser extension sends it.

use super::samples::SampleText;
use super::ImportWarning;
use crate::engine::package::Settings;
use crate::support::error::{fault, Result};
use crate::support::formats::json::Json;
use crate::support::formats::toml::Value;
use crate::support::formats::url;

const MOST_SAMPLES: usize = 1000;
/// The greatest length of a title or an address, in bytes.
const LONGEST_TEXT: usize = 2000;
/// A lower memory limit gets a warning. Few runtimes even start in less, so the site probably
/// counts memory in some other way.
const LEAST_MEMORY_MIB: f64 = 32.0;

#[derive(Debug)]
pub struct CompanionProblem {
    pub title: String,
    pub url: String,
    pub interactive: bool,
    pub samples: Vec<SampleText>,
    /// The problems of one contest have the same id.
    pub batch_id: String,
    pub batch_size: usize,
    /// Its limits, its file names and its Java class.
    settings: Vec<SiteSetting>,
}

/// A key of `problem.toml`, with the value that the problem's web page gives it.
#[derive(Clone, Debug)]
struct SiteSetting {
    key: &'static str,
    value: Value,
}

impl CompanionProblem {
    pub fn parse(body: &str) -> Result<CompanionProblem> {
        let json = Json::parse(body).map_err(|cause| fault!(Invalid, "{cause}"))?;
        let (Some(title), Json::Array(tests)) = (json.get("name").text(), json.get("tests")) else {
            return Err(fault!(Invalid, "a problem needs a \"name\" and \"tests\""));
        };
        let url = json.get("url").text().unwrap_or_default();
        if tests.len() > MOST_SAMPLES || title.len() > LONGEST_TEXT || url.len() > LONGEST_TEXT {
            return Err(fault!(
                Unsupported,
                "a problem may have {MOST_SAMPLES} tests, and {LONGEST_TEXT} bytes of name or url"
            ));
        }

        let mut settings = read_limits(&json);
        settings.extend(read_names(&json)?);
        let batch = json.get("batch");
        Ok(CompanionProblem {
            title: title.to_string(),
            url: url.to_string(),
            interactive: *json.get("interactive") == Json::Flag(true),
            samples: tests.iter().map(read_sample).collect::<Result<_>>()?,
            batch_id: batch.get("id").text().unwrap_or_default().to_string(),
            batch_size: batch.get("size").number().unwrap_or(1.0) as usize,
            settings,
        })
    }

    /// The text of its `problem.toml`.
    pub fn settings_file(&self) -> String {
        let mut settings =
            vec![SiteSetting::text("title", &self.title), SiteSetting::text("url", &self.url)];
        settings.extend_from_slice(&self.settings);

        // Baekjoon compares lines, and the other judges compare tokens.
        let mode = if url::is_on(&self.url, "acmicpc.net") { "lines" } else { "tokens" };
        settings.push(SiteSetting::text("default_compare", mode));
        // Kattis's default validator accepts any letter case.
        if url::is_on(&self.url, "kattis.com") {
            settings.push(SiteSetting { key: "ignore_case", value: Value::Flag(true) });
        }
        if self.interactive {
            settings.push(SiteSetting { key: "interactive", value: Value::Flag(true) });
        }

        let mut text = String::new();
        for SiteSetting { key, value } in settings {
            text += &format!("{key} = {value}\n");
        }
        text
    }

    /// Compares the site's settings with those that the problem has in the workspace, and warns of
    /// each difference and of a very low memory limit.
    pub fn warnings(&self, in_workspace: &Settings) -> Vec<ImportWarning> {
        let mut in_force = in_workspace.clone();
        in_force.time_limit.get_or_insert(Settings::DEFAULT_TIME);
        let memory = *in_force.memory_limit.get_or_insert(Settings::DEFAULT_MEMORY);

        let mut warnings = Vec::new();
        for SiteSetting { key, value } in &self.settings {
            // The values differ if applying the site's value changes anything.
            let mut as_on_site = in_force.clone();
            if as_on_site.set(key, value).is_ok() && as_on_site != in_force {
                warnings.push(ImportWarning::SiteDiffers { key, value: value.clone() });
            }
        }
        if memory.mib() < LEAST_MEMORY_MIB {
            warnings.push(ImportWarning::LittleMemory(memory));
        }
        warnings
    }
}

fn read_sample(test: &Json) -> Result<SampleText> {
    let (Some(input), Some(answer)) = (test.get("input").text(), test.get("output").text()) else {
        return Err(fault!(Invalid, "a test needs an \"input\" and an \"output\""));
    };
    Ok(SampleText { input: input.to_string(), answer: answer.to_string() })
}

/// The extension sends zero or null for a limit that it did not find on the page. A limit that
/// makes no sense is left to the default.
fn read_limits(json: &Json) -> Vec<SiteSetting> {
    let mut limits = Vec::new();
    if let Some(milliseconds) = json.get("timeLimit").number() {
        limits.push(SiteSetting { key: "time_limit", value: Value::Number(milliseconds / 1000.0) });
    }
    if let Some(mib) = json.get("memoryLimit").number() {
        limits.push(SiteSetting { key: "memory_limit", value: Value::Number(mib) });
    }
    limits.retain(|limit| limit.check().is_ok());
    limits
}

/// The names of the files that a solution reads and writes, and of its Java class. An invalid name
/// is an error, since no default would be right in its place.
fn read_names(json: &Json) -> Result<Vec<SiteSetting>> {
    let mut names = Vec::new();
    // An input of the type `regex` is whatever file the contestant downloads. The program that is
    // submitted then uses the standard streams.
    if json.get("input").get("type").text() != Some("regex") {
        for (field, key) in [("input", "input_file"), ("output", "output_file")] {
            let stream = json.get(field);
            if stream.get("type").text() != Some("file") {
                continue;
            }
            if let Some(name) = stream.get("fileName").text() {
                names.push(SiteSetting::text(key, name));
            }
        }
    }
    let class = json.get("languages").get("java").get("mainClass").text().unwrap_or("Main");
    if class != "Main" {
        names.push(SiteSetting::text("java_class", class));
    }
    for name in &names {
        name.check()?;
    }
    Ok(names)
}

impl SiteSetting {
    fn text(key: &'static str, text: &str) -> SiteSetting {
        SiteSetting { key, value: Value::Text(text.to_string()) }
    }

    /// Fails if a `problem.toml` with this setting would not load.
    fn check(&self) -> Result<()> {
        let outcome = Settings::default().set(self.key, &self.value);
        outcome.map_err(|mistake| fault!(Invalid, "{} {mistake:.200}", self.key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::formats::toml;
    use crate::support::seeded::{rounds, Random};

    const BODY: &str = r#"{
        "name": "A \"B\"\n", "url": "https://a.example/1", "timeLimit": 1500, "memoryLimit": 0,
        "interactive": true, "tests": [{"input": "1\n", "output": "2\n"}],
        "input": {"type": "file", "fileName": "cow.in"}, "output": {"type": "stdout"}}"#;

    #[test]
    fn a_problem_becomes_its_settings() {
        assert_eq!(
            CompanionProblem::parse(BODY).unwrap().settings_file(),
            "title = \"A \\\"B\\\"\\n\"\nurl = \"https://a.example/1\"\ntime_limit = 1.5\n\
             input_file = \"cow.in\"\ndefault_compare = \"tokens\"\ninteractive = true\n"
        );
    }

    #[test]
    fn a_file_outside_the_working_folder_is_refused() {
        let error = CompanionProblem::parse(&BODY.replace("cow.in", "../cow.in")).unwrap_err();
        assert!(format!("{error:?}").contains("plain file name"));
    }

    #[test]
    fn a_mutated_problem_is_refused_or_gives_settings_that_load() {
        let mut random = Random(8);
        for _ in 0..rounds(20_000) {
            let body = random.mutate(BODY.as_bytes());
            let Ok(problem) = CompanionProblem::parse(&String::from_utf8_lossy(&body)) else {
                continue;
            };
            for entry in toml::parse(&problem.settings_file()).unwrap() {
                assert_eq!(Settings::default().set(&entry.path[0], &entry.value), Ok(()));
            }
        }
    }
}

//! One problem, as the extension sends it.

use super::naming;
use crate::formats::json::Json;
use crate::formats::toml::{quote, Value};
use crate::workspace::Settings;

const MOST_SAMPLES: usize = 1000;
const LONGEST_TEXT: usize = 2000;

#[derive(Debug)]
pub struct Incoming {
    pub title: String,
    pub url: String,
    pub interactive: bool,
    /// Inputs with their answers.
    pub samples: Vec<(String, String)>,
    pub batch_id: String,
    pub batch_size: usize,
    /// Its limits and file names, as keys of `problem.toml`.
    settings: Vec<(&'static str, Value)>,
}

impl Incoming {
    pub fn parse(body: &str) -> Result<Incoming, String> {
        let json = Json::parse(body)?;
        let (Some(title), Json::Array(tests)) = (json.get("name").text(), json.get("tests")) else {
            return Err("a problem needs a \"name\" and \"tests\"".into());
        };
        let url = json.get("url").text().unwrap_or("");
        if tests.len() > MOST_SAMPLES || title.len().max(url.len()) > LONGEST_TEXT {
            return Err(format!(
                "a problem may have {MOST_SAMPLES} tests, and {LONGEST_TEXT} bytes of name or url"
            ));
        }
        let sample = |test: &Json| {
            Some((test.get("input").text()?.to_string(), test.get("output").text()?.to_string()))
        };
        let samples = tests
            .iter()
            .map(sample)
            .collect::<Option<_>>()
            .ok_or("a test needs an \"input\" and an \"output\"")?;

        // A site's parser may fail to find a limit, and then sends zero or null.
        let limit = |field, unit: f64| {
            json.get(field)
                .number()
                .filter(|&number| number > 0.0)
                .map(|number| Value::Number(number / unit))
        };
        let file = |field| {
            json.get(field)
                .get("fileName")
                .text()
                .filter(|_| json.get(field).get("type").text() == Some("file"))
                .map(|name| Value::Text(name.into()))
        };
        let found = [
            ("time_limit", limit("timeLimit", 1000.0)),
            ("memory_limit", limit("memoryLimit", 1.0)),
            ("input_file", file("input")),
            ("output_file", file("output")),
        ];
        let settings: Vec<_> =
            found.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
        Ok(Incoming {
            title: title.to_string(),
            url: url.to_string(),
            interactive: *json.get("interactive") == Json::Flag(true),
            samples,
            batch_id: json.get("batch").get("id").text().unwrap_or("").to_string(),
            batch_size: json.get("batch").get("size").number().unwrap_or(1.0) as usize,
            settings: Incoming::checked(settings)?,
        })
    }

    /// A limit that makes no sense is left to the default, but a file's name cannot be.
    fn checked(
        mut settings: Vec<(&'static str, Value)>,
    ) -> Result<Vec<(&'static str, Value)>, String> {
        let check = |(key, value): &(&str, Value)| {
            Settings::default().set(key, value).map_err(|mistake| format!("{key} {mistake:.200}"))
        };
        settings.retain(|setting| !setting.0.ends_with("_limit") || check(setting).is_ok());
        settings.iter().try_for_each(check)?;
        Ok(settings)
    }

    /// The text of its `problem.toml`.
    pub fn settings_file(&self) -> String {
        let mut text = format!("title = {}\nurl = {}\n", quote(&self.title), quote(&self.url));
        text.extend(self.settings.iter().map(|setting| line(setting) + "\n"));
        text += if naming::is_baekjoon(&self.url) {
            "compare = \"lines\"\n"
        } else {
            "compare = \"tokens\"\n"
        };
        text + if self.interactive { "interactive = true\n" } else { "" }
    }

    /// Its limits and file names that differ from those, as lines of `problem.toml`.
    pub fn differences_from(&self, kept: &Settings) -> Vec<String> {
        let differs = |(key, value): &&(&str, Value)| {
            let mut changed = kept.clone();
            changed.set(key, value).is_ok() && changed != *kept
        };
        self.settings.iter().filter(differs).map(line).collect()
    }
}

fn line((key, value): &(&str, Value)) -> String {
    match value {
        Value::Number(number) => format!("{key} = {number}"),
        Value::Text(name) => format!("{key} = {}", quote(name)),
        Value::Flag(_) | Value::List(_) => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::toml;
    use crate::seeded::Random;

    const SAMPLE: &str = r#"{"name": "A \"B\"\n", "url": "https://a.example/1", "timeLimit": 1500, "memoryLimit": 0,
        "interactive": true, "tests": [{"input": "1\n", "output": "2\n"}],
        "input": {"type": "file", "fileName": "cow.in"}, "output": {"type": "stdout"}}"#;

    #[test]
    fn a_problem_becomes_its_settings() {
        assert_eq!(
            Incoming::parse(SAMPLE).unwrap().settings_file(),
            "title = \"A \\\"B\\\"\\n\"\nurl = \"https://a.example/1\"\ntime_limit = 1.5\n\
             input_file = \"cow.in\"\ncompare = \"tokens\"\ninteractive = true\n"
        );
        assert!(Incoming::parse(&SAMPLE.replace("cow.in", "../cow.in"))
            .unwrap_err()
            .contains("plain file name"));
    }

    #[test]
    fn a_mutated_problem_is_refused_or_gives_settings_that_load() {
        let mut random = Random(8);
        for _ in 0..20_000 {
            let Ok(incoming) =
                Incoming::parse(&String::from_utf8_lossy(&random.mutate(SAMPLE.as_bytes())))
            else {
                continue;
            };
            for entry in toml::parse(&incoming.settings_file()).unwrap() {
                assert_eq!(Settings::default().set(&entry.path[0], &entry.value), Ok(()));
            }
        }
    }
}

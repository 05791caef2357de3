//! One problem, as the extension sends it.

use crate::engine::package::Settings;
use crate::support::formats::json::Json;
use crate::support::formats::toml::{quote, Value};
use crate::support::formats::url;

const MOST_SAMPLES: usize = 1000;
/// Few runtimes even start in less, so a site that says so counts memory in some other way.
const LEAST_MEMORY_MIB: f64 = 32.0;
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
        // A pattern stands for whatever file the contestant downloads, and the program that is
        // submitted uses the standard streams.
        let uses_files = json.get("input").get("type").text() != Some("regex");
        let class = json.get("languages").get("java").get("mainClass").text();
        let file = |field| {
            json.get(field)
                .get("fileName")
                .text()
                .filter(|_| json.get(field).get("type").text() == Some("file") && uses_files)
                .map(|name| Value::Text(name.into()))
        };
        let found = [
            ("time_limit", limit("timeLimit", 1000.0)),
            ("memory_limit", limit("memoryLimit", 1.0)),
            ("input_file", file("input")),
            ("output_file", file("output")),
            (
                "java_class",
                class.filter(|&name| name != "Main").map(|name| Value::Text(name.into())),
            ),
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
        let mode = if url::is_on(&self.url, "acmicpc.net") { "lines" } else { "tokens" };
        text += &format!("default_compare = \"{mode}\"\n");
        text += if url::is_on(&self.url, "kattis.com") { "ignore_case = true\n" } else { "" };
        text + if self.interactive { "interactive = true\n" } else { "" }
    }

    /// What the user should know of the settings that the problem `name` now has.
    pub fn warnings(&self, name: &str, kept: &Settings) -> Vec<String> {
        let memory = kept.memory_limit.unwrap_or(Settings::DEFAULT_MEMORY);
        let time_limit = kept.time_limit.or(Some(Settings::DEFAULT_TIME));
        let kept = Settings { time_limit, memory_limit: Some(memory), ..kept.clone() };
        let differs = |(key, value): &&(&str, Value)| {
            let mut changed = kept.clone();
            changed.set(key, value).is_ok() && changed != kept
        };
        let keeps =
            |setting| format!("{name} keeps its problem.toml, but the site has {}", line(setting));
        let is_tight = (memory.mib() < LEAST_MEMORY_MIB).then(|| {
            format!("{name} has only {memory}, which a runtime alone may pass here; if every run is MLE, raise memory_limit in its problem.toml")
        });
        self.settings.iter().filter(differs).map(keeps).chain(is_tight).collect()
    }
}

fn line((key, value): &(&str, Value)) -> String {
    format!("{key} = {value}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::formats::toml;
    use crate::support::seeded::Random;

    const SAMPLE: &str = r#"{"name": "A \"B\"\n", "url": "https://a.example/1", "timeLimit": 1500, "memoryLimit": 0,
        "interactive": true, "tests": [{"input": "1\n", "output": "2\n"}],
        "input": {"type": "file", "fileName": "cow.in"}, "output": {"type": "stdout"}}"#;

    #[test]
    fn a_problem_becomes_its_settings() {
        assert_eq!(
            Incoming::parse(SAMPLE).unwrap().settings_file(),
            "title = \"A \\\"B\\\"\\n\"\nurl = \"https://a.example/1\"\ntime_limit = 1.5\n\
             input_file = \"cow.in\"\ndefault_compare = \"tokens\"\ninteractive = true\n"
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

//! What one run of the judge printed, and checks on it. A check that fails shows all the output.

use super::Json;

pub struct Said {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Said {
    /// The verdict and the name from each case's line of the report, as `WA name`.
    pub fn cases(&self) -> Vec<String> {
        let mut cases = Vec::new();
        for line in self.stdout.lines() {
            let is_case = line.starts_with("  ") && line.contains(" ms ") && line.contains(" MiB");
            if is_case {
                let verdict_and_name: Vec<&str> = line.split_whitespace().take(2).collect();
                cases.push(verdict_and_name.join(" "));
            }
        }
        cases
    }

    /// Checks the verdict in the summary, and the exit status that goes with it.
    #[track_caller]
    pub fn is(&self, verdict: &str) -> &Said {
        assert_eq!(self.summary_verdict(), Some(verdict), "\n{}", self.output());
        let status = match verdict {
            "AC" => 0,
            "JE" | "RAN" => 2,
            _ => 1,
        };
        self.exits(status)
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Said {
        assert_eq!(self.status, status, "\n{}", self.output());
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Said {
        assert!(self.contains(text), "no {text:?} in\n{}", self.output());
        self
    }

    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Said {
        assert!(!self.contains(text), "{text:?} in\n{}", self.output());
        self
    }

    /// Every value of a field in the JSON on stdout, as it is written but without quotes.
    pub fn fields(&self, name: &str) -> Vec<&str> {
        Json::parse(&self.stdout).find_all(name).into_iter().map(Json::unquoted).collect()
    }

    /// The arguments of the command that the report offers for saving one test of many.
    #[track_caller]
    pub fn save_command(&self, test: usize) -> String {
        let (_, rest) = self.stdout.split_once(&format!("save test {test} dojang ")).unwrap();
        rest.lines().next().unwrap().replace('"', "")
    }

    /// The summary is the last line that starts with a capital letter.
    fn summary_verdict(&self) -> Option<&str> {
        let is_capital = |c: char| c.is_ascii_uppercase();
        let summary = self.stdout.lines().rfind(|line| line.starts_with(is_capital))?;
        summary.split(' ').next()
    }

    fn contains(&self, text: &str) -> bool {
        self.stdout.contains(text) || self.stderr.contains(text)
    }

    fn output(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }
}

//! Holds the shipped text to its form, and the two locales to each other.

use std::collections::BTreeSet;

use super::*;
use crate::support::formats::glob;

/// The stages up to this one cover a coding test, and their problems have a solution in Java too.
const LAST_STAGE_WITH_JAVA: usize = 12;

fn both(stem: &str) -> [&'static str; 2] {
    [Locale::English, Locale::Korean].map(|locale| {
        markdown_in(locale, stem).unwrap_or_else(|| panic!("{stem} lacks {locale:?}"))
    })
}

fn statements_of(problem: &str) -> [&'static str; 2] {
    both(&format!("testdata/{problem}/README"))
}

/// The `#` signs of each heading.
fn outline(markdown: &str) -> Vec<&str> {
    let outside_code = markdown.split("\n```").step_by(2).flat_map(str::lines);
    let headings = outside_code.filter(|line| line.starts_with('#'));
    headings.filter_map(|heading| heading.split(' ').next()).collect()
}

/// Such as `100,000` and `10^9`. A single digit is left out, since English often spells it.
fn numbers(text: &str) -> BTreeSet<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_digit() && !",^".contains(letter));
    words.map(|word| word.trim_matches([',', '^'])).filter(|word| word.len() > 1).collect()
}

fn noted_cases<'a>(markdown: &'a str, heading: &str) -> Vec<&'a str> {
    let (_, notes) = markdown.split_once(heading).unwrap_or_default();
    notes.lines().filter_map(|line| line.strip_prefix("- `")?.split('`').next()).collect()
}

/// The paths inside a problem's folder.
fn files_of(problem: &str) -> Vec<&'static str> {
    let folder = format!("testdata/{problem}/");
    shipped::paths().filter_map(|path| path.strip_prefix(&folder)).collect()
}

fn cases_of(problem: &str) -> Vec<String> {
    let stored = files_of(problem).into_iter().filter_map(|path| path.strip_suffix(".in"));
    let mut cases: Vec<String> = stored.map(String::from).collect();
    let settings = shipped::text_of(&format!("testdata/{problem}/problem.toml")).unwrap();
    for entry in toml::parse(settings).unwrap() {
        if let ([table, _, key], Value::Text(name)) = (&entry.path[..], &entry.value) {
            if table == "generated" && key == "name" {
                cases.push(name.clone());
            }
        }
    }
    cases
}

#[test]
fn every_shipped_problem_has_one_place_and_a_difficulty() {
    let mut listed: Vec<&str> = problems().collect();
    let solution_of = |path: &'static str| path.strip_prefix("src/bin/")?.strip_suffix(".rs");
    let mut shipped: Vec<&str> = shipped::paths().filter_map(solution_of).collect();
    listed.sort_unstable();
    shipped.sort_unstable();
    assert_eq!(listed, shipped);
    for problem in listed {
        assert!(matches!(difficulty_of(problem), Some(1..=5)), "{problem}");
    }
}

#[test]
fn a_lesson_has_the_same_sections_and_code_in_both_locales() {
    for stage in stages() {
        let name = stage.lesson;
        let [english, korean] = both(name);
        assert_eq!(outline(english), outline(korean), "{name}");
        assert!(english.contains("\n## More practice\n"), "{name}");
        assert!(!stage.problems.is_empty(), "{name}");
        for locale in [Locale::English, Locale::Korean] {
            assert!(!stage.more_practice(locale).contains("]("), "{name}: that is shown as text");
        }
        let track = shipped::text_of("testdata/track.md").unwrap();
        assert!(track.contains(&format!("[{}]", stage.title(Locale::English))), "{name}");

        for fence in ["```python\n", "```cpp\n", "```java\n", "```rust\n"] {
            let code = |text: &'static str| -> Vec<_> {
                text.split(fence).skip(1).map(|rest| rest.split("```").next()).collect()
            };
            assert!(!code(english).is_empty(), "{name} lacks {fence}");
            assert_eq!(code(english).len(), english.matches("```cpp\n").count(), "{name}");
            assert_eq!(code(english), code(korean), "{name}");
        }
    }
}

#[test]
fn a_statement_has_the_same_sections_and_bounds_in_both_locales() {
    for problem in problems() {
        let [english, korean] = statements_of(problem);
        assert_eq!(outline(english), outline(korean), "{problem}");
        assert!(
            english.contains("\n### Hint 3\n") && korean.contains("\n### 힌트 3\n"),
            "{problem}"
        );
        let (english, _) = english.split_once("\n## Editorial\n").unwrap();
        let (korean, _) = korean.split_once("\n## 해설\n").unwrap();
        assert_eq!(numbers(english), numbers(korean), "{problem}");
        assert_eq!(
            english.replace('\n', " ").contains("has the same input and output"),
            korean.replace('\n', " ").contains("입출력 형식이 같"),
            "{problem}"
        );
    }
}

#[test]
fn every_case_but_the_samples_and_the_small_random_ones_has_a_note() {
    for problem in problems() {
        let [english, korean] = statements_of(problem);
        let noted = noted_cases(english, "### What the cases test");
        assert_eq!(noted, noted_cases(korean, "### 테스트 케이스 설명"), "{problem}");
        let cases = cases_of(problem);
        for pattern in &noted {
            assert!(cases.iter().any(|case| glob::covers(pattern, case)), "{problem}: {pattern}");
        }
        for case in cases {
            let needs_none = case.starts_with("sample") || case.starts_with("small/random");
            let has_note = noted.iter().any(|pattern| glob::covers(pattern, &case));
            assert!(needs_none || has_note, "{problem}: {case}");
        }
    }
}

#[test]
fn every_problem_has_its_solutions_and_its_mistakes_speak_korean() {
    for problem in problems() {
        let mut submissions = files_of(problem);
        submissions.retain(|path| path.starts_with("submissions/"));
        let (accepted, mistakes): (Vec<&str>, Vec<&str>) =
            submissions.iter().partition(|path| path.starts_with("submissions/accepted/"));
        let has = |ending| accepted.iter().any(|path| path.ends_with(ending));
        let needs_java = stage_of(problem).unwrap().number <= LAST_STAGE_WITH_JAVA;
        assert!(has(".py") && has(".cpp") && (has(".java") || !needs_java), "{problem}");

        assert!(mistakes.len() >= 2, "{problem}");
        for path in mistakes {
            let source = shipped::text_of(&format!("testdata/{problem}/{path}")).unwrap();
            assert!(source.contains(" ko: "), "{problem}: {path}");
        }
    }
}

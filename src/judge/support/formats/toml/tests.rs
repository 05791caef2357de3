//! Examples of what the TOML reader takes and refuses, and random inputs for it.

use super::*;
use crate::support::seeded::{rounds, Random};

const SAMPLE: &str = concat!(
    "\u{feff}# note\r\n",
    "Title = \"a \\\"b\\\" \\u00e9 # c\" # d\r\n",
    "\r\n",
    "path = 'C:\\x'\n",
    "limit=1_000.5\n",
    "tiny = 1e-6\n",
    "on = true\n",
    "[ languages . \"c++\" ]\n",
    "run = [\n",
    " 'a', # e\n",
    " \"b\",\n",
    "]\n",
);

fn paths(text: &str) -> Vec<String> {
    parse(text).unwrap().iter().map(|entry| entry.path.join(".")).collect()
}

#[test]
fn every_supported_form_is_read() {
    let entries = parse(SAMPLE).unwrap();
    let found: Vec<_> =
        entries.into_iter().map(|entry| (entry.path.join("."), entry.value, entry.line)).collect();
    assert_eq!(
        found,
        [
            ("title".into(), Value::Text("a \"b\" é # c".into()), 2),
            ("path".into(), Value::Text("C:\\x".into()), 4),
            ("limit".into(), Value::Number(1000.5), 5),
            ("tiny".into(), Value::Number(0.000001), 6),
            ("on".into(), Value::Flag(true), 7),
            ("languages.c++.run".into(), Value::List(vec!["a".into(), "b".into()]), 9),
        ]
    );
}

#[test]
fn setting_a_key_keeps_the_rest() {
    for (text, changed) in [
        ("", "a = 2\n"),
        ("# x\r\nA = 1 # y\r\n", "# x\r\nA = 2 # y\r\n"),
        ("b = [\n'x']\n[t]\na = 1", "b = [\n'x']\na = 2\n[t]\na = 1"),
        ("b = 1", "b = 1\na = 2\n"),
        ("\u{feff}[t]\r\n", "a = 2\r\n[t]\r\n"),
        ("b = 1\rc = 1\ra = 1\r", "b = 1\rc = 1\ra = 2\r"),
        ("b = 1 # x\r[t]\r", "b = 1 # x\ra = 2\r[t]\r"),
    ] {
        assert_eq!(with_key(text, "a", "2").unwrap(), changed);
    }
}

#[test]
fn the_tables_of_an_array_are_numbered() {
    assert_eq!(paths("[[a]]\nn = 1\n[[b]]\nn = 2\n[[a]]\nn = 3"), ["a.0.n", "b.0.n", "a.1.n"]);
}

#[test]
fn a_table_below_an_array_belongs_to_its_last_table() {
    let text = "[[a]]\n[[a.b]]\nn = 1\n[[a]]\n[[a.b]]\nn = 2\n[a.c]\nn = 3";
    assert_eq!(paths(text), ["a.0.b.0.n", "a.1.b.0.n", "a.1.c.n"]);
}

#[test]
fn an_entry_keeps_its_key_and_its_value_as_they_were_typed() {
    let entry = &parse("N = 1_0 # c").unwrap()[0];
    assert_eq!(entry.raw_key, "N");
    assert_eq!(entry.raw_value, "1_0");
}

#[test]
fn a_mistake_gets_its_line_and_its_fix() {
    for (text, line, fix) in [
        ("a = 1\na = 2", 2, "already set on line 1"),
        ("\n\na = lines", 3, "as in \"lines\""),
        ("a = 2s", 1, "no unit"),
        ("a = 1,5", 1, "like 2 or 0.5"),
        ("a = nan", 1, "needs quotes"),
        ("a: 1", 1, "key = value"),
        ("a =", 1, "missing"),
        ("a = \"x\nb = 1", 1, "close the string"),
        ("a = \"C:\\x\"", 1, "single quotes"),
        ("a = “x”", 1, "curly"),
        ("a = \"\"\"x\"\"\"", 1, "several lines"),
        ("a = {b = 1}", 1, "inline tables"),
        ("a = [\n1]", 2, "quoted strings"),
        ("a = ['x' 'y']", 1, "comma"),
        ("a = 'x' y", 1, "comment"),
        ("[a", 1, "with ]"),
    ] {
        let mistake = parse(text).unwrap_err();
        assert!(mistake.line == line && mistake.message.contains(fix), "{text}: {mistake:?}");
    }
}

#[test]
fn a_mutated_file_is_read_or_refused_on_one_of_its_lines() {
    let mut random = Random(1);
    for _ in 0..rounds(20_000) {
        let text = String::from_utf8_lossy(&random.mutate(SAMPLE.as_bytes())).into_owned();
        if let Err(mistake) = parse(&text) {
            assert!(mistake.line <= 1 + text.matches(['\r', '\n']).count(), "{text:?}");
        }
    }
}

#[test]
fn any_quoted_text_reads_back() {
    let mut random = Random(2);
    for _ in 0..rounds(2_000) {
        let text = String::from_utf8_lossy(&random.bytes(20)).into_owned();
        assert_eq!(parse(&format!("a = {}", quote(&text))).unwrap()[0].value, Value::Text(text));
    }
}

//! Each expected value is what PyYAML reads, written as JSON. Numbers and keys are left as text.

use super::{parse, Node, Value};
use crate::support::formats::json::Json;
use crate::support::seeded::{rounds, Random};

const SAMPLE: &str = concat!(
    "\u{feff}---\r\n",
    "# note\r\n",
    "name: It's a#b  # c\r\n",
    "\r\n",
    "limits: &usual\n",
    "   time: 1.5\n",
    "   none:\n",
    "list:\n",
    "- *usual\n",
    "-   b: 'c''d'\n",
    "    \"e f\": [1, \"x\\ty\", # g\n",
    "      {h: !!str i},\n",
    "]\n",
    "text: >-\n",
    "  one\n",
    "  two\n",
    "url: http://a.example/b\n",
    "...\n",
);

fn to_json(node: &Node) -> Json {
    match &node.value {
        Value::Null => Json::Null,
        Value::Text(text) => Json::from(text.as_str()),
        Value::List(items) => items.iter().map(to_json).collect(),
        Value::Map(entries) => {
            Json::object(entries.iter().map(|(key, value)| (key.as_str(), to_json(value))))
        }
    }
}

#[track_caller]
fn assert_all_read(rows: &[(&str, &str)]) {
    for (yaml, json) in rows {
        let expected = Json::parse(json).unwrap();
        assert_eq!(parse(yaml).map(|root| to_json(&root)), Ok(expected), "{yaml:?}");
    }
}

#[test]
fn lists_and_maps_are_read_in_either_style() {
    let sample = r#"{"name": "It's a#b", "limits": {"time": "1.5", "none": null},
        "list": [{"time": "1.5", "none": null}, {"b": "c'd", "e f": ["1", "x\ty", {"h": "i"}]}],
        "text": "one two", "url": "http://a.example/b"}"#;
    assert_all_read(&[
        (SAMPLE, sample),
        ("- - a\n  - b\n-\n- c: d\n  e:\n  - f\n", r#"[["a", "b"], null, {"c": "d", "e": ["f"]}]"#),
        ("[a: 1, {b, c: , \"d\":2}]", r#"[{"a": "1"}, {"b": null, "c": null, "d": "2"}]"#),
        ("? long\n  key\n: - a\n? b\n", r#"{"long key": ["a"], "b": null}"#),
        ("a: 1\nb: 2\na: 3\n", r#"{"a": "3", "b": "2"}"#),
        ("a: 1\rb: 2\r", r#"{"a": "1", "b": "2"}"#),
        ("[~, 'null', -1, \u{a0}]", r#"[null, "null", "-1", "\u00a0"]"#),
    ]);
}

#[test]
fn a_document_may_start_on_its_marker_and_follow_a_directive() {
    assert_all_read(&[
        ("# nothing\n\n", "null"),
        ("--- value\n", r#""value""#),
        ("--- {a: 1}\n", r#"{"a": "1"}"#),
        ("--- |\n a\n...\n", r#""a\n""#),
        ("%YAML 1.2\n--- # note\na: 1\n", r#"{"a": "1"}"#),
        ("---a: ...b\n", r#"{"---a": "...b"}"#),
    ]);
}

#[test]
fn a_line_end_in_a_scalar_is_a_space_and_a_blank_line_is_a_newline() {
    assert_all_read(&[
        ("- a  \n  b\n\n\n  - c\n\n- d", r#"["a b\n\n- c", "d"]"#),
        ("- ' a \n\n  # b\n  '", r#"[" a\n# b "]"#),
        ("- \"a\\t\n \n  b\"", r#"["a\t\nb"]"#),
        ("[a\n b\n\n c, d]", r#"["a b\nc", "d"]"#),
        ("- >\n\n a\n b\n\n c\n   d\n e\n", r#"["\na b\nc\n  d\ne\n"]"#),
    ]);
}

#[test]
fn a_block_scalar_follows_its_header() {
    assert_all_read(&[
        ("- |\n a\n\n- |-\n a\n\n- |+\n a\n\n", r#"["a\n", "a", "a\n\n"]"#),
        ("- >\n\n- >-\n\n- >+\n\n", r#"["", "", "\n"]"#),
        ("- a: |2\n     x \n\n    #.\n\n  b: c", r#"[{"a": " x \n\n#.\n", "b": "c"}]"#),
        ("a: | # note\n   x\n  # note\nb: c", r#"{"a": "x\n", "b": "c"}"#),
    ]);
}

#[test]
fn what_pyyaml_writes_is_read() {
    assert_all_read(&[
        (r#"author: "Bj\xF6rn \u00c5\U0001F600""#, r#"{"author": "Björn Å😀"}"#),
        (r#""\0\a\v\e\N\_\L\P""#, r#""\u0000\u0007\u000b\u001b\u0085\u00a0\u2028\u2029""#),
        ("- \"one \\\n  two\\\n  \\ three\"", r#"["one two three"]"#),
        (r#"[!!int "5", !!null "null", ! "null", !!str ~]"#, r#"["5", null, null, "~"]"#),
        ("--- !!map {\n  ? !!str \"a\"\n  : !!seq [],\n}\n", r#"{"a": []}"#),
        ("a: &id001\n- 1\nb: *id001\n", r#"{"a": ["1"], "b": ["1"]}"#),
    ]);
}

#[test]
fn own_keys_win_over_merged_ones_and_an_earlier_map_over_a_later() {
    assert_all_read(&[
        ("{a: 1, <<: [{a: 2, b: 2}, {a: 3, b: 3}]}", r#"{"a": "1", "b": "2"}"#),
        ("- &x {a: 1}\n- <<: *x\n", r#"[{"a": "1"}, {"a": "1"}]"#),
        ("'<<': a", r#"{"<<": "a"}"#),
    ]);
}

#[test]
fn a_key_that_spells_null_keeps_its_spelling() {
    assert_all_read(&[("~: a\nnull: b\n", r#"{"~": "a", "null": "b"}"#)]);
}

#[test]
fn a_value_has_the_line_of_its_key_and_an_item_its_own() {
    let Value::Map(entries) = parse("\na:\n  [b,\n   c]").unwrap().value else { panic!() };
    let (_, list) = &entries[0];
    let Value::List(items) = &list.value else { panic!() };
    assert_eq!([list.line, items[0].line, items[1].line], [2, 3, 4]);
}

#[test]
fn a_mistake_gets_its_line_and_its_cause() {
    let deep_dashes = "- ".repeat(50_000);
    let deep_brackets = "[".repeat(50_000);
    let deep_aliases = format!("[&a []{}]", ", &a [*a]".repeat(40));
    let doubling_aliases = format!("[&a []{}]", ", &a [*a, *a]".repeat(30));
    for (text, line, cause) in [
        ("a: 1\nb: *x", 2, "anchor &x"),
        ("a: &x [*x]", 1, "anchor &x"),
        ("a: !!binary AA==", 1, "tag !!binary"),
        ("%TAG ! x\n---\n", 1, "%TAG"),
        ("%YAML 1.2\na: 1", 1, "---"),
        ("a:\n  <<: b", 2, "merge"),
        ("? [a]\n: b", 1, "a key must be text"),
        ("a:\n\tb: 1", 2, "tab"),
        ("a: 1\n  b: 2", 2, "indentation"),
        ("a: Part: 2", 1, "add quotes"),
        ("a: @b", 1, "needs quotes"),
        ("a:\n    b: 1\n  c: 2", 3, "indentation"),
        ("a: 1\nb", 2, "key: value"),
        ("a: 'b\nc: d", 1, "close"),
        ("a: 'b' c", 1, "text after it"),
        ("a: \"C:\\dir\"", 1, "single quotes"),
        ("a: [b\n\n", 1, "]"),
        ("a: [b,, c]", 1, "missing"),
        ("a: > b", 1, "line below"),
        ("a: 1\nb: c\u{2028}d", 2, "U+2028"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("a\n--- b", 2, "second document"),
        (&deep_dashes, 1, "deep"),
        (&deep_brackets, 1, "deep"),
        (&deep_aliases, 1, "deep"),
        (&doubling_aliases, 1, "1 MiB"),
    ] {
        let mistake = parse(text).unwrap_err();
        assert!(mistake.line == line && mistake.message.contains(cause), "{text:.40}: {mistake:?}");
    }
}

/// Makes up a value, and appends it to `yaml` in block style.
fn write_random_value(random: &mut Random, indent: usize, yaml: &mut String) -> Json {
    const DEEPEST_INDENT: usize = 6;
    if indent > DEEPEST_INDENT || random.below(3) == 0 {
        let word = random.pick(&["a", "b c", "1e-6", "x:y", "-1", "별", "a#b"]);
        let line_end = random.pick(&["\n", " # c\n", "\r\n\n"]);
        *yaml += &format!(" {word}{line_end}");
        return Json::from(word);
    }

    let is_list = random.below(2) == 0;
    let inner_indent = indent + 1 + random.below(3);
    let mut entries = Vec::new();
    yaml.push('\n');
    for index in 0..=random.below(3) {
        let key = format!("k{index}");
        let lead = if is_list { "-".to_string() } else { format!("{key}:") };
        *yaml += &format!("{}{lead}", " ".repeat(indent));
        entries.push((key, write_random_value(random, inner_indent, yaml)));
    }
    if is_list {
        entries.into_iter().map(|(_, value)| value).collect()
    } else {
        Json::Object(entries)
    }
}

#[test]
fn any_value_reads_back_from_block_style_and_from_json() {
    let mut random = Random(3);
    for _ in 0..rounds(2_000) {
        let mut yaml = String::new();
        let json = write_random_value(&mut random, 0, &mut yaml).to_string();
        assert_all_read(&[(&yaml, &json), (&json, &json)]);
    }
}

#[test]
fn a_mutated_file_is_read_or_refused_on_one_of_its_lines() {
    let mut random = Random(4);
    for _ in 0..rounds(20_000) {
        let text = String::from_utf8_lossy(&random.mutate(SAMPLE.as_bytes())).into_owned();
        if let Err(mistake) = parse(&text) {
            let line_count = text.replace("\r\n", "\n").split_terminator(['\r', '\n']).count();
            assert!((1..=line_count).contains(&mistake.line), "{text:?}");
        }
    }
}

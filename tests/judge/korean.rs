//! `locale = "ko"`: Korean for what a learner reads, and the same commands, verdicts and keys.

use crate::support::*;

const IN_ENGLISH: &str = "# Twice\nDouble it.\n## Editorial\n### Hint 1\nAdd.\n";
const IN_KOREAN: &str = "# 두 배\n두 배를 구하시오.\n## 해설\n### 힌트 1\n더해 보세요.\n";

fn in_korean() -> Sandbox {
    let sandbox = Sandbox::with_problem();
    sandbox.write("dojang.toml", "locale = \"ko\"\n");
    sandbox
}

#[test]
fn init_writes_the_locale_and_keeps_the_other_settings() {
    let sandbox = Sandbox::new();
    sandbox.dojang("init --locale kr").exits(2).says("--locale cannot be \"kr\"");
    assert_eq!(sandbox.names(""), [""; 0]);
    sandbox.dojang("init --locale ko").exits(0).says("다음");
    assert_eq!(sandbox.read("dojang.toml"), "locale = \"ko\"\n");

    sandbox.write("dojang.toml", "# mine\n[languages.py]\ntime_factor = 3\n");
    sandbox.dojang("init --locale KO").exits(0);
    assert!(sandbox.read("dojang.toml").contains("[languages.py]\ntime_factor = 3\n"));
    sandbox.dojang("practice").exits(0).says("입력과 출력");
    sandbox.dojang("init --locale en").exits(0);
    sandbox.dojang("practice").exits(0).says("Input and output");

    sandbox.write("dojang.toml", "user = 5\nlocale = \"ko\"\n");
    sandbox.dojang("practice").exits(0).says("입력과 출력");
    sandbox.write("dojang.toml", "\nlocale = \"korean\"\n");
    sandbox.dojang("practice").exits(2).says("dojang.toml:2").says("locale cannot be");
}

#[test]
fn a_problem_is_in_korean_where_it_has_a_translation() {
    let sandbox = in_korean();
    sandbox.write("testdata/twice/README.md", IN_ENGLISH);
    sandbox.dojang("show twice").exits(0).says("Double it.");

    let as_windows_saves_it = format!("\u{feff}{}", IN_KOREAN.replace('\n', "\r\n"));
    sandbox.write("testdata/twice/readme.KO.md", as_windows_saves_it);
    let said = sandbox.dojang("show twice");
    said.says("두 배를 구하시오.").says("예제 입력").never_says("Double").never_says("더해");
    assert_eq!(sandbox.dojang("show twice --json").fields("title"), ["두 배"]);
    sandbox.dojang("practice twice --hint").says("힌트 1/1").says("더해 보세요.");

    sandbox.write("dojang.toml", "");
    sandbox.dojang("show twice").says("Double it.").never_says("두 배");
}

#[test]
fn a_lone_korean_statement_is_shown_to_everybody() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/README.ko.md", IN_KOREAN);
    sandbox.dojang("show twice").says("두 배를 구하시오.").never_says("더해");
}

#[test]
fn a_packages_korean_statement_is_chosen() {
    let polygon = "<problem><names><name language='english' value='Twice'/>
        <name language='korean' value='두 배'/></names><statements>
        <statement language='english' path='en.tex'/><statement language='korean' path='ko.tex'/>
        </statements><judging><testset name='tests'><time-limit>1000</time-limit>
        <memory-limit>268435456</memory-limit><test-count>1</test-count>
        <input-path-pattern>data/secret/%d.in</input-path-pattern>
        <answer-path-pattern>data/secret/%d.ans</answer-path-pattern>
        <tests><test method='manual'/></tests></testset></judging>
        <assets><checker type='testlib'><source path='check.rs'/></checker></assets></problem>";
    let kattis = "problem_format_version: 2025-09\nname:\n  en: Twice\n  ko: 두 배\n";
    for (descriptor, text, english, korean) in [
        ("problem.xml", polygon, "en.tex", "ko.tex"),
        ("problem.yaml", kattis, "statement/problem.en.tex", "statement/problem.ko.tex"),
    ] {
        let sandbox = in_korean();
        sandbox.case("package/data/secret/1", "ans", 1, 2);
        sandbox.write(&format!("package/{descriptor}"), text);
        sandbox.write("package/check.rs", "fn main() {}");
        sandbox.write(&format!("package/{english}"), "Double it.");
        sandbox.write(&format!("package/{korean}"), "구하시오.\n\\InputFile\n수");
        let said = sandbox.dojang("show --data package");
        said.exits(0).says("두 배").says("구하시오.").says("입력").never_says("Input");

        sandbox.write("dojang.toml", "");
        sandbox.dojang("show --data package").says("Twice").says("Double it.");
    }
}

#[test]
fn the_track_and_its_coach_speak_korean() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = in_korean();
    sandbox.dojang("practice --next --lang py").says("1단계").says("첫째 줄").says("add.py");
    sandbox.write("practice/add.py", "print(''.join(input().split()))\n");
    sandbox.dojang("practice add").is("WA").says("코치").says("문자열").never_says("joined");
    sandbox.write("practice/add.py", "print('sum:', sum(map(int, input().split())))\n");
    sandbox.dojang("practice add").is("WA").says("안내 문구");
    sandbox.dojang("test add --json").says("print no prompt");

    sandbox.write("practice/add.py", "print(sum(map(int, input().split())))\n");
    sandbox.dojang("practice add").exits(0).says("AC").says("맞았습니다").says("시도 3번");
    sandbox.dojang("show add --editorial").says("해설").says("Python 코드").never_says("ko: ");
}

#[test]
fn a_checkers_message_is_shown_in_one_language() {
    let sandbox = in_korean();
    let checker = "fn main() { eprintln!(\"too long\\nko: 너무 깁니다\"); std::process::exit(1) }";
    sandbox.write("testdata/twice/checker.rs", checker);
    sandbox.dojang("test twice").is("WA").says("너무 깁니다").never_says("too long");
    sandbox.write("dojang.toml", "");
    sandbox.dojang("test twice").is("WA").says("too long").never_says("너무");
}

#[test]
fn a_mock_test_in_korean_names_neither_the_problem_nor_its_twin() {
    let sandbox = in_korean();
    sandbox.write("contests/week/contest.toml", "problems = [\"maze\"]\nmock = true\n");
    sandbox.dojang("contest start week --as kim").exits(0);
    let said = sandbox.dojang("show a");
    said.exits(0).says("Problem A").says("첫째 줄").never_says("CSES").never_says("힌트");
}

#[test]
fn the_option_chooses_the_language_for_one_command() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/README.md", IN_ENGLISH);
    sandbox.write("testdata/twice/README.ko.md", IN_KOREAN);
    sandbox.dojang("show twice --locale ko").exits(0).says("두 배를 구하시오");
    sandbox.dojang("list --locale KO").exits(0).says("두 배");
    sandbox.dojang("practice --locale ko").exits(0).says("입력과 출력");
    sandbox.dojang("show twice").exits(0).says("Double it");

    sandbox.write("dojang.toml", "locale = \"ko\"\n");
    sandbox.dojang("show twice --locale en").exits(0).says("Double it");
    sandbox.dojang("web --locale kr").exits(2).says("--locale cannot be \"kr\"");
}

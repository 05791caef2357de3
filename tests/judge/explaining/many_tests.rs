//! Finding the one test that fails in an input with many tests, and saving it as a case.

use crate::support::*;

/// Doubles each test's number. It is wrong on 7, and crashes on 13.
const FAULTY_DOUBLER: &str = r#"fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let n: i64 = line.unwrap().parse().unwrap();
        assert!(n != 13);
        println!("{}", if n == 7 { 0 } else { 2 * n });
    }
}"#;

#[test]
fn each_failing_test_is_saved_as_it_was_shown_even_after_its_case_has_changed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", FAULTY_DOUBLER);
    sandbox.write("a_1.in", "3\n1\n7\n2\n").write("a_1.out", "2\n14\n4\n");
    sandbox.write("a_2.in", "3\n10\n11\n13\n").write("a_2.out", "20\n22\n26\n");
    let said = sandbox.dojang("test a.rs");
    let commands = [said.save_command(2), said.save_command(3)];

    sandbox.write("a_1.in", "1\n1\n").write("a_1.out", "2\n");
    sandbox.dojang("test a.rs").exits(1);
    for command in &commands {
        assert!(command.starts_with("add a.rs --failed "), "{command}");
        sandbox.dojang(command).exits(0);
    }
    assert_eq!(sandbox.read("a-cases/custom_1.in"), "1\n7\n");
    assert_eq!(sandbox.read("a-cases/custom_1.out"), "14\n");
    assert_eq!(sandbox.read("a-cases/custom_2.in"), "1\n13\n");
    assert_eq!(sandbox.read("a-cases/custom_2.out"), "26\n");
}

#[test]
fn an_id_that_names_no_test_adds_nothing() {
    let sandbox = Sandbox::with_case("1\n", "2\n");
    let before = sandbox.names("cases");
    for (options, message) in [
        ("--failed 3f9c2a", "the cache has no failing test 3f9c2a"),
        ("--failed ../../cases/1", "is not the ID of a failing test"),
        ("--failed 3f9c2a --input cases/1.in", "--failed gives both"),
    ] {
        sandbox.dojang(&format!("add --data cases {options}")).exits(2).says(message);
    }
    assert_eq!(sandbox.names("cases"), before);
}

#[test]
fn with_lines_in_any_order_only_a_reference_can_blame_one_test() {
    // The answer is sorted, so its lines are not in the order of the tests.
    let sandbox = Sandbox::with_case("3\n3\n7\n1\n", "2\n6\n14\n");
    sandbox.write("a.rs", FAULTY_DOUBLER).write("right.rs", FAULTY_DOUBLER.replace("== 7", "== 0"));
    let said = sandbox.dojang("test a.rs --data cases --compare unordered");
    said.is("WA").never_says(" of 3").never_says("hint");
    sandbox.write("unanswered/1.in", "3\n3\n7\n1\n");
    let said =
        sandbox.dojang("test a.rs --data unanswered --compare unordered --reference right.rs");
    said.is("WA").says("test 2 of 3");
}

/// A program that prints the sum of each test's list. `fault` is a statement that runs before each
/// sum is printed. It can read `list`, and can change `sum` and the flag `seen`.
fn summing_program(fault: &str) -> String {
    format!(
        "#![allow(unused)] fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
            let mut seen = false;
            for _ in 0..numbers.next().unwrap() {{
                let n = numbers.next().unwrap() as usize;
                let list: Vec<i64> = numbers.by_ref().take(n).collect();
                let mut sum: i64 = list.iter().sum();
                {fault};
                println!(\"{{sum}}\");
            }}
        }}"
    )
}

#[test]
fn the_one_test_that_fails_is_found_and_can_be_saved() {
    // The list of test k holds the number k one, two or three times, each on a line of its own.
    let mut inputs = String::new();
    let mut answers = String::new();
    for k in 1..=300 {
        let length = k % 3 + 1;
        inputs += &format!("{length}\n");
        inputs += &format!("{k}\n").repeat(length);
        answers += &format!("{}\n", k * length);
    }
    let sandbox = Sandbox::with_case(format!("300\n{inputs}"), answers);
    let judge = |fault| {
        sandbox.write("a.rs", summing_program(fault)).dojang("test a.rs --data cases --case 1")
    };

    judge("assert!(list[0] != 200)").is("RE").says("test 200 of 300");
    judge("if seen { sum += 1 }; seen = list[0] == 40")
        .says("test 41 is right alone")
        .never_says("save test");
    let said = judge("if list[0] == 173 { sum = 0 }");
    sandbox.dojang(&said.says("test 173 of 300").save_command(173)).exits(0);
    assert_eq!(sandbox.read("cases/custom_1.in"), "1\n3\n173\n173\n173\n");
    assert_eq!(sandbox.read("cases/custom_1.out"), "519\n");
}

#[test]
fn the_saved_test_keeps_the_blank_lines_of_its_answer() {
    let right = summing_program(r#"println!("{n} \n")"#);
    let wrong = summing_program(r#"println!("{n} \n"); if sum == 6 { sum = 0 }"#);
    let input = "3\n1\n5\n1\n6\n1\n7\n";
    for reference in ["", "--reference right.rs"] {
        let sandbox = Sandbox::with_case(input, "1 \n\n5\n1 \n\n6\n1 \n\n7\n");
        sandbox.write("right.rs", &right).write("wrong.rs", &wrong);
        let said = sandbox.dojang(&format!("test wrong.rs --data cases {reference}"));
        sandbox.dojang(&said.save_command(2)).exits(0);
        assert_eq!(sandbox.read("cases/custom_1.out"), "1 \n\n6\n", "{reference}");
    }
}

#[test]
fn a_list_with_a_line_for_each_item_is_not_taken_for_many_tests() {
    let sandbox = Sandbox::with_case("4\n7\n3\n9\n1\n", "1\n3\n7\n9\n");
    for fault in ["v.sort(); v.reverse()", "v.sort(); v[2] = 0", "v[0] = 1; v.sort()"] {
        let sorter = format!(
            "fn main() {{
                let lines = std::io::stdin().lines().skip(1);
                let mut v: Vec<i64> = lines.map(|line| line.unwrap().parse().unwrap()).collect();
                {fault};
                for x in v {{ println!(\"{{x}}\") }}
            }}"
        );
        sandbox.write("a.rs", sorter);
        sandbox.dojang("test a.rs --data cases").is("WA").never_says("of 4,").never_says("hint");
    }
}

#[test]
fn stress_also_saves_the_one_test_if_that_is_legal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "testdata/a/gen.rs",
        "fn main() { println!(\"9\"); for k in 1..10 { println!(\"2\\n{k} 1\") } }",
    );
    sandbox.write("src/bin/a.rs", summing_program(""));
    sandbox.write("mine.rs", summing_program("if list[0] == 6 { sum = 0 }"));
    sandbox.write(
        "testdata/a/validator.rs",
        "fn main() { assert_eq!(std::io::stdin().lines().next().unwrap().unwrap(), \"9\") }",
    );
    let stress = || sandbox.dojang("stress a --solution mine.rs --runs 1 --max-size 1");
    stress().exits(1).never_says("stress_2");
    assert!(sandbox.read("testdata/a/stress_1.in").starts_with("9\n"));
    for name in ["validator.rs", "stress_1.in", "stress_1.out"] {
        sandbox.remove(&format!("testdata/a/{name}"));
    }
    stress().exits(1).says("stress_2");
    assert_eq!(sandbox.read("testdata/a/stress_2.in"), "1\n2\n6 1\n");
    assert_eq!(sandbox.read("testdata/a/stress_2.out"), "7\n");
}

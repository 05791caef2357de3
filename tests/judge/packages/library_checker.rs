//! Library Checker's problems, whose cases and answers are all generated.

use crate::support::*;

const INFO_TOML: &str = "
timelimit = 5.0
checker = 'checker.rs'
[[tests]]
name = 'example.in'
number = 1
[[tests]]
name = 'big.cpp'
number = 2
[[solutions]]
name = 'slow.cpp'
number = 1
[params]
N_MAX = 1_000_000_000_000_000_001
";

/// A program of a Library Checker problem, with the headers of the problem and of the repository.
fn library_checker_program(body: &str) -> String {
    format!(
        "#include <cstdio>
        #include <cstdlib>
        #include \"../params.h\"
        #include \"read.h\"
        int main(int, char **argv) {{ {body}; }}"
    )
}

#[test]
fn cases_answers_and_the_statement_are_made_with_the_problems_parameters() {
    if !has("g++") {
        return;
    }
    let read = "inline long long read() { long long n; scanf(\"%lld\", &n); return n; }";
    let generator = library_checker_program("printf(\"%lld\\n\", N_MAX - atoi(argv[1]))");
    // `concept` is a keyword from C++20 on.
    let solution =
        library_checker_program("auto concept = read(); printf(\"%lld\\n\", 2 * concept)");
    let statement =
        "@{lang.en}\n`$a\\_i$`, $N \\leq @{param.N_MAX}$\n@{lang.ja}\nほか\n@{lang.end}";

    let sandbox = Sandbox::new();
    sandbox.write("common/read.h", read);
    sandbox.write("cases/info.toml", INFO_TOML).write("cases/hash.json", "{}");
    sandbox.write("cases/gen/example_00.in", "1\n").write("cases/gen/big.cpp", generator);
    sandbox.write("cases/sol/correct.cpp", solution).write("cases/checker.rs", EXACT_CHECKER);
    sandbox.write("cases/task.md", statement);

    let said = sandbox.judge("say 2000000000000000002", &[]);
    assert_eq!(said.cases(), ["WA example_00", "AC big_00", "WA big_01"]);
    sandbox.dojang("show --data cases").says("`a_i`, N ≤ 1000000000000000001").never_says("ほか");
}

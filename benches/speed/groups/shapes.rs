//! `stress` from a shape against `stress` from a Python generator, and a shape as a generator and
//! as a validator against testlib.
//!
//! testlib is not a part of this project. Set `DOJANG_TESTLIB` to the folder that holds `testlib.h`.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::support::*;

const ROUNDS: usize = 15;
const ROUNDS_OF_STRESS: usize = 3;
/// The Python generator gets fewer tries, since each takes so much longer.
const TRIES_FROM_SHAPE: usize = 1000;
const TRIES_FROM_PYTHON: usize = 50;

/// The problem is the longest increasing subsequence, and the reference is quadratic.
const SHAPE: &str = "n:1..2e5; a[n]:1..1e9";
const SOLUTION: &str = r#"
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n, x;
    std::vector<int> tails;
    for (scanf("%d", &n); n > 0 && scanf("%d", &x) == 1; n--) {
        auto at = std::lower_bound(tails.begin(), tails.end(), x);
        if (at == tails.end()) tails.push_back(x); else *at = x;
    }
    printf("%zu\n", tails.size());
}"#;
const REFERENCE: &str = "
input()
a = list(map(int, input().split()))
best = []
for x in a:
    best.append(1 + max((length for y, length in zip(a, best) if y < x), default=0))
print(max(best))
";
const GENERATOR: &str = "
import random, sys
seed, size = map(int, sys.argv[1:])
random.seed(seed)
n = random.randint(1, size)
print(n)
print(*(random.randint(1, 10 * size) for _ in range(n)))
";

/// An input of about 5 MB, with the bodies of testlib programs that generate and validate it.
struct LargeInput {
    name: &'static str,
    shape: &'static str,
    generator: &'static str,
    validator: &'static str,
}

const LARGE_INPUTS: [LargeInput; 2] = [
    LargeInput {
        name: "array",
        shape: "n:500000..500000; a[n]:1..1e9",
        generator: "int n = 500000; println(n); std::vector<int> a(n);
            for (int& x : a) x = rnd.next(1, 1000000000);
            println(a);",
        validator: r#"int n = inf.readInt(1, 500000, "n"); inf.readEoln();
            inf.readInts(n, 1, 1000000000, "a"); inf.readEoln();"#,
    },
    LargeInput {
        name: "tree",
        shape: "n:220000..220000; repeat n-1 { u,v:1..n w:1..1e9 } tree",
        generator: r#"int n = 220000; println(n);
            std::vector<int> label = rnd.perm(n, 1);
            std::vector<std::pair<int, int>> edges;
            for (int v = 1; v < n; v++) edges.push_back({label[v], label[rnd.next(v)]});
            shuffle(edges.begin(), edges.end());
            for (auto [u, v] : edges) {
                if (rnd.next(2)) std::swap(u, v);
                printf("%d %d %d\n", u, v, rnd.next(1, 1000000000));
            }"#,
        validator: r#"int n = inf.readInt(1, 220000, "n"); inf.readEoln();
            std::vector<int> parent(n + 1);
            for (int v = 1; v <= n; v++) parent[v] = v;
            auto root = [&](int v) { while (parent[v] != v) v = parent[v] = parent[parent[v]]; return v; };
            for (int edge = 1; edge < n; edge++) {
                int u = root(inf.readInt(1, n, "u")); inf.readSpace();
                int v = root(inf.readInt(1, n, "v")); inf.readSpace();
                inf.readInt(1, 1000000000, "w"); inf.readEoln();
                ensuref(u != v, "a cycle");
                parent[u] = v;
            }"#,
    },
];

pub fn run() {
    compare_stress();
    let Some(testlib) = env::var_os("DOJANG_TESTLIB") else {
        println!(
            "  skipped the comparison with testlib: set DOJANG_TESTLIB to the folder of testlib.h"
        );
        return;
    };
    for input in &LARGE_INPUTS {
        compare_with_testlib(input, Path::new(&testlib));
    }
}

/// The baseline is the least that a try with a Python generator can cost: its three bare spawns.
fn compare_stress() {
    let folder = empty_folder("shapes");
    let solution = build_cpp(&folder, "a", SOLUTION, None);
    let reference = write(folder.join("brute.py"), REFERENCE);
    let generator = write(folder.join("gen.py"), GENERATOR);
    let python = real_python();
    let input = folder.join("one.in");

    let from_python = || {
        for seed in 0..TRIES_FROM_PYTHON {
            let size = 1 + 100 * seed / TRIES_FROM_PYTHON;
            let arguments = [seed.to_string(), size.to_string()];
            succeed(
                Command::new(&python)
                    .arg(&generator)
                    .args(arguments)
                    .stdout(File::create(&input).unwrap()),
            );
            succeed_on(Command::new(&python).arg(&reference), &input);
            succeed_on(&mut Command::new(&solution), &input);
        }
    };
    let from_shape = || {
        let line = format!(
            "stress --solution a.cpp --reference brute.py --seed 1 --runs {TRIES_FROM_SHAPE}"
        );
        succeed(dojang(&folder, &line).args(["--shape", SHAPE]).stderr(Stdio::null()));
    };
    let try_from_shape = || wall_time(from_shape) / TRIES_FROM_SHAPE as f64;
    let try_from_python = || wall_time(from_python) / TRIES_FROM_PYTHON as f64;
    let times = in_turns(ROUNDS_OF_STRESS, [&try_from_shape, &try_from_python]);
    show_times("a try from a shape, against a Python generator", times, "target: 8× faster");
}

fn compare_with_testlib(input: &LargeInput, testlib: &Path) {
    let folder = empty_folder(input.name);
    let program = |body: &str| {
        format!("#include \"testlib.h\"\nint main(int argc, char** argv) {{ {body} }}")
    };
    let generator = program(&format!("registerGen(argc, argv, 1); {}", input.generator));
    let generator = build_cpp(&folder, "gen", &generator, Some(testlib));
    let validator =
        program(&format!("registerValidation(argc, argv); {} inf.readEof();", input.validator));
    let validator = build_cpp(&folder, "validator", &validator, Some(testlib));
    fs::create_dir(folder.join("cases")).unwrap();
    let case = folder.join("cases/large.in");

    // Writing over a file costs the file system more than generating does, so each run gets a new one.
    let generate = |mut command: Command| {
        let _ = fs::remove_file(&case);
        command.stdout(File::create(&case).unwrap());
        wall_time(|| succeed(&mut command))
    };
    let with_shape = |line: &str| {
        let mut command = dojang(&folder, line);
        command.args(["--shape", input.shape]);
        command
    };
    let ours = || generate(with_shape("shape --generate --size 100"));
    let times = in_turns(ROUNDS, [&ours, &|| generate(Command::new(&generator))]);
    show_times(
        &format!("generating a 5 MB {}, against testlib", input.name),
        times,
        "target: 3× faster",
    );

    // Both validate the shape's input, which also shows that testlib takes it.
    ours();
    let ours = || wall_time(|| succeed(&mut with_shape("shape --data cases")));
    let theirs =
        || wall_time(|| succeed(Command::new(&validator).stdin(File::open(&case).unwrap())));
    let times = in_turns(ROUNDS, [&ours, &theirs]);
    show_times(
        &format!("validating a 5 MB {}, against testlib", input.name),
        times,
        "target: 3× faster",
    );
}

fn build_cpp(folder: &Path, name: &str, code: &str, headers: Option<&Path>) -> PathBuf {
    let source = write(folder.join(format!("{name}.cpp")), code);
    let binary = folder.join(name);
    let mut command = Command::new("g++");
    command.args(["-O2", "-w", "-std=c++17", "-o"]).arg(&binary).arg(source);
    if let Some(headers) = headers {
        command.arg("-I").arg(headers);
    }
    succeed(&mut command);
    binary
}

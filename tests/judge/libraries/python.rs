//! Bundling a Python solution with the user's modules.

use super::{assert_passes_alone, submitted, with_files};
use crate::support::*;

#[test]
fn python_modules_keep_their_namespaces() {
    if !has(PYTHON) {
        return;
    }
    let solution = "\
from __future__ import annotations
from pack.inner import twice
import near
FACTOR = 5
print(twice(near.read()))";
    // The quotes and the backslashes must survive being embedded in a string.
    let near = r"FACTOR = 7
def read():
    '''\''''
    return int(input().strip('\n'))";
    let sandbox = with_files(&[
        ("src/bin/twice.py", solution),
        ("src/bin/near.py", near),
        ("my lib/pack/__init__.py", "FACTOR = 2"),
        ("my lib/pack/inner.py", "from . import FACTOR\ndef twice(n): return FACTOR * n"),
        ("my lib/pack/unused.py", "unused = 1"),
    ]);
    assert!(!submitted(&sandbox, "py").contains("unused"));

    sandbox.write("my lib/fast.cpython-311.so", "").write("a.py", "import fast");
    sandbox.dojang("bundle a.py").exits(1).says("C extension");
}

const DOUBLING: &str = "def twice(n): return 2 * n\n";
const USE_DOUBLING: &str = "import doubling\nprint(doubling.twice(int(input())))\n";

/// The absolute path of the folder `far`, as a Python literal.
fn far_folder(sandbox: &Sandbox) -> String {
    format!("r'{}'", sandbox.path("far").display())
}

#[test]
fn a_module_from_a_folder_added_to_sys_path_is_bundled() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_files(&[("far/doubling.py", DOUBLING)]);
    let far = far_folder(&sandbox);
    sandbox.write("my lib/set_up.py", format!("import sys\nsys.path.append({far})"));
    for change in [
        &format!("import sys\nsys.path.append({far})"),
        &format!("import sys as s\nif True:\n    s.path[:0] = [\n        {far}]"),
        &format!("from sys import argv, path\nfor folder in [{far}]: path += [folder]"),
        &format!("from sys import *\npath.append({far})"),
        &format!("import site; site.addsitedir({far})"),
        "import sys\nsys.path.insert(0, '../../far')",
        "import sys\nsys.path.insert(0, 'far')",
        "import os, sys\nhere = os.path.dirname(__file__)\nsys.path.append(f'{here}/../../far')",
        "import pathlib, sys\nsys.path.append(str(pathlib.Path(__file__).parents[2] / 'far'))",
        "import set_up",
    ] {
        sandbox.write("src/bin/twice.py", format!("{change}\n{USE_DOUBLING}"));
        sandbox.dojang("bundle twice").exits(0).says(DOUBLING);
    }
}

#[test]
fn an_appended_folder_hides_no_standard_module_and_is_not_needed_on_the_judge() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_files(&[("far/doubling.py", DOUBLING), ("far/fractions.py", "1 / 0")]);
    let far = far_folder(&sandbox);
    sandbox.write(
        "src/bin/twice.py",
        format!(
            "import sys\nsys.path.append({far})\nimport fractions\n{USE_DOUBLING}sys.path.pop()"
        ),
    );
    let text = sandbox.dojang("submit twice --print").exits(0).stdout.clone();
    std::fs::remove_dir_all(sandbox.path("far")).unwrap();
    assert_passes_alone(&text, "py");
}

#[test]
fn a_module_from_a_place_that_cannot_be_followed_is_refused_by_name() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_files(&[("far/doubling.py", DOUBLING), ("far.zip", "")]);
    let far = far_folder(&sandbox);
    let in_a_function = format!("import sys\ndef add(folder): sys.path.append(folder)\nadd({far})");
    let in_a_zip = format!("import sys\nsys.path.append({far} + '.zip')");
    let after_chdir = format!("import os, sys\nos.chdir({far}); sys.path.append('.')");
    for change in [&in_a_function, &in_a_zip, &after_chdir] {
        sandbox.write("a.py", format!("{change}\nimport heapq\n{USE_DOUBLING}"));
        sandbox.dojang("bundle a.py").exits(1).says("imports doubling").says("line 2 of a.py");
    }
    sandbox.write("b.py", format!("exec(open({far} + '/doubling.py').read())"));
    sandbox.dojang("bundle b.py").exits(1).says("doubling.py by its path");

    // The refusal's advice works, and the statement may stay.
    sandbox.write("dojang.toml", "[library]\npaths = ['far']");
    sandbox.dojang("bundle a.py").exits(0).says(DOUBLING);
}

#[test]
fn a_computed_import_from_an_added_folder_is_refused() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_files(&[("far/doubling.py", DOUBLING)]);
    let set_up = format!("import importlib, sys\nsys.path.append({})", far_folder(&sandbox));
    for call in
        ["importlib.import_module(name)", "__import__('doub' + end)", "__import__(f'{name}')"]
    {
        sandbox.write("a.py", format!("{set_up}\n{call}"));
        sandbox.dojang("bundle a.py").exits(1).says("a name that it computes").says("line 2");
    }
    sandbox.write("a.py", format!("{set_up}\nimportlib.import_module('doubling')"));
    sandbox.dojang("bundle a.py").exits(0).says(DOUBLING);
}

#[test]
fn atcoders_libraries_for_other_languages_hide_no_module() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_files(&[
        ("a.py", "import counter, sortedcontainers"),
        ("my lib/counter.py", "mine = 1"),
        ("my lib/sortedcontainers.py", "theirs = 1"),
    ]);
    sandbox.dojang("bundle a.py --judge atcoder.jp").exits(0).says("mine").never_says("theirs");
}

#[test]
fn a_folder_with_no_init_file_hides_no_standard_module() {
    if !has(PYTHON) {
        return;
    }
    let solution = "\
from statistics import mean
from folder.inner.doubling import twice
print(twice(mean([int(input())])))";
    let sandbox = with_files(&[
        ("src/bin/twice.py", solution),
        ("my lib/statistics/mean.py", "def mean(numbers): return 0"),
        ("my lib/folder/inner/doubling.py", DOUBLING),
    ]);
    submitted(&sandbox, "py");
}

#[test]
fn a_solutions_own_list_named_path_is_not_sys_path() {
    if !has(PYTHON) {
        return;
    }
    let source = "\
from sys import *
try: import pypyjit
except ImportError: pass
path = [0] * int(input())
print(path)";
    assert_eq!(with_files(&[("a.py", source)]).dojang("bundle a.py").exits(0).stdout, source);
}

//! Tasks in the formats of CMS and TPS. In each, the answer is twice the input.

mod cms;
mod cms_scoring;
mod tps;

use crate::support::*;

const DOUBLES: &str = "print(2 * int(input()))";

/// A CMS checker, which gives half the points to an output that is off by one.
const HALF_FOR_NEAR: &str = "import sys
answer, output = (int(open(path).read()) for path in sys.argv[2:4])
print({0: 1.0, 1: 0.5}.get(abs(answer - output), 0.0))
print('translate:partial' if answer != output else 'translate:success', file=sys.stderr)
";

/// Sends the input to each copy, and accepts if the replies add up to twice that.
#[cfg(unix)]
const MANAGER: &str = "import sys
n = input()
total = 0
for back_path, to_path in zip(sys.argv[1::2], sys.argv[2::2]):
    with open(to_path, 'w') as to, open(back_path) as back:
        print(n, file=to, flush=True)
        total += int(back.readline())
print(int(total == 2 * int(n)))
";

/// Judges a Python solution on the package `task`.
fn judge(sandbox: &Sandbox, solution: &str) -> Said {
    sandbox.write("mine.py", solution);
    sandbox.dojang("test --data task --solution mine.py")
}

/// A solution that adds `error` to its answer for these inputs.
fn wrong_on(inputs: &[i64], error: i64) -> String {
    format!("n = int(input()); print(2 * n + {error} * (n in {inputs:?}))")
}

/// A CMS task on stdin and stdout, whose case `i` is stored and has the input `i`.
fn cms_task(keys: &str, cases: i64) -> Sandbox {
    let sandbox = Sandbox::new();
    let usual = "name: twice\ntitle: Twice\ntime_limit: 2\nmemory_limit: 128\ninfile: ''\noutfile:";
    sandbox.write("task/task.yaml", format!("{usual}\n{keys}\n"));
    for i in 0..cases {
        sandbox.write(&format!("task/input/input{i}.txt"), format!("{i}\n"));
        sandbox.write(&format!("task/output/output{i}.txt"), format!("{}\n", 2 * i));
    }
    sandbox
}

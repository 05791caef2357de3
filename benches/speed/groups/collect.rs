//! `contest collect` for a group of 40, against only building and running their files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::*;

const PEOPLE: usize = 40;
const PROBLEMS: usize = 10;
const CASES: usize = 10;

/// The people take turns in these languages. Each source doubles a number.
#[rustfmt::skip]
const SOURCES: [(&str, &str); 4] = [
    ("c", "#include <stdio.h>\nint main() { long n; if (scanf(\"%ld\", &n)) printf(\"%ld\\n\", 2 * n); }\n//"),
    ("cpp", "#include <iostream>\nint main() { long n; std::cin >> n; std::cout << 2 * n; }\n//"),
    ("py", "print(2 * int(input()))\n#"),
    ("rs", "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); println!(\"{}\", 2 * text.trim().parse::<i64>().unwrap()) }\n//"),
];

pub fn run() {
    const ROUNDS: usize = 1;
    let folder = empty_folder("collect");
    let files = write_group(&folder);
    let bare = BareTools::find(&folder);

    let collect = || {
        let _ = fs::remove_dir_all(folder.join("cache"));
        let _ = fs::remove_dir_all(folder.join("contests/week/.collected"));
        let _ = fs::remove_file(folder.join("contests/week/results.jsonl"));
        let time = wall_time(|| succeed(&mut dojang(&folder, "contest collect week inbox")));
        let results = fs::read_to_string(folder.join("contests/week/results.jsonl")).unwrap();
        assert_eq!(results.matches("\"AC\"").count(), files.len());
        time
    };
    let build_and_run = || wall_time(|| files.iter().for_each(|file| bare.build_and_run(file)));
    let times = in_turns(ROUNDS, [&collect, &build_and_run]);
    let title = format!("{PEOPLE} people × {PROBLEMS} problems, against bare builds and runs");
    show_times(&title, times, "target: 1.2× slower");
}

/// Returns the members' files. No two have the same text, so no build can be used twice.
fn write_group(folder: &Path) -> Vec<PathBuf> {
    let names: Vec<String> = (0..PROBLEMS).map(|number| format!("problem{number}")).collect();
    for name in &names {
        let problem = folder.join("testdata").join(name);
        write_tiny_cases(&problem, CASES);
    }
    succeed(&mut dojang(folder, &format!("contest new week {}", names.join(" "))));

    let mut files = Vec::new();
    for person in 0..PEOPLE {
        let (extension, source) = SOURCES[person % SOURCES.len()];
        let own_folder = folder.join(format!("inbox/person{person}"));
        for name in &names {
            let path = own_folder.join(format!("{name}.{extension}"));
            files.push(write(path, format!("{source} {person} {name}\n")));
        }
    }
    files
}

/// The tools themselves, with no version manager in front of them.
struct BareTools {
    python: PathBuf,
    rustc: PathBuf,
    folder: PathBuf,
}

impl BareTools {
    fn find(folder: &Path) -> BareTools {
        BareTools {
            python: real_python(),
            rustc: printed_path("rustc", &["--print", "sysroot"]).join("bin/rustc"),
            folder: folder.to_path_buf(),
        }
    }

    fn build_and_run(&self, file: &Path) {
        let binary = self.folder.join("bare");
        let compiler = match file.extension().unwrap().to_str().unwrap() {
            "c" => Some((Path::new("gcc"), "-O2")),
            "cpp" => Some((Path::new("g++"), "-O2 -std=gnu++20")),
            "rs" => Some((self.rustc.as_path(), "-O --edition 2021")),
            _ => None,
        };
        let mut run = Command::new(&binary);
        match compiler {
            Some((program, options)) => {
                succeed(
                    Command::new(program).args(options.split(' ')).arg("-o").arg(&binary).arg(file),
                );
            }
            None => {
                run = Command::new(&self.python);
                run.arg(file);
            }
        }
        let cases = self.folder.join("testdata").join(file.file_stem().unwrap()).join("cases");
        for number in 0..CASES {
            succeed_on(&mut run, &cases.join(format!("{number}.in")));
        }
    }
}

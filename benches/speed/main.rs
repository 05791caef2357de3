//! The benchmarks. Run them with `cargo bench [-- GROUP...]`; each group is a file of `groups/`.
//! The method is in `docs/performance.md`.
//!
//! Every figure is a ratio between two programs that take turns in one run. It needs Linux with
//! `gcc`, `cmp`, `taskset`, `zip`, `unzip` and GNU `time`. `collect` and `soak` take some minutes,
//! and run only when named.

#[cfg(unix)]
mod groups;
#[cfg(unix)]
mod support;

#[cfg(unix)]
fn main() {
    // `cargo test --all-targets` runs this too, without `--bench`.
    if !std::env::args().any(|word| word == "--bench") {
        return;
    }
    // Cargo sets this variable, and it makes every program start more slowly than it does for a
    // user.
    std::env::remove_var("LD_LIBRARY_PATH");
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in groups::ALL {
        let is_slow = groups::SLOW.contains(&name);
        let is_wanted =
            if named.is_empty() { !is_slow } else { named.iter().any(|word| word == name) };
        if is_wanted {
            println!("\n{name}");
            run();
        }
    }
}

#[cfg(not(unix))]
fn main() {
    println!("skipped: the benchmark needs Linux");
}

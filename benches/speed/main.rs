//! `cargo bench [-- GROUP...]`. The method is in `docs/performance.md`.
//!
//! Every figure is a ratio between two programs that take turns in one run. It needs Linux with
//! `gcc`, `cmp`, `taskset` and GNU `time`. `soak` takes some minutes, and runs only when named.

#[cfg(unix)]
mod growth;
#[cfg(unix)]
mod interactive;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod measure;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod solutions;
#[cfg(unix)]
mod stress;

#[cfg(unix)]
fn main() {
    // Cargo sets this, and it would make every start slower than it is for a user.
    std::env::remove_var("LD_LIBRARY_PATH");
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let groups: [(&str, fn()); 7] = [
        ("solutions", solutions::run),
        ("judge", judge::run),
        ("interactive", interactive::run),
        ("growth", growth::run),
        ("saving", saving::run),
        ("stress", stress::run),
        ("soak", stress::soak),
    ];
    // `cargo test --all-targets` runs this too, without `--bench`.
    let is_benchmark = std::env::args().any(|word| word == "--bench");
    for (name, run) in groups {
        if is_benchmark
            && (named.iter().any(|word| word == name) || (named.is_empty() && name != "soak"))
        {
            println!("\n{name}");
            run();
        }
    }
}

#[cfg(not(unix))]
fn main() {
    println!("skipped: the benchmark needs Linux");
}

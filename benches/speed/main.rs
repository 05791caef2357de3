//! The benchmarks. Run them with `cargo bench [-- GROUP...]`; each group is a file of this folder.
//! The method is in `docs/performance.md`.
//!
//! Every figure is a ratio between two programs that take turns in one run. It needs Linux with
//! `gcc`, `cmp`, `taskset`, `zip`, `unzip` and GNU `time`. `collect` and `soak` take some minutes,
//! and run only when named.

#[cfg(unix)]
mod collect;
#[cfg(unix)]
mod crates;
#[cfg(unix)]
mod growth;
#[cfg(unix)]
mod interactive;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod sandbox;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod shapes;
#[cfg(unix)]
mod soak;
#[cfg(unix)]
mod solutions;
#[cfg(unix)]
mod standings;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod support;
#[cfg(unix)]
mod unzip;
#[cfg(unix)]
mod web;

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
    let groups: [(&str, fn()); 14] = [
        ("solutions", solutions::run),
        ("judge", judge::run),
        ("interactive", interactive::run),
        ("growth", growth::run),
        ("saving", saving::run),
        ("crates", crates::run),
        ("stress", stress::run),
        ("shapes", shapes::run),
        ("unzip", unzip::run),
        ("standings", standings::run),
        ("sandbox", sandbox::run),
        ("web", web::run),
        ("collect", collect::run),
        ("soak", soak::run),
    ];
    for (name, run) in groups {
        let is_slow = matches!(name, "collect" | "soak");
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

//! Prints one row of the results: a title, our figure, the baseline, their ratio and the target.

use super::measure::MS_PER_SECOND;

/// The times are in seconds.
pub fn show_times(title: &str, [ours, baseline]: [f64; 2], target: &str) {
    let ratio = if ours <= baseline {
        format!("{:.2}× faster", baseline / ours)
    } else {
        format!("{:.2}× slower", ours / baseline)
    };
    let our_ms = ours * MS_PER_SECOND;
    let baseline_ms = baseline * MS_PER_SECOND;
    println!("  {title:<54} {our_ms:>9.2} ms {baseline_ms:>9.2} ms  {ratio:>14}  {target}");
}

/// The sizes are in MiB.
pub fn show_memory(title: &str, [ours, baseline]: [f64; 2], target: &str) {
    let ratio = ours / baseline;
    println!("  {title:<54} {ours:>8.1} MiB {baseline:>8.1} MiB  {ratio:>13.2}×  {target}");
}

//! The lines of `.samples`, the file in which `import` lists the samples that it has written.
//!
//! A line holds a sample's name and a checksum of its input and its answer. The importer and the
//! loader both compute the line again, to tell whether the user has edited the sample since.

use crate::support::disk::files;

pub const SAMPLE_LIST_FILE: &str = ".samples";
/// Some editors put this at the start of every file that they save, which is no real edit.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
/// No UTF-8 text holds this byte, so it marks where the input ends and the answer begins.
const SEPARATOR: u8 = 0xff;

/// The line for one sample, such as `sample_1 8f3c0a1b2d4e5f60`, without a line break.
pub fn sample_list_line(name: &str, input: &[u8], answer: &[u8]) -> String {
    let input = without_byte_order_mark(input);
    let answer = without_byte_order_mark(answer);
    let checksum = files::checksum(input.iter().chain(&[SEPARATOR]).chain(answer));
    format!("{name} {checksum:016x}")
}

fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes)
}

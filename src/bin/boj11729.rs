//! # Tower of Hanoi: the moves, one a line (Baekjoon 11729, CSES 2165)
//!
//! Input: the number of disks N, from 1 to 30. Output: the fewest moves that take the tower from
//! peg 1 to peg 3, then each move as `from to`.
//!
//! The largest disk can move only when the other N − 1 stand on the spare peg. So the shortest
//! solution is forced: move N − 1 disks aside, move the largest, and bring the N − 1 back on top.
//! That makes 2^N − 1 moves, and the whole cost is in printing them.
//!
//! The text for a tower of k disks depends only on its two end pegs, so there are just six such
//! texts. The recursion stops at k = 14 and writes the text as one block, made on first use. A move
//! then costs four bytes of a block copy, and memory does not grow with N.

use std::io::{self, BufRead, BufWriter, Read, Write};
use std::process::ExitCode;

const MAX_DISKS: u32 = 30;
const MAX_INPUT_BYTES: u64 = 64 << 10;
/// With the move that follows it, the text of this many disks is 64 KiB: one full pipe.
const BLOCK_DISKS: u32 = 14;

/// A peg, from 0 to 2. The third of any two is `3 - from - to`.
type Peg = u8;
/// The text of the top disks, by the pegs that they leave and reach. Empty until it is needed.
type Blocks = [[Vec<u8>; 3]; 3];

fn main() -> ExitCode {
    let outcome = read_disks().and_then(|disks| match print_moves(disks) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the answer: {error}"))
        }
        _ => Ok(()),
    });
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::FAILURE
}

/// Reads up to the first line that holds anything, so that a typist need not close the input.
fn read_disks() -> Result<u32, String> {
    let mut input = io::stdin().lock().take(MAX_INPUT_BYTES + 1);
    let found = loop {
        let mut line = String::new();
        match input.read_line(&mut line) {
            Ok(0) => break "nothing".to_string(),
            _ if input.limit() == 0 => break "more than 64 KiB of input".to_string(),
            Err(error) => break format!("unreadable input: {error}"),
            Ok(_) => {}
        }
        let value = line.trim_start_matches('\u{feff}').trim();
        match value.parse() {
            Ok(disks @ 1..=MAX_DISKS) => return Ok(disks),
            _ if value.is_empty() => {}
            _ => break format!("{:?}", value.chars().take(40).collect::<String>()),
        }
    };
    Err(format!("expected one number of disks, from 1 to {MAX_DISKS}, but found {found}"))
}

fn print_moves(disks: u32) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{}", (1u32 << disks) - 1)?;
    print_tower(disks, 0, 2, b"", &mut Blocks::default(), &mut out)?;
    out.flush()
}

/// Prints the moves of a tower and `then` some more text. Handing the next move down the recursion
/// lets it share a write with the block before it.
fn print_tower(
    disks: u32,
    from: Peg,
    to: Peg,
    then: &[u8],
    blocks: &mut Blocks,
    out: &mut impl Write,
) -> io::Result<()> {
    if disks > BLOCK_DISKS {
        let spare = 3 - from - to;
        print_tower(disks - 1, from, spare, &move_text(from, to), blocks, out)?;
        return print_tower(disks - 1, spare, to, then, blocks, out);
    }
    // Every branch stops at the same height, so the two pegs identify the block.
    let block = &mut blocks[usize::from(from)][usize::from(to)];
    if block.is_empty() {
        block.reserve(4 << disks);
        append_tower(disks, from, to, block);
    }
    let tower_length = block.len();
    block.extend_from_slice(then);
    out.write_all(block)?;
    block.truncate(tower_length);
    Ok(())
}

fn append_tower(disks: u32, from: Peg, to: Peg, text: &mut Vec<u8>) {
    if disks == 1 {
        return text.extend_from_slice(&move_text(from, to));
    }
    let spare = 3 - from - to;
    append_tower(disks - 1, from, spare, text);
    text.extend_from_slice(&move_text(from, to));
    append_tower(disks - 1, spare, to, text);
}

fn move_text(from: Peg, to: Peg) -> [u8; 4] {
    [b'1' + from, b' ', b'1' + to, b'\n']
}

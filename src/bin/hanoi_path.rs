//! # Tower of Hanoi: the moves, as one list
//!
//! Input: the number of disks N, from 1 to 30. Output: the fewest moves that take the tower from
//! peg A to peg C, on one line, as Python prints a list: `[['A', 'B'], ['A', 'C'], ['B', 'C']]`.
//!
//! The largest disk can move only when the other N − 1 stand on the spare peg. So the shortest
//! solution is forced: move N − 1 disks aside, move the largest, and bring the N − 1 back on top.
//! That makes 2^N − 1 moves, and the whole cost is in printing them.
//!
//! The text for a tower of k disks depends only on its two end pegs, so there are just six such
//! texts. The recursion stops at k = 12 and writes the text as one block, made on first use. A move
//! then costs twelve bytes of a block copy, and memory does not grow with N. What is left is the
//! system's copying, and past the statement's sizes a Linux pipe is lent the blocks instead.
//!
//! Moves alternate between the smallest disk and some other, starting and ending with the smallest.
//! Giving both commas to each move of a larger disk therefore puts one between every two moves.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::process::ExitCode;

const MAX_DISKS: u32 = 30;
const MAX_INPUT_BYTES: u64 = 64 << 10;
/// With the move that follows it, the text of this many disks is 48 KiB, which fits a pipe.
const BLOCK_DISKS: u32 = 12;
/// The statement's sizes use only plain writes, as a judge's sandbox may forbid any other call.
const MAX_DISKS_COPIED: u32 = 20;

/// A peg, from 0 to 2. The third of any two is `3 - from - to`.
type Peg = u8;
type Move = (Peg, Peg);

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
    let out = BufWriter::new(io::stdout().lock());
    let mut printer = Printer { out, blocks: BTreeMap::new(), lends: disks > MAX_DISKS_COPIED };
    if printer.lends {
        stdout_pipe::enlarge();
    }
    printer.out.write_all(b"[")?;
    printer.tower(disks, 0, 2, None)?;
    printer.out.flush()
}

struct Printer {
    out: BufWriter<io::StdoutLock<'static>>,
    /// The text of the top disks, by their own move and the move that follows them.
    blocks: BTreeMap<(Move, Option<Move>), &'static [u8]>,
    lends: bool,
}

impl Printer {
    /// Prints the moves of a tower and `then` the next move, or else the end of the list. Handing
    /// that move down the recursion lets it share a write with the block before it.
    fn tower(&mut self, disks: u32, from: Peg, to: Peg, then: Option<Move>) -> io::Result<()> {
        if disks > BLOCK_DISKS {
            let spare = 3 - from - to;
            self.tower(disks - 1, from, spare, Some((from, to)))?;
            return self.tower(disks - 1, spare, to, then);
        }
        // Every branch stops at the same height, so the key need not hold it.
        let mut block = *self.blocks.entry(((from, to), then)).or_insert_with(|| {
            let mut text = Vec::with_capacity(12 << disks);
            append_tower(disks, from, to, &mut text);
            match then {
                Some((from, to)) => text.extend_from_slice(&move_between_commas(from, to)),
                None => text.extend_from_slice(b"]\n"),
            }
            text.leak()
        });
        while self.lends && !block.is_empty() {
            self.out.flush()?;
            match stdout_pipe::lend(block) {
                Some(taken) => block = &block[taken..],
                None => self.lends = false,
            }
        }
        self.out.write_all(block)
    }
}

fn append_tower(disks: u32, from: Peg, to: Peg, text: &mut Vec<u8>) {
    let largest = move_between_commas(from, to);
    if disks == 1 {
        return text.extend_from_slice(&largest[2..12]);
    }
    let spare = 3 - from - to;
    append_tower(disks - 1, from, spare, text);
    text.extend_from_slice(&largest);
    append_tower(disks - 1, spare, to, text);
}

fn move_between_commas(from: Peg, to: Peg) -> [u8; 14] {
    let mut text = *b", ['A', 'A'], ";
    text[4] += from;
    text[9] += to;
    text
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod stdout_pipe {
    /// A larger pipe makes the writer sleep less often. If stdout is no pipe, nothing changes.
    pub fn enlarge() {
        const FCNTL: isize = 72;
        const F_SETPIPE_SZ: usize = 1031;
        // SAFETY: this command takes a size, and no pointer.
        unsafe { call(FCNTL, F_SETPIPE_SZ, 1 << 20) };
    }

    /// Lets the pipe refer to the text instead of copying it, and tells how much it took. If stdout
    /// is no pipe, or anything else is amiss, a plain write takes over and reports it.
    pub fn lend(text: &'static [u8]) -> Option<usize> {
        const VMSPLICE: isize = 278;
        let slices = [std::io::IoSlice::new(text)];
        // SAFETY: an `IoSlice` is laid out as an `iovec`. The pipe goes on referring to the text,
        // which is `'static`: never changed or freed.
        let taken = unsafe { call(VMSPLICE, slices.as_ptr() as usize, slices.len()) };
        (taken > 0).then_some(taken as usize)
    }

    /// A system call on stdout, in assembly since no `extern` block suits both Rust 1.75 and
    /// edition 2024.
    unsafe fn call(mut number: isize, second: usize, third: usize) -> isize {
        // SAFETY: the caller vouches for the arguments, and only the registers named are changed.
        unsafe {
            std::arch::asm!(
                "syscall",
                inout("rax") number,
                in("rdi") 1_usize, in("rsi") second, in("rdx") third, in("r10") 0_usize,
                out("rcx") _, out("r11") _,
            );
        }
        number
    }
}

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
mod stdout_pipe {
    pub fn enlarge() {}

    pub fn lend(_text: &'static [u8]) -> Option<usize> {
        None
    }
}

//! Compiles rules about system calls into a seccomp filter, and installs it. See seccomp(2).
//!
//! The filter is classic BPF, with one register. Each rule becomes a block that ends in a return:
//!
//! ```text
//! load the call's number;  if it is not this rule's, jump over the block
//!     load an argument;  mask it;  if it matches, return that exception's action
//!     return the rule's usual action
//! ```

use std::ffi::{c_int, c_long};
use std::io;
use std::os::fd::{FromRawFd, OwnedFd};

use super::calls::{self, syscall};
use super::errno::ENOSYS;
use crate::support::process::platform::sys::retry;

// The offsets of the fields of `struct seccomp_data`. The low half of an argument comes first.
const NUMBER: u32 = 0;
const ARCHITECTURE: u32 = 4;
const ARGUMENTS: u32 = 16;

// The operations.
const LOAD: u16 = 0x20;
const AND: u16 = 0x54;
const JUMP_IF_EQUAL: u16 = 0x15;
const JUMP_IF_AT_LEAST: u16 = 0x35;
const RETURN: u16 = 0x06;

#[derive(Clone, Copy)]
pub enum Action {
    Allow,
    /// The call fails with this `errno`.
    Fail(c_int),
    /// The call does nothing, and succeeds.
    Ignore,
    /// The program waits until the supervisor has decided.
    Supervise,
}

/// A test of an argument. It sees the low 32 bits, which is all that the kernel takes of an `int`.
#[derive(Clone, Copy)]
pub struct Test {
    argument: u32,
    mask: u32,
    value: u32,
    wants_equal: bool,
}

pub struct Rule {
    pub call: c_long,
    /// The first that matches decides.
    pub exceptions: Vec<(Test, Action)>,
    pub usually: Action,
}

/// C's `struct sock_filter`. A jump counts the instructions that it skips.
#[repr(C)]
struct Instruction {
    operation: u16,
    skip_if_true: u8,
    skip_if_false: u8,
    operand: u32,
}

/// C's `struct sock_fprog`.
#[repr(C)]
struct FilterHeader {
    length: u16,
    instructions: *const Instruction,
}

pub struct Filter {
    instructions: Vec<Instruction>,
}

impl Test {
    pub fn equals(argument: u32, value: u32) -> Test {
        Test::masked(argument, u32::MAX, value)
    }

    pub fn differs(argument: u32, value: u32) -> Test {
        Test { wants_equal: false, ..Test::equals(argument, value) }
    }

    /// Whether the bits in `mask` are those of `value`.
    pub fn masked(argument: u32, mask: u32, value: u32) -> Test {
        Test { argument, mask, value, wants_equal: true }
    }
}

impl Filter {
    /// A call that has no rule is allowed if its number is below `first_unknown`. Any other does not
    /// exist, and neither does a call for another architecture, whose numbers mean other calls.
    pub fn compile(architecture: u32, rules: &[Rule], first_unknown: c_long) -> Filter {
        let mut instructions = vec![
            plain(LOAD, ARCHITECTURE),
            jump(JUMP_IF_EQUAL, architecture, 1, 0),
            give(Action::Fail(ENOSYS)),
            plain(LOAD, NUMBER),
        ];
        for rule in rules.iter().filter(|rule| rule.call != calls::ABSENT) {
            let block = block_for(rule);
            instructions.push(jump(JUMP_IF_EQUAL, rule.call as u32, 0, block.len() as u8));
            instructions.extend(block);
        }
        instructions.push(jump(JUMP_IF_AT_LEAST, first_unknown as u32, 0, 1));
        instructions.push(give(Action::Fail(ENOSYS)));
        instructions.push(give(Action::Allow));
        Filter { instructions }
    }

    /// Binds the calling thread, and all that it starts. The supervised calls arrive at the
    /// descriptor that is returned.
    pub fn install(&self) -> io::Result<OwnedFd> {
        const SET_MODE_FILTER: c_long = 1;
        /// Before Linux 5.16, a filter would also turn on a mitigation that slows the program down.
        const SPEC_ALLOW: c_long = 1 << 2;
        const NEW_LISTENER: c_long = 1 << 3;
        let header = FilterHeader {
            length: self.instructions.len() as u16,
            instructions: self.instructions.as_ptr(),
        };
        let flags = SPEC_ALLOW | NEW_LISTENER;
        // SAFETY: the header points to as many instructions as it says.
        let listener =
            retry(|| unsafe { syscall(calls::SECCOMP, SET_MODE_FILTER, flags, &header) })?;
        // SAFETY: the descriptor is new, and nothing else owns it.
        Ok(unsafe { OwnedFd::from_raw_fd(listener as c_int) })
    }
}

fn block_for(rule: &Rule) -> Vec<Instruction> {
    let mut block = Vec::new();
    for &(test, action) in &rule.exceptions {
        block.push(plain(LOAD, ARGUMENTS + 8 * test.argument));
        block.push(plain(AND, test.mask));
        if test.wants_equal {
            block.push(jump(JUMP_IF_EQUAL, test.value, 0, 1));
        } else {
            block.push(jump(JUMP_IF_EQUAL, test.value, 1, 0));
        }
        block.push(give(action));
    }
    block.push(give(rule.usually));
    block
}

fn plain(operation: u16, operand: u32) -> Instruction {
    jump(operation, operand, 0, 0)
}

fn jump(operation: u16, operand: u32, skip_if_true: u8, skip_if_false: u8) -> Instruction {
    Instruction { operation, skip_if_true, skip_if_false, operand }
}

fn give(action: Action) -> Instruction {
    const RET_ERRNO: u32 = 0x0005_0000;
    const RET_USER_NOTIF: u32 = 0x7fc0_0000;
    const RET_ALLOW: u32 = 0x7fff_0000;
    let value = match action {
        Action::Allow => RET_ALLOW,
        Action::Fail(errno) => RET_ERRNO | errno as u32,
        Action::Ignore => RET_ERRNO,
        Action::Supervise => RET_USER_NOTIF,
    };
    plain(RETURN, value)
}

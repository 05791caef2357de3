//! The error numbers that the sandbox gives or tells apart. They are the same on x86-64 and ARM64.

use std::ffi::c_int;

pub const EPERM: c_int = 1;
pub const ESRCH: c_int = 3;
pub const ENOMEM: c_int = 12;
pub const EACCES: c_int = 13;
pub const EBUSY: c_int = 16;
pub const ENOTTY: c_int = 25;
pub const ENOSYS: c_int = 38;
pub const EOPNOTSUPP: c_int = 95;

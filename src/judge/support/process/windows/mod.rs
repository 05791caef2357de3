//! Windows, where each run is a job object, with a thread to monitor it and one to read each pipe.

mod child;
mod console;
mod foreground;
mod job_object;
mod monitor;
mod win32;

use std::fs::{self, File};
use std::io;
use std::os::windows::io::FromRawHandle;
use std::path::{Path, PathBuf};
use std::ptr;

pub use child::{Child, Control, Slot};
pub use console::{detach, end_as_interrupted, prepare_terminal, terminal_size};
pub use foreground::{set_stack, without_keyboard_interrupts};

use super::{Exit, LinkerDriver, Pipe};
use crate::support::limits::Size;

pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";
pub const HAS_FIFOS: bool = false;
pub const NULL_DEVICE: &str = "NUL";
/// `python3` is often only a stub that opens the Microsoft Store.
pub const PYTHON: &str = "python";
/// MinGW has no sanitizer libraries, and trapping needs none.
pub const SANITIZERS: &str = "-fsanitize=undefined -fsanitize-undefined-trap-on-error";
/// How a program ends when the judge stops it.
pub const STOPPED: Exit = Exit::Code(job_object::STOPPED_STATUS as i32);

/// Windows needs no host process, so this only owns the scratch folder.
pub struct Host {
    scratch: PathBuf,
}

impl Host {
    /// # Safety
    ///
    /// Nothing is required here. The function is `unsafe` because it forks on Unix.
    pub unsafe fn start(scratch: &Path) -> io::Result<Host> {
        console::catch_interrupts();
        Ok(Host { scratch: scratch.to_path_buf() })
    }

    pub fn new_slot(&self) -> io::Result<Slot> {
        Ok(Slot)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.scratch);
    }
}

/// A claim on a core. It does nothing, since programs are not held on a core on Windows.
pub struct Core;

impl Core {
    pub fn claim() -> Core {
        Core
    }
}

pub fn reason_it_cannot_confine() -> Option<String> {
    Some("the sandbox needs Linux, which WSL 2 provides".to_string())
}

pub fn remove_folder(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder)
}

/// Makes a pipe with a large buffer.
pub fn large_pipe() -> io::Result<Pipe> {
    const BUFFER_SIZE: u32 = 1 << 20;
    let mut reader = ptr::null_mut();
    let mut writer = ptr::null_mut();
    // SAFETY: both pointers are to live handles.
    win32::check(unsafe { win32::CreatePipe(&mut reader, &mut writer, ptr::null(), BUFFER_SIZE) })?;
    // SAFETY: the handles are new, and nothing else owns them.
    unsafe {
        Ok(Pipe { reader: File::from_raw_handle(reader), writer: File::from_raw_handle(writer) })
    }
}

/// Whether an error means that the machine has run out of something, such as memory.
pub fn is_shortage(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::OutOfMemory
}

/// Windows cannot safely tell whether a pipe holds bytes: `PeekNamedPipe` blocks for as long as
/// another process is waiting to read the pipe. So `false` does not mean that the pipe has room,
/// and the referee of an interactive run does not ask here.
pub fn has_unread_bytes(_reader: &File) -> bool {
    false
}

/// A plain folder will do, since the temporary folder that holds it is the user's own.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir(path)
}

/// Finds the program that `path` names, with or without its suffix.
pub fn executable_at(path: &Path) -> Option<PathBuf> {
    const SUFFIXES: [&str; 4] = [".exe", ".com", ".bat", ".cmd"];
    let path: PathBuf = path.components().collect();
    for suffix in SUFFIXES {
        let mut candidate = path.clone().into_os_string();
        candidate.push(suffix);
        if is_file_or_link(Path::new(&candidate)) {
            return Some(candidate.into());
        }
    }
    let name = path.to_string_lossy().to_lowercase();
    // `g++ -o a.out` is a habit from Unix, and Windows runs the result all the same.
    let has_suffix = SUFFIXES.iter().any(|suffix| name.ends_with(suffix)) || name.ends_with(".out");
    if has_suffix && is_file_or_link(&path) {
        return Some(path);
    }
    None
}

/// `Path::is_file` will not do, since it cannot follow the alias of a program from the Store.
fn is_file_or_link(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|metadata| !metadata.is_dir())
}

/// The user's `rustc` is taken to use the same linker as the one that built the judge.
pub fn stack_linker_argument(stack: Size, driver: LinkerDriver) -> Option<String> {
    const LARGEST_STACK: Size = Size::from_mib(1024);
    let bytes = stack.min(LARGEST_STACK).0;
    if driver == LinkerDriver::Rustc && cfg!(target_env = "msvc") {
        Some(format!("/STACK:{bytes}"))
    } else {
        Some(format!("-Wl,--stack,{bytes}"))
    }
}

/// Names the exception that ended a program.
pub fn describe_crash(code: i32) -> String {
    let description = match code as u32 {
        0xc000_0005 => "access violation",
        0xc000_001d => "illegal instruction",
        0xc000_0094 => "division by zero",
        0xc000_0095 => "integer overflow",
        0xc000_00fd => "stack overflow",
        0xc000_0135 => "a DLL is missing",
        0xc000_0374 => "heap corruption",
        0xc000_0409 => "aborted",
        _ => "exception",
    };
    format!("{description} ({code:#010X})")
}

pub fn create_fifo(_path: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

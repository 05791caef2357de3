//! Messages over a Unix socket: a length, that many bytes, and up to three open files.

use std::ffi::{c_int, c_void};
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::size_of;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::ptr;

use super::os::{ControlLength, SOL_SOCKET};
use super::sys::retry;

const MOST_FILES: usize = 3;
const SCM_RIGHTS: c_int = 1;
const CONTROL_HEADER: usize = size_of::<ControlLength>() + 2 * size_of::<c_int>();

/// `struct msghdr`.
#[repr(C)]
struct Header {
    address: *mut c_void,
    address_length: u32,
    slices: *mut c_void,
    slice_count: ControlLength,
    control: *mut Control,
    control_length: ControlLength,
    flags: c_int,
}

/// `struct cmsghdr` with its data.
#[repr(C)]
#[derive(Default)]
struct Control {
    length: ControlLength,
    level: c_int,
    kind: c_int,
    files: [c_int; MOST_FILES],
}

extern "C" {
    fn sendmsg(socket: c_int, header: *const Header, flags: c_int) -> isize;
    fn recvmsg(socket: c_int, header: *mut Header, flags: c_int) -> isize;
}

impl Header {
    /// `slice` is an `IoSlice` or an `IoSliceMut`, which std promises to lay out as a `struct iovec`.
    fn new<S>(slice: &mut S, control: &mut Control, control_length: usize) -> Header {
        Header {
            address: ptr::null_mut(),
            address_length: 0,
            slices: (slice as *mut S).cast(),
            slice_count: 1,
            control: if control_length == 0 { ptr::null_mut() } else { control },
            control_length: control_length as ControlLength,
            flags: 0,
        }
    }
}

pub fn send(mut socket: &UnixStream, bytes: &[u8], files: &[BorrowedFd]) -> io::Result<()> {
    let framed = [&(bytes.len() as u32).to_ne_bytes(), bytes].concat();
    let length =
        if files.is_empty() { 0 } else { CONTROL_HEADER + files.len() * size_of::<c_int>() };
    let mut control = Control {
        length: length as ControlLength,
        level: SOL_SOCKET,
        kind: SCM_RIGHTS,
        ..Control::default()
    };
    for (index, file) in files.iter().enumerate() {
        control.files[index] = file.as_raw_fd();
    }
    let mut slice = IoSlice::new(&framed);
    let header = Header::new(&mut slice, &mut control, length);
    // SAFETY: the header points to `slice` and `control`, which outlive the call.
    let sent = retry(|| unsafe { sendmsg(socket.as_raw_fd(), &header, 0) })?;
    socket.write_all(&framed[sent as usize..])
}

/// Fails when the other side has closed the socket.
pub fn receive(mut socket: &UnixStream) -> io::Result<(Vec<u8>, Vec<OwnedFd>)> {
    let mut length = [0; 4];
    let mut control = Control::default();
    let mut slice = IoSliceMut::new(&mut length);
    let mut header = Header::new(&mut slice, &mut control, size_of::<Control>());
    // SAFETY: the header points to `slice` and `control`, which outlive the call, with their sizes.
    let received = retry(|| unsafe { recvmsg(socket.as_raw_fd(), &mut header, 0) })?;
    let count =
        (control.length as u64 as usize).saturating_sub(CONTROL_HEADER) / size_of::<c_int>();
    // SAFETY: the kernel has just opened these descriptors for us, and nothing else owns them.
    let files =
        control.files.iter().take(count).map(|&fd| unsafe { OwnedFd::from_raw_fd(fd) }).collect();
    socket.read_exact(&mut length[received as usize..])?;
    let mut bytes = vec![0; u32::from_ne_bytes(length) as usize];
    socket.read_exact(&mut bytes)?;
    Ok((bytes, files))
}

//! Packets over a Unix socket: a length, that many bytes, and up to three open files.
//!
//! The files travel as a control message, for which std has no stable interface.

use std::ffi::{c_int, c_void};
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::size_of;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::ptr;

use super::os::{ControlLength, SOL_SOCKET};
use super::sys::retry;

/// A program's stdin, stdout and stderr.
const MOST_FILES: usize = 3;
/// The kind of control message that carries open files.
const SCM_RIGHTS: c_int = 1;
/// The size of a [`ControlMessage`] without its files.
const CONTROL_HEADER_SIZE: usize = size_of::<ControlLength>() + 2 * size_of::<c_int>();

extern "C" {
    fn sendmsg(socket: c_int, header: *const MessageHeader, flags: c_int) -> isize;
    fn recvmsg(socket: c_int, header: *mut MessageHeader, flags: c_int) -> isize;
}

pub struct Packet {
    pub bytes: Vec<u8>,
    pub files: Vec<OwnedFd>,
}

pub fn send(mut socket: &UnixStream, bytes: &[u8], files: &[BorrowedFd]) -> io::Result<()> {
    let length = (bytes.len() as u32).to_ne_bytes();
    let framed = [&length, bytes].concat();
    let mut slice = IoSlice::new(&framed);
    let mut control = ControlMessage::carrying(files);
    let mut header = MessageHeader::for_slice(&mut slice);
    if !files.is_empty() {
        header.control_length = control.length;
        header.control = &mut control;
    }
    // SAFETY: the header points to `slice` and `control`, which outlive the call.
    let sent = retry(|| unsafe { sendmsg(socket.as_raw_fd(), &header, 0) })?;
    // The files have gone with the first byte, so any other bytes can be written as usual.
    socket.write_all(&framed[sent as usize..])
}

/// Waits for a packet. It fails when the other side has closed the socket.
pub fn receive(mut socket: &UnixStream) -> io::Result<Packet> {
    let mut length = [0; size_of::<u32>()];
    let mut slice = IoSliceMut::new(&mut length);
    let mut control = ControlMessage::default();
    let mut header = MessageHeader::for_slice(&mut slice);
    header.control = &mut control;
    header.control_length = size_of::<ControlMessage>() as ControlLength;
    // SAFETY: the header points to `slice` and `control`, which outlive the call, with their sizes.
    let received = retry(|| unsafe { recvmsg(socket.as_raw_fd(), &mut header, 0) })?;

    let mut files = Vec::new();
    for &descriptor in control.files.iter().take(control.file_count()) {
        // SAFETY: the kernel has just opened the descriptor, and nothing else owns it.
        files.push(unsafe { OwnedFd::from_raw_fd(descriptor) });
    }
    socket.read_exact(&mut length[received as usize..])?;
    let mut bytes = vec![0; u32::from_ne_bytes(length) as usize];
    socket.read_exact(&mut bytes)?;
    Ok(Packet { bytes, files })
}

/// C's `struct msghdr`.
#[repr(C)]
struct MessageHeader {
    address: *mut c_void,
    address_length: u32,
    slices: *mut c_void,
    slice_count: ControlLength,
    control: *mut ControlMessage,
    control_length: ControlLength,
    flags: c_int,
}

impl MessageHeader {
    /// A header with no control message. `slice` is an `IoSlice` or an `IoSliceMut`, which std
    /// promises to lay out as C's `struct iovec`.
    fn for_slice<S>(slice: &mut S) -> MessageHeader {
        MessageHeader {
            address: ptr::null_mut(),
            address_length: 0,
            slices: (slice as *mut S).cast(),
            slice_count: 1,
            control: ptr::null_mut(),
            control_length: 0,
            flags: 0,
        }
    }
}

/// C's `struct cmsghdr`, followed by its data.
#[repr(C)]
#[derive(Default)]
struct ControlMessage {
    /// The size of the header and of the files that are in use.
    length: ControlLength,
    level: c_int,
    kind: c_int,
    files: [c_int; MOST_FILES],
}

impl ControlMessage {
    fn carrying(files: &[BorrowedFd]) -> ControlMessage {
        let length = CONTROL_HEADER_SIZE + files.len() * size_of::<c_int>();
        let mut control = ControlMessage {
            length: length as ControlLength,
            level: SOL_SOCKET,
            kind: SCM_RIGHTS,
            files: [0; MOST_FILES],
        };
        for (index, file) in files.iter().enumerate() {
            control.files[index] = file.as_raw_fd();
        }
        control
    }

    // `ControlLength` is `usize` on Linux, but not on macOS.
    #[allow(clippy::unnecessary_cast)]
    fn file_count(&self) -> usize {
        (self.length as usize).saturating_sub(CONTROL_HEADER_SIZE) / size_of::<c_int>()
    }
}

use std::fs::{File, Metadata};
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;
use std::process::Command;

use serialport::{SerialPort, SerialPortBuilder, TTYPort};

use super::PseudoTerminal;

/// A standard stream as a file of its own, without the stream's lock and buffer.
pub fn file_of(stream: impl AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

/// Gives a file the owner of another, as far as this user may.
pub(crate) fn keep_owner(file: &File, old: &Metadata) {
    // Only root may give a file away.
    let _ = fchown(file, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(file, None, Some(old.gid())));
}

/// Whether standard output is known to have lost its reader.
pub fn output_is_closed() -> bool {
    let mut output = libc::pollfd {
        fd: libc::STDOUT_FILENO,
        events: libc::POLLOUT,
        revents: 0,
    };
    // SAFETY: `output` is one valid entry.
    unsafe { libc::poll(&raw mut output, 1, 0) };
    output.revents & !libc::POLLOUT != 0
}

/// Whether standard input is a terminal that this process may read.
pub fn has_the_keyboard() -> bool {
    // SAFETY: both calls only read the state of the process.
    unsafe { libc::tcgetpgrp(libc::STDIN_FILENO) == libc::getpgrp() }
}

pub fn is_full_network_queue(error: &io::Error) -> bool {
    error.raw_os_error() == Some(libc::ENOBUFS)
}

/// Runs what sets the signals' handlers, but leaves SIGHUP ignored under `nohup`.
pub(crate) fn respecting_nohup(set_handlers: impl FnOnce()) {
    // SAFETY: no function is installed.
    let ignore = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore() == libc::SIG_IGN;
    set_handlers();
    if was_ignored {
        ignore();
    }
}

/// Makes the program end with the calling thread, even if this process is killed outright.
#[cfg(target_os = "linux")]
pub(crate) fn tie_to_this_thread(command: &mut Command) {
    // SAFETY: `prctl` is a bare system call, which is safe between fork and exec.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn tie_to_this_thread(_: &mut Command) {}

/// Ends a process and all that it has started: Yosys runs ABC, and a compiler its passes.
pub(crate) fn kill_tree(id: u32) {
    // SAFETY: `kill` touches no memory.
    let signal = |number| unsafe { libc::kill(id as libc::pid_t, number) };
    // Once it has stopped, it starts no more.
    signal(libc::SIGSTOP);
    children_of(id).into_iter().for_each(kill_tree);
    signal(libc::SIGKILL);
}

#[cfg(target_os = "linux")]
fn children_of(id: u32) -> Vec<u32> {
    let child = |entry: std::fs::DirEntry| {
        let own: u32 = entry.file_name().to_str()?.parse().ok()?;
        let status = std::fs::read(entry.path().join("stat")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let parent = status.rsplit_once(')')?.1.split_whitespace().nth(1)?;
        (parent.parse() == Ok(id)).then_some(own)
    };
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(child).collect()
}

#[cfg(not(target_os = "linux"))]
fn children_of(id: u32) -> Vec<u32> {
    let listed = Command::new("pgrep").args(["-P", &id.to_string()]).output();
    let listed = listed.map(|it| it.stdout).unwrap_or_default();
    let ids = String::from_utf8_lossy(&listed);
    ids.lines().filter_map(|it| it.parse().ok()).collect()
}

/// A user's command line, in which `{}` stands for the file.
pub fn shell(line: &str, file: &Path) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &line.replace("{}", "\"$1\""), "sh"]);
    shell.arg(file);
    shell
}

/// A word as the shell reads it back.
pub fn quoted(word: &str) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_./:".contains(symbol);
    match word.chars().all(is_plain) {
        true => word.to_owned(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// Opens a serial port for this process alone.
pub fn open_port(builder: SerialPortBuilder) -> serialport::Result<Box<dyn SerialPort>> {
    // The crate's own exclusive mode outlives a killed process on a pseudo-terminal; a lock does not.
    let port = builder.exclusive(false).open_native()?;
    // SAFETY: the descriptor is open for as long as `port` lives.
    if unsafe { libc::flock(port.as_raw_fd(), libc::LOCK_EX | libc::LOCK_NB) } != 0 {
        let kind = serialport::ErrorKind::NoDevice;
        return Err(serialport::Error::new(kind, "it is locked"));
    }
    #[cfg(target_os = "linux")]
    ask_for_low_latency(&port);
    Ok(Box::new(port))
}

/// Linux's FTDI driver then sets the bridge's latency timer to 1 ms, from 16. That needs no privilege.
/// Other ports refuse or ignore it.
#[cfg(target_os = "linux")]
fn ask_for_low_latency(port: &TTYPort) {
    /// The kernel's `serial_struct` begins with the integers type, line, port, irq and flags.
    const FLAGS: usize = 4;
    const ASYNC_LOW_LATENCY: libc::c_int = 1 << 13;
    let mut serial: [libc::c_int; 32] = [0; 32];
    // SAFETY: the buffer is larger than the structure, which has at most 72 bytes.
    unsafe {
        if libc::ioctl(port.as_raw_fd(), libc::TIOCGSERIAL, serial.as_mut_ptr()) == 0 {
            serial[FLAGS] |= ASYNC_LOW_LATENCY;
            libc::ioctl(port.as_raw_fd(), libc::TIOCSSERIAL, serial.as_ptr());
        }
    }
}

/// `None` on a system that has none.
pub fn pseudo_terminal() -> serialport::Result<Option<PseudoTerminal>> {
    let (device_side, host_side) = TTYPort::pair()?;
    Ok(Some(PseudoTerminal {
        device_side: Box::new(device_side),
        host_side: Box::new(host_side),
    }))
}

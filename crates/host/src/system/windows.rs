//! `unix.rs` says what each function is for.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal};
use std::os::windows::io::AsHandle;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;

use serialport::{SerialPort, SerialPortBuilder};

use super::PseudoTerminal;

pub fn file_of(stream: impl AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

pub(crate) fn keep_owner(_: &File, _: &Metadata) {}

pub fn output_is_closed() -> bool {
    false
}

pub fn has_the_keyboard() -> bool {
    io::stdin().is_terminal()
}

pub fn is_full_network_queue(error: &io::Error) -> bool {
    const WSAENOBUFS: i32 = 10055;
    error.raw_os_error() == Some(WSAENOBUFS)
}

pub(crate) fn respecting_nohup(set_handlers: impl FnOnce()) {
    set_handlers();
}

pub(crate) fn tie_to_this_thread(_: &mut Command) {}

pub(crate) fn kill_tree(id: u32) {
    let words = ["/T", "/F", "/PID", &id.to_string()];
    let _ = Command::new("taskkill").args(words).output();
}

pub fn shell(line: &str, file: &Path) -> Command {
    let line = line.replace("{}", "\"%BLINKEN_FILE%\"");
    let mut shell = Command::new("cmd");
    // With /S, cmd takes off the outer quotes and leaves the rest as typed.
    shell.args(["/S", "/C"]).raw_arg(format!("\"{line}\""));
    shell.env("BLINKEN_FILE", file);
    shell
}

/// For PowerShell.
pub fn quoted(word: &str) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_./:\\".contains(symbol);
    match word.chars().all(is_plain) {
        true => word.to_owned(),
        false => format!("'{}'", word.replace('\'', "''")),
    }
}

pub fn open_port(builder: SerialPortBuilder) -> serialport::Result<Box<dyn SerialPort>> {
    builder.open()
}

pub fn pseudo_terminal() -> serialport::Result<Option<PseudoTerminal>> {
    Ok(None)
}

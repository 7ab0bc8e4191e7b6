//! Loading a bitstream with openFPGALoader.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::fpga::boards::{Board, Family};
use crate::host::child::Running;
use crate::host::tools::{self, Tool};

pub const LOADER: Tool = Tool::new("openFPGALoader", "openfpgaloader");

/// An iCE40 board starts from its flash alone, so there every load persists.
pub fn loader_arguments(board: &Board, bitstream: &Path, persist: bool) -> Vec<OsString> {
    let memory = match persist || board.chip.family == Family::Ice40 {
        true => "--write-flash",
        false => "--write-sram",
    };
    let mut arguments: Vec<OsString> = ["--board", board.loader, memory, "--bitstream"]
        .map(OsString::from)
        .into();
    arguments.push(bitstream.into());
    arguments
}

/// Fails unless openFPGALoader is installed and knows the board, which is worth learning before a build.
pub fn check_loader(board: &Board) -> Result<()> {
    let known = tools::run(LOADER.command()?.arg("--list-boards"))?;
    ensure!(
        known.split_whitespace().any(|word| word == board.loader),
        "this openFPGALoader does not know the board {}; version 0.11 and later do",
        board.loader
    );
    Ok(())
}

/// The loader's own progress goes to standard error.
pub fn load(board: &Board, arguments: &[OsString]) -> Result<()> {
    let status = Running::start(LOADER.command()?.args(arguments).stdout(io::stderr()))
        .and_then(Running::status);
    let status = status.context("cannot run openFPGALoader")?;
    ensure!(
        status.success(),
        "openFPGALoader failed ({status}); is the {} plugged in, and may you use its USB device? \
         On Linux that takes openFPGALoader's udev rules and the plugdev group",
        board.title
    );
    Ok(())
}

//! Loading a bitstream with the program that the board's file names.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use blinken_host::child::Running;
use blinken_host::system::System;
use blinken_host::tools;
use blinken_host::tools::Tool;

use crate::boards::{Board, Family, Loader};

pub const OPEN_FPGA_LOADER: Tool = Tool::new("openFPGALoader", "openfpgaloader")
    .on_mac("brew install openfpgaloader")
    .in_cad_suite();
const DFU_UTIL: Tool = Tool::new("dfu-util", "dfu-util")
    .on_mac("brew install dfu-util")
    .in_cad_suite();
const ICESPROG: Tool = Tool::of_cad_suite("icesprog");

impl Loader {
    pub fn tool(&self) -> Tool {
        match self {
            Self::OpenFpgaLoader { .. } => OPEN_FPGA_LOADER,
            Self::DfuUtil { .. } => DFU_UTIL,
            Self::Icesprog => ICESPROG,
        }
    }
}

/// Only openFPGALoader can load a chip without writing the board's flash, and no iCE40 even so.
pub fn loader_arguments(board: &Board, bitstream: &Path, persist: bool) -> Result<Vec<OsString>> {
    let words = match &board.loader {
        Loader::OpenFpgaLoader { board: name, cable } => {
            let mut words = String::new();
            for (flag, name) in [("--board", name), ("--cable", cable)] {
                words.extend(name.iter().map(|name| format!("{flag} {} ", name.word)));
            }
            ensure!(
                !words.is_empty(),
                "{}: loader.board: this key is missing, and `flash` needs it, loader.cable or \
                 loader.program; `openFPGALoader --list-boards` has the names",
                board.file
            );
            match persist || board.chip.family == Family::Ice40 {
                true => words + "--write-flash --bitstream",
                false => words + "--write-sram --bitstream",
            }
        }
        Loader::DfuUtil {
            usb: [vendor, product],
            alt,
        } => {
            format!("--device {vendor:04x}:{product:04x} --alt {alt} --download")
        }
        Loader::Icesprog => String::new(),
    };
    // No folder's name may pass for a flag.
    let bitstream = match bitstream.as_os_str().as_encoded_bytes().starts_with(b"-") {
        true => Path::new(".").join(bitstream),
        false => bitstream.to_owned(),
    };
    let words = words.split_whitespace().map(OsString::from);
    Ok(words.chain([bitstream.into()]).collect())
}

/// Fails unless the loader is installed and knows the board, which is worth learning before a build.
pub fn check_loader(board: &Board) -> Result<()> {
    board.loader.tool().find()?;
    let Loader::OpenFpgaLoader { board, cable } = &board.loader else {
        return Ok(());
    };
    for (list, name) in [("--list-boards", board), ("--list-cables", cable)] {
        let Some(name) = name else { continue };
        let known = tools::run(OPEN_FPGA_LOADER.command()?.arg(list))?;
        let remedy = match &*name.word {
            "tangnano20k" => "version 0.11 and later do",
            _ => "a later version may",
        };
        ensure!(
            known.split_whitespace().any(|word| word == name.word),
            "{}: `openFPGALoader {list}` does not have {}; {remedy}",
            name.place,
            name.word
        );
    }
    Ok(())
}

/// The loader's own progress goes to standard error.
pub fn load(board: &Board, arguments: &[OsString]) -> Result<()> {
    let (mut command, program) = (board.loader.tool().command()?, board.loader.tool().program);
    command.args(arguments);
    let run = move || {
        let (running, mut reader) = Running::with_one_pipe(command)?;
        let (mut said, mut chunk) = (Vec::new(), [0; 1024]);
        while let length @ 1.. = reader.read(&mut chunk)? {
            let _ = io::stderr().write_all(&chunk[..length]);
            said.extend_from_slice(&chunk[..length]);
        }
        io::Result::Ok((running.status()?, said))
    };
    let (status, said) = run().with_context(|| format!("cannot run {program}"))?;
    let cause = match failure_in(&String::from_utf8_lossy(&said)) {
        _ if !status.success() => status.to_string(),
        Some(line) => format!("it said {line:?}"),
        None => return Ok(()),
    };
    let state = match board.loader {
        Loader::DfuUtil { .. } => "plugged in and in its boot loader",
        _ => "plugged in",
    };
    bail!(
        "{program} failed ({cause}); is the {} {state}, and may you use its USB device? {}",
        board.title,
        System::THIS.usb_permission()
    )
}

/// openFPGALoader's drivers for the iCE40 and for Gowin print such a line and then return as if all were well.
fn failure_in(said: &str) -> Option<&str> {
    said.split(['\n', '\r']).map(str::trim).find(|line| {
        let mut words = line.split(|it: char| !it.is_ascii_alphanumeric());
        line.starts_with("Error") || words.any(|word| word == "FAIL" || word == "Fail")
    })
}

#[test]
fn only_the_loaders_own_words_for_failure_count() {
    let fine = "cmsisDAP v2: try USB bulk init but failed\nParse file DONE\n\
                Loading: [====] 100.00%\rDone\nCRC check: Success\n";
    assert_eq!(failure_in(fine), None);
    for line in ["CRC check : FAIL", "Wait for CDONE Fail", "Error: no flash"] {
        assert_eq!(failure_in(&format!("{fine}{line}\nDONE\n")), Some(line));
    }
}

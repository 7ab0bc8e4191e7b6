//! Reading a board's file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use blinken_host::text::decoded;

use super::bridges::{BRIDGES, Bridge};
use super::chips::{CHIPS, Family};
use super::entries::{Document, Entry};
use super::pins::Wiring;
use super::{Board, Loader, Oscillator, Pins, Stated};

/// The latest. It adds to format 1, and changes the meaning of no key.
const FORMAT: u32 = 2;
const LARGEST_BYTES: u64 = 1 << 16;

pub fn read(path: &Path) -> Result<Board> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    File::open(path)
        .and_then(|file| {
            decoded(file)
                .take(LARGEST_BYTES + 1)
                .read_to_end(&mut bytes)
        })
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(
        bytes.len() as u64 <= LARGEST_BYTES,
        "{name}: a board's file has at most {LARGEST_BYTES} bytes"
    );
    // Text copied from a web page has no-break spaces.
    let text = String::from_utf8_lossy(&bytes).replace('\u{a0}', " ");
    parse(&name, &text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn parse(file: &str, text: &str) -> Result<Board> {
    let document = Document::parse(file, text)?;
    // A later format may have keys that this one lacks, so its number is the better complaint.
    let format = document.root().need("format")?;
    let version = format.number(0..=u32::MAX)?;
    if !(1..=FORMAT).contains(&version) {
        return Err(format.fault(format!("this blinken reads only formats 1 and {FORMAT}")));
    }
    let root = document.root().with_keys(&[
        "format",
        "name",
        "title",
        "fpga",
        "oscillator",
        "serial",
        "loader",
        "pins",
        "ethernet",
        "other_revision",
    ])?;
    let name = root.need("name")?.word("-_.")?.word;
    let title = root.optional("title", |it| it.line_of_text())?;

    let fpga = root.need("fpga")?;
    let chip = fpga.need("chip")?.one_of(CHIPS, |chip| chip.part)?;
    let (package, speed) = package(fpga, chip.family)?;

    let oscillator = Oscillator::read(root.need("oscillator")?, &chip)?;
    let serial = root.optional("serial", bridge)?;
    let wiring = Wiring {
        family: chip.family,
        has_clock: !oscillator.is_internal,
        has_serial: serial.is_some(),
    };
    Ok(Board {
        title: title.unwrap_or_else(|| name.clone()),
        name,
        chip,
        package,
        speed,
        oscillator,
        bridge: serial,
        loader: root
            .optional("loader", Loader::read)?
            .unwrap_or(Loader::UNNAMED),
        other_revision: root.optional("other_revision", revision)?,
        pins: Pins::read(root.need("pins")?, root.get("ethernet"), wiring)?,
        file: file.to_owned(),
        text: text.to_owned(),
    })
}

/// The package in the letter case that nextpnr wants, and the speed grade.
fn package(fpga: Entry, family: Family) -> Result<(Stated, Option<u32>)> {
    let (keys, symbols): (&[_], _) = match family {
        Family::Ice40 => (&["chip", "package"], ""),
        Family::Ecp5 => (&["chip", "package", "speed"], ""),
        Family::Gowin { .. } => (&["chip", "part"], "-/"),
    };
    let fpga = fpga.with_keys(keys)?;
    let mut package = fpga.need(keys[1])?.word(symbols)?;
    match family {
        Family::Ice40 => package.word.make_ascii_lowercase(),
        _ => package.word.make_ascii_uppercase(),
    }
    let speed = (family == Family::Ecp5).then(|| fpga.need("speed")?.number(6..=8));
    Ok((package, speed.transpose()?))
}

fn revision(table: Entry) -> Result<(Bridge, Loader)> {
    let table = table.with_keys(&["bridge", "loader"])?;
    let bridge = table.need("bridge")?.one_of(BRIDGES, |it| it.name)?;
    Ok((bridge, Loader::read(table.need("loader")?)?))
}

fn bridge(serial: Entry) -> Result<Bridge> {
    let serial = serial.with_keys(&["bridge", "fastest_baud"])?;
    let known = serial.optional("bridge", |it| it.one_of(BRIDGES, |bridge| bridge.name));
    let Some(mut bridge) = known
        .map_err(|fault| anyhow::anyhow!("{fault}; for another, give only serial.fastest_baud"))?
    else {
        let fastest = serial.need("fastest_baud")?.number(1200..=u32::MAX)?;
        return Ok(Bridge::rated(fastest));
    };
    if let Some(lower) = serial.get("fastest_baud") {
        bridge.fastest_baud = lower.number(1200..=bridge.fastest_baud)?;
    }
    Ok(bridge)
}

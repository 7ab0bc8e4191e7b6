//! Boards. Each is a TOML file, built in or a user's own; `docs/boards.md` lists the keys.

mod bridges;
mod chips;
mod constraints;
mod entries;
mod file;
mod loader;
mod oscillator;
mod phy;
mod pins;
mod standards;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
pub use bridges::{Bridge, plugged_in_port};
pub use chips::{Chip, Family, Resources};
pub use constraints::Uses;
pub use loader::Loader;
pub use oscillator::Oscillator;
pub use phy::Phy;
pub use pins::{Pin, Pins};
use serialport::SerialPortInfo;

#[derive(Clone, Debug)]
pub struct Board {
    /// Safe in a file's name and in a Yosys script.
    pub name: String,
    /// One line of any text.
    pub title: String,
    pub chip: Chip,
    /// The package, or a Gowin chip's whole part number.
    pub package: Stated,
    /// An ECP5's speed grade.
    pub speed: Option<u32>,
    pub oscillator: Oscillator,
    pub pins: Pins,
    /// `None` if the board has no serial port.
    pub bridge: Option<Bridge>,
    pub loader: Loader,
    /// Those of another revision of the board, which takes the same bitstream.
    pub other_revision: Option<(Bridge, Loader)>,
    /// The file's name, and all that it says.
    pub file: String,
    pub text: String,
}

/// A word of a board's file that only a tool can check.
#[derive(Clone, Debug, Default)]
pub struct Stated {
    pub word: String,
    /// The file, the line and the key.
    pub place: String,
}

macro_rules! builtin {
    ($($name:literal)+) => {
        [$((concat!($name, ".toml"), include_str!(concat!("builtin/", $name, ".toml")))),+]
    };
}

pub static BOARDS: LazyLock<[Board; 11]> = LazyLock::new(|| {
    let files = builtin!(
        "icebreaker" "alchitry-cu" "alchitry-cu-v2" "hx8k-breakout" "icestick"
        "ulx3s-85f" "ulx3s-12f" "ecpix5-85f" "colorlight-i9" "tangnano9k" "tangnano20k"
    );
    files.map(|(name, text)| file::parse(name, text).expect("a built-in board is sound"))
});

impl Board {
    /// A built-in board by its name, or else a board's file.
    pub fn find(wanted: impl AsRef<Path>) -> Result<Self> {
        let path = wanted.as_ref();
        let is_named = |board: &&Self| path.as_os_str().eq_ignore_ascii_case(&board.name);
        if let Some(board) = BOARDS.iter().find(is_named) {
            return Ok(board.clone());
        }
        let names: Vec<_> = BOARDS.iter().map(|board| &*board.name).collect();
        ensure!(
            path.exists() || path.extension().is_some(),
            "there is no such board; give a board's TOML file, or one of {}",
            names.join(", ")
        );
        file::read(path)
    }

    /// Any FPGA with room to spare, whose `clk` already has the design's rate.
    pub fn generic(mhz: f64) -> Self {
        Self {
            name: "generic".to_owned(),
            title: "FPGA of any maker".to_owned(),
            chip: chips::ANY,
            package: Stated::default(),
            speed: None,
            oscillator: Oscillator {
                mhz,
                is_internal: false,
            },
            pins: Pins::unplaced(),
            bridge: Some(Bridge::rated(u32::MAX)),
            loader: Loader::UNNAMED,
            other_revision: None,
            file: "generic".to_owned(),
            text: String::new(),
        }
    }

    /// Also true of an unchanged export. The tools are known to take these.
    pub fn is_built_in(&self) -> bool {
        BOARDS.iter().any(|it| it.text == self.text)
    }

    /// Its other revision, if only that one's bridge is among the ports.
    #[must_use]
    pub fn as_plugged_in(&self, ports: &[SerialPortInfo]) -> Self {
        let is_there = |bridge: &Bridge| ports.iter().any(|port| bridge.has(port));
        let mut board = self.clone();
        if let Some((bridge, loader)) = board.other_revision.take()
            && is_there(&bridge)
            && !self.bridge.as_ref().is_some_and(is_there)
        {
            (board.bridge, board.loader) = (Some(bridge), loader);
        }
        board
    }

    pub fn leds(&self) -> usize {
        self.pins.leds.len()
    }

    /// A bit for each LED.
    pub fn lit_when_low(&self) -> u8 {
        let leds = self.pins.leds.iter().rev();
        leds.fold(0, |bits, led| bits << 1 | u8::from(led.active_low))
    }

    pub fn pressed_when_low(&self) -> bool {
        self.pins.button.as_ref().is_some_and(|it| it.active_low)
    }

    /// Where the file states the pin or the package that a tool complains of.
    pub fn blame(&self, complaint: &str) -> Option<&str> {
        // Only Gowin's nextpnr leaves out the quotes, and other numbers in a complaint are no pins.
        let names = |it: &&Stated| {
            complaint.contains(&format!("'{}'", it.word))
                || complaint.contains(&format!("Pin {} ", it.word))
        };
        let is_of_package = |it: &&Stated| complaint.contains(&it.word);
        let mut pins = self.pins.all().map(|pin| &pin.site);
        let package = || Some(&self.package).filter(is_of_package);
        Some(&pins.find(names).or_else(package)?.place)
    }
}

//! The flags that put a design on a board.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use blinken_command::baud_rates;
use blinken_fpga::boards::{BOARDS, Board};
use blinken_fpga::{Options, Show};
use blinken_link::ethernet::Address;
use clap::ValueHint;
use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};

const GENERIC: &str = "generic";

fn megahertz(text: &str) -> Result<f64> {
    let mhz: f64 = text
        .parse()
        .context("a clock is a number of MHz, such as 24 or 50.25")?;
    ensure!(
        (0.1..=400.0).contains(&mhz),
        "a clock is from 0.1 to 400 MHz"
    );
    Ok(mhz)
}

/// A parser that takes any text, and suggests the built-in boards to help and completion.
#[derive(Clone)]
struct Suggesting<Parser>(Parser);

impl<Parser: TypedValueParser> TypedValueParser for Suggesting<Parser> {
    type Value = Parser::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        self.0.parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = BOARDS.iter().map(|board| board.name.as_str());
        Some(Box::new(names.map(PossibleValue::new)))
    }
}

/// Reads a board's name or file. `generic` is `None`.
pub fn board_or_generic() -> impl TypedValueParser<Value = Option<Board>> {
    Suggesting(OsStringValueParser::new().try_map(|text| {
        let board = (!text.eq_ignore_ascii_case(GENERIC)).then(|| Board::find(&text));
        board.transpose().map_err(|error| format!("{error:#}"))
    }))
}

pub fn board() -> impl TypedValueParser<Value = Board> {
    board_or_generic().try_map(|board| board.ok_or("it has no pins, so only `emit` takes it"))
}

/// What a board top takes beside its design.
#[derive(clap::Args)]
pub struct TopFlags {
    /// One fixed rate for the serial port [default: 115200, and the fastest when a host asks]
    #[arg(long, value_parser = baud_rates(), requires = "board")]
    baud: Option<u32>,
    /// The design's clock, if not the board's usual one
    #[arg(long, value_name = "MHZ", value_parser = megahertz, requires = "board")]
    clock: Option<f64>,
    /// Add a gigabit Ethernet port with this IPv4 address; anyone on its network can use the board
    #[arg(long, value_name = "ADDRESS", requires = "board")]
    ethernet: Option<Address>,
    /// Show the demo on a monitor, as DVI at 640x480
    #[arg(long, requires = "board")]
    video: bool,
    /// The puzzles or hulls that the board plays with no host
    #[arg(long, value_name = "FILE", requires = "board")]
    demo: Option<PathBuf>,
    /// The SpringScript that the robot runs on the demo's hulls
    #[arg(long, value_name = "FILE", requires = "demo")]
    demo_script: Option<PathBuf>,
}

impl TopFlags {
    pub fn options(&self) -> Options {
        Options {
            clock_mhz: self.clock,
            baud: self.baud,
            ethernet: self.ethernet,
        }
    }

    pub fn show(&self) -> Show {
        Show {
            video: self.video,
            ethernet: self.ethernet.is_some(),
            demo: self.demo.clone(),
            script: self.demo_script.clone(),
        }
    }
}

#[derive(clap::Args)]
pub struct TargetFlags {
    /// A board's TOML file, or a built-in board; `blinken boards` lists what fits where
    #[arg(long, value_parser = board(), value_hint = ValueHint::FilePath)]
    pub board: Board,
    #[command(flatten)]
    pub top: TopFlags,
}

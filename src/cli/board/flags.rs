//! The flags that put a design on a board.

use anyhow::{Context, Result, ensure};

use crate::command::{DEFAULT_BAUD, baud_rates};
use crate::fpga::Options;
use crate::fpga::boards::Board;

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

/// What a board top takes beside its design.
#[derive(clap::Args)]
pub struct TopFlags {
    /// The serial port's rate
    #[arg(long, default_value_t = DEFAULT_BAUD, value_parser = baud_rates(), requires = "board")]
    baud: u32,
    /// The design's clock, if not the board's usual one
    #[arg(long, value_name = "MHZ", value_parser = megahertz, requires = "board")]
    clock: Option<f64>,
}

impl TopFlags {
    pub fn options(&self) -> Options {
        Options {
            clock_mhz: self.clock,
            baud: self.baud,
        }
    }
}

#[derive(clap::Args)]
pub struct TargetFlags {
    /// The board; `blinken boards` lists what fits where
    #[arg(long, ignore_case = true)]
    pub board: Board,
    #[command(flatten)]
    pub top: TopFlags,
}

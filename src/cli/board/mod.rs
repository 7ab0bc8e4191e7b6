//! The commands for hardware, and the flags that they share.

pub mod build;
pub mod doctor;
#[cfg(unix)]
mod drawing;
pub mod flash;
pub mod list;
#[cfg(unix)]
pub mod virtual_board;

use anyhow::{Context, Result, ensure};

use super::emit::Design;
use crate::command::{DEFAULT_BAUD, baud_rates};
use crate::fpga::boards::Board;
use crate::fpga::{BoardDesign, Options, Target};
use crate::sudoku::board::PanelWiring;
use crate::sudoku::command::design_args::DesignArgs;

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
    /// Show the Sudoku grid on a 16x16 WS2812 panel
    #[arg(long, value_name = "WIRING", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "serpentine", requires = "board")]
    panel: Option<PanelWiring>,
}

impl TopFlags {
    pub fn options(&self) -> Options {
        Options {
            clock_mhz: self.clock,
            baud: self.baud,
            panel: self.panel,
        }
    }
}

/// What the flags leave open is the best that fits the board.
pub fn design_on(board: &Board, design: Design, flags: &DesignArgs) -> Result<BoardDesign> {
    match design {
        Design::Sudoku => {
            let size = flags
                .grid
                .fixed_size()?
                .unwrap_or(BoardDesign::usual_size(board));
            BoardDesign::sudoku(
                flags.grid.of_size(size)?,
                flags.core,
                flags.cores.unwrap_or(1),
                board,
            )
        }
        Design::SpringSearch => flags
            .refuse_for("spring-search")
            .map(|()| BoardDesign::SpringSearch),
        Design::Spring => flags.refuse_for("spring").map(|()| BoardDesign::Spring),
    }
}

/// A design on a board.
#[derive(clap::Args)]
struct TargetFlags {
    #[arg(ignore_case = true)]
    design: Design,
    /// The board; `blinken boards` lists what fits where
    #[arg(long, ignore_case = true)]
    board: Board,
    #[command(flatten)]
    top: TopFlags,
    #[command(flatten)]
    sudoku: DesignArgs,
}

impl TargetFlags {
    fn design(&self) -> Result<BoardDesign> {
        design_on(&self.board, self.design, &self.sudoku)
    }

    fn target(&self) -> Result<Target> {
        Target::new(self.design()?, self.board, self.top.options())
    }
}

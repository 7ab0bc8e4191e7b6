//! `blinken emit`

use std::path::Path;

use anyhow::{Context, Result};
use blinken_command::{Bus, Exit, OutputPath};
use blinken_fpga::Target;
use blinken_fpga::boards::Board;
use blinken_host::output_file::OutputFile;
use clap::ValueHint;

use super::board::{TopFlags, board_or_generic};
use super::choice::Choice;

pub const EXAMPLES: &str = "\
Examples:
  blinken emit sudoku -o sudoku_core.v
  blinken emit sudoku --core serial --size 6 --rules x --name small
  blinken emit sudoku --core ring --bus axi-stream
  blinken emit sudoku --core serial --bus wishbone
  blinken emit sudoku --board icebreaker --panel
  blinken emit sudoku --board generic --clock 100
  blinken emit spring";

/// Clap would read a spelt-out `Option<Option<_>>` as a flag whose value may be left out.
type BoardOrGeneric = Option<Board>;

#[derive(clap::Args)]
pub struct Args {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<OutputPath>,
    /// The top module's name, and the prefix of all others [default: DESIGN_core, or blinken on a board]
    #[arg(long, value_name = "MODULE")]
    name: Option<String>,
    /// Give the core this bus's ports in place of its own
    #[arg(long, ignore_case = true, conflicts_with = "board")]
    bus: Option<Bus>,
    /// Emit the whole design, with its serial port, LEDs and PLL, for a board's TOML file or a
    /// built-in board; `generic` has no PLL, and takes the clock that --clock names
    #[arg(long, value_parser = board_or_generic(), value_hint = ValueHint::FilePath)]
    board: Option<BoardOrGeneric>,
    #[command(flatten)]
    top: TopFlags,
}

impl Args {
    pub fn run(self, choice: &Choice) -> Result<Exit> {
        let name = self.name.as_deref();
        let verilog = match self.board {
            Some(board) => {
                let options = self.top.options();
                let board = board
                    .or_else(|| options.clock_mhz.map(Board::generic))
                    .context("--board generic needs --clock MHZ, the rate of its clk port")?;
                let design = choice.on_board(&board, &self.top.show())?;
                Target::new(design, board, options)?.verilog(name)?
            }
            None => {
                let usual = format!("{}_core", choice.design.name().replace('-', "_"));
                let name = name.unwrap_or(&usual);
                match self.bus {
                    None => choice.design.verilog(choice.flags, name)?,
                    Some(bus) => choice.design.on_bus(choice.flags, bus, name)?,
                }
            }
        };
        OutputFile::save(self.output.as_deref().unwrap_or(Path::new("-")), verilog)?;
        Ok(Exit::Positive)
    }
}

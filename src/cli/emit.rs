//! `blinken emit`

use std::path::Path;

use anyhow::Result;

use super::board::TopFlags;
use super::choice::Choice;
use crate::command::{Exit, OutputPath};
use crate::fpga::Target;
use crate::fpga::boards::Board;
use crate::host::output_file::OutputFile;

pub const EXAMPLES: &str = "\
Examples:
  blinken emit sudoku -o sudoku_core.v
  blinken emit sudoku --core serial --size 6 --rules x --name small
  blinken emit sudoku --board icebreaker --panel
  blinken emit spring";

#[derive(clap::Args)]
pub struct Args {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<OutputPath>,
    /// The top module's name, and the prefix of all others [default: DESIGN_core, or blinken on a board]
    #[arg(long, value_name = "MODULE")]
    name: Option<String>,
    /// Emit the whole design for this board, with its serial port, LEDs and PLL
    #[arg(long, ignore_case = true)]
    board: Option<Board>,
    #[command(flatten)]
    top: TopFlags,
}

impl Args {
    pub fn run(self, choice: &Choice) -> Result<Exit> {
        let name = self.name.as_deref();
        let verilog = match self.board {
            Some(board) => {
                Target::new(choice.on_board(&board)?, board, self.top.options())?.verilog(name)?
            }
            None => {
                let usual = format!("{}_core", choice.design.name().replace('-', "_"));
                choice
                    .design
                    .verilog(choice.flags, name.unwrap_or(&usual))?
            }
        };
        OutputFile::save(self.output.as_deref().unwrap_or(Path::new("-")), verilog)?;
        Ok(Exit::Positive)
    }
}

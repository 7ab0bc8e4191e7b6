//! `blinken emit`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::board::{TopFlags, design_on};
use crate::command::Exit;
use crate::fpga::Target;
use crate::fpga::boards::Board;
use crate::host::output_file::OutputFile;
use crate::sudoku::command::design_args::DesignArgs;

pub const EXAMPLES: &str = "\
Examples:
  blinken emit sudoku -o sudoku_core.v
  blinken emit sudoku --core serial --size 6 --rules x
  blinken emit sudoku --board icebreaker --panel
  blinken emit spring";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Design {
    /// The Sudoku solver
    Sudoku,
    /// The SpringScript robot
    Spring,
    /// The search for a shortest SpringScript program
    SpringSearch,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(ignore_case = true)]
    design: Design,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Emit the whole design for this board, with its serial port, LEDs and PLL
    #[arg(long, ignore_case = true)]
    board: Option<Board>,
    #[command(flatten)]
    top: TopFlags,
    #[command(flatten)]
    sudoku: DesignArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let verilog = match (self.design, self.board) {
            (design, Some(board)) => {
                let design = design_on(&board, design, &self.sudoku)?;
                Target::new(design, board, self.top.options())?.verilog()?
            }
            (Design::Sudoku, None) => {
                crate::sudoku::circuit::verilog(&self.sudoku.design()?, "sudoku_core")?
            }
            (Design::SpringSearch, None) => {
                self.sudoku.refuse_for("spring-search")?;
                crate::spring::search::circuit::verilog("spring_search_core")?
            }
            (Design::Spring, None) => {
                self.sudoku.refuse_for("spring")?;
                crate::spring::circuit::verilog("spring_core")?
            }
        };
        match self.output.filter(|path| path != "-") {
            Some(path) => OutputFile::save(&path, verilog)?,
            None => io::stdout().write_all(verilog.as_bytes())?,
        }
        Ok(Exit::Positive)
    }
}

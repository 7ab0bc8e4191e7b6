//! `blinken boards`.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use crate::command::Exit;
use crate::fpga::BoardDesign;
use crate::fpga::boards::{BOARDS, Board};
use crate::sudoku::CoreKind;

/// List the boards, and what fits each
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  blinken boards\n  blinken boards --json")]
pub struct Boards {
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    board: &'static str,
    title: &'static str,
    fpga: &'static str,
    luts: usize,
    brams: usize,
    designs: Vec<Offer>,
}

#[derive(Serialize)]
struct Offer {
    design: &'static str,
    size: Option<usize>,
    core: Option<CoreKind>,
    clock_mhz: u32,
}

impl Row {
    fn of(board: &Board) -> Self {
        let offer = |design: BoardDesign| {
            let sudoku = design.as_sudoku();
            Offer {
                design: design.name(),
                size: sudoku.map(|sudoku| sudoku.geometry.size()),
                core: sudoku.map(|sudoku| sudoku.core),
                clock_mhz: design.default_mhz(board),
            }
        };
        Self {
            board: board.name,
            title: board.title,
            fpga: board.chip.name,
            luts: board.chip.capacity.luts,
            brams: board.chip.capacity.brams,
            designs: BoardDesign::offered(board).into_iter().map(offer).collect(),
        }
    }

    fn text(&self) -> String {
        let offers = self.designs.iter().map(
            |Offer {
                 design,
                 size,
                 core,
                 clock_mhz,
             }| match size.zip(*core) {
                Some((size, core)) => format!("{design} {size}x{size} {core} {clock_mhz} MHz"),
                None => format!("{design} {clock_mhz} MHz"),
            },
        );
        let offers: Vec<_> = offers.collect();
        format!(
            "{:<15} {:<11} {:>6} {:>5}  {}",
            self.board,
            self.fpga,
            self.luts,
            self.brams,
            offers.join(", ")
        )
    }
}

impl Boards {
    pub fn run(self) -> Result<Exit> {
        let mut out = io::stdout();
        if !self.json {
            writeln!(
                out,
                "{:<15} {:<11} {:>6} {:>5}  designs",
                "board", "FPGA", "LUT4", "BRAM"
            )?;
        }
        for row in BOARDS.iter().map(Row::of) {
            let text = if self.json {
                serde_json::to_string(&row)?
            } else {
                row.text()
            };
            writeln!(out, "{text}")?;
        }
        Ok(Exit::Positive)
    }
}

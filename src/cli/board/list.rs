//! `blinken boards`.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::cli::choice::Designs;
use crate::command::Exit;
use crate::fpga::BoardDesign;
use crate::fpga::boards::{BOARDS, Board};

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
    #[serde(flatten)]
    variant: Map<String, Value>,
    clock_mhz: u32,
    #[serde(skip)]
    text: String,
}

impl Offer {
    fn of(design: BoardDesign) -> Self {
        let (brief, fields) = design
            .variant
            .map(|it| (it.brief + " ", it.fields))
            .unwrap_or_default();
        // Every offer has these fields, so that a script need not ask.
        let mut variant =
            Map::from_iter(["size", "core"].map(|name| (name.to_owned(), Value::Null)));
        variant.extend(fields);
        Self {
            design: design.name,
            variant,
            clock_mhz: design.default_mhz,
            text: format!("{} {brief}{} MHz", design.name, design.default_mhz),
        }
    }
}

impl Row {
    fn of(board: &Board, designs: Designs) -> Result<Self> {
        let mut offered = Vec::new();
        for design in designs {
            offered.extend(design.offered(board)?);
        }
        offered.retain(|design| design.fits(board));
        Ok(Self {
            board: board.name,
            title: board.title,
            fpga: board.chip.name,
            luts: board.chip.capacity.luts,
            brams: board.chip.capacity.brams,
            designs: offered.into_iter().map(Offer::of).collect(),
        })
    }

    fn text(&self) -> String {
        let offers: Vec<_> = self.designs.iter().map(|offer| &*offer.text).collect();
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
    pub fn run(self, designs: Designs) -> Result<Exit> {
        let mut out = io::stdout();
        if !self.json {
            writeln!(
                out,
                "{:<15} {:<11} {:>6} {:>5}  designs",
                "board", "FPGA", "LUT4", "BRAM"
            )?;
        }
        for board in &BOARDS {
            let row = Row::of(board, designs)?;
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

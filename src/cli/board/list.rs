//! `blinken boards`.

use std::io::{self, Write};

use anyhow::Result;
use blinken_command::Exit;
use blinken_fpga::boards::{BOARDS, Board, Uses};
use blinken_fpga::{BRIEFLY, BoardDesign, Suite, check_pins};
use blinken_host::eprintln;
use clap::ValueHint;
use serde::Serialize;
use serde_json::{Map, Value};

use super::flags::board;
use crate::cli::choice::Designs;

/// List the boards, and what fits each
#[derive(clap::Args)]
#[command(after_help = "Examples:
  blinken boards
  blinken boards --export icebreaker > my.toml
  blinken boards --board my.toml --json")]
pub struct Boards {
    /// Check and list only this board, built in or a TOML file
    #[arg(long, value_parser = board(), value_hint = ValueHint::FilePath, group = "one")]
    board: Option<Board>,
    /// Print a board's TOML file, as a start for your own
    #[arg(long, value_name = "BOARD", value_parser = board(), value_hint = ValueHint::FilePath)]
    #[arg(group = "one", conflicts_with = "json")]
    export: Option<Board>,
    /// Print a board's pins as a .pcf, .lpf or .cst file
    #[arg(long, value_name = "BOARD", value_parser = board(), value_hint = ValueHint::FilePath)]
    #[arg(group = "one", conflicts_with = "json")]
    constraints: Option<Board>,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    board: String,
    title: String,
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
    video: bool,
    clock_mhz: u32,
    estimated_luts: usize,
    #[serde(skip)]
    text: String,
}

impl Offer {
    fn of(design: BoardDesign, board: &Board) -> Self {
        let estimated_luts = design.needs(board).luts;
        let clock_mhz = design.usual_mhz(board).round() as u32;
        let video = if design.video.is_some() { "video " } else { "" };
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
            video: design.video.is_some(),
            clock_mhz,
            estimated_luts,
            text: format!("{} {brief}{video}{clock_mhz} MHz", design.name),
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
            board: board.name.clone(),
            title: board.title.clone(),
            fpga: board.chip.name,
            luts: board.chip.capacity.luts,
            brams: board.chip.capacity.brams,
            designs: offered.into_iter().map(|it| Offer::of(it, board)).collect(),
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

/// Finds what a build would stumble over.
fn check(board: &Board) -> Result<()> {
    board.check_wiring(Uses::EVERYTHING, board.has_pll())?;
    if board.is_built_in() {
        return Ok(());
    }
    match Suite::Auto.find(board.chip.family, BRIEFLY) {
        Ok([_, router, _]) => check_pins(board, Uses::EVERYTHING, &router)?,
        Err(lack) => {
            eprintln!("note: the package and its pins are not checked without the tools: {lack}")
        }
    }
    Ok(())
}

impl Boards {
    pub fn run(self, designs: Designs) -> Result<Exit> {
        let mut out = io::stdout();
        let pins = self
            .constraints
            .map(|board| board.constraints(Uses::EVERYTHING));
        if let Some(text) = self.export.map(|board| board.text).or(pins) {
            out.write_all(text.as_bytes())?;
            return Ok(Exit::Positive);
        }
        self.board.iter().try_for_each(check)?;
        if !self.json {
            writeln!(
                out,
                "{:<15} {:<11} {:>6} {:>5}  designs",
                "board", "FPGA", "LUT4", "BRAM"
            )?;
        }
        for board in self
            .board
            .as_ref()
            .map_or(&BOARDS[..], std::slice::from_ref)
        {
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

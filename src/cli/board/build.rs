//! `blinken build`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use blinken_command::Exit;
use blinken_fpga::boards::Board;
use blinken_fpga::{Built, Recipe, Suite, Target};

use super::flags::TargetFlags;
use crate::cli::choice::Choice;

/// Make a bitstream with Yosys and nextpnr
#[derive(clap::Args)]
#[command(after_help = "Examples:
  blinken build sudoku --board icebreaker
  blinken build sudoku --board ecpix5-85f --cores max --json
  blinken build sudoku --board hx8k-breakout --rules x --panel --clock 36
  blinken build sudoku --board colorlight-i9 --ethernet 192.168.1.50
  blinken build sudoku --board my.toml
  blinken build spring --board icestick --out bitstreams")]
pub struct Build {
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    recipe: RecipeFlags,
}

#[derive(clap::Args)]
pub(super) struct RecipeFlags {
    /// The folder for the bitstream, its sources and the logs
    #[arg(long, value_name = "DIR", default_value = "build")]
    out: PathBuf,
    /// Where the placer starts; another may give a faster circuit
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(..1 << 31))]
    seed: u32,
    /// Which builds of the tools to run
    #[arg(long, value_name = "SUITE", default_value = "auto")]
    tools: Suite,
    #[command(flatten)]
    target: TargetFlags,
}

impl RecipeFlags {
    pub fn recipe(&self, choice: &Choice) -> Result<Recipe> {
        let TargetFlags { board, top } = &self.target;
        let design = choice.on_board(board, &top.show())?;
        Ok(Recipe {
            target: Target::new(design, board.clone(), top.options())?,
            folder: self.out.clone(),
            seed: self.seed,
            suite: self.tools,
        })
    }
}

impl Build {
    pub fn run(self, choice: &Choice) -> Result<Exit> {
        let recipe = self.recipe.recipe(choice)?;
        let built = recipe.build()?;
        let text = if self.json {
            serde_json::to_string(&built)?
        } else {
            report(&built, &recipe.target.board)
        };
        writeln!(io::stdout(), "{text}")?;
        Ok(Exit::Positive)
    }
}

pub(super) fn report(built: &Built, board: &Board) -> String {
    let share = |used: usize, all: usize| format!("{used} of {all} ({}%)", used * 100 / all);
    let capacity = board.chip.capacity;
    let timing = match built.fmax_is_upper_bound {
        true => "timing is met, but nextpnr does not time port B of a Gowin block RAM".to_owned(),
        false => format!("timing is met up to {} MHz", built.fmax_mhz),
    };
    let mut lines = vec![
        format!("{} for the {}", built.design, board.title),
        format!("  logic cells  {}", share(built.luts, capacity.luts)),
        format!("  flip-flops   {}", built.flip_flops),
        format!("  block RAMs   {}", share(built.brams, capacity.brams)),
        format!("  clock        {} MHz; {timing}", built.clock_mhz),
        built.baud.map_or("  serial port  none".to_owned(), |baud| {
            format!("  serial port  {baud} baud")
        }),
    ];
    let network =
        |address| format!("  network      reach it with --on board --port udp://{address}");
    lines.extend(built.ethernet.map(network));
    lines.push(format!("  bitstream    {}", built.bitstream.display()));
    lines.join("\n")
}

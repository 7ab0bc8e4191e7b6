//! `blinken sudoku generate`

use std::io::{self, Write};

use anyhow::Result;

use crate::command::Exit;
use crate::host::tools;
use crate::sudoku::command::design_args::GeometryArgs;
use crate::sudoku::generate;

pub const EXAMPLES: &str = "\
Examples:
  blinken sudoku generate
  blinken sudoku generate --count 100 --seed 1 > puzzles.txt
  blinken sudoku generate --size 6 --rules x | blinken sudoku solve - --rules x
  blinken sudoku generate --regions 1112312233423444 --json";

#[derive(clap::Args)]
pub struct Args {
    /// How many puzzles to print, one on each line
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// The same seed and grid give the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    grid: GeometryArgs,
}

#[derive(serde::Serialize)]
struct Record {
    puzzle: String,
    givens: usize,
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let geometry = self.grid.geometry()?;
        // A seed of 32 bits is short to type, and exact in every JSON reader.
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let busy = tools::spinner("generating");
        if self.seed.is_none() && !busy.is_hidden() {
            busy.println(format!("hint: --seed {seed} repeats this run"));
        }
        for puzzle in generate(&geometry, seed)?.take(self.count) {
            let mut line = puzzle.line();
            if self.json {
                let givens = puzzle
                    .masks
                    .iter()
                    .filter(|it| it.is_power_of_two())
                    .count();
                line = serde_json::to_string(&Record {
                    puzzle: line,
                    givens,
                    seed,
                })?;
            }
            busy.suspend(|| writeln!(io::stdout(), "{line}"))?;
        }
        Ok(Exit::Positive)
    }
}

//! `blinken bench`

use anyhow::{Context, Result};
use blinken_command::Exit;
use clap::{ArgMatches, Command};

use super::choice::{Designs, is_given};

pub const EXAMPLES: &str = "\
Examples:
  blinken bench --generate 1000
  blinken bench --hulls examples/hulls.txt --seconds 60
  blinken bench hard.txt --on verilator,dlx --peer 'other-solver {}'
  blinken bench hard.txt --core ring --cores 4 --clock 110 --ethernet
  blinken build sudoku --board ecpix5-85f --json > built.json
  blinken bench hard.txt --report built.json";

pub fn offer(designs: Designs, command: Command) -> Command {
    let benchmarks = designs.iter().filter_map(|design| design.benchmark());
    command.args(benchmarks.flat_map(|benchmark| benchmark.syntax))
}

/// Runs the last benchmark with a flag of its own among `flags`, or else the first.
pub fn run(designs: Designs, flags: &ArgMatches) -> Result<Exit> {
    let benchmarks = designs.iter().filter_map(|design| design.benchmark());
    let chosen = benchmarks.reduce(|chosen, next| {
        match next.syntax.iter().any(|flag| is_given(flag, flags)) {
            true => next,
            false => chosen,
        }
    });
    (chosen.context("no design has a benchmark")?.run)(flags)
}

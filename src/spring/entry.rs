//! The robot's and the search circuit's entries in the list of designs.

use anyhow::Result;
use clap::{Arg, ArgMatches, FromArgMatches, Subcommand};

use super::board::spring_board;
use super::command::{BenchHulls, Command};
use super::search::board::spring_search_board;
use super::{circuit, search};
use crate::command::BenchFlags;
use crate::design::{Action, Design, flags_of};
use crate::fpga::boards::Board;
use crate::fpga::{BoardDesign, Cost};

pub struct Spring;

impl Design for Spring {
    fn name(&self) -> &'static str {
        "spring"
    }

    fn about(&self) -> &'static str {
        "The SpringScript robot"
    }

    fn verilog(&self, _: &ArgMatches, module: &str) -> Result<String> {
        circuit::verilog(module)
    }

    fn on_board(&self, _: &ArgMatches, board: &Board) -> Result<BoardDesign> {
        const COST: Cost = [[950, 6], [900, 4], [1000, 4]];
        let mhz = board.chip.usual_mhz;
        Ok(BoardDesign::new(self.name(), COST, mhz, spring_board))
    }

    fn commands(&self) -> Option<Action<clap::Command>> {
        Some(Action {
            syntax: Command::augment_subcommands(clap::Command::new(self.name())),
            run: |matches| Command::from_arg_matches(matches)?.run(),
        })
    }
}

pub struct SpringSearch;

impl Design for SpringSearch {
    fn name(&self) -> &'static str {
        "spring-search"
    }

    fn about(&self) -> &'static str {
        "The search for a shortest SpringScript program"
    }

    fn verilog(&self, _: &ArgMatches, module: &str) -> Result<String> {
        search::circuit::verilog(module)
    }

    fn on_board(&self, _: &ArgMatches, board: &Board) -> Result<BoardDesign> {
        const COST: Cost = [[3000, 24], [3500, 10], [4000, 10]];
        // Its sieve starts from a block RAM, whose output is late in the clock.
        let mhz = board.chip.usual_mhz.min(60);
        Ok(BoardDesign::new(
            self.name(),
            COST,
            mhz,
            spring_search_board,
        ))
    }

    fn benchmark(&self) -> Option<Action<Vec<Arg>>> {
        Some(Action {
            syntax: flags_of::<BenchHulls>(),
            run: |flags| {
                BenchHulls::from_arg_matches(flags)?.run(BenchFlags::from_arg_matches(flags)?)
            },
        })
    }
}

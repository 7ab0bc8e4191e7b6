//! The robot's and the search circuit's entries in the list of designs.

use anyhow::{Context, Result, bail};
use blinken_command::{Action, BenchFlags, Bus, Design, Trial, flags_of};
use blinken_fpga::boards::Board;
use blinken_fpga::{BoardDesign, Cost, Show};
use blinken_link::protocol::Identity;
use blinken_spring_board::robot as board;
use blinken_spring_board::robot::demo;
use blinken_spring_board::search::spring_search_board;
use blinken_spring_circuit::{robot as circuit, search};
use clap::{Arg, ArgMatches, FromArgMatches, Subcommand};

use crate::Command;
use crate::bench::BenchHulls;
use crate::input::{read_hulls, read_script};

const THREE_HOLES: &str = "#####...#####";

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

    fn on_bus(&self, _: &ArgMatches, bus: Bus, module: &str) -> Result<String> {
        match bus {
            Bus::AxiStream => circuit::axi_stream_verilog(module),
            Bus::Wishbone => circuit::wishbone_verilog(module),
        }
    }

    fn self_test(&self) -> Option<fn(&Identity) -> Vec<Trial>> {
        Some(|_| {
            let run = |script| ["spring", "run", script, THREE_HOLES];
            vec![
                Trial::new("a jump", &run("NOT A J"), r#""fell_at":null,"jumps":[4]"#),
                Trial::new("a fall", &run("NOT B J"), r#""fell_at":7,"jumps":[3]"#),
            ]
        })
    }

    fn on_board(&self, flags: &ArgMatches, board: &Board) -> Result<BoardDesign> {
        self.showing(flags, board, &Show::default())
    }

    fn showing(&self, _: &ArgMatches, board: &Board, show: &Show) -> Result<BoardDesign> {
        const COST: Cost = [[950, 6], [900, 4], [1000, 4]];
        let mhz = board.chip.usual_mhz;
        let script = show.script.as_deref().map(|it| read_script(it, None));
        let program = script.transpose()?.map(|script| script.program);
        let lines = match &show.demo {
            Some(hulls) => demo::of(program, &read_hulls(hulls)?).context("--demo")?,
            None => demo::built_in(),
        };
        Ok(board::on_board(self.name(), COST, mhz, lines, show.video))
    }

    fn offered(&self, board: &Board) -> Result<Vec<BoardDesign>> {
        let videos = [false, true].into_iter();
        let possible = videos.filter(|&video| !video || !board.pins.video.is_empty());
        let show = |video| Show {
            video,
            ..Show::default()
        };
        possible
            .map(|video| self.showing(&ArgMatches::default(), board, &show(video)))
            .collect()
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
        search::verilog(module)
    }

    fn on_bus(&self, _: &ArgMatches, bus: Bus, module: &str) -> Result<String> {
        match bus {
            Bus::AxiStream => search::axi_stream_verilog(module),
            Bus::Wishbone => bail!("spring-search has no register map; use --bus axi-stream"),
        }
    }

    fn self_test(&self) -> Option<fn(&Identity) -> Vec<Trial>> {
        Some(|_| {
            let search = ["spring", "search", THREE_HOLES, "--walk"];
            vec![Trial::new(
                "a search",
                &search,
                r#""status":"shortest","length":1"#,
            )]
        })
    }

    fn on_board(&self, _: &ArgMatches, board: &Board) -> Result<BoardDesign> {
        const COST: Cost = [[3000, 24], [3500, 10], [4000, 10]];
        // Its sieve starts from a block RAM, whose output is late in the clock.
        let mhz = board.chip.usual_mhz.min(60);
        Ok(BoardDesign {
            leds: &["length 1", "2", "4", "8"],
            ..BoardDesign::new(self.name(), COST, mhz, spring_search_board)
        })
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

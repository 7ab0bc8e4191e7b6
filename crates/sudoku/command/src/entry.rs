//! Sudoku's entry in the list of designs.

use anyhow::{Result, ensure};
use blinken_command::{Action, BenchFlags, Bus, Design, Trial, flags_of};
use blinken_fpga::boards::Board;
use blinken_fpga::{BoardDesign, Show};
use blinken_host::tools::Tool;
use blinken_link::protocol::Identity;
use blinken_sudoku_board::choice::{self, Choice};
use blinken_sudoku_board::{PanelWiring, Showing};
use blinken_sudoku_circuit as circuit;
use blinken_sudoku_reference::aarch64;
use clap::{Arg, ArgMatches, FromArgMatches, Subcommand};

use crate::design_args::DesignArgs;
use crate::{Command, bench};

pub struct Sudoku;

#[derive(clap::Args)]
struct Flags {
    /// Show the Sudoku grid on a 16x16 WS2812 panel
    #[arg(long, value_name = "WIRING", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "serpentine", requires = "board")]
    panel: Option<PanelWiring>,
    #[command(flatten)]
    design: DesignArgs,
}

impl Design for Sudoku {
    fn name(&self) -> &'static str {
        "sudoku"
    }

    fn about(&self) -> &'static str {
        "The Sudoku solver"
    }

    fn flags(&self) -> Vec<Arg> {
        flags_of::<Flags>()
    }

    fn verilog(&self, flags: &ArgMatches, module: &str) -> Result<String> {
        let design = DesignArgs::from_arg_matches(flags)?.design()?;
        design.check_rules()?;
        circuit::verilog(&design, module)
    }

    fn on_bus(&self, flags: &ArgMatches, bus: Bus, module: &str) -> Result<String> {
        let design = DesignArgs::from_arg_matches(flags)?.design()?;
        design.check_rules()?;
        ensure!(
            !design.has_census,
            "--bus carries no census; leave out one of the two"
        );
        match bus {
            Bus::AxiStream => circuit::axi_stream_verilog(&design, module),
            Bus::Wishbone => circuit::wishbone_verilog(&design, module),
        }
    }

    fn on_board(&self, flags: &ArgMatches, board: &Board) -> Result<BoardDesign> {
        self.showing(flags, board, &Show::default())
    }

    fn showing(&self, flags: &ArgMatches, board: &Board, show: &Show) -> Result<BoardDesign> {
        let Flags {
            panel,
            design:
                DesignArgs {
                    core,
                    cores,
                    census,
                    grid,
                },
        } = Flags::from_arg_matches(flags)?;
        ensure!(
            show.script.is_none(),
            "--demo-script is for spring, not sudoku"
        );
        ensure!(
            panel.is_none() || !show.video,
            "--panel and --video cannot go together: a core shows its cells to only one"
        );
        let (mut showing, mut of_demo) = (Showing::new(panel, show.video), None);
        showing.ethernet = show.ethernet;
        for found in grid.puzzles(show.demo.as_slice())? {
            let found = found?;
            let own = grid.of(&found.puzzle)?;
            let first = of_demo.get_or_insert(own.clone());
            ensure!(
                *first == own,
                "{}: this puzzle is {own} and the first is {first}, but a circuit holds one grid",
                found.place
            );
            showing.add(&found.puzzle, &found.place)?;
        }
        let geometry = match of_demo {
            Some(geometry) => geometry,
            None => grid.of_size(grid.fixed_size()?.unwrap_or(choice::usual_size(board)))?,
        };
        let chosen = Choice {
            core,
            cores,
            census,
        };
        let design = chosen.design(&geometry, &showing, board)?;
        Ok(choice::on_board(&design, &showing, board))
    }

    fn offered(&self, board: &Board) -> Result<Vec<BoardDesign>> {
        choice::offered(board)
    }

    fn commands(&self) -> Option<Action<clap::Command>> {
        Some(Action {
            syntax: Command::augment_subcommands(clap::Command::new(self.name())),
            run: |matches| Command::from_arg_matches(matches)?.run(),
        })
    }

    fn benchmark(&self) -> Option<Action<Vec<Arg>>> {
        Some(Action {
            syntax: flags_of::<bench::Args>(),
            run: |flags| {
                bench::Args::from_arg_matches(flags)?.run(BenchFlags::from_arg_matches(flags)?)
            },
        })
    }

    fn self_test(&self) -> Option<fn(&Identity) -> Vec<Trial>> {
        Some(crate::self_test::trials)
    }

    fn tools(&self) -> &'static [(&'static str, &'static [Tool])] {
        &[("--on aarch64", aarch64::TOOLS)]
    }
}

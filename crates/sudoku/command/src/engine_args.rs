//! The flags that say where an engine runs.

use std::num::NonZero;

use anyhow::{Result, ensure};
use blinken_command::PortFlags;
use blinken_sim::Engine;
use blinken_sudoku_board::choice::Cores;
use blinken_sudoku_engine::Factory;
use blinken_sudoku_engine::board::cores_on;

use super::design_args::DesignArgs;

#[derive(clap::Args)]
pub struct EngineArgs {
    #[command(flatten)]
    pub board: PortFlags,
    /// Threads, each with an engine of its own [default: one for each processor]
    #[arg(long = "jobs", value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl EngineArgs {
    /// A board fills in the kind and number of cores in `design`, whose flags may only agree with it.
    pub fn factory(&self, on: Engine, is_traced: bool, design: &mut DesignArgs) -> Result<Factory> {
        let processors = std::thread::available_parallelism().map_or(1, NonZero::get);
        let mut factory = Factory::new(on);
        factory.threads = self.threads.map_or(processors, usize::from);
        factory.port = self.board.port(on == Engine::Board, is_traced)?;
        if let Some(port) = &factory.port {
            let (core, cores, has_census) = cores_on(port)?;
            ensure!(
                *design.core.get_or_insert(core) == core
                    && *design.cores.get_or_insert(Cores::Exactly(cores)) == Cores::Exactly(cores),
                "the board on {} was flashed with --core {core} --cores {cores}",
                port.path
            );
            ensure!(
                *design.census.get_or_insert(has_census) == has_census,
                "the board on {} was flashed with --census={has_census}",
                port.path
            );
        }
        Ok(factory)
    }
}

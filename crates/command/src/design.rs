//! What a design tells the command line about itself.

use anyhow::{Result, bail, ensure};
use blinken_fpga::boards::Board;
use blinken_fpga::{BoardDesign, Show};
use blinken_host::tools::Tool;
use blinken_link::protocol::Identity;
use clap::{Arg, ArgMatches, Args, Command};

use crate::Exit;

/// A circuit that `emit`, `build`, `flash`, `virtual-board`, `boards`, `doctor` and `bench` know
/// through this trait alone.
pub trait Design {
    /// Its name on the command line.
    fn name(&self) -> &'static str;

    /// A few words for `--help`.
    fn about(&self) -> &'static str;

    /// The flags that choose among its circuits. Other designs refuse them.
    fn flags(&self) -> Vec<Arg> {
        Vec::new()
    }

    /// The bare core, with this name for its top module.
    fn verilog(&self, flags: &ArgMatches, module: &str) -> Result<String>;

    /// [`Self::verilog`], behind a bus's ports.
    fn on_bus(&self, _flags: &ArgMatches, _bus: Bus, _module: &str) -> Result<String> {
        bail!("{} has no --bus", self.name())
    }

    /// The core in a board top. What the flags leave open is the best that fits.
    fn on_board(&self, flags: &ArgMatches, board: &Board) -> Result<BoardDesign>;

    /// [`Self::on_board`], with a picture or a demo of the user's own.
    fn showing(&self, flags: &ArgMatches, board: &Board, show: &Show) -> Result<BoardDesign> {
        ensure!(!show.video, "{} has no --video", self.name());
        ensure!(show.demo.is_none(), "{} takes no --demo", self.name());
        self.on_board(flags, board)
    }

    /// What `boards` lists, where it fits. A design with flags says which circuits it means.
    fn offered(&self, board: &Board) -> Result<Vec<BoardDesign>> {
        Ok(vec![self.on_board(&ArgMatches::default(), board)?])
    }

    /// Its own commands, under `blinken NAME`.
    fn commands(&self) -> Option<Action<Command>> {
        None
    }

    /// What it adds to `bench`, which it takes over when one of these flags is given.
    fn benchmark(&self) -> Option<Action<Vec<Arg>>> {
        None
    }

    /// What `doctor --port` asks of a board that says so of itself. `None` for a design that says
    /// nothing on its serial port, which `flash` then does not wait for.
    fn self_test(&self) -> Option<fn(&Identity) -> Vec<Trial>> {
        None
    }

    /// The jobs of its own that need programs, for `doctor`.
    fn tools(&self) -> &'static [(&'static str, &'static [Tool])] {
        &[]
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Bus {
    /// AXI4-Stream, as s_axis_* and m_axis_*
    AxiStream,
    /// A Wishbone peripheral with a register map, for a CPU
    Wishbone,
}

/// Some of the command line, and what runs once that is parsed.
pub struct Action<Syntax> {
    pub syntax: Syntax,
    pub run: fn(&ArgMatches) -> Result<Exit>,
}

/// A command of the design's own, and a piece of what it prints with `--json` on a sound board.
pub struct Trial {
    pub name: &'static str,
    pub words: Vec<String>,
    pub expected: &'static str,
}

impl Trial {
    pub fn new(name: &'static str, words: &[&str], expected: &'static str) -> Self {
        Self {
            name,
            words: words.iter().map(|&word| word.to_owned()).collect(),
            expected,
        }
    }
}

/// The flags that a struct declares, ready to follow those of any command.
pub fn flags_of<T: Args>() -> Vec<Arg> {
    let holder = T::augment_args(Command::new("flags"));
    let unnumbered = |flag: &Arg| flag.clone().display_order(None);
    holder.get_arguments().map(unnumbered).collect()
}

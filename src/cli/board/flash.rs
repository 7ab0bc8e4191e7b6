//! `blinken flash`.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use blinken_command::{DEFAULT_BAUD, Exit};
use blinken_fpga::boards::{Bridge, plugged_in_port};
use blinken_fpga::{Recipe, Target, check_loader, load, loader_arguments};
use blinken_host::eprintln;
use blinken_host::system::{port_may_exist, quoted, serial_ports};
use blinken_link::host::{Port, identify};

use super::build::{RecipeFlags, report};
use crate::cli::choice::Choice;

/// Build a bitstream if need be, load it, and ask the board who it is
#[derive(clap::Args)]
#[command(after_help = "Examples:
  blinken flash sudoku --board icebreaker
  blinken flash spring --board tangnano9k --persist
  blinken flash sudoku --board ulx3s-85f --dry-run")]
pub struct Flash {
    /// Write the board's flash, so that the design survives a power cut; on an iCE40 and by DFU, every load does
    #[arg(long)]
    persist: bool,
    /// Print the loader's command, and warn if its bitstream is stale or missing; build and load nothing
    #[arg(long)]
    dry_run: bool,
    /// The serial port to ask on [default: that of the board's bridge, if only one is plugged in]
    #[arg(long, value_name = "PATH")]
    port: Option<String>,
    #[command(flatten)]
    recipe: RecipeFlags,
}

impl Flash {
    pub fn run(self, choice: &Choice) -> Result<Exit> {
        let recipe = self.recipe.recipe(choice)?;
        let board = &recipe.target.board.as_plugged_in(&serial_ports());
        let arguments = loader_arguments(board, &recipe.bitstream(), self.persist)?;
        if self.dry_run {
            let words: Vec<_> = arguments
                .iter()
                .map(|word| quoted(&word.to_string_lossy()))
                .collect();
            writeln!(
                io::stdout(),
                "{} {}",
                board.loader.tool().program,
                words.join(" ")
            )?;
            warn_unless_built(&recipe)?;
            return Ok(Exit::Positive);
        }
        check_loader(board)?;
        writeln!(io::stdout(), "{}", report(&recipe.build()?, board))?;
        load(board, &arguments)?;
        let Some(bridge) = board.bridge.filter(|_| choice.design.self_test().is_some()) else {
            return Ok(Exit::Positive);
        };
        match find_port(self.port, bridge) {
            Some(path) => greet(&path, &recipe.target)?,
            None => eprintln!(
                "Loaded, but not asked whether it runs, as its serial port cannot be told. \
                 `blinken doctor` lists the ports, and `blinken doctor --port PATH{}` tests the board.",
                baud_flag(&recipe.target)
            ),
        }
        Ok(Exit::Positive)
    }
}

/// Where the loader and the serial port share a bridge, the port returns a moment after the load.
fn find_port(given: Option<String>, bridge: Bridge) -> Option<String> {
    let look = || match &given {
        Some(path) => port_may_exist(path).then(|| path.clone()),
        None => bridge.port_among(&serial_ports()),
    };
    let after_a_pause = |_| {
        thread::sleep(Duration::from_millis(250));
        look()
    };
    (0..8).find_map(after_a_pause).or(given)
}

/// What saves a host the search for the board's rate.
fn baud_flag(target: &Target) -> String {
    match target.settings.baud {
        DEFAULT_BAUD => String::new(),
        baud => format!(" --baud {baud}"),
    }
}

fn greet(path: &str, target: &Target) -> Result<()> {
    let design = target.design.name;
    let port = Port {
        path: path.to_owned(),
        baud: Some(target.settings.baud),
    };
    let identity = identify(&port).map_err(|silence| {
        anyhow!(
            "the bitstream was loaded, but the board does not answer: {silence:#}\n\
             Check, in this order:\n\
             - Did the LEDs move at all? If not, check oscillator.mhz and pins.clock in {file}, and any \
             jumper that chooses what the FPGA starts from.\n\
             - Is {path} the board's port? --port names another, and `blinken doctor` lists them.\n\
             - Are pins.rx and pins.tx the right way round? rx is the FPGA's input.\n\
             - Does a terminal or a modem manager hold the port?",
            file = target.board.file
        )
    })?;
    let said = identity.to_string().escape_debug().to_string();
    let clock = target.settings.clock_hz.to_string();
    ensure!(
        identity.get("design") == Some(design) && identity.get("clock") == Some(&clock),
        "the board on {path} holds another circuit than the {design} at {} MHz that was loaded: \
         {said}\neither the load failed, or that is another board; --port names the port",
        target.clock_mhz()
    );
    writeln!(io::stdout(), "  {path} answers: {said}")?;
    let port_flag = match plugged_in_port() {
        Ok(only) if only == path => String::new(),
        _ => format!(" --port {path}"),
    };
    eprintln!(
        "Its demo returns after 32 idle seconds. To give it work, add \
         `--on board{port_flag}{}` to a command.",
        baud_flag(target)
    );
    Ok(())
}

/// Whoever runs the printed command loads whatever lies at its path.
fn warn_unless_built(recipe: &Recipe) -> Result<()> {
    let bitstream = recipe.bitstream();
    let state = match bitstream.exists() {
        true if recipe.is_built()? => return Ok(()),
        true => "is stale: it is not what these flags and this blinken build",
        false => "is not built yet",
    };
    eprintln!(
        "warning: {} {state}; run `blinken build` with the same design and flags first",
        bitstream.display()
    );
    Ok(())
}

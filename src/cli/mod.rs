//! The `blinken` command.

mod bench;
mod board;
mod choice;
mod emit;
mod files;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use blinken_command::{BenchFlags, Exit};
use blinken_host::{eprint, eprintln};
use choice::{Choice, Designs};
use clap::{ArgMatches, FromArgMatches, Subcommand};

/// Sudoku and SpringScript solver circuits: simulate, verify, synthesize and flash
#[derive(Subcommand)]
enum Command {
    /// Print a design as Verilog
    #[command(after_help = emit::EXAMPLES)]
    Emit(emit::Args),
    Build(board::build::Build),
    Flash(board::flash::Flash),
    VirtualBoard(board::virtual_board::Virtual),
    Boards(Box<board::list::Boards>),
    Doctor(board::doctor::Doctor),
    /// Measure cycles and speed, beside other solvers
    #[command(after_help = bench::EXAMPLES)]
    Bench(BenchFlags),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  blinken completions bash > ~/.local/share/bash-completion/completions/blinken"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Each design's own commands, and then those that serve all designs.
fn command_line(designs: Designs) -> clap::Command {
    let with_subcommand = |command: clap::Command| {
        command
            .subcommand_required(true)
            .arg_required_else_help(true)
    };
    let own = designs.iter().filter_map(|design| design.commands());
    let root = clap::Command::new("blinken")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommands(own.map(|commands| with_subcommand(commands.syntax)));
    Command::augment_subcommands(with_subcommand(root)).mut_subcommands(|command| {
        match command.get_name() {
            "emit" | "build" | "flash" | "virtual-board" => Choice::offer(designs, command),
            "bench" => bench::offer(designs, command),
            _ => command,
        }
    })
}

fn dispatch(designs: Designs, matches: &ArgMatches) -> Result<Exit> {
    let (name, flags) = matches.subcommand().context("no command is named")?;
    let mut own = designs.iter().filter_map(|design| design.commands());
    if let Some(commands) = own.find(|commands| commands.syntax.get_name() == name) {
        return (commands.run)(flags);
    }
    let choice = || Choice::read(designs, flags);
    match Command::from_arg_matches(matches)? {
        Command::Emit(command) => command.run(&choice()?),
        Command::Build(command) => command.run(&choice()?),
        Command::Flash(command) => command.run(&choice()?),
        Command::VirtualBoard(command) => command.run(&choice()?),
        Command::Boards(command) => command.run(designs),
        Command::Doctor(command) => command.run(designs),
        Command::Bench(_) => bench::run(designs, flags),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line(designs), "blinken", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Exit::Positive)
        }
    }
}

/// Runs a command line, which starts with the program's name, for these designs.
pub fn run(designs: Designs, words: impl IntoIterator<Item = OsString>) -> ExitCode {
    blinken_host::interrupt::install();
    let exit = parse_and_run(designs, words).unwrap_or_else(|error| {
        match standard_output_fault(&error) {
            _ if has_lost_its_reader(&error) => return Exit::Positive,
            Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
                eprintln!("error: cannot write standard output, since its disk is full: {error}")
            }
            _ => eprintln!("error: {error:#}"),
        }
        Exit::Failed
    });
    blinken_host::interrupt::clean_up();
    ExitCode::from(exit as u8)
}

fn parse_and_run(designs: Designs, words: impl IntoIterator<Item = OsString>) -> Result<Exit> {
    let mut syntax = command_line(designs);
    match syntax.try_get_matches_from_mut(words) {
        Ok(matches) => {
            files::check(&syntax, &matches)?;
            dispatch(designs, &matches)
        }
        Err(usage) if usage.use_stderr() => {
            eprint!("{usage}");
            Ok(Exit::Failed)
        }
        Err(help) => Ok(help.print().map(|()| Exit::Positive)?),
    }
}

/// Only writes to standard output pass an `io::Error` up without context.
fn standard_output_fault(error: &anyhow::Error) -> Option<ErrorKind> {
    let bare = error.downcast_ref().filter(|_| error.chain().count() == 1);
    bare.map(io::Error::kind)
}

/// Whether the fault is that of `| head`, under any context. A tool's pipe may break too.
fn has_lost_its_reader(error: &anyhow::Error) -> bool {
    let cause = error.root_cause().downcast_ref().map(io::Error::kind);
    let is_of_output =
        standard_output_fault(error).is_some() || blinken_host::system::output_is_closed();
    cause == Some(ErrorKind::BrokenPipe) && is_of_output
}

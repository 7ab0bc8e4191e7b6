//! The `blinken` command.

mod bench;
mod board;
#[cfg(test)]
mod board_tops;
mod emit;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::command::Exit;
use crate::spring::command as spring;
use crate::sudoku::command as sudoku;

/// Sudoku and SpringScript solver circuits: simulate, verify, synthesize and flash
#[derive(Parser)]
#[command(name = "blinken", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve, verify and generate Sudoku
    #[command(subcommand, after_help = sudoku::EXAMPLES)]
    Sudoku(sudoku::Command),
    /// Run, shorten and forge SpringScript (Advent of Code 2019, day 21)
    #[command(subcommand, after_help = spring::EXAMPLES)]
    Spring(spring::Command),
    /// Print a design as Verilog
    #[command(after_help = emit::EXAMPLES)]
    Emit(emit::Args),
    Build(board::build::Build),
    Flash(board::flash::Flash),
    #[cfg(unix)]
    VirtualBoard(board::virtual_board::Virtual),
    Boards(board::list::Boards),
    Doctor(board::doctor::Doctor),
    /// Measure cycles and speed, beside other solvers
    #[command(after_help = bench::EXAMPLES)]
    Bench(bench::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  blinken completions bash > ~/.local/share/bash-completion/completions/blinken"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self) -> Result<Exit> {
        match self {
            Self::Sudoku(command) => command.run(),
            Self::Bench(args) => args.run(),
            Self::Emit(args) => args.run(),
            Self::Spring(command) => command.run(),
            Self::Build(command) => command.run(),
            Self::Flash(command) => command.run(),
            #[cfg(unix)]
            Self::VirtualBoard(command) => command.run(),
            Self::Boards(command) => command.run(),
            Self::Doctor(command) => command.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut CommandLine::command(), "blinken", &mut script);
                io::Write::write_all(&mut io::stdout(), &script)?;
                Ok(Exit::Positive)
            }
        }
    }
}

/// Runs the command that the process's arguments name.
pub fn run_command_line() -> ExitCode {
    crate::host::interrupt::install();
    let exit = CommandLine::parse().command.run().unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Exit::Positive;
        }
        eprintln!("error: {error:#}");
        Exit::Failed
    });
    crate::host::interrupt::clean_up();
    ExitCode::from(exit as u8)
}

/// Only writes to standard output pass an `io::Error` up without context.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().count() == 1
        && error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

//! `blinken sudoku convert`

use std::io::{self, Cursor, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use blinken_command::Exit;
use blinken_host::eprintln;
use blinken_sudoku_formats::read::{Found, Puzzles};
use blinken_sudoku_formats::write;

use super::gate::Purpose;
use super::grid_args::GeometryArgs;

pub const EXAMPLES: &str = "\
Examples:
  blinken sudoku convert 'https://www.f-puzzles.com/?load=N4Ig...' --to json > killer.json
  blinken sudoku convert killer.json --to link
  blinken sudoku convert '.Shape~6x6.Cage~7~R1C4~R2C4' --to link
  blinken sudoku convert puzzles.txt --rules x --to link";

#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or the puzzle itself, which may be a link
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// What to print, on one line for each puzzle
    #[arg(long, value_name = "FORM", ignore_case = true)]
    to: Form,
    #[command(flatten)]
    grid: GeometryArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// f-puzzles' JSON
    Json,
    /// A link to f-puzzles.com that holds that JSON
    Link,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut exit = Exit::Positive;
        for item in self.grid.puzzles_for(Purpose::Convert, &self.inputs)? {
            match item.and_then(|it| self.converted(&it).map_err(|cause| it.place.error(cause))) {
                Ok(line) => writeln!(io::stdout(), "{line}")?,
                Err(fault) => {
                    eprintln!("error: {fault}");
                    exit = Exit::Failed;
                }
            }
        }
        Ok(exit)
    }

    fn converted(
        &self,
        Found {
            puzzle,
            notes,
            place,
        }: &Found,
    ) -> Result<String> {
        let geometry = self.grid.of(puzzle)?;
        let line = match self.to {
            Form::Json => write::json(puzzle, &geometry, notes)?,
            Form::Link => write::link(puzzle, &geometry, notes)?,
        };
        if !notes.unread.is_empty() {
            let mut written = Puzzles::new("the result", Cursor::new(line.clone()), None);
            let written = written.next().context("the result is empty")??;
            self.grid.gate.before_writing(notes, &written.notes)?;
        }
        let keys = notes
            .original
            .as_ref()
            .map(|it| it.own_keys())
            .unwrap_or_default();
        if !keys.is_empty() {
            eprintln!(
                "note: {place}: f-puzzles has no key for some rules, so only blinken reads these: {}",
                keys.join(", ")
            );
        }
        Ok(line)
    }
}

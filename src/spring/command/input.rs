//! Scripts and hulls from a file, from standard input, or from the argument itself.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::spring::{self, Hull, Mode, Reading, Script};

const LARGEST_PROGRAM_MEBIBYTES: u64 = 1;
const LARGEST_HULLS_MEBIBYTES: u64 = 64;

/// The arguments of the commands that run a script.
#[derive(clap::Args)]
pub struct ScriptAndHulls {
    /// A file of SpringScript, - for standard input, or the script itself
    script: PathBuf,
    /// A file of hulls, - for standard input, or the hull itself
    hulls: PathBuf,
    /// Allow only sensors A to D, as a closing WALK does
    #[arg(long)]
    walk: bool,
}

impl ScriptAndHulls {
    pub fn read(&self) -> Result<(Script, Vec<Hull>)> {
        ensure!(
            !is_standard_input(&self.script) || !is_standard_input(&self.hulls),
            "the script and the hulls cannot both come from standard input"
        );
        let required = self.walk.then_some(Mode::Walk);
        let input = Input::open(
            &self.script,
            LARGEST_PROGRAM_MEBIBYTES,
            spring::looks_like_script,
        )?;
        let script = input.parse(|text| spring::read_script(text, required))?;
        Ok((script, read_hulls(&self.hulls)?))
    }
}

pub fn read_hulls(argument: &Path) -> Result<Vec<Hull>> {
    Input::open(argument, LARGEST_HULLS_MEBIBYTES, spring::looks_like_hulls)?
        .parse(spring::read_hulls)
}

/// Reads an Intcode file, and gives it with its name for messages.
pub fn read_intcode(argument: &Path) -> Result<Input> {
    Input::open(argument, LARGEST_PROGRAM_MEBIBYTES, |_| false)
}

pub struct Input {
    pub name: String,
    pub text: String,
}

impl Input {
    fn open(argument: &Path, mebibytes: u64, is_literal: fn(&str) -> bool) -> Result<Self> {
        let literal = argument.to_string_lossy();
        let (name, text) = if is_standard_input(argument) {
            ("<stdin>", decode(io::stdin(), mebibytes))
        } else if is_literal(&literal) && (argument.is_dir() || !argument.exists()) {
            ("<argument>", Ok(literal.to_string()))
        } else {
            let file = File::open(argument).map_err(anyhow::Error::from);
            (&*literal, file.and_then(|file| decode(file, mebibytes)))
        };
        let text = text.with_context(|| format!("cannot read {name}"))?;
        Ok(Self {
            name: name.to_owned(),
            text,
        })
    }

    fn parse<T>(&self, reader: impl FnOnce(&str) -> Result<Reading<T>>) -> Result<T> {
        let reading = reader(&self.text).context(self.name.clone())?;
        for note in reading.notes {
            eprintln!("note: {}: {note}", self.name);
        }
        Ok(reading.value)
    }
}

fn is_standard_input(argument: &Path) -> bool {
    argument == Path::new("-")
}

fn decode(source: impl Read, mebibytes: u64) -> Result<String> {
    let mut bytes = Vec::new();
    let decoder = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(source);
    decoder
        .take((mebibytes << 20) + 1)
        .read_to_end(&mut bytes)?;
    ensure!(!bytes.contains(&0), "it is not text; save it as UTF-8");
    ensure!(
        bytes.len() as u64 <= mebibytes << 20,
        "it is larger than the limit of {mebibytes} MiB"
    );
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

//! Scripts and hulls from a file, from standard input, or from the argument itself.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use blinken_host::eprintln;
use blinken_host::text::decoded;
use blinken_spring::{Hull, Mode, Program};
use blinken_spring_formats::{Reading, Script};
use blinken_spring_software::aoc::{Attempt, Springdroid, is_intcode};
use blinken_spring_software::search::Spent;

const LARGEST_PROGRAM_MEBIBYTES: u64 = 1;
const LARGEST_HULLS_MEBIBYTES: u64 = 64;

/// The arguments of the commands that run a script.
#[derive(clap::Args)]
pub struct ScriptAndHulls {
    /// A file of SpringScript, - for standard input, or the script itself
    script: PathBuf,
    /// A file of hulls or your Advent of Code input, - for standard input, or the hull itself
    hulls: PathBuf,
    /// Allow only sensors A to D, as a closing WALK does
    #[arg(long)]
    walk: bool,
}

impl ScriptAndHulls {
    /// For an Advent of Code input, also what its own robot made of the script.
    pub fn read(&self) -> Result<(Script, Vec<Hull>, Option<Attempt>)> {
        ensure!(
            !is_standard_input(&self.script) || !is_standard_input(&self.hulls),
            "the script and the hulls cannot both come from standard input"
        );
        let script = read_script(&self.script, self.walk.then_some(Mode::Walk))?;
        let input = open_hulls(&self.hulls, usize::MAX)?;
        if !is_intcode(&input.text) {
            return Ok((
                script,
                input.parse(blinken_spring_formats::read_hulls)?,
                None,
            ));
        }
        let (hull, attempt) = attempt(&script, &input.text).context(input.name)?;
        Ok((script, vec![hull], Some(attempt)))
    }
}

/// An input shows a hull only when its robot falls there. So for a script that gets across, the hull
/// is the first, on which a robot without a program falls.
fn attempt(script: &Script, intcode: &str) -> Result<(Hull, Attempt)> {
    let droid = Springdroid::boot(intcode)?;
    let own = droid.attempt(script)?;
    let idle = Script {
        program: Program::default(),
        ..*script
    };
    if let Attempt::Fell(hull) = &own {
        return Ok((hull.clone(), own));
    }
    match droid.attempt(&idle)? {
        Attempt::Fell(hull) => Ok((hull, own)),
        Attempt::Survived { .. } => bail!("its hulls have no hole"),
    }
}

pub fn read_script(argument: &Path, required: Option<Mode>) -> Result<Script> {
    let input = Input::open(
        argument,
        LARGEST_PROGRAM_MEBIBYTES,
        usize::MAX,
        blinken_spring_formats::looks_like_script,
    )?;
    input.parse(|text| blinken_spring_formats::read_script(text, required))
}

pub fn read_hulls(argument: &Path) -> Result<Vec<Hull>> {
    read_hulls_within(argument, usize::MAX)
}

/// Fails with [`Spent`] if reading alone takes more than `memory` bytes.
pub fn read_hulls_within(argument: &Path, memory: usize) -> Result<Vec<Hull>> {
    // What the reader holds at its peak: copies of the text, and lists of rows and of hulls.
    const BYTES_A_TILE: usize = 5;
    const BYTES_A_SEPARATOR: usize = 160;
    let input = open_hulls(argument, memory / BYTES_A_TILE)?;
    let separators = input
        .text
        .bytes()
        .filter(|byte| !b"#. ".contains(byte))
        .count();
    let peak = BYTES_A_TILE * input.text.len() + BYTES_A_SEPARATOR.saturating_mul(separators);
    ensure!(peak <= memory, Spent::Memory);
    input.parse(blinken_spring_formats::read_hulls)
}

fn open_hulls(argument: &Path, affordable: usize) -> Result<Input> {
    let is_literal = blinken_spring_formats::looks_like_hulls;
    Input::open(argument, LARGEST_HULLS_MEBIBYTES, affordable, is_literal)
}

/// Reads an Intcode file, and gives it with its name for messages.
pub fn read_intcode(argument: &Path) -> Result<Input> {
    Input::open(argument, LARGEST_PROGRAM_MEBIBYTES, usize::MAX, |_| false)
}

pub struct Input {
    pub name: String,
    pub text: String,
}

impl Input {
    fn open(
        argument: &Path,
        mebibytes: u64,
        affordable: usize,
        is_literal: fn(&str) -> bool,
    ) -> Result<Self> {
        let literal = argument.to_string_lossy();
        let (name, text) = if is_standard_input(argument) {
            ("<stdin>", decode(io::stdin(), mebibytes, affordable))
        } else if is_literal(&literal) && (argument.is_dir() || !argument.exists()) {
            ("<argument>", Ok(literal.to_string()))
        } else {
            let file = File::open(argument).map_err(anyhow::Error::from);
            (
                &*literal,
                file.and_then(|file| decode(file, mebibytes, affordable)),
            )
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

fn decode(source: impl Read, mebibytes: u64, affordable: usize) -> Result<String> {
    let mut bytes = Vec::new();
    decoded(source)
        .take((mebibytes << 20).min(affordable as u64) + 1)
        .read_to_end(&mut bytes)?;
    ensure!(!bytes.contains(&0), "it is not text; save it as UTF-8");
    ensure!(
        bytes.len() as u64 <= mebibytes << 20,
        "it is larger than the limit of {mebibytes} MiB"
    );
    ensure!(bytes.len() <= affordable, Spent::Memory);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

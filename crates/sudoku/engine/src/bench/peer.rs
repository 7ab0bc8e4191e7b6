//! Timing another solver on the same puzzles.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use blinken_host::disk::Scratch;
use blinken_host::tools;
use blinken_sudoku::Puzzle;
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct PeerRate {
    pub command: String,
    /// The whole process's wall time, divided by the puzzles.
    pub us_per_puzzle: f64,
}

/// Runs a shell command with the puzzles on standard input, one a line. `{}` in it stands for a file
/// of the same lines. Its answers are not checked.
pub fn time(command: &str, puzzles: &[Puzzle]) -> Result<PeerRate> {
    ensure!(
        !puzzles.iter().any(Puzzle::has_pencil_marks),
        "a peer gets one-line puzzles, which cannot hold pencil marks"
    );
    let folder = Scratch::new()?;
    let path = folder.path().join("puzzles.txt");
    let mut lines = BufWriter::new(File::create(&path).context("cannot make a temporary file")?);
    let written = puzzles
        .iter()
        .try_for_each(|puzzle| writeln!(lines, "{}", puzzle.line()));
    written
        .and_then(|()| lines.flush())
        .context("cannot write the peer's puzzles")?;

    let mut shell = blinken_host::system::shell(command, &path);
    shell
        .stdin(File::open(&path).context("cannot read the peer's puzzles")?)
        .stdout(Stdio::null());
    let started = Instant::now();
    tools::run_connected(&mut shell).with_context(|| format!("the peer `{command}` failed"))?;
    Ok(PeerRate {
        command: command.to_owned(),
        us_per_puzzle: started.elapsed().as_secs_f64() * 1e6 / puzzles.len() as f64,
    })
}

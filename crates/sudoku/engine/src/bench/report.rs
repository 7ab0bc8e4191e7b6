//! What `blinken bench` prints for Sudoku.

use std::fmt;

use blinken_sudoku::{Limits, SudokuDesign};
use indicatif::HumanCount;
use serde::Serialize;

use super::TimedJob;
use super::peer::PeerRate;
use super::projection::Projection;
use super::workload::{Distribution, EngineRate};

#[derive(Default, Serialize)]
pub struct Report {
    job: TimedJob,
    design: String,
    puzzles: usize,
    limit: u64,
    pub cycles: Option<Distribution>,
    pub guesses: Option<Distribution>,
    pub solutions: Option<Distribution>,
    /// The run's clocks, with loading and reading out, divided by the puzzles.
    pub clocks_per_puzzle: Option<f64>,
    pub engines: Vec<EngineRate>,
    /// Where the clock rate was routed; `None` if it is only assumed.
    pub board: Option<String>,
    pub routed: Option<Projection>,
    pub peers: Vec<PeerRate>,
}

impl Report {
    pub fn new(job: TimedJob, design: &SudokuDesign, puzzles: usize, limits: Limits) -> Self {
        Self {
            job,
            design: design.to_string(),
            puzzles,
            limit: limits.solutions,
            ..Self::default()
        }
    }
}

/// For example `   12.5 µs a puzzle, 80,000 a second`.
fn rate(microseconds: f64) -> String {
    match microseconds {
        ..1e4 => format!(
            "{microseconds:>9.2} µs a puzzle, {} a second",
            HumanCount((1e6 / microseconds) as u64)
        ),
        _ => format!("{:>9.3} s a puzzle", microseconds / 1e6),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let work = match self.job {
            TimedJob::Solve => format!("limit {}", HumanCount(self.limit)),
            job => format!("{job:?}").to_lowercase(),
        };
        writeln!(
            f,
            "{}; {work}; puzzles: {}",
            self.design,
            HumanCount(self.puzzles as u64)
        )?;
        for (name, figures) in [
            ("cycles", &self.cycles),
            ("guesses", &self.guesses),
            ("solutions", &self.solutions),
        ] {
            if let Some(Distribution {
                mean,
                median,
                p99,
                max,
            }) = figures
            {
                writeln!(
                    f,
                    "  {name:<11} mean {mean:.1}, median {median}, 99th percentile {p99}, maximum {max}"
                )?;
            }
        }
        if let Some(clocks) = self.clocks_per_puzzle {
            writeln!(
                f,
                "  {:<11} {clocks:.1} a puzzle, with loading and reading out",
                "clocks"
            )?;
        }
        writeln!(f, "\nMeasured on one thread of this machine")?;
        for run in &self.engines {
            let clocks = run
                .clocks_per_second
                .map(|clocks| format!(", {} clocks a second", HumanCount(clocks as u64)));
            let part = (run.puzzles < self.puzzles)
                .then(|| format!(" (the first {})", HumanCount(run.puzzles as u64)));
            writeln!(
                f,
                "  {:<11}{}{}{}",
                run.engine,
                rate(run.us_per_puzzle),
                clocks.unwrap_or_default(),
                part.unwrap_or_default()
            )?;
        }
        for peer in &self.peers {
            writeln!(
                f,
                "  {:<11}{}: {}",
                "peer",
                rate(peer.us_per_puzzle),
                peer.command
            )?;
        }
        let Some(routed) = &self.routed else {
            return Ok(());
        };
        let origin = self
            .board
            .as_ref()
            .map_or("an assumed clock".to_owned(), |board| {
                format!("the clock routed for {board}")
            });
        writeln!(
            f,
            "\nSimulated clocks at {} MHz, {origin}; not run on a board",
            routed.clock_mhz
        )?;
        writeln!(f, "  {:<11}{}", "core only", rate(routed.core_only_us))?;
        let link = match routed.baud {
            Some(baud) => format!("at {} baud", HumanCount(baud.into())),
            None => "over gigabit Ethernet".to_owned(),
        };
        writeln!(
            f,
            "  {:<11}{}, {link}: {:.1} bytes there and {:.1} back",
            "end to end",
            rate(routed.end_to_end_us),
            routed.bytes_sent,
            routed.bytes_received
        )?;
        for peer in &self.peers {
            let [alone, linked] =
                [routed.core_only_us, routed.end_to_end_us].map(|time| peer.us_per_puzzle / time);
            writeln!(
                f,
                "  {alone:.2} times the rate of `{}` core only, {linked:.2} times end to end",
                peer.command
            )?;
        }
        Ok(())
    }
}

//! The flags that choose a circuit and where its search stops.

use anyhow::{Context, Result, bail};
use blinken_sudoku::{CoreKind, Geometry, Limits, Puzzle, SudokuDesign};
use blinken_sudoku_board::choice::Cores;
use blinken_sudoku_engine::Refusal;
use clap::builder::TypedValueParser;

pub use super::grid_args::GeometryArgs;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Circuit")]
pub struct DesignArgs {
    /// The kind of Sudoku core [default: parallel; ring for the setters' jobs; on a board the best that fits]
    #[arg(long, ignore_case = true)]
    pub core: Option<CoreKind>,
    /// How many cores work behind the one stream interface; `max` fills a board [default: 1]
    #[arg(long, value_name = "N|max", value_parser = cores)]
    pub cores: Option<Cores>,
    /// Give the ring core the counters and the loop that speed `candidates` and `near`
    /// [default: for those jobs, and on a board that has room]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub census: Option<bool>,
    #[command(flatten)]
    pub grid: GeometryArgs,
}

fn cores(text: &str) -> Result<Cores> {
    if text.eq_ignore_ascii_case("max") {
        return Ok(Cores::Max);
    }
    let most = SudokuDesign::MOST_CORES;
    let count = text.parse().ok().filter(|it| (1..=most).contains(it));
    let count = count.with_context(|| format!("it is a number from 1 to {most}, or max"))?;
    Ok(Cores::Exactly(count))
}

impl DesignArgs {
    /// The number of cores where there is no board to fill.
    pub fn cores(&self) -> Result<usize> {
        match self.cores {
            None => Ok(1),
            Some(Cores::Exactly(cores)) => Ok(cores),
            Some(Cores::Max) => bail!("--cores max needs a --board to fill; give a number"),
        }
    }

    /// The design where no input gives a size.
    pub fn design(&self) -> Result<SudokuDesign> {
        self.around(self.grid.geometry()?)
    }

    /// The design for one of [`GeometryArgs::puzzles`].
    pub fn of(&self, puzzle: &Puzzle) -> Result<SudokuDesign> {
        self.around(self.grid.of(puzzle).map_err(Refusal::of)?)
    }

    fn around(&self, geometry: Geometry) -> Result<SudokuDesign> {
        SudokuDesign::new(geometry, self.core.unwrap_or_default())
            .with_cores(self.cores()?)?
            .with_census(self.census == Some(true))
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Search")]
pub struct LimitArgs {
    /// Stop at this many solutions; 2 proves uniqueness, and 0 is no limit
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = counts())]
    limit: u64,
    /// Give up after this many cycles, or never for 0; a reference solver counts guesses
    /// [default: 1,000,000,000 and 100 for each solution wanted; ten times that on the serial core]
    #[arg(long, value_name = "N", value_parser = counts())]
    max_cycles: Option<u64>,
}

/// As on the circuit's ports, 0 stands for all that a counter holds.
pub fn counts() -> impl TypedValueParser<Value = u64> {
    let any = clap::value_parser!(u64).range(..=Limits::MAX);
    any.map(|count| if count == 0 { Limits::MAX } else { count })
}

impl LimitArgs {
    /// Published pencil-mark puzzles take tens of millions of cycles.
    const USUAL_BUDGET: u64 = 1_000_000_000;
    /// A waveform keeps every clock, and must not fill the disk unasked.
    const WAVEFORM_BUDGET: u64 = 1_000_000;

    pub fn new(limit: u64, max_cycles: Option<u64>) -> Self {
        Self { limit, max_cycles }
    }

    pub fn limits(self, core: Option<CoreKind>) -> Limits {
        self.starting_at(Self::USUAL_BUDGET, core)
    }

    pub fn limits_for_a_waveform(self, core: Option<CoreKind>) -> Limits {
        self.starting_at(Self::WAVEFORM_BUDGET, core)
    }

    fn starting_at(self, budget: u64, core: Option<CoreKind>) -> Limits {
        let slowness = if core == Some(CoreKind::Serial) {
            10
        } else {
            1
        };
        let generous = (budget + 100 * self.limit) * slowness;
        Limits {
            solutions: self.limit,
            budget: self.max_cycles.unwrap_or(generous.min(Limits::MAX)),
        }
    }
}

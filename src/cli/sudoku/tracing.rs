//! The flags that show a search clock by clock.

use std::path::PathBuf;

use anyhow::Result;

use crate::engine::device::Observer;
use crate::hdl::{Pinout, Probes};
use crate::sudoku::SudokuDesign;
use crate::trace::search::SearchWaveform;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Tracing")]
pub struct TraceArgs {
    /// Write a waveform, with layouts for GTKWave (.gtkw) and Surfer (.sucl) beside it
    #[arg(long, value_name = "FILE")]
    vcd: Option<PathBuf>,
    /// Put every signal of the circuit into the waveform
    #[arg(long, requires = "vcd")]
    all_signals: bool,
}

impl TraceArgs {
    pub fn probes(&self) -> Probes {
        match &self.vcd {
            Some(_) if self.all_signals => Probes::All,
            Some(_) => Probes::State,
            None => Probes::None,
        }
    }

    pub fn observers(
        &self,
        design: &SudokuDesign,
        pinout: &Pinout,
    ) -> Result<Vec<Box<dyn Observer>>> {
        let mut observers = Vec::<Box<dyn Observer>>::new();
        if let Some(path) = &self.vcd {
            observers.push(Box::new(SearchWaveform::create(path, design, pinout)?));
        }
        Ok(observers)
    }
}

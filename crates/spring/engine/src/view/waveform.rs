//! The robot's waveform.

use std::path::Path;

use anyhow::Result;
use blinken_hdl::{PinValues, Pinout};
use blinken_sim::{Observer, Sample};
use blinken_spring::pins::RobotOutputs;
use blinken_view::vcd::{Reading, Waveform};

/// Ports and registers. Each clock shows the inputs beside the outputs that they meet at the next
/// rising edge, as a logic analyser would.
pub struct RobotWaveform {
    waveform: Waveform,
    /// The outputs and probes since the latest edge.
    values: Vec<u64>,
    inputs: Vec<u64>,
    /// How many of the wires are ports, which the layouts show.
    ports: usize,
}

impl RobotWaveform {
    pub fn create(path: &Path, pinout: &Pinout) -> Result<Self> {
        let wires = pinout
            .inputs
            .iter()
            .chain(pinout.values())
            .cloned()
            .collect();
        let ports = pinout.inputs.len() + pinout.outputs.len();
        Ok(Self {
            waveform: Waveform::create(path, "spring_core", wires)?,
            values: Vec::new(),
            inputs: Vec::new(),
            ports,
        })
    }

    fn push(&mut self) -> Result<()> {
        let report = RobotOutputs::from_words(&self.values);
        for (name, happens) in [("jump", report.report_jumped), ("fall", report.report_fell)] {
            if happens && report.report_valid {
                self.waveform.mark_first(name, 0);
            }
        }
        let words = self.inputs.iter().chain(&self.values);
        self.waveform.push(words.copied().map(Reading::Number))
    }
}

impl Observer for RobotWaveform {
    fn observe(&mut self, sample: Sample) -> Result<()> {
        sample.inputs.clone_into(&mut self.inputs);
        if !self.values.is_empty() {
            self.push()?;
        }
        sample.values.clone_into(&mut self.values);
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<()> {
        self.push()?;
        let ports = self.waveform.wires()[..self.ports].to_vec();
        self.waveform.finish(&ports)
    }
}

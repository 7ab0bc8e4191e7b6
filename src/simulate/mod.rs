//! A clocked circuit, whatever simulates it.
//!
//! A design's driver speaks to a [`Device`] and cannot tell rust-hdl from Verilator, Icarus or a
//! model. Lock-step comparison and tracing are devices too, wrapped around others.

mod harness;
mod icarus;
mod lockstep;
mod observed;
mod sim;
mod verilator;

use std::marker::PhantomData;

use anyhow::Result;

pub use icarus::{IVERILOG, VVP};
pub use lockstep::{Lockstep, Mismatch};
pub use observed::{Frame, Observed, Observer};
pub use verilator::{COMPILER, VERILATOR};

use crate::hdl::{Circuit, PinValues, Pinout, Probes, to_verilog};

pub trait Device {
    /// Applies `inputs` and gives one rising clock edge. `values` receives what [`Pinout::values`]
    /// lists, as it stands after the edge.
    fn tick(&mut self, inputs: &[u64], values: &mut [u64]) -> Result<()>;

    /// Ends a successful run. Files that the device writes appear only now.
    fn finish(self: Box<Self>) -> Result<()> {
        Ok(())
    }
}

/// What runs a circuit's own description.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Simulator {
    Sim,
    Verilator,
    Icarus,
}

/// Verilog to simulate in place of the emitted text: a netlist, an edited file or a mutant.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub text: &'a str,
    pub top: &'a str,
}

impl Simulator {
    /// A device whose words mean what `Pinout::of(circuit, probes)` says.
    pub fn open(self, mut circuit: Box<dyn Circuit>, probes: Probes) -> Result<Box<dyn Device>> {
        const TOP: &str = "under_test";
        if self == Self::Sim {
            return Ok(Box::new(sim::Sim::new(circuit, probes)?));
        }
        let text = to_verilog(circuit.as_mut(), TOP)?;
        self.open_source(
            Source {
                text: &text,
                top: TOP,
            },
            &Pinout::of(circuit.as_mut(), probes),
        )
    }

    /// `source` must have every signal of `pinout`.
    pub fn open_source(self, source: Source, pinout: &Pinout) -> Result<Box<dyn Device>> {
        let verilog = harness::around(source, pinout);
        Ok(match self {
            Self::Sim => anyhow::bail!("the sim engine runs the rust-hdl circuit, not Verilog"),
            Self::Verilator => Box::new(verilator::Verilator::new(&verilog, pinout)?),
            Self::Icarus => Box::new(icarus::Icarus::new(&verilog, pinout)?),
        })
    }
}

/// A device with typed ports.
pub struct Bench<I, O> {
    device: Box<dyn Device>,
    inputs: Vec<u64>,
    values: Vec<u64>,
    ports: PhantomData<(I, O)>,
}

impl<I: PinValues, O: PinValues> Bench<I, O> {
    pub fn new(device: Box<dyn Device>, pinout: &Pinout) -> Self {
        assert!(pinout.inputs.iter().map(|wire| &wire.name).eq(I::NAMES));
        assert!(pinout.outputs.iter().map(|wire| &wire.name).eq(O::NAMES));
        Self {
            device,
            inputs: vec![0; pinout.inputs.len()],
            values: vec![0; pinout.values().count()],
            ports: PhantomData,
        }
    }

    /// One clock. The outputs hold until the next, so a beat crosses a stream on the tick whose
    /// inputs meet the `ready` or `valid` that the tick before returned.
    pub fn tick(&mut self, inputs: I) -> Result<O> {
        inputs.to_words(&mut self.inputs);
        self.device.tick(&self.inputs, &mut self.values)?;
        Ok(O::from_words(&self.values))
    }

    pub fn finish(self) -> Result<()> {
        self.device.finish()
    }
}

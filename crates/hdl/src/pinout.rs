//! The names, widths and values of the signals that an engine reports.

use std::collections::HashMap;

use rust_hdl_core::prelude::*;

use super::verilog::verilog_paths;
use super::{Circuit, registers_of};

/// Which inner signals an engine reports beside the outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probes {
    None,
    /// [`registers_of`] the circuit.
    State,
    /// The state, then every other signal of up to 64 bits.
    All,
}

/// A named signal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wire {
    /// Its path, such as `grid.cells_3.q`. A port's is also its name in Verilog.
    pub name: String,
    pub bits: usize,
    /// An enum's variants, by value.
    pub labels: Vec<String>,
}

impl Wire {
    pub fn new(name: impl Into<String>, bits: usize) -> Self {
        Self {
            name: name.into(),
            bits,
            labels: Vec::new(),
        }
    }

    /// The variant's name for an enum, or else the number.
    pub fn show(&self, value: u64) -> String {
        let label = self.labels.get(value as usize);
        label.cloned().unwrap_or_else(|| value.to_string())
    }
}

/// What the words that go into and come out of a device mean.
#[derive(Clone, Debug, Default)]
pub struct Pinout {
    pub clock: Wire,
    pub inputs: Vec<Wire>,
    pub outputs: Vec<Wire>,
    /// [`registers_of`] the circuit, unless nothing is probed.
    pub state: Vec<Wire>,
    /// Every inner signal, under [`Probes::All`].
    pub inner: Vec<Wire>,
    /// Where the emitted Verilog has each of [`Self::values`], such as `grid.cells_q[9*3 +: 9]`.
    pub verilog_paths: Vec<String>,
}

impl Pinout {
    pub fn of(circuit: &mut dyn Circuit, probes: Probes) -> Self {
        let mut walk = Names::default();
        circuit.accept("top", &mut walk);
        let inputs: Vec<_> = circuit.inputs().iter().map(|input| input.id()).collect();
        let [outputs, state, inner] = reported_ids(circuit, probes);
        let wires = |ids: &[usize]| ids.iter().map(|id| walk.by_id[id].clone()).collect();
        let mut paths: Vec<_> = outputs
            .iter()
            .map(|id| walk.by_id[id].name.clone())
            .collect();
        if probes != Probes::None {
            let by_id = verilog_paths(circuit).expect("an engine's circuit has Verilog");
            paths.extend(state.iter().chain(&inner).map(|id| by_id[id].clone()));
        }
        Self {
            clock: walk.by_id[&circuit.clock().id()].clone(),
            inputs: wires(&inputs),
            outputs: wires(&outputs),
            state: wires(&state),
            inner: wires(&inner),
            verilog_paths: paths,
        }
    }

    /// What a tick reports: the outputs, then the probes.
    pub fn values(&self) -> impl Iterator<Item = &Wire> {
        self.outputs.iter().chain(&self.state).chain(&self.inner)
    }
}

/// rust-hdl's numbers of the outputs, the state and the inner signals of [`Pinout::values`].
pub fn reported_ids(circuit: &dyn Circuit, probes: Probes) -> [Vec<usize>; 3] {
    let outputs = circuit.outputs().iter().map(|it| it.id()).collect();
    let (mut state, mut inner) = (Vec::new(), Vec::new());
    if probes != Probes::None {
        state.extend(registers_of(circuit).iter().map(|it| it.id));
    }
    if probes == Probes::All {
        circuit.accept("top", &mut Traced(|atom: &dyn Atom| inner.push(atom.id())));
    }
    [outputs, state, inner]
}

/// Reads a settled circuit's probes in the order of [`Pinout::values`].
pub fn read_probes(circuit: &dyn Circuit, probes: Probes, values: &mut [u64]) {
    let mut slots = values.iter_mut();
    if probes != Probes::None {
        for (register, slot) in registers_of(circuit).into_iter().zip(&mut slots) {
            *slot = register.value;
        }
    }
    if probes == Probes::All {
        let read = |atom: &dyn Atom| {
            if let Some(slot) = slots.next() {
                *slot = value_of(atom);
            }
        };
        circuit.accept("top", &mut Traced(read));
    }
}

/// A settled signal as a number.
pub fn value_of(atom: &dyn Atom) -> u64 {
    // rust-hdl's `vcd` is another version than ours, so its `Value` cannot be named here.
    let one = VCDValue::from(true);
    match atom.vcd() {
        VCDValue::Vector(bits) => {
            let is_one = |bit| u64::from(VCDValue::Single(bit) == one);
            bits.into_iter()
                .fold(0, |word, bit| word << 1 | is_one(bit))
        }
        VCDValue::String(label) => labels(atom)
            .iter()
            .position(|known| *known == label)
            .unwrap_or(0) as u64,
        VCDValue::Composite(_) => unimplemented!("struct-valued signals are not probed"),
        bit => u64::from(bit == one),
    }
}

fn labels(atom: &dyn Atom) -> Vec<String> {
    let TypeKind::Enum(variants) = atom.descriptor().kind else {
        return Vec::new();
    };
    let unqualified = variants
        .iter()
        .filter_map(|variant| variant.rsplit("::").next());
    unqualified.map(str::to_owned).collect()
}

fn is_traced(atom: &dyn Atom) -> bool {
    atom.kind() != AtomKind::Constant
        && atom.bits() <= 64
        && !matches!(atom.vcd(), VCDValue::Composite(_))
}

#[derive(Default)]
struct Names {
    path: Vec<String>,
    by_id: HashMap<usize, Wire>,
}

impl Probe for Names {
    fn visit_start_scope(&mut self, name: &str, _: &dyn Block) {
        self.path.push(format!("{name}."));
    }

    fn visit_start_namespace(&mut self, name: &str, _: &dyn Block) {
        self.path.push(format!("{name}_"));
    }

    fn visit_atom(&mut self, name: &str, atom: &dyn Atom) {
        if is_traced(atom) {
            let name = (self.path[1..].concat() + name).replace('$', "_");
            self.by_id.insert(
                atom.id(),
                Wire {
                    name,
                    bits: atom.bits(),
                    labels: labels(atom),
                },
            );
        }
    }

    fn visit_end_namespace(&mut self, _: &str, _: &dyn Block) {
        self.path.pop();
    }

    fn visit_end_scope(&mut self, _: &str, _: &dyn Block) {
        self.path.pop();
    }
}

/// Calls a function with each signal that [`Probes::All`] reports.
struct Traced<F>(F);

impl<F: FnMut(&dyn Atom)> Probe for Traced<F> {
    fn visit_atom(&mut self, _: &str, atom: &dyn Atom) {
        if is_traced(atom) {
            self.0(atom);
        }
    }
}

//! Gives every signal of every block a wire, and drives the wires.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, anyhow};
use rust_hdl_core::prelude::{Block, Verilog};

use super::super::literal::Literal;
use super::super::tree::Instance;
use super::memories::{lanes, memory_of};
use super::order::in_order;
use super::statements::Logic;
use super::{
    Domain, Memory, Netlist, NodeId, Nodes, Operation, ReadPort, Register, WritePort, ZERO,
};

impl Netlist {
    /// `inputs` and `watched` are rust-hdl's numbers of signals, as `Atom::id` gives them.
    ///
    /// # Errors
    ///
    /// If a block has hand-written Verilog, if the logic has a loop or a latch, or if a kernel says
    /// something that Verilog cannot. The message names the block.
    pub fn of(circuit: &dyn Block, inputs: &[usize], watched: &[usize]) -> Result<Self> {
        let top = Instance::of(circuit).context("the circuit is no block")?;
        let mut flat = Flat {
            nodes: Nodes::new(),
            blocks: Vec::new(),
            kernels: HashMap::new(),
            memories: Vec::new(),
            clocked: Vec::new(),
        };
        flat.add(&top, "top".to_owned())?;
        let ids = flat.blocks.iter();
        let ids = ids.flat_map(|it| it.block.ids.iter().copied().zip(it.first_wire..));
        let wires: HashMap<_, _> = ids.collect();
        let [inputs, watched] = [inputs, watched].map(|ids| -> Result<Vec<_>> {
            let wire = |id| wires.get(id).copied();
            let wires: Option<_> = ids.iter().map(wire).collect();
            wires.context("a signal is not part of the circuit")
        });
        flat.finish(inputs?, watched?)
    }
}

struct Flat<'a> {
    nodes: Nodes,
    /// In the order of their wires.
    blocks: Vec<Placed<'a>>,
    /// By all that a block's logic depends on, so that equal blocks are read once.
    kernels: HashMap<String, Logic>,
    memories: Vec<Memory>,
    /// Each with the wire of its clock.
    clocked: Vec<(NodeId, Clocked)>,
}

enum Clocked {
    Register(Register),
    Read(ReadPort),
    Write(WritePort),
}

struct Placed<'a> {
    block: &'a Instance,
    path: String,
    first_wire: NodeId,
}

impl<'a> Flat<'a> {
    /// Returns the wire of the block's first signal. Those of the others follow it.
    fn add(&mut self, block: &'a Instance, path: String) -> Result<NodeId> {
        let first_wire = self.nodes.0.len();
        let mut wires = vec![ZERO];
        wires.extend(block.signals.iter().map(|it| self.nodes.wire(it.bits)));
        self.blocks.push(Placed {
            block,
            path: path.clone(),
            first_wire,
        });
        let fault = || format!("the block {path} cannot be simulated");
        let code = match &block.code {
            Verilog::Combinatorial(code) => code.as_slice(),
            Verilog::Empty => &[],
            _ => {
                self.add_storage(block, first_wire).with_context(fault)?;
                return Ok(first_wire);
            }
        };
        for child in &block.children {
            let first = self.add(child, format!("{path}.{}", child.name.replace('$', "_")))?;
            let signals = child.signals.iter().zip(first..);
            wires.extend(signals.filter_map(|(it, wire)| it.kind.is_parameter().then_some(wire)));
        }

        let children = block.children.iter();
        let ports: Vec<(_, Vec<_>)> = children
            .map(|it| (&it.name, it.ports().collect()))
            .collect();
        let source = format!("{:?}", (code, &block.signals, ports));
        let logic = match self.kernels.entry(source) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Logic::of(block, code).with_context(fault)?),
        };
        let mut places = wires;
        for node in &logic.nodes.0[places.len()..] {
            let operands = node.operands.map(|it| places[it]);
            places.push(self.nodes.add(node.bits, node.operation.clone(), &operands));
        }
        for &(wire, value) in &logic.drives {
            self.nodes.0[places[wire]].operands[0] = places[value];
        }
        Ok(first_wire)
    }

    /// A register or a memory, which are the only blocks whose hand-written Verilog is known here.
    fn add_storage(&mut self, block: &Instance, first_wire: NodeId) -> Result<()> {
        let wires = |port| -> Vec<_> { lanes(block, port).map(|it| first_wire + it).collect() };
        let wire = |port| wires(port)[0];
        if let Some(initial) = block.register() {
            let register = Register {
                d: wire("d"),
                q: wire("q"),
                initial: Literal::read(initial)?.words,
            };
            self.store(&[register.q]);
            (self.clocked).push((wire("clock"), Clocked::Register(register)));
            return Ok(());
        }
        const FOREIGN: &str = "it has hand-written Verilog, which only a Verilog simulator can run";
        let (memory, names) = memory_of(block)?.context(FOREIGN)?;
        let read = ReadPort {
            memory: self.memories.len(),
            address: wire(names.read_address),
            data: wires(names.read_data),
        };
        if let Some(clock) = names.write_clock {
            let write = WritePort {
                memory: read.memory,
                enable: wire("write_enable"),
                address: wire("write_address"),
                data: wires("write_data"),
            };
            self.clocked.push((wire(clock), Clocked::Write(write)));
        }
        self.store(&read.data);
        (self.clocked).push((wire(names.read_clock), Clocked::Read(read)));
        self.memories.push(memory);
        Ok(())
    }

    fn store(&mut self, wires: &[NodeId]) {
        for &wire in wires {
            let node = &mut self.nodes.0[wire];
            (node.operation, node.operands) = (Operation::Stored, [ZERO; 3]);
        }
    }

    fn finish(mut self, inputs: Vec<NodeId>, watched: Vec<NodeId>) -> Result<Netlist> {
        self.store(&inputs);
        let mut needed = watched.clone();
        for (clock, clocked) in &self.clocked {
            needed.push(*clock);
            match clocked {
                Clocked::Register(it) => needed.push(it.d),
                Clocked::Read(it) => needed.push(it.address),
                Clocked::Write(it) => needed.extend([it.enable, it.address].iter().chain(&it.data)),
            }
        }
        let order = in_order(&self.nodes.0, &needed).map_err(|cycle| self.loop_error(&cycle))?;

        let nodes = self.nodes.0;
        // Copies of one clock make one domain.
        let source = |mut clock: NodeId| {
            while nodes[clock].operation == Operation::Resize
                && nodes[nodes[clock].operands[0]].bits == 1
            {
                clock = nodes[clock].operands[0];
            }
            clock
        };
        let mut domains: BTreeMap<NodeId, Domain> = BTreeMap::new();
        for (clock, clocked) in self.clocked {
            let domain = domains.entry(source(clock)).or_default();
            match clocked {
                Clocked::Register(it) => domain.registers.push(it),
                Clocked::Read(it) => domain.reads.push(it),
                Clocked::Write(it) => domain.writes.push(it),
            }
        }
        let domains = domains
            .into_iter()
            .map(|(clock, it)| Domain { clock, ..it });
        Ok(Netlist {
            domains: domains.collect(),
            memories: self.memories,
            nodes,
            order,
            inputs,
            watched,
        })
    }

    fn loop_error(&self, cycle: &[NodeId]) -> anyhow::Error {
        let name = |&node: &NodeId| {
            let placed = &self.blocks[self.blocks.partition_point(|it| it.first_wire <= node) - 1];
            let signal = placed.block.signals.get(node - placed.first_wire)?;
            Some(format!("{}.{}", placed.path, signal.name.replace('$', "_")))
        };
        let names = cycle.iter().rev().filter_map(name).collect::<Vec<_>>();
        let names = names.join(", ");
        match cycle {
            [_] => anyhow!("{names} is not always set, so it is undriven or a latch"),
            _ => anyhow!("a combinational loop runs through {names}"),
        }
    }
}

//! From a circuit to one Verilog file.
//!
//! rust-hdl would write a module for every instance, a port for every element of a list and a line
//! for every pass of a loop. This prints from its syntax tree instead, and keeps the circuit's shape.
//!
//! | File | Step |
//! |---|---|
//! | `tree` | Takes the hierarchy from rust-hdl |
//! | `nets`, `arrays` | Makes a vector of each list of signals |
//! | `kernel`, `syntax` | Looks up a kernel's names |
//! | `dataflow`, `trace` | Divides it into assignments and an `always` block |
//! | `types`, `widths` | Writes out every change of width |
//! | `logic`, `runs`, `print` | Prints those, with `generate` loops for the elements of a vector |
//! | `registers` | Adds an `always` block for each clock |
//! | `written` | Passes hand-written Verilog through |
//! | `module`, `library` | Adds ports and children, merges equal modules and names them |
//! | `netlist` | Flattens the kernels into one graph, for the simulator |

mod arrays;
mod dataflow;
mod kernel;
mod library;
mod literal;
mod logic;
mod module;
mod names;
pub mod netlist;
mod nets;
mod print;
mod registers;
mod runs;
mod syntax;
mod trace;
mod tree;
mod types;
mod widths;
mod written;

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::{Context, Result, anyhow, ensure};
use library::Library;
use module::{Child, Layout};
pub use names::check_module_name;
use rust_hdl_core::ast::{VerilogLink, VerilogLinkDetails, VerilogStatement};
use rust_hdl_core::prelude::*;
use tree::Instance;
pub use written::all_of;

/// The lint classes that this style of Verilog trips, each with the reason that it is harmless.
const WAIVED_LINTS: [(&str, &str); 4] = [
    (
        "UNUSED",
        "a block keeps all its ports, also where its parent needs only some",
    ),
    (
        "UNOPTFLAT",
        "a vector or an always block may feed itself; no bit does",
    ),
    ("DECLFILENAME", "one file holds all modules"),
    (
        "VARHIDDEN",
        "an instance may share its name with a port inside it",
    ),
];

/// The circuit as module `top`, followed by the modules that it uses, whose names begin with `top`.
///
/// A port of `top` is named by its path, with `_` between the parts: `bus_valid`, `lanes_3`.
/// Hand-written Verilog in a `Custom`, `Wrapper` or `Blackbox` block is copied as it is.
///
/// # Errors
///
/// If `top` is no Verilog identifier or is a keyword, if a signal is not driven, or if a kernel says
/// something that Verilog cannot.
pub fn to_verilog(circuit: &mut dyn Block, top: &str) -> Result<String> {
    check_module_name(top)?;
    circuit.connect_all();
    check_all(circuit).map_err(|fault| anyhow!("{top} is miswired: {fault:?}"))?;
    let (library, _) = Library::of(&top_of(circuit)?)?;
    ensure!(
        !library.brings(top),
        "{top} is already a module of the circuit's hand-written Verilog"
    );
    let (own, foreign) = library.texts(top);

    let mut file = "`timescale 1ns / 1ps\n`default_nettype none\n".to_owned();
    for (lint, reason) in WAIVED_LINTS {
        writeln!(file, "/* verilator lint_off {lint} */ // {reason}")?;
    }
    file += &own;
    if !foreign.is_empty() {
        write!(
            file,
            "\n// Hand-written Verilog may rely on implicit nets and widths.\n\
             `default_nettype wire\n/* verilator lint_off WIDTH */\n\
             {foreign}/* verilator lint_on WIDTH */\n"
        )?;
    }
    file.push('\n');
    for (lint, _) in WAIVED_LINTS {
        writeln!(file, "/* verilator lint_on {lint} */")?;
    }
    Ok(file + "`default_nettype wire\n")
}

/// Where each signal is in the circuit's Verilog, by rust-hdl's number: `grid.cells_q[9*3 +: 9]`.
pub fn verilog_paths(circuit: &dyn Block) -> Result<HashMap<usize, String>> {
    fn collect(block: &Instance, layout: &Layout, scope: &str, paths: &mut HashMap<usize, String>) {
        let named = |block: &Instance, names: &[String]| {
            let signals = names.iter().map(|name| format!("{scope}{name}"));
            block.ids.iter().copied().zip(signals).collect::<Vec<_>>()
        };
        paths.extend(named(block, &layout.signals));
        for (block, child) in block.children.iter().zip(&layout.children) {
            match child {
                Child::Module(name, it) => collect(block, it, &format!("{scope}{name}."), paths),
                Child::Register(signals) => paths.extend(named(block, signals)),
            }
        }
    }
    let top = top_of(circuit)?;
    let mut paths = HashMap::new();
    collect(&top, &Library::of(&top)?.1, "", &mut paths);
    Ok(paths)
}

/// Hand-written Verilog keeps rust-hdl's port names, and a register is no module. So at the top,
/// each gets a module around it.
fn top_of(circuit: &dyn Block) -> Result<Instance> {
    let mut block = Instance::of(circuit).context("the circuit is no block")?;
    if !block.is_foreign() && block.register().is_none() {
        return Ok(block);
    }
    // No Rust field has this name.
    "_inner".clone_into(&mut block.name);
    let link = |port: &tree::Field| {
        let ends = VerilogLinkDetails {
            my_name: port.name.clone(),
            owner_name: String::new(),
            other_name: block.name.clone(),
        };
        match port.kind {
            AtomKind::InputParameter => VerilogLink::Forward(ends),
            AtomKind::InOutParameter => VerilogLink::Bidirectional(ends),
            _ => VerilogLink::Backward(ends),
        }
    };
    Ok(Instance {
        name: "top".to_owned(),
        description: None,
        code: Verilog::Combinatorial(vec![VerilogStatement::Link(
            block.ports().map(link).collect(),
        )]),
        signals: block.ports().cloned().collect(),
        ids: Vec::new(),
        children: vec![block],
    })
}

//! The SpringScript robot.
//!
//! ```text
//!               instruction
//!                    │
//! tile ─► Lookahead ─┼─ sensors ─► Evaluator ─ jump ─► Walker ─► report
//!             └──────── the tile itself, delayed ──────┘
//! ```

mod axi_stream;
mod core;
mod evaluator;
mod gate;
mod lookahead;
mod streams;
mod walker;
mod wishbone;

pub use core::SpringCore;

pub use axi_stream::axi_stream_verilog;
pub use streams::{InstructionStream, Instructions, ReportStream, Reports, TileStream, Tiles};
pub use wishbone::wishbone_verilog;

const HEADER: &str = "\
// Emitted by blinken from its rust-hdl description (MIT licence). You may edit it.
//
// A beat crosses a stream on a rising edge where valid and ready are both high. Once valid is high,
// it and the data hold until then. No output depends combinationally on an input.
//
// in         clock
// in         reset               synchronous, active high; empties the program
//
// The program: up to 15 beats, first instruction first
// in         instruction_valid
// out        instruction_ready   high while no tile is in the pipeline
// in  [6:0]  instruction_code    [6:5] AND, OR, NOT, NOT; [4:1] A to I, T, J, then T; [0] to T, to J
// in         instruction_first   forgets the program before; the empty program is the single code 0
//
// Hulls: a beat for each tile, with no gap needed between hulls
// in         tile_valid
// out        tile_ready          high except while a report is stalled
// in         tile_ground
// in         tile_last           the hull's last tile
//
// Reports: a beat for each take-off, and for the fall or the survival, 16 clocks after its tile
// out        report_valid
// in         report_ready
// out [31:0] report_tile         the tile's index in its hull, from 0
// out        report_jumped
// out        report_fell
// out        report_last         the hull's last report; without report_fell the robot has survived

";

/// The robot, for an engine to run. Boxing it here keeps its code out of the optimised crates.
pub fn circuit() -> Box<dyn blinken_hdl::Circuit> {
    Box::new(SpringCore::default())
}

/// The part of the robot that decides whether to jump.
pub fn evaluator() -> Box<dyn blinken_hdl::Circuit> {
    Box::new(evaluator::Evaluator::default())
}

/// The robot as Verilog-2005, with top module `name`.
pub fn verilog(name: &str) -> anyhow::Result<String> {
    let modules = blinken_hdl::to_verilog(&mut SpringCore::default(), name)?;
    Ok(format!(
        "// {name}: the SpringScript robot\n{HEADER}{modules}"
    ))
}

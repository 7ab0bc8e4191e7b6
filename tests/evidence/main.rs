//! Proofs about the emitted Verilog, its netlists, and the faults that `verify` must catch.

#[path = "../common/mod.rs"]
mod common;
mod crossing_proofs;
mod faults;
mod netlists;
mod proofs;
mod prover;
mod ring_proofs;
mod tools;
mod variant_proofs;

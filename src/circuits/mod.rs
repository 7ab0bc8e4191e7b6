//! The circuits, each described once in rust-hdl for both simulation and Verilog.

pub mod board;
pub mod spring;
pub mod spring_search;
pub mod sudoku;

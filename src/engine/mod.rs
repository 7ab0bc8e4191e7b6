//! Everything that can answer a puzzle or walk a hull, behind one interface for each design.

pub mod board;
pub mod device;
pub mod spring;
pub mod spring_search;
pub mod sudoku;

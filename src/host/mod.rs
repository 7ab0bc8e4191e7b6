//! The machine that blinken runs on: its programs, its files and its signals.

pub mod interrupt;
pub mod output_file;
pub mod tools;

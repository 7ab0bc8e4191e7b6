//! From a design and a board to Verilog, a bitstream and a programmed FPGA.

mod build;
mod design;
mod flash;
mod pll;
mod programs;
mod report;
mod stages;
mod target;

pub use build::{Built, Recipe};
pub use design::BoardDesign;
pub use flash::{LOADER, check_loader, load, loader_arguments};
pub use programs::Suite;
pub use target::{Options, Target};

//! From a design and a board to Verilog, a bitstream and a programmed FPGA.

pub mod boards;
mod build;
mod design;
mod ethernet;
mod flash;
mod framing;
mod pin_check;
mod pll;
mod programs;
mod readdress;
mod report;
mod show;
mod stages;
mod target;
mod versions;
mod video;
pub mod virtual_board;
mod virtual_network;
mod virtual_port;

pub use build::{Built, Recipe};
pub use design::{BoardDesign, Cost, FlowHints, PanelLayout, Show, Variant};
pub use flash::{OPEN_FPGA_LOADER, check_loader, load, loader_arguments};
pub use pin_check::check_pins;
pub use programs::Suite;
pub use show::MOST_DEMO_BYTES;
pub use target::{Options, Target, roomy_queue_bytes};
pub use versions::{BRIEFLY, version};

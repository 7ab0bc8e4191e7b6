//! Small general circuits, which know no design, no vendor and no pin.

mod axi_stream;
mod debouncer;
mod power_on_reset;
mod rom;
mod ticker;
mod wishbone;

pub use axi_stream::{AXI_STREAM_HEADER, Axis};
pub use debouncer::Debouncer;
pub use power_on_reset::PowerOnReset;
pub use rom::Rom;
pub use ticker::Ticker;
pub use wishbone::{WISHBONE_HEADER, Wishbone, WishboneSlave};

//! The flags that find a board.

use anyhow::{Result, ensure};
use blinken_fpga::boards::plugged_in_port;
use blinken_link::host::Port;
pub use blinken_link::protocol::DEFAULT_BAUD;

pub fn baud_rates() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1200..=12_000_000)
}

/// Where `--on board` finds its board.
#[derive(clap::Args)]
pub struct PortFlags {
    /// Where `--on board` finds its board: a serial port such as /dev/ttyUSB1, or udp://HOST[:PORT]
    /// [default: the only board's serial port]
    #[arg(long, value_name = "PATH")]
    port: Option<String>,
    /// The rate that the board was built for, or the most to move it to [default: its fastest]
    #[arg(long, value_parser = baud_rates())]
    baud: Option<u32>,
}

impl PortFlags {
    pub fn names_a_port(&self) -> bool {
        self.port.is_some()
    }

    /// There is a port if and only if the engine is `board`.
    pub fn port(&self, on_board: bool, traced: bool) -> Result<Option<Port>> {
        ensure!(on_board || self.port.is_none(), "--port needs --on board");
        ensure!(on_board || self.baud.is_none(), "--baud needs --on board");
        ensure!(
            !(on_board && traced),
            "a board cannot be traced; use --on sim, model, verilator or icarus"
        );
        let path = on_board.then(|| self.port.clone().map_or_else(plugged_in_port, Ok));
        let baud = self.baud;
        Ok(path.transpose()?.map(|path| Port { path, baud }))
    }
}

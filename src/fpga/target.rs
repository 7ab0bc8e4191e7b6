//! One design on one board, with every choice made.

use anyhow::{Result, ensure};

use super::BoardDesign;
use super::pll::Clocking;
use crate::fpga::boards::{Board, Family};
use crate::hdl::{check_module_name, to_verilog};
use crate::parts::top::Settings;

pub(super) const TOP_MODULE: &str = "blinken";

/// What a user may choose beside the design and the board.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub clock_mhz: Option<f64>,
    pub baud: u32,
}

/// The queue where block RAM is plentiful. The host counts unanswered lines against it, so it must
/// hold a few a core.
pub fn roomy_queue_bytes(cores: usize) -> usize {
    (cores * 1024).next_power_of_two().clamp(2048, 32768)
}

impl Options {
    /// Refuses what the board cannot hold or carry.
    pub fn settings(&self, design: &BoardDesign, board: &Board, clock_hz: u32) -> Result<Settings> {
        design.check_fit(board)?;
        ensure!(
            self.baud <= board.fastest_baud,
            "the serial bridge of {} carries at most {} baud",
            board.name,
            board.fastest_baud
        );
        let queue_ram_bytes = match board.chip.family {
            Family::Ice40 if board.chip.capacity.luts < 2000 => 256,
            Family::Ice40 => 1024,
            _ => roomy_queue_bytes(design.cores),
        };
        Ok(Settings {
            clock_hz,
            baud: self.baud,
            queue_ram_bytes,
            lit_when_low: board.lit_when_low,
            pressed_when_low: board.pressed_when_low,
        })
    }
}

pub struct Target {
    pub design: BoardDesign,
    pub board: Board,
    pub settings: Settings,
    clocking: Clocking,
}

impl Target {
    pub fn new(design: BoardDesign, board: Board, options: Options) -> Result<Self> {
        let mhz = options.clock_mhz.unwrap_or(design.default_mhz.into());
        let clocking = Clocking::new(&board, mhz)?;
        let settings = options.settings(&design, &board, clocking.hz)?;
        Ok(Self {
            design,
            board,
            settings,
            clocking,
        })
    }

    pub fn clock_mhz(&self) -> f64 {
        f64::from(self.clocking.hz) / 1e6
    }

    /// The rust-hdl top's name, with which those of all modules in it begin.
    pub(super) fn inner_module(&self) -> String {
        format!("{}_board", self.design.name.replace('-', "_"))
    }

    /// The whole design: a module with the board's pins and PLL, and the rust-hdl top in it.
    pub fn verilog(&self, name: Option<&str>) -> Result<String> {
        let Self { design, board, .. } = self;
        let top = name.unwrap_or(TOP_MODULE);
        check_module_name(top)?;
        let inner = name.map_or_else(|| self.inner_module(), |name| format!("{name}_board"));
        let circuit = to_verilog((design.top)(&self.settings)?.as_mut(), &inner)?;
        let (button_port, button) = match board.has_port("button") {
            true => ("\n    input wire button,", "button"),
            false => ("", "1'b0"),
        };
        let (panel_port, panel) = match self.design.panel {
            Some(_) => ("\n    output wire panel,", "panel"),
            None => ("", ""),
        };
        Ok(format!(
            "// {design} for the {title}, written by blinken {version}.
// The clock is {mhz} MHz. rx and tx carry 8 data bits, no parity and 1 stop bit at {baud} baud.

`timescale 1ns / 1ps
`default_nettype none

module {top} (
    input wire clk,
    input wire rx,{button_port}
    output wire tx,{panel_port}
    output wire [{last_led}:0] led
);
    wire clock, locked;
    wire [7:0] leds;
    assign led = leds[{last_led}:0];

{pll}
    {inner} board (
        .clock(clock), .pins_locked(locked), .pins_rx(rx), .pins_button({button}),
        .pins_tx(tx), .pins_leds(leds), .pins_panel({panel})
    );
endmodule

{circuit}",
            title = board.title,
            version = env!("CARGO_PKG_VERSION"),
            mhz = self.clock_mhz(),
            baud = self.settings.baud,
            last_led = board.leds() - 1,
            pll = self.clocking.verilog(board),
        ))
    }

    /// The board's pins, and its oscillator's rate where nextpnr derives the PLL's from that.
    pub(super) fn constraints(&self) -> String {
        let mhz = self.board.oscillator_mhz;
        let pins = match self.design.panel {
            Some(_) => self.board.constraints.to_owned(),
            None => self.board.constraints_without("panel"),
        };
        match self.board.chip.family {
            Family::Ice40 => format!("{pins}set_frequency clk {mhz}\n"),
            Family::Ecp5 => format!("{pins}FREQUENCY PORT \"clk\" {mhz} MHZ;\n"),
            Family::Gowin { .. } => pins,
        }
    }
}

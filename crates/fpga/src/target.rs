//! One design on one board, with every choice made.

use anyhow::Result;
use blinken_hdl::{check_module_name, to_verilog};
use blinken_link::protocol::DEFAULT_BAUD;
use blinken_link::top::Settings;

use super::BoardDesign;
use super::framing::{fast_rate, framing};
use super::pll::Clocking;
use super::video::Video;
use crate::boards::{Board, Family, Uses};

pub(super) const TOP_MODULE: &str = "blinken";

/// What a user may choose beside the design and the board.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub clock_mhz: Option<f64>,
    /// The serial port's only rate. Without it, a host may move the port to a fast one.
    pub baud: Option<u32>,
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
        let baud = self.baud.unwrap_or(DEFAULT_BAUD);
        let fast = fast_rate(design, board, clock_hz).filter(|_| self.baud.is_none());
        board.bridge.check(baud, &board.name)?;
        let queue_ram_bytes = match board.chip.family {
            Family::Ice40 if board.chip.capacity.luts < 2000 => 256,
            Family::Ice40 => 1024,
            _ => roomy_queue_bytes(design.cores),
        };
        Ok(Settings {
            clock_hz,
            baud,
            fast,
            queue_ram_bytes,
            frames: framing(design, board, baud, fast, queue_ram_bytes),
            lit_when_low: board.lit_when_low(),
            pressed_when_low: board.pressed_when_low(),
        })
    }
}

pub struct Target {
    pub design: BoardDesign,
    pub board: Board,
    pub settings: Settings,
    clocking: Clocking,
    pub(super) video: Option<Video>,
}

impl Target {
    pub fn new(design: BoardDesign, board: Board, options: Options) -> Result<Self> {
        let mhz = options.clock_mhz.unwrap_or(design.default_mhz.into());
        let clocking = Clocking::new(&board, mhz)?;
        let settings = options.settings(&design, &board, clocking.hz)?;
        let video = design.video.as_ref().map(|_| Video::new(&board));
        Ok(Self {
            video: video.transpose()?,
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
        let mut ports = vec!["input wire clk".to_owned(), "input wire rx".to_owned()];
        let mut port = |is_there: bool, kind: &str, name: &str| {
            ports.extend(is_there.then(|| format!("{kind} {name}")));
            is_there
        };
        let button = match port(board.pins.button.is_some(), "input wire", "button") {
            true => "button",
            false => "1'b0",
        };
        port(true, "output wire", "tx");
        let panel = match port(design.panel.is_some(), "output wire", "panel") {
            true => "panel",
            false => "",
        };
        let (mut assignments, leds) = (String::new(), format!("[{}:0]", board.leds().max(1) - 1));
        if port(board.leds() > 0, &format!("output wire {leds}"), "led") {
            assignments += &format!("    assign led = leds{leds};\n");
        }
        for held in &board.pins.held {
            port(true, "output wire", &held.port);
            assignments += &format!("    assign {} = 1'b{};\n", held.port, u8::from(held.high));
        }
        let [mut strokes, mut socket, mut modules] = <[String; 3]>::default();
        if let (Some(video), Some(scene)) = (&self.video, &design.video) {
            port(true, "output wire [3:0]", "gpdi");
            assignments += &Video::declarations();
            strokes += ", .strokes_0(stroke)";
            socket = Video::instances(top);
            modules = video.modules(board, scene, top)?;
        }
        Ok(format!(
            "// {design} for the {title}, written by blinken {version}.
// The clock is {mhz} MHz. rx and tx carry 8 data bits, no parity and 1 stop bit at {baud} baud.{fast}

`timescale 1ns / 1ps
`default_nettype none

module {top} (
    {ports}
);
    wire clock, locked;
    wire [7:0] leds;
{assignments}
{pll}
    {inner} board (
        .clock(clock), .pins_locked(locked), .pins_rx(rx), .pins_button({button}),
        .pins_tx(tx), .pins_leds(leds), .pins_panel({panel}){strokes}
    );
{socket}endmodule

{circuit}{modules}",
            title = board.title,
            version = env!("CARGO_PKG_VERSION"),
            mhz = self.clock_mhz(),
            baud = self.settings.baud,
            fast = self.settings.fast.map_or_else(String::new, |fast| {
                format!("\n// A host may move them to {} baud.", fast.baud)
            }),
            ports = ports.join(",\n    "),
            pll = self.clocking.verilog(board),
        ))
    }

    pub(super) fn constraints(&self) -> String {
        let pins = self.board.constraints(Uses {
            panel: self.design.panel.is_some(),
            video: self.video.is_some(),
        });
        let clocks = self.video.as_ref().map(Video::constraints);
        pins + &clocks.unwrap_or_default()
    }
}

//! One design on one board, with every choice made.

use anyhow::{Result, ensure};
use blinken_hdl::{check_module_name, to_verilog};
use blinken_link::ethernet::{Address, Ethernet};
use blinken_link::protocol::{DEFAULT_BAUD, Framing};
use blinken_link::top::Settings;

use super::framing::{fast_rate, framing};
use super::pll::Clocking;
use super::readdress::ROUTED_ADDRESS;
use super::video::Video;
use super::{BoardDesign, ethernet};
use crate::boards::{Board, Family, Uses};

pub(super) const TOP_MODULE: &str = "blinken";

/// What a user may choose beside the design and the board.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub clock_mhz: Option<f64>,
    /// The serial port's only rate. Without it, a host may move the port to a fast one.
    pub baud: Option<u32>,
    pub ethernet: Option<Address>,
}

/// The queue where block RAM is plentiful. The host counts unanswered lines against it, so it must
/// hold a few a core.
pub fn roomy_queue_bytes(cores: usize) -> usize {
    (cores * 1024).next_power_of_two().clamp(2048, 32768)
}

impl Options {
    /// Refuses what the board cannot hold or carry. The settings are for a simulated top.
    pub fn settings(&self, design: &BoardDesign, board: &Board, clock_hz: u32) -> Result<Settings> {
        let design = &design.clone().with_ethernet(self.ethernet.is_some());
        design.check_fit(board)?;
        let baud = self.baud.unwrap_or(DEFAULT_BAUD);
        let fast = fast_rate(design, board, clock_hz).filter(|_| self.baud.is_none());
        match board.bridge {
            Some(bridge) => bridge.check(baud, &board.name)?,
            None => ensure!(
                self.baud.is_none(),
                "{} has no serial port for --baud",
                board.name
            ),
        }
        let has_host = board.bridge.is_some() || self.ethernet.is_some();
        let queue_ram_bytes = match board.chip.family {
            Family::Ice40 if board.chip.capacity.luts < 2000 => 256,
            Family::Ice40 => 1024,
            _ => roomy_queue_bytes(design.cores),
        };
        let least_window = match self.ethernet {
            Some(_) => Framing::FULLEST.window,
            None => queue_ram_bytes,
        };
        Ok(Settings {
            clock_hz,
            baud,
            fast,
            queue_ram_bytes,
            frames: framing(design, board, baud, fast, least_window).filter(|_| has_host),
            lit_when_low: board.lit_when_low(),
            pressed_when_low: board.pressed_when_low(),
            ethernet: self.ethernet.map(|address| Ethernet {
                address,
                one_clock: true,
            }),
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
        let mhz = options.clock_mhz.unwrap_or(design.usual_mhz(&board));
        let clocking = Clocking::new(&board, mhz)?;
        let design = design.with_ethernet(options.ethernet.is_some());
        let mut settings = options.settings(&design, &board, clocking.hz)?;
        if let Some(ethernet) = &mut settings.ethernet {
            ethernet.one_clock = false;
        }
        let video = design.video.as_ref().map(|_| Video::new(&board));
        let target = Self {
            video: video.transpose()?,
            design,
            board,
            settings,
            clocking,
        };
        (target.board).check_wiring(target.uses(), clocking.uses_pll())?;
        Ok(target)
    }

    pub fn clock_mhz(&self) -> f64 {
        f64::from(self.clocking.hz) / 1e6
    }

    pub fn address(&self) -> Option<Address> {
        self.settings.ethernet.map(|it| it.address)
    }

    /// The clocks beside the design's: whose each is, its net and its rate in MHz.
    pub(super) fn other_clocks(&self) -> Vec<(&'static str, &'static str, f64)> {
        let video = self.video.iter().flat_map(Video::clocks);
        let phy =
            (self.address()).map(|_| ("network port", ethernet::PHY_CLOCK, ethernet::PHY_MHZ));
        video
            .map(|(net, mhz)| ("video", net, mhz))
            .chain(phy)
            .collect()
    }

    /// The rust-hdl top's name, with which those of all modules in it begin.
    pub(super) fn inner_module(&self) -> String {
        format!("{}_board", self.design.name.replace('-', "_"))
    }

    /// The whole design: a module with the board's pins and PLL, and the rust-hdl top in it.
    pub fn verilog(&self, name: Option<&str>) -> Result<String> {
        self.verilog_with(&self.settings, name)
    }

    /// The same for every IPv4 address.
    pub(super) fn verilog_to_route(&self) -> Result<String> {
        let mut settings = self.settings.clone();
        if let Some(ethernet) = &mut settings.ethernet {
            ethernet.address = ROUTED_ADDRESS;
        }
        self.verilog_with(&settings, None)
    }

    fn verilog_with(&self, settings: &Settings, name: Option<&str>) -> Result<String> {
        let Self { design, board, .. } = self;
        let top = name.unwrap_or(TOP_MODULE);
        check_module_name(top)?;
        let inner = name.map_or_else(|| self.inner_module(), |name| format!("{name}_board"));
        let circuit = to_verilog((design.top)(settings)?.as_mut(), &inner)?;
        let mut ports = Vec::new();
        let mut port = |is_there: bool, kind: &str, name: &str| {
            ports.extend(is_there.then(|| format!("{kind} {name}")));
            is_there
        };
        port(board.pins.clock.is_some(), "input wire", "clk");
        let has_serial = port(board.bridge.is_some(), "input wire", "rx");
        let [rx, tx] = if has_serial {
            ["rx", "tx"]
        } else {
            ["1'b1", ""]
        };
        let button = match port(board.pins.button.is_some(), "input wire", "button") {
            true => "button",
            false => "1'b0",
        };
        port(has_serial, "output wire", "tx");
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
        let [mut connections, mut instances, mut modules, mut network] = <[String; 4]>::default();
        if let (Some(video), Some(scene)) = (&self.video, &design.video) {
            port(true, "output wire [3:0]", "gpdi");
            assignments += &Video::declarations();
            connections += ", .strokes_0(stroke)";
            instances = Video::instances(top);
            modules = video.modules(board, scene, top)?;
        }
        if let (Some(phy), Some(Ethernet { address, .. })) = (&board.pins.phy, settings.ethernet) {
            ports.extend(ethernet::ports(phy));
            assignments += ethernet::DECLARATIONS;
            connections += ethernet::CONNECTIONS;
            instances += &ethernet::instances(phy, top);
            modules += &ethernet::modules(top);
            network = format!(
                "// The eth_ ports are RGMII at a gigabit, and the IPv4 address is {address}.\n"
            );
        }
        Ok(format!(
            "// {design} for the {title}, written by blinken {version}.
// The clock is {mhz} MHz. {serial}{fast}
{network}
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
        .clock(clock), .pins_locked(locked), .pins_rx({rx}), .pins_button({button}),
        .pins_tx({tx}), .pins_leds(leds), .pins_panel({panel}){connections}
    );
{instances}endmodule

{circuit}{modules}",
            title = board.title,
            version = env!("CARGO_PKG_VERSION"),
            mhz = self.clock_mhz(),
            serial = match has_serial {
                true => format!(
                    "rx and tx carry 8 data bits, no parity and 1 stop bit at {} baud.",
                    settings.baud
                ),
                false => "The board has no serial port.".to_owned(),
            },
            fast = self.settings.fast.map_or_else(String::new, |fast| {
                format!("\n// A host may move them to {} baud.", fast.baud)
            }),
            ports = ports.join(",\n    "),
            pll = self.clocking.verilog(board),
        ))
    }

    pub(super) fn uses(&self) -> Uses {
        Uses {
            panel: self.design.panel.is_some(),
            video: self.video.is_some(),
            ethernet: self.address().is_some(),
        }
    }

    pub(super) fn constraints(&self) -> String {
        let pins = self.board.constraints(self.uses());
        let clocks = self.video.as_ref().map(Video::constraints);
        pins + &clocks.unwrap_or_default()
    }
}

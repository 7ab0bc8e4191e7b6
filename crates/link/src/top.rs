//! What every board top has: its settings and its pins. It knows no vendor.

use anyhow::{Result, ensure};
use blinken_hdl::pins;
use blinken_hdl::prelude::*;

use super::protocol::{Framing, Identity};
use crate::circuit::fastest_baud;
use crate::ethernet::Ethernet;

/// What a top must know of its surroundings.
#[derive(Clone, Debug)]
pub struct Settings {
    pub clock_hz: u32,
    /// The serial port's rate while no host has asked for another.
    pub baud: u32,
    /// It needs `frames`.
    pub fast: Option<FastRate>,
    /// The RAM behind the rx pin; a power of two.
    pub queue_ram_bytes: usize,
    pub frames: Option<Framing>,
    /// A bit for each LED.
    pub lit_when_low: u8,
    pub pressed_when_low: bool,
    pub ethernet: Option<Ethernet>,
}

/// The fastest rate that a host may ask for.
#[derive(Clone, Copy, Debug)]
pub struct FastRate {
    pub baud: u32,
    /// 1 on a real board. A virtual board's clock is too slow for the rate, so while the rate is in
    /// use, each bit on the line lasts so many times as long as it should.
    pub slowdown: u32,
}

impl Settings {
    /// The rate at which `--on board` works, on a sound line.
    pub fn host_baud(&self) -> u32 {
        self.fast.map_or(self.baud, |fast| fast.baud)
    }

    pub(crate) fn slowdown(&self) -> u32 {
        self.fast.map_or(1, |fast| fast.slowdown)
    }

    /// The fields of the reply to `?` that every design has.
    pub fn identity(&self, design: &str) -> Identity {
        Identity::new(design)
            .with("clock", self.clock_hz)
            .with("buffer", self.queue_ram_bytes - 1)
    }

    pub fn check(&self) -> Result<()> {
        let fastest = fastest_baud(self.clock_hz);
        ensure!(
            self.baud <= fastest,
            "a {} MHz clock carries at most {fastest} baud; lower --baud or raise --clock",
            f64::from(self.clock_hz) / 1e6
        );
        Ok(())
    }
}

bundle! {
    pub struct Pins {
        /// The clock is stable.
        locked: Bit,
        rx: Bit,
        button: Bit,
        tx: Bit [back],
        leds: Bits<8> [back],
        panel: Bit [back],
    }
}

/// A top's ports, but for its clock.
pub type BoardPins = Pins<In>;

pins! {
    pub struct BoardInputs {
        pins_locked: bool,
        pins_rx: bool,
        pins_button: bool,
        rgmii_rx_data: u8,
        rgmii_rx_control: u8,
    }
}

pins! {
    pub struct BoardOutputs {
        pins_tx: bool,
        pins_leds: u8,
        pins_panel: bool,
        rgmii_tx_data: u8,
        rgmii_tx_control: u8,
        rgmii_reset: bool,
        strokes_0: u64,
        slowed_0: u8,
    }
}

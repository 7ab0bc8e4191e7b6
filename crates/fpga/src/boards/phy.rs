//! The table `ethernet` of a board's file.

use anyhow::Result;

use super::entries::Entry;
use super::{Family, Pin};

/// An ECP5's delay line has 127 taps.
const TAP_NS: f64 = 0.025;
const LONGEST_DELAY_NS: f64 = 3.175;

/// One direction of RGMII.
#[derive(Clone, Debug)]
pub struct Lane {
    pub clock: Pin,
    pub control: Pin,
    pub data: Vec<Pin>,
}

/// A gigabit Ethernet PHY on RGMII.
#[derive(Clone, Debug)]
pub struct Phy {
    pub rx: Lane,
    pub tx: Lane,
    /// Active low.
    pub reset: Option<Pin>,
    /// How long the FPGA delays the receive data and control, and the transmit clock.
    pub rx_taps: u32,
    pub tx_taps: u32,
}

impl Phy {
    pub(super) fn read(table: Entry, family: Family) -> Result<Self> {
        let table = table.with_keys(&[
            "rx_clock",
            "rx_control",
            "rx_data",
            "rx_delay_ns",
            "tx_clock",
            "tx_control",
            "tx_data",
            "tx_delay_ns",
            "reset",
        ])?;
        if family != Family::Ecp5 {
            return Err(table.fault("Ethernet needs an ECP5 chip"));
        }
        let lane = |side: &str, more: &[&str]| {
            let need = |name| table.need(&format!("{side}_{name}"));
            let pin = |entry| Pin::read(entry, family, more);
            let data = need("data")?;
            if data.list()?.len() != 4 {
                return Err(data.fault("expected four pins, from bit 0 to bit 3"));
            }
            Ok(Lane {
                clock: pin(need("clock")?)?,
                control: pin(need("control")?)?,
                data: data.list()?.into_iter().map(pin).collect::<Result<_>>()?,
            })
        };
        let taps = |key| -> Result<_> {
            let delay = table.need(key)?.number(0.0..=LONGEST_DELAY_NS)?;
            Ok((delay / TAP_NS).round() as u32)
        };
        Ok(Self {
            rx: lane("rx", &["pull"])?,
            tx: lane("tx", &[])?,
            reset: table.optional("reset", |it| Pin::read(it, family, &[]))?,
            rx_taps: taps("rx_delay_ns")?,
            tx_taps: taps("tx_delay_ns")?,
        })
    }

    /// Each pin, with its port in the module around a top.
    pub(super) fn ports(&self) -> Vec<(String, &Pin)> {
        let mut ports = Vec::new();
        for (side, lane) in [("rx", &self.rx), ("tx", &self.tx)] {
            ports.push((format!("eth_{side}_clock"), &lane.clock));
            ports.push((format!("eth_{side}_control"), &lane.control));
            let data = lane.data.iter().enumerate();
            ports.extend(data.map(|(bit, pin)| (format!("eth_{side}_data[{bit}]"), pin)));
        }
        ports.extend(self.reset.iter().map(|it| ("eth_reset_n".to_owned(), it)));
        ports
    }
}

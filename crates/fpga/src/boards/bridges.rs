//! The chips between a board's serial pins and USB, and the rates that they make.

use anyhow::{Result, bail, ensure};
use blinken_link::protocol::USUAL_BAUDS;
use serialport::{SerialPortInfo, SerialPortType};

#[derive(Clone, Copy, Debug)]
pub struct Bridge {
    pub name: &'static str,
    pub fastest_baud: u32,
    rates: Rates,
    /// Its vendor and product numbers, and which of its ports is the board's.
    usb: Option<([u16; 2], u8)>,
}

#[derive(Clone, Copy, Debug)]
enum Rates {
    Any,
    /// This rate, over an FTDI chip's divisors.
    Divided(u32),
    /// From the slowest up.
    Listed(&'static [u32]),
}

const FTDI: u16 = 0x0403;
/// How far off a sender may be for a board's UART.
const TOLERANCE: f64 = 0.02;

const fn ftdi(name: &'static str, base_baud: u32, product: u16, port: u8) -> Bridge {
    Bridge {
        name,
        fastest_baud: base_baud,
        rates: Rates::Divided(base_baud),
        usb: Some(([FTDI, product], port)),
    }
}

/// Sipeed's microcontrollers pose as an FT2232, which is how openFPGALoader drives them.
const fn sipeed(name: &'static str) -> Bridge {
    Bridge {
        rates: Rates::Any,
        ..ftdi(name, 3_000_000, 0x6010, 1)
    }
}

const fn listed(name: &'static str, usb: [u16; 2], rates: &'static [u32]) -> Bridge {
    Bridge {
        name,
        fastest_baud: rates[rates.len() - 1],
        rates: Rates::Listed(rates),
        usb: Some((usb, 0)),
    }
}

/// Those of its data sheet, and three that its 12 MHz clock divides into exactly.
const CH340_RATES: &[u32] = &[
    1200, 1800, 2400, 3600, 4800, 9600, 14_400, 19_200, 28_800, 33_600, 38_400, 56_000, 57_600,
    76_800, 115_200, 128_000, 153_600, 230_400, 250_000, 460_800, 500_000, 921_600, 1_000_000,
    1_500_000, 2_000_000,
];
/// Those of Silicon Labs' note AN205. The chip takes any other for one of them.
const CP2102_RATES: &[u32] = &[
    1200, 1800, 2400, 4000, 4800, 7200, 9600, 14_400, 16_000, 19_200, 28_800, 38_400, 51_200,
    56_000, 57_600, 64_000, 76_800, 115_200, 128_000, 153_600, 230_400, 250_000, 256_000, 460_800,
    500_000, 576_000, 921_600,
];

/// The base rates are those of libftdi's `ftdi_convert_baudrate`.
pub const BRIDGES: &[Bridge] = &[
    ftdi("FT232R", 3_000_000, 0x6001, 0),
    ftdi("FT231X", 3_000_000, 0x6015, 0),
    ftdi("FT232H", 12_000_000, 0x6014, 0),
    ftdi("FT2232H", 12_000_000, 0x6010, 1),
    ftdi("FT4232H", 12_000_000, 0x6011, 2),
    sipeed("BL702"),
    sipeed("BL616"),
    listed("CH340", [0x1a86, 0x7523], CH340_RATES),
    listed("CP2102", [0x10c4, 0xea60], CP2102_RATES),
];

impl Bridge {
    /// One of which only the rating is known.
    pub fn rated(fastest_baud: u32) -> Self {
        Self {
            name: "serial bridge",
            fastest_baud,
            rates: Rates::Any,
            usb: None,
        }
    }

    /// Refuses a rate that the bridge would silently replace with another.
    pub fn check(&self, baud: u32, board: &str) -> Result<()> {
        ensure!(
            baud <= self.fastest_baud,
            "the serial bridge of {board} carries at most {} baud",
            self.fastest_baud
        );
        let ([below, above], tolerance) = match self.rates {
            Rates::Any => return Ok(()),
            Rates::Divided(base) => (neighbours(base, baud), TOLERANCE),
            Rates::Listed(rates) => {
                let above = rates.partition_point(|&rate| rate < baud).max(1);
                ([rates[above - 1], rates[above]], 0.0)
            }
        };
        let is_near = |made: u32| (f64::from(made) / f64::from(baud) - 1.0).abs() <= tolerance;
        ensure!(
            is_near(below) || is_near(above),
            "the {} of {board} cannot make {baud} baud; its nearest rates are {below} and {above}",
            self.name
        );
        Ok(())
    }

    /// Its rating if that is at most `most`, and else the fastest usual rate that it makes.
    pub fn fastest_within(&self, most: u32) -> Option<u32> {
        let mut rates = [self.fastest_baud].into_iter().chain(USUAL_BAUDS);
        rates.find(|&baud| baud <= most && self.check(baud, "").is_ok())
    }

    /// Whether a board with this bridge would listen on the port.
    pub(super) fn has(&self, port: &SerialPortInfo) -> bool {
        match &port.port_type {
            SerialPortType::UsbPort(usb) => {
                self.usb == Some(([usb.vid, usb.pid], usb.interface.unwrap_or(0)))
            }
            _ => false,
        }
    }

    /// The one port among these that can be the board's.
    pub fn port_among(&self, ports: &[SerialPortInfo]) -> Option<String> {
        let mut ours = ports.iter().filter(|port| self.has(port));
        let only = ours.next().filter(|_| ours.next().is_none())?;
        Some(only.port_name.clone())
    }
}

/// The port of the one known bridge among these. With several, none is tried: bytes that are
/// meant for a board could upset another device.
pub fn only_port(ports: &[SerialPortInfo]) -> Result<String> {
    let is_known = |port: &&SerialPortInfo| BRIDGES.iter().any(|bridge| bridge.has(port));
    let known = ports.iter().filter(is_known);
    let mut names: Vec<_> = known.map(|port| port.port_name.as_str()).collect();
    names.sort_unstable();
    match names[..] {
        [only] => Ok(only.to_owned()),
        [] => bail!(
            "no board is plugged in, or none whose USB bridge blinken knows; name its port with \
             --port PATH. `blinken doctor` lists the serial ports"
        ),
        _ => bail!(
            "each of {} may be a board; name one with --port PATH",
            names.join(", ")
        ),
    }
}

/// [`only_port`] of this computer's.
pub fn plugged_in_port() -> Result<String> {
    only_port(&blinken_host::system::serial_ports())
}

/// An FTDI chip's rates on either side of `baud`. It divides in eighths, but below 2 only by 1 and
/// by 1.5 (FTDI's note AN232B-05).
fn neighbours(base: u32, baud: u32) -> [u32; 2] {
    let eighths = match 8 * base / baud {
        ..12 => [12, 8],
        12..16 => [16, 12],
        whole => [whole + 1, whole],
    };
    eighths.map(|divisor| 8 * base / divisor)
}

#[cfg(test)]
mod tests {
    use serialport::UsbPortInfo;

    use super::*;

    #[test]
    fn every_usual_rate_within_a_rating_passes_and_those_between_divisors_do_not() {
        let usual = [1200, 9600, 115_200, 460_800, 921_600, 1_000_000, 2_000_000];
        for bridge in BRIDGES {
            let rates = usual.into_iter().chain([3_000_000, bridge.fastest_baud]);
            for baud in rates.filter(|&baud| baud <= bridge.fastest_baud) {
                bridge.check(baud, "it").unwrap();
            }
            assert!(bridge.check(bridge.fastest_baud + 1, "it").is_err());
        }
        let refusal = |bridge: usize, baud| BRIDGES[bridge].check(baud, "it").unwrap_err();
        assert_eq!(
            refusal(1, 2_500_000).to_string(),
            "the FT231X of it cannot make 2500000 baud; its nearest rates are 2000000 and 3000000"
        );
        assert!(
            refusal(8, 750_000)
                .to_string()
                .ends_with("576000 and 921600")
        );
        for (baud, nearest) in [
            (10_000_000, "8000000 and 12000000"),
            (7_000_000, "6000000 and 8000000"),
            (5_820_000, "5647058 and 6000000"),
        ] {
            assert!(refusal(3, baud).to_string().ends_with(nearest));
        }
    }

    fn port(number: u8, pid: u16, interface: u8) -> SerialPortInfo {
        SerialPortInfo {
            port_name: format!("/dev/ttyUSB{number}"),
            port_type: SerialPortType::UsbPort(UsbPortInfo {
                vid: FTDI,
                pid,
                serial_number: None,
                manufacturer: None,
                product: None,
                interface: Some(interface),
            }),
        }
    }

    #[test]
    fn a_port_is_named_only_if_no_other_could_be_the_boards() {
        let mut ports = vec![port(0, 0x6015, 0), port(1, 0x6010, 0), port(2, 0x6010, 1)];
        let found = |bridge: usize, ports: &[_]| BRIDGES[bridge].port_among(ports);
        assert_eq!(found(1, &ports).unwrap(), "/dev/ttyUSB0");
        assert_eq!(found(3, &ports).unwrap(), "/dev/ttyUSB2");
        assert_eq!(found(0, &ports), None);
        ports.push(port(3, 0x6010, 1));
        assert_eq!(found(3, &ports), None);
    }

    #[test]
    fn a_host_takes_the_port_of_the_only_known_bridge_and_never_one_of_several() {
        let built_in = SerialPortInfo {
            port_name: "/dev/ttyS0".to_owned(),
            port_type: SerialPortType::Unknown,
        };
        let mut ports = vec![built_in, port(0, 0x1234, 0), port(1, 0x6010, 0)];
        let refusal = |ports: &[_]| only_port(ports).unwrap_err().to_string();
        assert!(refusal(&ports).starts_with("no board is plugged in"));
        ports.push(port(2, 0x6010, 1));
        assert_eq!(only_port(&ports).unwrap(), "/dev/ttyUSB2");
        ports.push(port(3, 0x6015, 0));
        assert_eq!(
            refusal(&ports),
            "each of /dev/ttyUSB2, /dev/ttyUSB3 may be a board; name one with --port PATH"
        );
        let mut ch340 = port(0, 0x7523, 0);
        assert!(only_port(std::slice::from_ref(&ch340)).is_err());
        if let SerialPortType::UsbPort(usb) = &mut ch340.port_type {
            usb.vid = 0x1a86;
        }
        assert_eq!(only_port(&[ch340]).unwrap(), "/dev/ttyUSB0");
        let four = [0, 1, 2, 3].map(|number| port(number, 0x6011, number));
        assert_eq!(only_port(&four).unwrap(), "/dev/ttyUSB2");
    }

    #[test]
    fn the_ecpix_5_is_loaded_as_the_revision_that_is_plugged_in() {
        let board = crate::boards::Board::find("ecpix5-85f").unwrap();
        let named = |ports: &[_]| {
            let board = board.as_plugged_in(ports);
            let words = crate::loader_arguments(&board, "it".as_ref(), false).unwrap();
            (words[1].clone(), board.bridge.unwrap().port_among(ports))
        };
        let (second, third) = (port(1, 0x6010, 1), port(2, 0x6011, 2));
        assert_eq!(named(&[]), ("ecpix5".into(), None));
        assert_eq!(named(&[second, third.clone()]).0, "ecpix5");
        assert_eq!(
            named(&[third]),
            ("ft4232".into(), Some("/dev/ttyUSB2".into()))
        );
    }

    #[test]
    fn the_fast_rate_is_one_that_the_bridge_makes_and_the_clock_carries() {
        for (bridge, most, fastest) in [
            (BRIDGES[3], 16_000_000, 12_000_000),
            (BRIDGES[3], 11_000_000, 8_000_000),
            (BRIDGES[3], 3_200_000, 3_000_000),
            (BRIDGES[1], 16_000_000, 3_000_000),
            (BRIDGES[7], 3_200_000, 2_000_000),
            (BRIDGES[8], 3_200_000, 921_600),
            (Bridge::rated(2_500_000), 16_000_000, 2_500_000),
            (Bridge::rated(u32::MAX), 50_000_000, 12_000_000),
        ] {
            assert_eq!(bridge.fastest_within(most), Some(fastest));
        }
    }
}

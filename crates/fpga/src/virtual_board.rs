//! A simulated board top, with its serial pins on a pseudo-terminal and any network port on a UDP
//! port of this computer.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use blinken_hdl::Circuit;
use blinken_host::system::PSEUDO_TERMINALS_HAVE_A_RATE;
use blinken_link::circuit::FEWEST_CLOCKS_A_BIT;
use blinken_link::harness::Harness;
use blinken_link::top::{FastRate, Settings};
use blinken_sim::Engine;

use super::boards::Board;
use super::virtual_network::VirtualNetwork;
use super::virtual_port::VirtualPort;
use super::{BoardDesign, Options};

/// The real board's settings, but unless `options` name a clock, with the slowest that carries the
/// starting rate and times a panel. A simulator manages about a million clocks a second, so at this
/// clock the serial port and the demo run near their real speed.
pub fn virtual_settings(options: Options, design: &BoardDesign, board: &Board) -> Result<Settings> {
    let mhz = options.clock_mhz.unwrap_or(design.usual_mhz(board));
    let mut settings = options.settings(design, board, (mhz * 1e6).round() as u32)?;
    settings.fast = settings.fast.filter(|_| PSEUDO_TERMINALS_HAVE_A_RATE);
    if options.clock_mhz.is_none() {
        let unit = design.panel.as_ref().map_or(1_000_000, |_| 6_000_000);
        let least_hz = |baud: u32| baud.saturating_mul(FEWEST_CLOCKS_A_BIT);
        let clock_hz = least_hz(settings.baud).next_multiple_of(unit);
        settings.clock_hz = clock_hz;
        settings.fast = settings.fast.map(|FastRate { baud, .. }| FastRate {
            baud,
            slowdown: least_hz(baud).div_ceil(clock_hz),
        });
    }
    Ok(settings)
}

pub struct VirtualBoard {
    pub harness: Harness,
    serial: Option<VirtualPort>,
    network: Option<VirtualNetwork>,
    clock_hz: u32,
}

impl VirtualBoard {
    pub fn new(
        top: Box<dyn Circuit>,
        settings: &Settings,
        board: &Board,
        engine: Engine,
    ) -> Result<Self> {
        let network = settings.ethernet.map(|it| VirtualNetwork::new(it.address));
        Ok(Self {
            harness: Harness::new(top, settings, engine)?,
            serial: match board.bridge {
                Some(_) => VirtualPort::new(settings)?,
                None => None,
            },
            network: network.transpose()?,
            clock_hz: settings.clock_hz,
        })
    }

    /// What `--port` takes for the serial port, if the board has one and this system can make one.
    pub fn serial_path(&self) -> Option<&str> {
        self.serial.as_ref().map(|it| &*it.path)
    }

    /// What `--port` takes for the network port, if there is one.
    pub fn network_path(&self) -> Option<&str> {
        self.network.as_ref().map(|it| &*it.path)
    }

    /// Runs for about this long by the wall clock, and never faster than a real board would. It
    /// stops early at the time `until` by the board's clock.
    pub fn run_for(&mut self, duration: Duration, until: Option<f64>) -> Result<()> {
        const CLOCKS_A_TURN: u32 = 2000;
        let turn = Duration::from_secs(1) * CLOCKS_A_TURN / self.clock_hz;
        let (started, mut simulated) = (Instant::now(), Duration::ZERO);
        while started.elapsed() < duration && until.is_none_or(|it| self.harness.seconds() < it) {
            if let Some(serial) = &self.serial {
                serial.feed(&mut self.harness)?;
            }
            if let Some(network) = &mut self.network {
                network.exchange(&mut self.harness, CLOCKS_A_TURN as usize);
            }
            self.harness.run(CLOCKS_A_TURN.into())?;
            let sent = std::mem::take(&mut self.harness.from_board);
            if let Some(serial) = self.serial.as_ref().filter(|_| !sent.is_empty()) {
                serial.deliver(sent);
            }
            simulated += turn;
            thread::sleep(simulated.saturating_sub(started.elapsed()));
        }
        Ok(())
    }
}

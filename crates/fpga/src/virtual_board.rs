//! A simulated board top, with its serial pins on a pseudo-terminal and any network port on a UDP
//! port of this computer.

use std::io::{ErrorKind, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use blinken_hdl::Circuit;
use blinken_link::circuit::FEWEST_CLOCKS_A_BIT;
use blinken_link::harness::Harness;
use blinken_link::top::{FastRate, Settings};
use blinken_sim::Engine;
use serialport::{SerialPort, TTYPort};

use super::boards::Board;
use super::virtual_network::VirtualNetwork;
use super::{BoardDesign, Options};

/// On macOS a pseudo-terminal has none, so there the board has one rate and the host always has it too.
const PORT_HAS_RATE: bool = !cfg!(target_os = "macos");

/// The real board's settings, but unless `options` name a clock, with the slowest that carries the
/// starting rate and times a panel. A simulator manages about a million clocks a second, so at this
/// clock the serial port and the demo run near their real speed.
pub fn virtual_settings(options: Options, design: &BoardDesign, board: &Board) -> Result<Settings> {
    let mhz = options.clock_mhz.unwrap_or(design.default_mhz.into());
    let mut settings = options.settings(design, board, (mhz * 1e6).round() as u32)?;
    settings.fast = settings.fast.filter(|_| PORT_HAS_RATE);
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

/// The rate that a host has set, or else the board's own. A rate of 0 asks a port to hang up.
fn rate_of(port: &TTYPort, otherwise: u32) -> u32 {
    let baud = port.baud_rate().ok();
    baud.filter(|&baud| PORT_HAS_RATE && baud > 0)
        .unwrap_or(otherwise)
}

struct Written {
    baud: u32,
    bytes: Vec<u8>,
}

pub struct VirtualBoard {
    pub harness: Harness,
    pub path: String,
    network: Option<VirtualNetwork>,
    /// Held open, so that the port outlives each host.
    host_side: TTYPort,
    from_host: Receiver<Written>,
    to_host: SyncSender<Vec<u8>>,
    settings: Settings,
}

impl VirtualBoard {
    pub fn new(top: Box<dyn Circuit>, settings: &Settings, engine: Engine) -> Result<Self> {
        const UNOPENED: &str = "cannot open a pseudo-terminal";
        let harness = Harness::new(top, settings, engine)?;
        let (mut reader, mut host_side) = TTYPort::pair().context(UNOPENED)?;
        if PORT_HAS_RATE {
            host_side.set_baud_rate(settings.baud).context(UNOPENED)?;
        }
        let (watched, starting_baud) = (host_side.try_clone_native(), settings.baud);
        let watched = watched.context(UNOPENED)?;
        reader
            .set_timeout(Duration::from_secs(3600))
            .context(UNOPENED)?;
        let mut writer = reader.try_clone_native().context(UNOPENED)?;
        let (host_said, from_host) = mpsc::sync_channel(1 << 12);
        let (to_host, board_said) = mpsc::sync_channel::<Vec<u8>>(1 << 16);
        // Bytes must be taken at once, while the port still has the rate that they were written at.
        thread::spawn(move || {
            let mut buffer = [0; 1024];
            loop {
                match reader.read(&mut buffer) {
                    Ok(length) => {
                        let baud = rate_of(&watched, starting_baud);
                        let bytes = buffer[..length].to_vec();
                        if host_said.send(Written { baud, bytes }).is_err() {
                            return;
                        }
                    }
                    Err(error)
                        if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                    }
                    _ => return,
                }
            }
        });
        // As on a real bridge, what nobody reads is lost in the end.
        thread::spawn(move || {
            board_said
                .iter()
                .for_each(|bytes| drop(writer.write_all(&bytes)))
        });
        let network = settings.ethernet.map(|it| VirtualNetwork::new(it.address));
        Ok(Self {
            harness,
            network: network.transpose()?,
            path: host_side.name().context(UNOPENED)?,
            host_side,
            from_host,
            to_host,
            settings: settings.clone(),
        })
    }

    /// What `--port` takes for the network port, if there is one.
    pub fn network_path(&self) -> Option<&str> {
        self.network.as_ref().map(|it| &*it.path)
    }

    /// Runs for about this long by the wall clock, and never faster than a real board would. It
    /// stops early at the time `until` by the board's clock.
    pub fn run_for(&mut self, duration: Duration, until: Option<f64>) -> Result<()> {
        const CLOCKS_A_TURN: u32 = 2000;
        let turn = Duration::from_secs(1) * CLOCKS_A_TURN / self.settings.clock_hz;
        let (started, mut simulated) = (Instant::now(), Duration::ZERO);
        while started.elapsed() < duration && until.is_none_or(|it| self.harness.seconds() < it) {
            self.feed()?;
            if let Some(network) = &mut self.network {
                network.exchange(&mut self.harness, CLOCKS_A_TURN as usize);
            }
            self.harness.run(CLOCKS_A_TURN.into())?;
            if !self.harness.from_board.is_empty() {
                drop(
                    self.to_host
                        .try_send(std::mem::take(&mut self.harness.from_board)),
                );
            }
            simulated += turn;
            thread::sleep(simulated.saturating_sub(started.elapsed()));
        }
        Ok(())
    }

    /// Puts the host's bytes on the line, and listens at the rate of its port.
    fn feed(&mut self) -> Result<()> {
        loop {
            let written = match self.harness.to_board.is_empty() {
                true => self.from_host.try_recv().ok(),
                false => None,
            };
            let port_baud = rate_of(&self.host_side, self.settings.baud);
            self.harness.hearing_baud = port_baud;
            let Some(Written { baud, bytes }) = written else {
                return Ok(());
            };
            // Frames at a rate that the port has left are lost, so that nobody waits behind what a
            // real line would have sent long ago.
            let is_stale = self.settings.fast.is_some() && baud > port_baud.max(self.settings.baud);
            if !is_stale {
                self.harness.send_at(baud)?;
                self.harness.to_board.extend(bytes);
            }
        }
    }
}

//! A simulated board top's serial pins on a pseudo-terminal.

use std::io::{ErrorKind, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use blinken_host::system::{PSEUDO_TERMINALS_HAVE_A_RATE, PseudoTerminal, pseudo_terminal};
use blinken_link::harness::Harness;
use blinken_link::top::Settings;
use serialport::SerialPort;

const UNOPENED: &str = "cannot open a pseudo-terminal";

/// The rate that a host has set, or else the board's own. A rate of 0 asks a port to hang up.
fn rate_of(port: &dyn SerialPort, otherwise: u32) -> u32 {
    let baud = port.baud_rate().ok();
    baud.filter(|&baud| PSEUDO_TERMINALS_HAVE_A_RATE && baud > 0)
        .unwrap_or(otherwise)
}

struct Written {
    baud: u32,
    bytes: Vec<u8>,
}

pub struct VirtualPort {
    pub path: String,
    /// Held open, so that the port outlives each host.
    host_side: Box<dyn SerialPort>,
    from_host: Receiver<Written>,
    to_host: SyncSender<Vec<u8>>,
    settings: Settings,
}

impl VirtualPort {
    /// `None` on a system without pseudo-terminals.
    pub fn new(settings: &Settings) -> Result<Option<Self>> {
        let terminal = pseudo_terminal().context(UNOPENED)?;
        let port = terminal.map(|it| Self::on(it, settings).context(UNOPENED));
        port.transpose()
    }

    fn on(terminal: PseudoTerminal, settings: &Settings) -> Result<Self> {
        let (mut reader, mut host_side) = (terminal.device_side, terminal.host_side);
        if PSEUDO_TERMINALS_HAVE_A_RATE {
            host_side.set_baud_rate(settings.baud)?;
        }
        let (watched, starting_baud) = (host_side.try_clone()?, settings.baud);
        reader.set_timeout(Duration::from_secs(3600))?;
        let mut writer = reader.try_clone()?;
        let (host_said, from_host) = mpsc::sync_channel(1 << 12);
        let (to_host, board_said) = mpsc::sync_channel::<Vec<u8>>(1 << 16);
        // Bytes must be taken at once, while the port still has the rate that they were written at.
        thread::spawn(move || {
            let mut buffer = [0; 1024];
            loop {
                match reader.read(&mut buffer) {
                    Ok(length) => {
                        let baud = rate_of(&*watched, starting_baud);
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
        Ok(Self {
            path: host_side.name().context("it has no name")?,
            host_side,
            from_host,
            to_host,
            settings: settings.clone(),
        })
    }

    /// Puts the host's bytes on the line, and listens at the rate of its port.
    pub fn feed(&self, harness: &mut Harness) -> Result<()> {
        loop {
            let written = match harness.to_board.is_empty() {
                true => self.from_host.try_recv().ok(),
                false => None,
            };
            let port_baud = rate_of(&*self.host_side, self.settings.baud);
            harness.hearing_baud = port_baud;
            let Some(Written { baud, bytes }) = written else {
                return Ok(());
            };
            // Frames at a rate that the port has left are lost, so that nobody waits behind what a
            // real line would have sent long ago.
            let is_stale = self.settings.fast.is_some() && baud > port_baud.max(self.settings.baud);
            if !is_stale {
                harness.send_at(baud)?;
                harness.to_board.extend(bytes);
            }
        }
    }

    pub fn deliver(&self, bytes: Vec<u8>) {
        drop(self.to_host.try_send(bytes));
    }
}

//! The operating system's serial port.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use blinken_host::system::{self, READS_HOLD_UP_WRITES, System, port_has_a_rate};
use serialport::SerialPortType::UsbPort;
use serialport::{SerialPort, SerialPortInfo};

use super::Wire;
use crate::host::Port;
use crate::protocol::DEFAULT_BAUD;

/// What the caller and the listener share.
struct Shared {
    writer: Mutex<Writer>,
    closing: AtomicBool,
}

struct Writer {
    port: Box<dyn SerialPort>,
    heartbeat: &'static [u8],
}

impl Shared {
    fn writer(&self) -> MutexGuard<'_, Writer> {
        self.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Serial {
    port: Port,
    baud: u32,
    shared: Arc<Shared>,
    chunks: Receiver<io::Result<Vec<u8>>>,
    listener: Option<JoinHandle<()>>,
    opened: Instant,
    /// When all that has been written will have left, at the port's rate.
    drained: Instant,
}

pub fn open(port: &Port) -> Result<Box<dyn Wire>> {
    let baud = port.baud.unwrap_or(DEFAULT_BAUD);
    let writer = open_port(&port.path, baud)?;
    let reader = writer
        .try_clone()
        .with_context(|| format!("cannot read from {}", port.path))?;
    let shared = Arc::new(Shared {
        writer: Mutex::new(Writer {
            port: writer,
            heartbeat: &[],
        }),
        closing: AtomicBool::new(false),
    });
    // Replies keep coming while our caller is busy, and a bridge holds at most 4 KiB. Even a byte to a
    // chunk, this holds more than a board sends unconfirmed.
    let (sender, chunks) = mpsc::sync_channel(1 << 18);
    let listeners = Arc::clone(&shared);
    Ok(Box::new(Serial {
        port: port.clone(),
        baud,
        shared,
        chunks,
        listener: Some(thread::spawn(move || listen(reader, &sender, &listeners))),
        opened: Instant::now(),
        drained: Instant::now(),
    }))
}

impl Serial {
    fn unplugged(&self, error: &io::Error) -> anyhow::Error {
        anyhow!(
            "lost {}: the cable was unplugged, or the virtual board has ended ({error})",
            self.port.path
        )
    }
}

impl Wire for Serial {
    fn port(&self) -> &Port {
        &self.port
    }

    fn baud(&self) -> u32 {
        self.baud
    }

    fn set_baud(&mut self, baud: u32) -> Result<()> {
        /// The system cannot tell when a bridge has sent its last byte.
        const BRIDGE_DELAY: Duration = Duration::from_millis(5);
        let mut writer = self.shared.writer();
        thread::sleep((self.drained + BRIDGE_DELAY).saturating_duration_since(Instant::now()));
        if port_has_a_rate(&self.port.path) {
            let set = writer.port.set_baud_rate(baud);
            set.with_context(|| format!("cannot set {} to {baud} baud", self.port.path))?;
        }
        self.baud = baud;
        self.chunks.try_iter().for_each(drop);
        Ok(())
    }

    fn write(&mut self, mut bytes: &[u8]) -> Result<()> {
        const LONGEST_STALL: Duration = Duration::from_secs(30);
        let mut progress = Instant::now();
        self.drained = self.drained.max(progress) + self.time_of(bytes.len());
        let mut writer = self.shared.writer();
        while !bytes.is_empty() {
            match writer.port.write(bytes) {
                Ok(written) => (bytes, progress) = (&bytes[written..], Instant::now()),
                Err(error) if !is_passing(&error) => return Err(self.unplugged(&error)),
                Err(_) => ensure!(
                    progress.elapsed() < LONGEST_STALL,
                    "timeout: {} takes no more bytes",
                    self.port.path
                ),
            }
        }
        Ok(())
    }

    fn read(&mut self, patience: Duration) -> Result<Vec<u8>> {
        let sending = self.drained.saturating_duration_since(Instant::now());
        match self.chunks.recv_timeout(sending + patience) {
            Ok(chunk) => chunk.map_err(|error| self.unplugged(&error)),
            Err(RecvTimeoutError::Timeout) => Ok(Vec::new()),
            Err(RecvTimeoutError::Disconnected) => {
                Err(self.unplugged(&ErrorKind::BrokenPipe.into()))
            }
        }
    }

    fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    fn keep_sending(&mut self, bytes: &'static [u8]) {
        self.shared.writer().heartbeat = bytes;
    }
}

impl Drop for Serial {
    fn drop(&mut self) {
        // The port stays locked until the listener has let go of it.
        self.shared.closing.store(true, Ordering::Relaxed);
        self.chunks = mpsc::sync_channel(0).1;
        self.listener.take().map(JoinHandle::join);
    }
}

fn is_passing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::TimedOut | ErrorKind::Interrupted | ErrorKind::WouldBlock
    )
}

fn listen(
    mut port: Box<dyn SerialPort>,
    chunks: &SyncSender<io::Result<Vec<u8>>>,
    shared: &Shared,
) {
    const HEARTBEAT: Duration = Duration::from_secs(2);
    let (mut buffer, mut beat) = ([0; 4096], Instant::now());
    while !shared.closing.load(Ordering::Relaxed) {
        if beat.elapsed() > HEARTBEAT
            && let Ok(mut writer) = shared.writer.try_lock()
        {
            let heartbeat = writer.heartbeat;
            // A port that is gone fails the read below.
            let _ = writer.port.write_all(heartbeat);
            beat = Instant::now();
        }
        if READS_HOLD_UP_WRITES && port.bytes_to_read().is_ok_and(|bytes| bytes == 0) {
            thread::sleep(Duration::from_millis(1));
            continue;
        }
        let chunk = match port.read(&mut buffer) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Err(error) if is_passing(&error) => continue,
            read => read.map(|length| buffer[..length].to_vec()),
        };
        let failed = chunk.is_err();
        if chunks.send(chunk).is_err() || failed {
            return;
        }
    }
}

fn open_port(path: &str, baud: u32) -> Result<Box<dyn SerialPort>> {
    // For 0 the crate sets no rate.
    let mut builder = serialport::new(path, if port_has_a_rate(path) { baud } else { 0 });
    if dtr_selects_flash(path, &system::serial_ports()) {
        builder = builder.dtr_on_open(false);
    }
    system::open_port(builder.timeout(Duration::from_millis(50)))
        .map_err(|error| anyhow!("cannot open {path}: {}", explain(&error)))
}

/// An FT232H has one port for the loader and the UART, and its DTR pin is the loader's chip select.
/// Other bridges keep DTR, since some send nothing without it.
fn dtr_selects_flash(path: &str, ports: &[SerialPortInfo]) -> bool {
    const FT232H: (u16, u16) = (0x0403, 0x6014);
    let device = std::fs::canonicalize(path).unwrap_or(path.into());
    let mut same = ports.iter().filter(|it| device == *it.port_name);
    same.any(|it| matches!(&it.port_type, UsbPort(usb) if (usb.vid, usb.pid) == FT232H))
}

fn explain(error: &serialport::Error) -> String {
    use serialport::ErrorKind::{Io, NoDevice};
    match error.kind() {
        Io(ErrorKind::PermissionDenied) => {
            format!("permission denied; {}", System::THIS.port_permission())
        }
        Io(ErrorKind::NotFound) => "there is no such port; is the board plugged in? \
            `blinken doctor` lists the serial ports"
            .to_owned(),
        NoDevice => format!("another program, such as a terminal, is using it ({error})"),
        _ => format!("it is no usable serial port ({error})"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_permission_error_names_the_remedy() {
        let denied = io::Error::from(ErrorKind::PermissionDenied).into();
        assert!(explain(&denied).contains("dialout"));
    }

    #[test]
    fn dtr_is_left_off_only_on_the_port_of_an_ft232h() {
        let ports = [("one", 0x6014), ("other", 0x6010)].map(|(name, pid)| SerialPortInfo {
            port_name: name.to_owned(),
            port_type: UsbPort(serialport::UsbPortInfo {
                vid: 0x0403,
                pid,
                serial_number: None,
                manufacturer: None,
                product: None,
                interface: None,
            }),
        });
        assert!(dtr_selects_flash("one", &ports) && !dtr_selects_flash("other", &ports));
    }
}

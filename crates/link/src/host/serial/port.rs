//! The operating system's serial port.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use serialport::SerialPort;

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
    // Replies keep coming while our caller is busy, and the system's buffer is small.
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
        if has_rate(&self.port.path) {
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
        // On Windows a write waits for any read of the same port, so no read may wait for bytes.
        if cfg!(windows) && port.bytes_to_read().is_ok_and(|bytes| bytes == 0) {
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

/// macOS refuses to set a rate on a pseudo-terminal.
fn has_rate(path: &str) -> bool {
    !(cfg!(target_os = "macos") && path.starts_with("/dev/ttys"))
}

fn open_port(path: &str, baud: u32) -> Result<Box<dyn SerialPort>> {
    // For 0 the crate sets no rate.
    let builder = serialport::new(path, if has_rate(path) { baud } else { 0 });
    open_alone(builder.timeout(Duration::from_millis(50)))
        .map_err(|error| anyhow!("cannot open {path}: {}", explain(&error)))
}

/// Linux's FTDI driver then sets the bridge's latency timer to 1 ms, from 16. That needs no privilege.
/// Other ports refuse or ignore it.
#[cfg(target_os = "linux")]
fn ask_for_low_latency(port: std::os::fd::RawFd) {
    /// The kernel's `serial_struct` begins with the integers type, line, port, irq and flags.
    const FLAGS: usize = 4;
    const ASYNC_LOW_LATENCY: libc::c_int = 1 << 13;
    let mut serial: [libc::c_int; 32] = [0; 32];
    // SAFETY: the buffer is larger than the structure, which has at most 72 bytes.
    unsafe {
        if libc::ioctl(port, libc::TIOCGSERIAL, serial.as_mut_ptr()) == 0 {
            serial[FLAGS] |= ASYNC_LOW_LATENCY;
            libc::ioctl(port, libc::TIOCSSERIAL, serial.as_ptr());
        }
    }
}

fn explain(error: &serialport::Error) -> String {
    use serialport::ErrorKind::{Io, NoDevice};
    match error.kind() {
        Io(ErrorKind::PermissionDenied) => "permission denied; join the group that owns it (often \
            `sudo usermod -aG dialout $USER`) and log in again"
            .to_owned(),
        Io(ErrorKind::NotFound) => "there is no such port; is the board plugged in? \
            `blinken doctor` lists the serial ports"
            .to_owned(),
        NoDevice => format!("another program, such as a terminal, is using it ({error})"),
        _ => format!("it is no usable serial port ({error})"),
    }
}

/// The crate's own exclusive mode outlives a killed process on a pseudo-terminal; a lock does not.
#[cfg(unix)]
fn open_alone(builder: serialport::SerialPortBuilder) -> serialport::Result<Box<dyn SerialPort>> {
    use std::os::fd::AsRawFd;
    let port = builder.exclusive(false).open_native()?;
    // SAFETY: the descriptor is open for as long as `port` lives.
    if unsafe { libc::flock(port.as_raw_fd(), libc::LOCK_EX | libc::LOCK_NB) } != 0 {
        return Err(serialport::Error::new(
            serialport::ErrorKind::NoDevice,
            "it is locked",
        ));
    }
    #[cfg(target_os = "linux")]
    ask_for_low_latency(port.as_raw_fd());
    Ok(Box::new(port))
}

#[cfg(not(unix))]
fn open_alone(builder: serialport::SerialPortBuilder) -> serialport::Result<Box<dyn SerialPort>> {
    builder.open()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_permission_error_names_the_remedy() {
        let denied = io::Error::from(ErrorKind::PermissionDenied).into();
        assert!(explain(&denied).contains("dialout"));
    }
}

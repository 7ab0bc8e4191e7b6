//! All that differs between operating systems. `unix` and `windows` have the same functions.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod this;

use std::fmt;

use serialport::SerialPort;
pub use this::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// Or another Unix that is no Mac.
    Linux,
    MacOs,
    Windows,
}

impl System {
    pub const THIS: Self = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Self::Windows,
        (_, true) => Self::MacOs,
        _ => Self::Linux,
    };

    /// What to do about a serial port that may not be opened.
    pub fn port_permission(self) -> &'static str {
        match self {
            Self::Linux => {
                "join the group that owns it (often `sudo usermod -aG dialout $USER`) and log in again"
            }
            Self::MacOs | Self::Windows => "close any other program that is using it",
        }
    }

    /// What a loader needs to reach a USB device.
    pub fn usb_permission(self) -> &'static str {
        match self {
            Self::Linux => "That takes the loader's udev rules and the plugdev group",
            Self::MacOs => "Allow the accessory when macOS asks",
            Self::Windows => {
                "That takes the WinUSB driver, which Zadig installs; leave the serial port's as it is"
            }
        }
    }
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Linux => "Linux",
            Self::MacOs => "macOS",
            Self::Windows => "Windows",
        })
    }
}

/// macOS refuses to set a rate on one.
pub const PSEUDO_TERMINALS_HAVE_A_RATE: bool = !matches!(System::THIS, System::MacOs);

/// A write to a serial port waits for any read of it that is under way.
pub const READS_HOLD_UP_WRITES: bool = matches!(System::THIS, System::Windows);

/// A serial port with no hardware behind it.
pub struct PseudoTerminal {
    /// Where the device would be.
    pub device_side: Box<dyn SerialPort>,
    /// What other programs open, by its name.
    pub host_side: Box<dyn SerialPort>,
}

pub fn port_has_a_rate(path: &str) -> bool {
    PSEUDO_TERMINALS_HAVE_A_RATE || !path.starts_with("/dev/ttys")
}

/// A Windows port is no file, and so may always be there.
pub fn port_may_exist(path: &str) -> bool {
    System::THIS == System::Windows || std::path::Path::new(path).exists()
}

/// This computer's serial ports, less Linux's built-in ones and macOS's second name for each.
pub fn serial_ports() -> Vec<serialport::SerialPortInfo> {
    let mut ports = serialport::available_ports().unwrap_or_default();
    let unwanted = ["/dev/ttyS", "/dev/tty."];
    ports.retain(|port| !unwanted.iter().any(|it| port.port_name.starts_with(it)));
    ports
}

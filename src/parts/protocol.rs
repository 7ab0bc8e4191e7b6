//! The words of the serial protocol that boards and the host share. `docs/protocol.md` defines it.

use std::fmt;

/// Changes only when a host of an earlier release would misread a board.
pub const VERSION: u32 = 1;
/// Ctrl-C.
pub const CANCEL: u8 = 3;
/// A board that is working on a line answers it at once with some byte: `PONG`, if it has no other.
pub const PING: u8 = 5;
pub const PONG: u8 = 6;
pub const CANCELLED: &str = "cancelled";

/// Why a board refused a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Syntax,
    Size,
    Overrun,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Syntax => "error syntax",
            Self::Size => "error size",
            Self::Overrun => "error overrun",
        })
    }
}

/// A board's reply to `?`: the word `blinken`, then `name=value` fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity(Vec<(String, String)>);

impl Identity {
    pub fn new(design: &str, settings: &super::top::Settings) -> Self {
        Self(Vec::new())
            .with("protocol", VERSION)
            .with("version", env!("CARGO_PKG_VERSION"))
            .with("design", design)
            .with("clock", settings.clock_hz)
            .with("buffer", settings.queue_ram_bytes - 1)
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn parse(line: &str) -> Option<Self> {
        let fields = line.strip_prefix("blinken ")?.split_whitespace();
        let fields = fields.filter_map(|field| field.split_once('='));
        Some(fields.fold(Self(Vec::new()), |identity, (name, value)| {
            identity.with(name, value)
        }))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(known, _)| known == name)?;
        Some(value)
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("blinken")?;
        self.0
            .iter()
            .try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}

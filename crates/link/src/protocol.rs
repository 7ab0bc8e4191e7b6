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
/// Backspace and delete.
pub const ERASERS: [u8; 2] = [8, 127];
/// In a language that has it, the board reads a line up to here without waiting for its end.
pub const CHECKPOINT: char = '+';

/// The rate at which a board starts, unless it was built for one other.
pub const DEFAULT_BAUD: u32 = 115_200;
/// The rates that bridges commonly make, from the fastest.
pub const USUAL_BAUDS: [u32; 16] = [
    12_000_000, 8_000_000, 6_000_000, 4_000_000, 3_000_000, 2_000_000, 1_500_000, 1_000_000,
    921_600, 500_000, 460_800, 230_400, 57_600, 38_400, 19_200, 9600,
];
/// A board tells a fast rate from its starting rate only if it is at least so many times as high.
pub const LEAST_SPEEDUP: u32 = 6;

/// The identity's `frames`, where 0 stands for none.
pub const FRAMES_VERSION: u32 = 1;
/// The identity's `packed`: the format of a design's requests and replies in frames.
pub const PACKED_VERSION: u32 = 1;
/// Stands before and after each frame.
pub const FLAG: u8 = 0x7e;
/// In a frame, the next byte has bit 5 inverted.
pub const ESCAPE: u8 = 0x7d;
pub const LONGEST_PAYLOAD: usize = 128;

/// The frames that a board has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Framing {
    /// The bytes of RAM in each direction: a power of two, from 256 to 32,768.
    pub window: usize,
    /// They carry a design's packed format, if it has one, and not its lines.
    pub packed: bool,
}

impl Framing {
    /// What a large board has at 12 Mbaud.
    pub const FULLEST: Self = Self {
        window: 32_768,
        packed: true,
    };
}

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
    pub fn new(design: &str) -> Self {
        Self(Vec::new())
            .with("protocol", VERSION)
            .with("version", env!("CARGO_PKG_VERSION"))
            .with("design", design)
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    #[must_use]
    pub fn with_frames(self, frames: Option<Framing>) -> Self {
        let Some(Framing { window, packed }) = frames else {
            return self.with("frames", 0);
        };
        let framed = self.with("frames", FRAMES_VERSION).with("window", window);
        match packed {
            true => framed.with("packed", PACKED_VERSION),
            false => framed,
        }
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

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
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

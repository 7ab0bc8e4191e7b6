//! The words of the serial protocol that boards and the host share. `docs/protocol.md` defines it.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::sudoku::{Geometry, Limits, Rule};

/// Changes only when a host of an earlier release would misread a board.
pub const VERSION: u32 = 1;
/// Ctrl-C.
pub const CANCEL: u8 = 3;
/// A board that is working on a line answers it at once with some byte: `PONG`, if it has no other.
pub const PING: u8 = 5;
pub const PONG: u8 = 6;
pub const CANCELLED: &str = "cancelled";
/// Digits are written so, whatever the puzzle's own alphabet.
pub const DIGIT_SYMBOLS: &[u8; 16] = b"123456789ABCDEFG";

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

/// The identity's `grid` field, such as `9x9` or `9x9,x,jigsaw:1f0c77ab`.
pub fn grid_field(geometry: &Geometry) -> String {
    let mut field = format!("{0}x{0}", geometry.size());
    for rule in geometry.rules() {
        field += match rule {
            Rule::X => ",x",
            Rule::Windoku => ",windoku",
        };
    }
    if geometry.is_jigsaw() {
        let layout: Vec<_> = geometry
            .regions()
            .iter()
            .map(|&region| DIGIT_SYMBOLS[region])
            .collect();
        let hash = Sha256::digest(layout);
        field += &format!(
            ",jigsaw:{:08x}",
            u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
        );
    }
    field
}

/// The largest limit, budget or count on a board with this grid.
///
/// Counting all 4x4 grids takes under 9,000 cycles, and 48-bit numbers would not fit an iCEstick.
pub fn largest_number(size: usize) -> u64 {
    if size == 4 { 0xffff } else { Limits::MAX }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_field_is_the_one_that_flashed_boards_hold() {
        let jigsaw =
            |layout| grid_field(&Geometry::classic(4).unwrap().with_regions(layout).unwrap());
        // printf 1112132233243444 | sha256sum
        assert_eq!(jigsaw("aaab acbb ccbd cddd"), "4x4,jigsaw:a2faa9d6");
        assert_eq!(jigsaw("1122 1122 3344 3344"), "4x4");
        let both = Geometry::classic(9)
            .unwrap()
            .with_rule(Rule::Windoku)
            .with_rule(Rule::X);
        assert_eq!(grid_field(&both), "9x9,x,windoku");
    }
}

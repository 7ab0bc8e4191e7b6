//! Where a board's clock comes from, and how it reaches the PLL.

use anyhow::Result;

use super::entries::Entry;
use super::{Board, Chip, Family, Pin};

#[derive(Clone, Copy, Debug)]
pub struct Oscillator {
    pub mhz: f64,
    /// It is the iCE40 UltraPlus's own, and needs no pin.
    pub is_internal: bool,
}

impl Oscillator {
    const INTERNAL: Self = Self {
        mhz: 48.0,
        is_internal: true,
    };

    pub(super) fn read(table: Entry, chip: &Chip) -> Result<Self> {
        if let Some(internal) = table.get("internal")
            && internal.flag()?
        {
            if !chip.device.starts_with("up") {
                return Err(internal.fault("blinken uses only an iCE40 UltraPlus's own oscillator"));
            }
            return table.with_keys(&["internal"]).map(|_| Self::INTERNAL);
        }
        let table = table.with_keys(match chip.family {
            // Stored files have the last key. The pin tells the same.
            Family::Ice40 => &["mhz", "internal", "on_pll_pad"],
            _ => &["mhz", "internal"],
        })?;
        Ok(Self {
            mhz: table.need("mhz")?.number(1.0..=400.0)?,
            is_internal: false,
        })
    }

    /// How much faster or slower than its rating it may run, by the data sheet.
    pub fn tolerance(self) -> f64 {
        if self.is_internal { 0.1 } else { 0.0 }
    }
}

/// An iCE40's PLL takes the input buffer of one pad. These are the packages with just one PLL, by
/// their die, each with that pad. The facts are IceStorm's.
const ONLY_PLL_PADS: [(&str, &str, &str); 9] = [
    ("1k", "cm81", "H4"),
    ("1k", "cm121", "J5"),
    ("1k", "cb121", "L9"),
    ("1k", "cb132", "P7"),
    ("1k", "qn84", "A14"),
    ("1k", "tq144", "49"),
    ("5k", "sg48", "35"),
    ("5k", "uwg30", "B3"),
    ("8k", "cm81", "G4"),
];
/// These do not bring out the PLL's supply.
const PACKAGES_OF_THE_1K_WITHOUT_PLL: [&str; 6] =
    ["swg16tr", "cm36", "cm49", "qn48", "cb81", "vq100"];

impl Board {
    fn ice40_die(&self) -> Option<&str> {
        let die = match self.chip.device.get(2..)? {
            "3k" => "5k",
            "4k" => "8k",
            die => die,
        };
        (self.chip.family == Family::Ice40).then_some(die)
    }

    pub fn has_pll(&self) -> bool {
        self.ice40_die() != Some("1k")
            || !PACKAGES_OF_THE_1K_WITHOUT_PLL.contains(&&*self.package.word)
    }

    /// No input but the PLL's own reference can be on such a pin while the PLL is in use.
    pub fn is_pll_pad(&self, pin: &Pin) -> bool {
        let place = |die| (die, &*self.package.word, &*pin.site.word);
        self.ice40_die()
            .is_some_and(|die| ONLY_PLL_PADS.contains(&place(die)))
    }
}

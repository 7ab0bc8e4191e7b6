//! The supported boards. A board is an entry here and a file in `constraints/`.

use std::fmt;

use clap::builder::PossibleValue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Ice40,
    Ecp5,
    /// With the names that Apicula and Yosys have for the series, and its PLL's VCO range in MHz.
    Gowin {
        series: &'static str,
        synthesis: &'static str,
        vco_mhz: [u32; 2],
    },
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Ice40 => "iCE40",
            Self::Ecp5 => "ECP5",
            Self::Gowin { .. } => "Gowin",
        })
    }
}

/// Logic cells (a LUT4 each) and block RAMs of the family's own size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resources {
    pub luts: usize,
    pub brams: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Chip {
    pub name: &'static str,
    pub family: Family,
    /// What its maker rates it for.
    pub capacity: Resources,
    /// What the open tools find on its die, where that is more.
    pub die: Option<Resources>,
    /// The clock that a design with a few LUTs between its registers is built for.
    pub usual_mhz: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub name: &'static str,
    pub title: &'static str,
    pub chip: Chip,
    /// The flags that name the device to nextpnr.
    pub device: &'static str,
    /// Places `clk`, `rx`, `tx`, `led[0]` and up, `panel`, and `button` if the board has one.
    pub constraints: &'static str,
    pub oscillator_mhz: u32,
    /// The oscillator's pin belongs to an iCE40 PLL, which must then take it from the pad.
    pub oscillator_on_pll_pad: bool,
    /// A bit for each LED.
    pub lit_when_low: u8,
    pub pressed_when_low: bool,
    /// The USB serial bridge's rating.
    pub fastest_baud: u32,
    /// The board's name in openFPGALoader.
    pub loader: &'static str,
}

const UP5K: Chip = Chip {
    name: "iCE40 UP5K",
    family: Family::Ice40,
    capacity: Resources {
        luts: 5280,
        brams: 30,
    },
    die: None,
    usual_mhz: 24,
};

const HX8K: Chip = Chip {
    name: "iCE40 HX8K",
    family: Family::Ice40,
    capacity: Resources {
        luts: 7680,
        brams: 32,
    },
    die: None,
    usual_mhz: 50,
};

const HX1K: Chip = Chip {
    name: "iCE40 HX1K",
    capacity: Resources {
        luts: 1280,
        brams: 16,
    },
    ..HX8K
};

const ECP5_85F: Chip = Chip {
    name: "ECP5 85F",
    family: Family::Ecp5,
    capacity: Resources {
        luts: 83640,
        brams: 208,
    },
    die: None,
    usual_mhz: 70,
};

const ECP5_12F: Chip = Chip {
    name: "ECP5 12F",
    capacity: Resources {
        luts: 12144,
        brams: 32,
    },
    die: Some(Resources {
        luts: 24288,
        brams: 56,
    }),
    ..ECP5_85F
};

const GW1NR_9: Chip = Chip {
    name: "GW1NR-9",
    family: Family::Gowin {
        series: "GW1N-9C",
        synthesis: "gw1n",
        vco_mhz: [400, 1200],
    },
    capacity: Resources {
        luts: 8640,
        brams: 26,
    },
    die: None,
    usual_mhz: 27,
};

const GW2AR_18: Chip = Chip {
    name: "GW2AR-18",
    family: Family::Gowin {
        series: "GW2A-18C",
        synthesis: "gw2a",
        vco_mhz: [500, 1250],
    },
    capacity: Resources {
        luts: 20736,
        brams: 46,
    },
    die: None,
    usual_mhz: 54,
};

const HX8K_BREAKOUT: Board = Board {
    name: "hx8k-breakout",
    title: "Lattice HX8K breakout",
    chip: HX8K,
    device: "--hx8k --package ct256",
    constraints: include_str!("../../constraints/hx8k-breakout.pcf"),
    oscillator_mhz: 12,
    oscillator_on_pll_pad: false,
    lit_when_low: 0,
    pressed_when_low: false,
    fastest_baud: 12_000_000,
    loader: "ice40_generic",
};

const ALCHITRY_CU: Board = Board {
    name: "alchitry-cu",
    title: "Alchitry Cu V1",
    device: "--hx8k --package cb132",
    constraints: include_str!("../../constraints/alchitry-cu.pcf"),
    oscillator_mhz: 100,
    pressed_when_low: true,
    ..HX8K_BREAKOUT
};

const ULX3S: Board = Board {
    name: "ulx3s-85f",
    title: "Radiona ULX3S 85F",
    chip: ECP5_85F,
    device: "--85k --package CABGA381 --speed 6",
    constraints: include_str!("../../constraints/ulx3s.lpf"),
    oscillator_mhz: 25,
    oscillator_on_pll_pad: false,
    lit_when_low: 0,
    pressed_when_low: false,
    fastest_baud: 3_000_000,
    loader: "ulx3s",
};

const TANG_NANO_9K: Board = Board {
    name: "tangnano9k",
    title: "Sipeed Tang Nano 9K",
    chip: GW1NR_9,
    device: "--device GW1NR-LV9QN88PC6/I5",
    constraints: include_str!("../../constraints/tangnano9k.cst"),
    oscillator_mhz: 27,
    oscillator_on_pll_pad: false,
    lit_when_low: 0b11_1111,
    pressed_when_low: true,
    fastest_baud: 3_000_000,
    loader: "tangnano9k",
};

pub static BOARDS: [Board; 9] = [
    Board {
        name: "icebreaker",
        title: "1BitSquared iCEBreaker",
        chip: UP5K,
        device: "--up5k --package sg48",
        constraints: include_str!("../../constraints/icebreaker.pcf"),
        oscillator_on_pll_pad: true,
        lit_when_low: 0b11,
        pressed_when_low: true,
        ..HX8K_BREAKOUT
    },
    ALCHITRY_CU,
    Board {
        name: "alchitry-cu-v2",
        title: "Alchitry Cu V2",
        constraints: include_str!("../../constraints/alchitry-cu-v2.pcf"),
        ..ALCHITRY_CU
    },
    HX8K_BREAKOUT,
    Board {
        name: "icestick",
        title: "Lattice iCEstick",
        chip: HX1K,
        device: "--hx1k --package tq144",
        constraints: include_str!("../../constraints/icestick.pcf"),
        ..HX8K_BREAKOUT
    },
    ULX3S,
    Board {
        name: "ulx3s-12f",
        title: "Radiona ULX3S 12F",
        chip: ECP5_12F,
        device: "--12k --package CABGA381 --speed 6",
        ..ULX3S
    },
    TANG_NANO_9K,
    Board {
        name: "tangnano20k",
        title: "Sipeed Tang Nano 20K",
        chip: GW2AR_18,
        device: "--device GW2AR-LV18QN88C8/I7",
        constraints: include_str!("../../constraints/tangnano20k.cst"),
        pressed_when_low: false,
        loader: "tangnano20k",
        ..TANG_NANO_9K
    },
];

impl Board {
    pub fn leds(&self) -> usize {
        (0..8)
            .take_while(|led| self.has_port(&format!("led[{led}]")))
            .count()
    }

    pub fn has_port(&self, port: &str) -> bool {
        self.constraints.lines().any(|line| constrains(line, port))
    }

    /// The constraints for a design that leaves this pin alone.
    pub fn constraints_without(&self, port: &str) -> String {
        let kept = self
            .constraints
            .lines()
            .filter(|line| !constrains(line, port));
        kept.map(|line| format!("{line}\n")).collect()
    }
}

fn constrains(line: &str, port: &str) -> bool {
    let statement = line.split(['#', '/']).next().unwrap_or_default();
    statement
        .split_whitespace()
        .any(|word| word.trim_matches('"') == port)
}

impl clap::ValueEnum for Board {
    fn value_variants<'a>() -> &'a [Self] {
        &BOARDS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_places_the_ports_that_a_top_needs() {
        for board in &BOARDS {
            for port in ["clk", "rx", "tx", "panel"] {
                assert!(board.has_port(port), "{} lacks {port}", board.name);
            }
            assert!(board.leds() >= 5 && u32::from(board.lit_when_low) >> board.leds() == 0);
            assert!(!board.constraints_without("panel").contains("panel"));
            assert!(board.has_port("button") || !board.pressed_when_low);
        }
    }
}

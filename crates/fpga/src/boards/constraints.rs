//! A board's pins in the language of its family's tools.

use anyhow::{Result, bail};

use super::pins::Pull;
use super::{Board, Family, Phy, Pin, Stated, standards};
use crate::ethernet::{PHY_CLOCK, PHY_MHZ};

/// Which of a board's optional pins a design uses.
#[derive(Clone, Copy, Debug)]
pub struct Uses {
    pub panel: bool,
    pub video: bool,
    pub ethernet: bool,
}

impl Uses {
    pub const EVERYTHING: Self = Self {
        panel: true,
        video: true,
        ethernet: true,
    };
}

/// A port, and what its pin gets unless the board's file says otherwise.
struct Placed<'a> {
    port: String,
    pin: &'a Pin,
    io: Option<&'a str>,
    pull: Option<Pull>,
    /// The lowest drive will do, and limits the current if something else drives the wire too.
    weak: bool,
}

impl Board {
    fn placed(&self, uses: Uses) -> Vec<Placed<'_>> {
        let pins = &self.pins;
        let plain = |port: &str, pin| Placed {
            port: port.to_owned(),
            pin,
            io: Some("LVCMOS33"),
            pull: None,
            weak: false,
        };
        let pulled = |port, pin, pull| Placed {
            pull: Some(pull).filter(|_| self.chip.family != Family::Ice40),
            ..plain(port, pin)
        };
        let weak = |port: &str, pin| Placed {
            weak: true,
            ..plain(port, pin)
        };
        let released = match self.pressed_when_low() {
            true => Pull::Up,
            false => Pull::Down,
        };
        let mut all = Vec::from_iter(pins.clock.iter().map(|it| plain("clk", it)));
        all.extend(pins.rx.iter().map(|it| pulled("rx", it, Pull::Up)));
        all.extend(pins.tx.iter().map(|it| plain("tx", it)));
        all.extend(pins.button.iter().map(|it| pulled("button", it, released)));
        let leds = pins.leds.iter().enumerate();
        all.extend(leds.map(|(index, it)| plain(&format!("led[{index}]"), it)));
        let panel = pins.panel.iter().filter(|_| uses.panel);
        all.extend(panel.map(|it| plain("panel", it)));
        all.extend(pins.held.iter().map(|it| weak(&it.port, &it.pin)));
        let lanes = pins.video.iter().enumerate().filter(|_| uses.video);
        all.extend(lanes.map(|(lane, it)| Placed {
            io: Some("LVCMOS33D"),
            ..weak(&format!("gpdi[{lane}]"), it)
        }));
        let phy = pins.phy.iter().filter(|_| uses.ethernet);
        all.extend(phy.flat_map(Phy::ports).map(|(port, it)| plain(&port, it)));
        all
    }

    pub(crate) fn ports(&self, uses: Uses) -> impl Iterator<Item = String> {
        self.placed(uses).into_iter().map(|it| it.port)
    }

    /// Refuses what the tools would refuse only after synthesis.
    pub fn check_wiring(&self, uses: Uses, uses_pll: bool) -> Result<()> {
        for standard in self.placed(uses).iter().flat_map(|it| &it.pin.io) {
            standards::check(standard, self.chip.family)?;
        }
        let mut inputs = self.pins.rx.iter().chain(&self.pins.button);
        if let Some(input) = inputs.find(|it| uses_pll && self.is_pll_pad(it)) {
            let Stated { word, place } = &input.site;
            bail!(
                "{place}: pin {word} belongs to the PLL, so it can be an input only with --clock {}",
                self.oscillator.mhz
            );
        }
        Ok(())
    }

    /// The text of a `.pcf`, `.lpf` or `.cst` file. It has the oscillator's rate where nextpnr derives
    /// the PLL's from that, and the rate of the PHY's clock.
    pub fn constraints(&self, uses: Uses) -> String {
        let (family, mhz) = (self.chip.family, self.oscillator.mhz);
        let (comment, mut clock) = match family {
            Family::Ice40 if self.oscillator.is_internal => ("#", String::new()),
            Family::Ice40 => ("#", format!("set_frequency clk {mhz}\n")),
            Family::Ecp5 => ("#", format!("FREQUENCY PORT \"clk\" {mhz} MHZ;\n")),
            Family::Gowin { .. } => ("//", String::new()),
        };
        if uses.ethernet && self.pins.phy.is_some() {
            clock += &format!("FREQUENCY PORT \"{PHY_CLOCK}\" {PHY_MHZ} MHZ;\n");
        }
        let placed = self.placed(uses);
        let pins: String = placed.iter().map(|it| it.lines(family)).collect();
        let title = &self.title;
        format!("{comment} The pins of the {title}, written by blinken.\n{pins}{clock}")
    }
}

impl Placed<'_> {
    fn lines(&self, family: Family) -> String {
        let (port, site) = (&self.port, &self.pin.site.word);
        let pull = self.pin.pull.or(self.pull);
        let attributes = |pull_key: &str| {
            let io = self.pin.io.as_ref().map(|it| &*it.word).or(self.io);
            let all = [
                io.map(|io| format!(" IO_TYPE={io}")),
                pull.map(|pull| format!(" {pull_key}={pull:?}").to_uppercase()),
                self.weak.then(|| " DRIVE=4".to_owned()),
            ];
            all.into_iter().flatten().collect::<String>()
        };
        match family {
            Family::Ice40 if pull == Some(Pull::Up) => {
                format!("set_io -pullup yes {port} {site}\n")
            }
            Family::Ice40 => format!("set_io {port} {site}\n"),
            Family::Ecp5 => format!(
                "LOCATE COMP \"{port}\" SITE \"{site}\";\nIOBUF PORT \"{port}\"{};\n",
                attributes("PULLMODE")
            ),
            Family::Gowin { .. } => format!(
                "IO_LOC \"{port}\" {site};\nIO_PORT \"{port}\"{};\n",
                attributes("PULL_MODE")
            ),
        }
    }
}

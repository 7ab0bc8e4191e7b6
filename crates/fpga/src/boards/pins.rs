//! The table `pins` of a board's file.

use anyhow::{Result, bail};
use blinken_hdl::check_module_name;

use super::entries::Entry;
use super::{Family, Phy, Stated};

const MOST_LEDS: usize = 8;
/// The video lanes, in the order of the port `gpdi`.
const LANES: [&str; 4] = ["blue", "green", "red", "clock"];
/// What the module around a top calls its own ports, wires and instances.
const TAKEN_NAMES: &str = "clk rx tx button panel led gpdi clock locked leds pll fed_back \
    board lane_clock pixel_clock stroke first second video_pll dvi lane lanes";
/// How the names of the network port's begin.
const PHY_PREFIXES: [&str; 2] = ["eth_", "rgmii_"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pull {
    Up,
    Down,
    None,
}

#[derive(Clone, Debug, Default)]
pub struct Pin {
    /// Its name on the package.
    pub site: Stated,
    /// The I/O standard, if not the usual one.
    pub io: Option<Stated>,
    pub pull: Option<Pull>,
    pub active_low: bool,
    /// What the board calls it.
    pub label: Option<String>,
}

/// An output that the board needs at one level, whatever the design.
#[derive(Clone, Debug)]
pub struct Held {
    pub port: String,
    pub pin: Pin,
    pub high: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Pins {
    pub clock: Option<Pin>,
    pub rx: Option<Pin>,
    pub tx: Option<Pin>,
    pub button: Option<Pin>,
    pub panel: Option<Pin>,
    pub leds: Vec<Pin>,
    pub held: Vec<Held>,
    /// The positive pin of each of [`LANES`], or none.
    pub video: Vec<Pin>,
    pub phy: Option<Phy>,
}

/// What the rest of the file says about the pins.
#[derive(Clone, Copy)]
pub(super) struct Wiring {
    pub family: Family,
    pub has_clock: bool,
    pub has_serial: bool,
}

impl Pins {
    /// Every port but those of video and Ethernet, active high.
    pub(super) fn unplaced() -> Self {
        Self {
            clock: Some(Pin::default()),
            rx: Some(Pin::default()),
            tx: Some(Pin::default()),
            button: Some(Pin::default()),
            panel: Some(Pin::default()),
            leds: vec![Pin::default(); MOST_LEDS],
            ..Self::default()
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Pin> {
        let held = self.held.iter().map(|held| &held.pin);
        let single = [&self.clock, &self.rx, &self.tx, &self.button].into_iter();
        let phy = self.phy.iter().flat_map(Phy::ports).map(|it| it.1);
        (single.flatten().chain(&self.leds))
            .chain(&self.panel)
            .chain(held)
            .chain(&self.video)
            .chain(phy)
    }

    pub(super) fn read(table: Entry, phy: Option<Entry>, wiring: Wiring) -> Result<Self> {
        let family = wiring.family;
        let table = table.with_keys(&[
            "clock", "rx", "tx", "button", "panel", "leds", "high", "low", "video",
        ])?;
        let pin = |entry, more: &[_]| Pin::read(entry, family, more);
        let only_if = |is_needed, key, more: &[_], otherwise: &str| match is_needed {
            true => pin(table.need(key)?, more).map(Some),
            false => table.optional(key, |it| Err(it.fault(otherwise))),
        };
        let (internal, no_serial) = (
            "the oscillator is internal, and needs no pin",
            "this pin needs the table [serial]",
        );
        let mut pins = Self {
            clock: only_if(wiring.has_clock, "clock", &[], internal)?,
            rx: only_if(wiring.has_serial, "rx", &["pull"], no_serial)?,
            tx: only_if(wiring.has_serial, "tx", &[], no_serial)?,
            button: table.optional("button", |it| pin(it, &["active", "pull"]))?,
            panel: table.optional("panel", |it| pin(it, &[]))?,
            phy: phy.map(|it| Phy::read(it, family)).transpose()?,
            ..Self::default()
        };
        for led in table.optional("leds", |it| it.list())?.unwrap_or_default() {
            if pins.leds.len() == MOST_LEDS {
                return Err(led.fault(format!("a design drives at most {MOST_LEDS} LEDs")));
            }
            pins.leds.push(pin(led, &["active"])?);
        }
        for level in ["high", "low"] {
            for (port, entry) in table.optional(level, |it| it.fields())?.unwrap_or_default() {
                pins.check_port(port).map_err(|cause| entry.fault(cause))?;
                let (port, pin, high) = (port.to_owned(), pin(entry, &[])?, level == "high");
                pins.held.push(Held { port, pin, high });
            }
        }
        if let Some(video) = table.get("video") {
            pins.read_video(video, family)?;
        }
        pins.check_distinct()?;
        Ok(pins)
    }

    fn check_port(&self, port: &str) -> Result<(), &'static str> {
        let held = self.held.iter().map(|held| &*held.port);
        if check_module_name(port).is_err() || port.contains('$') {
            Err("this key names a Verilog port: use letters, digits and _, and no keyword")
        } else if TAKEN_NAMES.split(' ').chain(held).any(|it| it == port)
            || (self.clock.is_none() && port == "oscillator")
        {
            Err("this key names a Verilog port, and that name is taken")
        } else if self.phy.is_some() && PHY_PREFIXES.iter().any(|it| port.starts_with(it)) {
            Err("this key names a Verilog port, and eth_ and rgmii_ begin those of Ethernet")
        } else {
            Ok(())
        }
    }

    fn read_video(&mut self, video: Entry, family: Family) -> Result<()> {
        let video = video.with_keys(&LANES)?;
        if family != Family::Ecp5 {
            return Err(video.fault("video needs an ECP5 chip"));
        }
        for name in LANES {
            self.video.push(Pin::read(video.need(name)?, family, &[])?);
        }
        Ok(())
    }

    fn check_distinct(&self) -> Result<()> {
        let sites: Vec<_> = self.all().map(|pin| &pin.site).collect();
        for (index, Stated { word, place }) in sites.iter().enumerate() {
            if let Some(other) = sites[..index].iter().find(|other| other.word == *word) {
                bail!("{place}: pin {word} is also used at {}", other.place);
            }
        }
        Ok(())
    }
}

impl Pin {
    /// A pin's bare name, or a table that may have `more` keys than every pin's.
    pub(super) fn read(entry: Entry, family: Family, more: &[&str]) -> Result<Self> {
        if !entry.is_table() {
            return Ok(Self {
                site: site(&entry)?,
                ..Self::default()
            });
        }
        let pulls = [("up", Pull::Up), ("none", Pull::None), ("down", Pull::Down)];
        // An iCE40's bank sets its voltage, and its pins have no pull-down.
        let (keys, pulls): (&[_], &[_]) = match family {
            Family::Ice40 => (&["pin", "label"], &pulls[..2]),
            _ => (&["pin", "label", "io"], &pulls),
        };
        let table = entry.with_keys(&[keys, more].concat())?;
        let active = table.optional("active", |it| it.one_of(&["high", "low"], |it| it))?;
        let mut io = table.optional("io", |it| it.word("_"))?;
        io.iter_mut().for_each(|it| it.word.make_ascii_uppercase());
        Ok(Self {
            site: site(&table.need("pin")?)?,
            io,
            pull: table.optional("pull", |it| Ok(it.one_of(pulls, |pull| pull.0)?.1))?,
            active_low: active == Some("low"),
            label: table.optional("label", |it| it.line_of_text())?,
        })
    }
}

fn site(entry: &Entry) -> Result<Stated> {
    let mut site = entry.word("")?;
    if !site.word.contains(|it: char| it.is_ascii_digit()) {
        return Err(entry.fault("expected the package's name for a pin, such as 35 or \"G2\""));
    }
    site.word = site.word.trim_start_matches('0').to_ascii_uppercase();
    match site.word.is_empty() {
        true => Err(entry.fault("pins count from 1")),
        false => Ok(site),
    }
}

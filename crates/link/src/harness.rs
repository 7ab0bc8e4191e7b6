//! A test bench around a simulated board top: it drives the inputs, and decodes the outputs.

use std::collections::{BTreeMap, VecDeque};

use anyhow::{Context, Result};
use blinken_display::video::Look;
use blinken_hdl::{Circuit, PinValues, Pinout, Probes};
use blinken_sim::{Device, Engine};
use rust_hdl_core::prelude::Synth;

use crate::ethernet::Phy;
use crate::top::{BoardInputs, BoardOutputs, Settings};

/// A board top that is reached through its pins alone.
pub struct Harness {
    device: Box<dyn Device>,
    /// A word for each of the top's ports.
    input_words: Vec<u64>,
    output_words: Vec<u64>,
    /// Where each of its outputs is among [`BoardOutputs`], any of which it may lack.
    places: Vec<usize>,
    outputs: BoardOutputs,
    settings: Settings,
    clocks: u64,
    /// Bytes that wait for the rx pin, and bytes that have left the tx pin.
    pub to_board: VecDeque<u8>,
    pub from_board: Vec<u8>,
    /// The rates of the port at the far end of the line.
    sending_baud: u32,
    pub hearing_baud: u32,
    /// At the RGMII pins, if there are any, and the frames that have left by them.
    pub phy: Phy,
    pub from_phy: Vec<Vec<u8>>,
    pub button_down: bool,
    sending: Character,
    hearing: Character,
    panel: PanelDecoder,
    /// The latest for each slot.
    strokes: BTreeMap<u64, u64>,
}

/// A byte on a serial line, between its start and stop bits.
#[derive(Default)]
struct Character {
    bits: u16,
    /// Bits that are still to come.
    left: u8,
    /// Time into the present bit, which lasts [`Self::bit`].
    phase: u64,
}

impl Character {
    fn bit(settings: &Settings) -> u64 {
        u64::from(settings.clock_hz) * u64::from(settings.slowdown())
    }

    /// Lets one clock pass, and returns whether a bit has ended. No bit is shorter than a clock.
    fn advance(&mut self, settings: &Settings, baud: u32, is_slowed: bool) -> bool {
        let (bit, pace) = (
            Self::bit(settings),
            if is_slowed { 1 } else { settings.slowdown() },
        );
        self.phase += bit.min(u64::from(baud) * u64::from(pace));
        let ended = self.phase >= bit;
        if ended {
            self.phase -= bit;
            self.left -= 1;
        }
        ended
    }
}

impl Harness {
    /// The board has come out of its power-on reset when this returns.
    pub fn new(mut top: Box<dyn Circuit>, settings: &Settings, engine: Engine) -> Result<Self> {
        const POWER_ON_CLOCKS: u64 = 2100;
        let pinout = Pinout::of(top.as_mut(), Probes::None);
        let place = |name: &str| BoardOutputs::NAMES.iter().position(|it| *it == name);
        let places = pinout.outputs.iter().map(|wire| place(&wire.name));
        let mut harness = Self {
            device: engine.open(top, Probes::None)?,
            input_words: vec![0; pinout.inputs.len()],
            output_words: vec![0; pinout.outputs.len()],
            places: Option::from_iter(places).context("the top has an output that no board has")?,
            outputs: BoardOutputs::default(),
            settings: settings.clone(),
            clocks: 0,
            to_board: VecDeque::new(),
            from_board: Vec::new(),
            sending_baud: settings.baud,
            hearing_baud: settings.baud,
            phy: Phy::default(),
            from_phy: Vec::new(),
            button_down: false,
            sending: Character::default(),
            hearing: Character::default(),
            panel: PanelDecoder::default(),
            strokes: BTreeMap::new(),
        };
        harness.run(POWER_ON_CLOCKS)?;
        Ok(harness)
    }

    pub fn run(&mut self, clocks: u64) -> Result<()> {
        for _ in 0..clocks {
            let (rgmii_rx_data, rgmii_rx_control) = match self.settings.ethernet {
                Some(_) => self.phy.next_rx(),
                None => (0, 0),
            };
            let inputs = BoardInputs {
                rgmii_rx_data,
                rgmii_rx_control,
                pins_locked: true,
                pins_rx: self.next_rx(),
                pins_button: self.button_down != self.settings.pressed_when_low,
            };
            let before = self.outputs;
            self.tick(inputs)?;
            let stroke = self.outputs.strokes_0;
            if stroke != before.strokes_0 {
                self.strokes.insert(stroke >> Look::BITS, stroke);
            }
            if self.settings.ethernet.is_some()
                && let Some(frame) =
                    (self.phy).hear(self.outputs.rgmii_tx_data, self.outputs.rgmii_tx_control)?
            {
                self.from_phy.push(frame);
            }
            self.clocks += 1;
            self.hear(before.pins_tx, self.outputs.pins_tx);
            if self.outputs.pins_panel != self.panel.high {
                self.panel.edge(self.seconds());
            }
        }
        Ok(())
    }

    /// Later bytes go at this rate. Those that wait leave first. A bridge takes time to change its rate,
    /// so before a slower one the line rests until the board's receivers are idle.
    pub fn send_at(&mut self, baud: u32) -> Result<()> {
        if baud != self.sending_baud {
            while !self.to_board.is_empty() || self.sending.left > 0 {
                self.run(1)?;
            }
            if baud < self.sending_baud {
                self.run(12 * Character::bit(&self.settings) / u64::from(self.settings.baud))?;
            }
            self.sending_baud = baud;
        }
        Ok(())
    }

    /// The board's own time since configuration.
    pub fn seconds(&self) -> f64 {
        self.clocks as f64 / f64::from(self.settings.clock_hz)
    }

    /// A bit for each LED that is lit.
    pub fn leds(&self) -> u8 {
        self.outputs.pins_leds ^ self.settings.lit_when_low
    }

    /// Red, green and blue of the LED at this place in the panel's chain.
    pub fn colour(&self, place: usize) -> [u8; 3] {
        self.panel.shown.get(place).copied().unwrap_or_default()
    }

    /// What the top has last said of each field of its picture.
    pub fn strokes(&self) -> Vec<u64> {
        self.strokes.values().copied().collect()
    }

    fn tick(&mut self, inputs: BoardInputs) -> Result<()> {
        inputs.to_words(&mut self.input_words);
        self.device
            .tick(&self.input_words, &mut self.output_words)?;
        let mut words = [0; BoardOutputs::NAMES.len()];
        for (&place, &word) in self.places.iter().zip(&self.output_words) {
            words[place] = word;
        }
        self.outputs = BoardOutputs::from_words(&words);
        Ok(())
    }

    fn next_rx(&mut self) -> bool {
        if self.sending.left == 0 {
            let Some(byte) = self.to_board.pop_front() else {
                return true;
            };
            (self.sending.bits, self.sending.left) = (0x200 | u16::from(byte) << 1, 10);
        }
        let level = self.sending.bits & 1 == 1;
        let is_slowed = self.outputs.slowed_0 & 1 != 0;
        let ended = self
            .sending
            .advance(&self.settings, self.sending_baud, is_slowed);
        self.sending.bits >>= u8::from(ended);
        level
    }

    fn hear(&mut self, before: bool, level: bool) {
        let heard = &mut self.hearing;
        if heard.left == 0 && before && !level {
            *heard = Character {
                bits: 0,
                left: 10,
                phase: Character::bit(&self.settings) / 2,
            };
        }
        let is_slowed = self.outputs.slowed_0 & 2 != 0;
        if heard.left > 0 && heard.advance(&self.settings, self.hearing_baud, is_slowed) {
            heard.bits = heard.bits >> 1 | u16::from(level) << 9;
            self.from_board
                .extend((heard.left == 0).then_some((heard.bits >> 1) as u8));
        }
    }
}

/// Reads a WS2812 signal as the LEDs do: by how long it is high, with a long low between pictures.
#[derive(Default)]
struct PanelDecoder {
    high: bool,
    since: f64,
    bits: usize,
    arriving: Vec<[u8; 3]>,
    shown: Vec<[u8; 3]>,
}

impl PanelDecoder {
    fn edge(&mut self, seconds: f64) {
        const SHORTEST_ONE: f64 = 550e-9;
        const SHORTEST_REST: f64 = 280e-6;
        const WIRE_ORDER: [usize; 3] = [1, 0, 2];
        let lasted = seconds - std::mem::replace(&mut self.since, seconds);
        self.high = !self.high;
        if self.high && lasted > SHORTEST_REST {
            (self.shown, self.bits) = (std::mem::take(&mut self.arriving), 0);
        } else if !self.high {
            self.arriving.resize(self.bits / 24 + 1, [0; 3]);
            let pixel = &mut self.arriving[self.bits / 24];
            let channel = &mut pixel[WIRE_ORDER[self.bits / 8 % 3]];
            *channel = *channel << 1 | u8::from(lasted > SHORTEST_ONE);
            self.bits += 1;
        }
    }
}

//! Waveforms, streamed as VCD with viewer layouts beside them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use blinken_hdl::Wire;
use blinken_host::companion;
use blinken_host::output_file::OutputFile;
use blinken_sim::Mismatch;
use vcd::{IdCode, SimulationCommand, TimescaleUnit, Value, VarType, Writer};

use super::layouts::{Layout, Marker};

/// A clock lasts this many nanoseconds, so a time divided by ten is a cycle number.
const PERIOD: u64 = 10;

/// A wire's value on one clock.
#[derive(Clone, Copy)]
pub enum Reading<'a> {
    Number(u64),
    /// For a [`text_wire`]. It is not empty, and has no spaces.
    Text(&'a str),
}

/// A wire whose readings are texts.
pub fn text_wire(name: impl Into<String>) -> Wire {
    Wire {
        labels: vec![String::new()],
        ..Wire::new(name, 1)
    }
}

/// What was last written of a wire.
struct Written {
    code: IdCode,
    number: Option<u64>,
    text: String,
}

/// A VCD file with a clock and the given wires. A dot in a wire's name opens a scope, and a wire
/// with labels is shown as text.
pub struct Waveform {
    writer: Writer<OutputFile>,
    path: PathBuf,
    top: String,
    /// The cycle at which the layouts open.
    opening: Option<u64>,
    markers: Vec<Marker>,
    clock: IdCode,
    wires: Vec<Wire>,
    written: Vec<Written>,
    is_begun: bool,
    cycle: u64,
}

impl Waveform {
    pub fn create(path: &Path, top: &str, wires: Vec<Wire>) -> Result<Self> {
        let mut writer = Writer::new(OutputFile::create(path)?);
        let (clock, codes) =
            write_header(&mut writer, top, &wires).with_context(|| unwritable(path))?;
        let unwritten = |code| Written {
            code,
            number: None,
            text: String::new(),
        };
        Ok(Self {
            writer,
            path: path.to_owned(),
            top: top.to_owned(),
            opening: None,
            markers: Vec::new(),
            clock,
            wires,
            written: codes.into_iter().map(unwritten).collect(),
            is_begun: false,
            cycle: 0,
        })
    }

    pub fn wires(&self) -> &[Wire] {
        &self.wires
    }

    /// Makes the layouts open just before the next clock, unless an earlier one has been chosen.
    pub fn open_here(&mut self) {
        self.opening.get_or_insert(self.cycle.saturating_sub(1));
    }

    /// Gives the layouts a marker so many clocks before the next, unless they have one of this name.
    pub fn mark_first(&mut self, name: &'static str, clocks_ago: u64) {
        if self.markers.iter().all(|marker| marker.name != name) {
            let time = self.cycle.saturating_sub(clocks_ago) * PERIOD;
            self.markers.push(Marker { name, time });
        }
    }

    /// One clock: a reading for each wire.
    pub fn push<'a>(&mut self, readings: impl IntoIterator<Item = Reading<'a>>) -> Result<()> {
        self.write_clock(readings)
            .with_context(|| unwritable(&self.path))
    }

    fn write_clock<'a>(
        &mut self,
        readings: impl IntoIterator<Item = Reading<'a>>,
    ) -> std::io::Result<()> {
        let writer = &mut self.writer;
        writer.timestamp(self.cycle * PERIOD)?;
        // Some viewers take a signal's first value only from this section.
        let is_first = !std::mem::replace(&mut self.is_begun, true);
        if is_first {
            writer.begin(SimulationCommand::Dumpvars)?;
        }
        writer.change_scalar(self.clock, true)?;
        for ((wire, last), reading) in self.wires.iter().zip(&mut self.written).zip(readings) {
            match reading {
                Reading::Text(text) if last.text != text => {
                    text.clone_into(&mut last.text);
                    writer.change_string(last.code, text)?;
                }
                Reading::Number(value) if last.number != Some(value) => {
                    last.number = Some(value);
                    write_number(writer, wire, last.code, value)?;
                }
                _ => {}
            }
        }
        if is_first {
            writer.end()?;
        }
        writer.timestamp(self.cycle * PERIOD + PERIOD / 2)?;
        self.cycle += 1;
        writer.change_scalar(self.clock, false)
    }

    /// Puts the waveform in place, and beside it layouts with the wires `shown`: `.gtkw` for GTKWave
    /// and `.sucl` for Surfer.
    pub fn finish(mut self, shown: &[Wire]) -> Result<()> {
        self.writer
            .timestamp(self.cycle * PERIOD)
            .with_context(|| unwritable(&self.path))?;
        self.writer.writer().put_in_place()?;
        let layout = Layout {
            top: &self.top,
            wires: shown,
            start: self.opening.unwrap_or(0) * PERIOD,
            markers: &self.markers,
        };
        for (extension, comment, text) in layout.for_each_viewer(&self.path) {
            companion::save(&self.path, extension, comment, &text)?;
        }
        Ok(())
    }
}

fn write_number(
    writer: &mut Writer<OutputFile>,
    wire: &Wire,
    code: IdCode,
    value: u64,
) -> std::io::Result<()> {
    if !wire.labels.is_empty() {
        writer.change_string(code, &wire.show(value))
    } else if wire.bits == 1 {
        writer.change_scalar(code, value != 0)
    } else {
        let bits = (0..=value.checked_ilog2().unwrap_or(0)).rev();
        writer.change_vector(code, bits.map(|bit| Value::from(value >> bit & 1 != 0)))
    }
}

/// Every engine's signals on the clocks around a mismatch. The layouts show the one that differs.
pub fn save_mismatch(mismatch: &Mismatch, path: &Path) -> Result<()> {
    let is_shown = |wire: &&Wire| {
        let (scope, name) = wire.name.split_once('.').unwrap_or_default();
        scope == "inputs" || name == mismatch.signal.name
    };
    let mut waveform = Waveform::create(path, "mismatch", mismatch.wires.clone())?;
    waveform.cycle = mismatch.first_cycle;
    waveform.open_here();
    for words in &mismatch.trace {
        waveform.push(words.iter().copied().map(Reading::Number))?;
    }
    let shown = mismatch.wires.iter().filter(is_shown).cloned();
    waveform.finish(&Vec::from_iter(shown))
}

fn unwritable(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn write_header(
    writer: &mut Writer<OutputFile>,
    top: &str,
    wires: &[Wire],
) -> std::io::Result<(IdCode, Vec<IdCode>)> {
    writer.timescale(1, TimescaleUnit::NS)?;
    writer.add_module(top)?;
    let clock = writer.add_wire(1, "clock")?;

    // Each scope is opened once, so its wires are declared together.
    let split = |index: usize| {
        wires[index]
            .name
            .rsplit_once('.')
            .unwrap_or(("", &wires[index].name))
    };
    let scopes = |index: usize| split(index).0.split_terminator('.').collect::<Vec<_>>();
    let mut order: Vec<_> = (0..wires.len()).collect();
    order.sort_by_cached_key(|&index| scopes(index));
    let mut codes = vec![clock; wires.len()];
    let mut open = Vec::new();
    for index in order {
        let wanted = scopes(index);
        let shared = open
            .iter()
            .zip(&wanted)
            .take_while(|(open, wanted)| open == wanted)
            .count();
        (shared..open.len()).try_for_each(|_| writer.upscope())?;
        wanted[shared..]
            .iter()
            .try_for_each(|scope| writer.add_module(scope))?;
        open = wanted;
        let (wire, name) = (&wires[index], split(index).1);
        codes[index] = if wire.labels.is_empty() {
            let range =
                (wire.bits > 1).then(|| vcd::ReferenceIndex::Range(wire.bits as i32 - 1, 0));
            writer.add_var(VarType::Wire, wire.bits as u32, name, range)?
        } else {
            writer.add_var(VarType::String, 1, name, None)?
        };
    }
    (0..=open.len()).try_for_each(|_| writer.upscope())?;
    writer.enddefinitions()?;
    Ok((clock, codes))
}

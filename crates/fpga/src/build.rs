//! Running Yosys, nextpnr and the packer.
//!
//! The tools run in the output folder and see only relative names of our own making. YoWASP has a
//! private `/tmp` into which absolute paths vanish, and Yosys splits its commands at spaces.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use blinken_host::child::Running;
use blinken_host::disk::ensure_room;
use blinken_host::output_file::OutputFile;
use blinken_host::{eprintln, fingerprint, inputs, tools};
use blinken_link::ethernet::Address;
use blinken_link::protocol::Framing;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::readdress::readdressed;
use super::report::{Routed, Synthesized, hold_violation, shortage};
use super::stages::{Stage, constraints_extension, stages};
use super::{Suite, Target, check_pins};
use crate::boards::Family;

/// A bitstream that meets timing, and what it takes. It is also saved as `STEM.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Built {
    pub design: String,
    pub board: String,
    pub bitstream: PathBuf,
    /// Logic cells, as nextpnr counts them.
    pub luts: usize,
    pub flip_flops: usize,
    pub brams: usize,
    pub fmax_mhz: f64,
    /// Some paths were not timed, so the circuit may fail below `fmax_mhz`.
    #[serde(default)]
    pub fmax_is_upper_bound: bool,
    pub clock_mhz: f64,
    pub cores: usize,
    /// The rate that `--on board` uses, if there is a serial port.
    pub baud: Option<u32>,
    /// `None` if the board takes only lines.
    #[serde(default)]
    pub frames: Option<Framing>,
    /// The network port's address, if there is one.
    #[serde(default)]
    pub ethernet: Option<Address>,
    pub seconds: f64,
    /// A hash of the sources and commands, and one of the bitstream.
    fingerprints: [String; 2],
    /// A hash of the routed design, if it can be given another address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    routed_fingerprint: Option<String>,
}

pub struct Recipe {
    pub target: Target,
    pub folder: PathBuf,
    pub seed: u32,
    pub suite: Suite,
}

/// All that a bitstream is made from.
struct Sources {
    verilog: String,
    constraints: String,
    stages: [Stage; 3],
    fingerprint: String,
}

impl Recipe {
    /// Where the bitstream is, once it is built.
    pub fn bitstream(&self) -> PathBuf {
        self.path(self.extensions().1)
    }

    /// Whether the folder has this very bitstream already.
    pub fn is_built(&self) -> Result<bool> {
        Ok(self.already_built(&self.sources()?).is_some())
    }

    /// Builds, unless the folder has this very bitstream already. A failure leaves none.
    pub fn build(&self) -> Result<Built> {
        let sources = self.sources()?;
        if let Some(built) = self.already_built(&sources) {
            eprintln!("{} is up to date", built.bitstream.display());
            return Ok(built);
        }

        if let Some(warning) = self.target.design.beyond_rating(&self.target.board) {
            eprintln!("note: {warning}");
        }
        let oscillator = self.target.board.oscillator;
        if oscillator.is_internal && self.target.board.bridge.is_some() {
            eprintln!(
                "note: the chip's own oscillator may be {:.0}% off, and a serial port stands only \
                 a few percent; if the board does not answer, it needs an outside clock",
                100.0 * oscillator.tolerance()
            );
        }
        let programs = self.suite.find(self.target.board.chip.family, None)?;
        if !self.target.board.is_built_in() {
            check_pins(&self.target.board, self.target.uses(), &programs[1])?;
        }
        let _lock = self.claim_folder()?;
        let (started, earlier) = (Instant::now(), self.already_routed(&sources));
        self.remove(&[
            self.extensions().1,
            &self.draft_extension(),
            "json",
            "addressed",
        ])?;
        let mut built = match earlier {
            Some(earlier) => {
                eprintln!(
                    "{} is up to date, and needs only its address",
                    self.path("routed").display()
                );
                earlier
            }
            None => self.route(&sources, &programs)?,
        };
        if let Some(address) = self.target.address() {
            let routed = self.text("routed")?;
            OutputFile::save(&self.path("addressed"), readdressed(&routed, address)?)?;
            (built.ethernet, built.routed_fingerprint) = (Some(address), Some(fingerprint(routed)));
        }
        self.run(&programs[2], &sources.stages[2])?;

        let draft = self.path(&self.draft_extension());
        let bits =
            fs::read(&draft).with_context(|| format!("the packer left no {}", draft.display()))?;
        built.bitstream = self.bitstream();
        built.seconds = started.elapsed().as_secs_f64().round();
        built.fingerprints = [sources.fingerprint, fingerprint(bits)];
        OutputFile::save(&self.path("json"), serde_json::to_string(&built)? + "\n")?;
        fs::rename(&draft, &built.bitstream)
            .with_context(|| format!("cannot rename {}", draft.display()))?;
        Ok(built)
    }

    /// Synthesizes, places and routes. The report lacks what only packing gives.
    fn route(&self, sources: &Sources, programs: &[PathBuf; 3]) -> Result<Built> {
        self.remove(&["routed", "report.json", "netlist.json", "cells.json"])?;
        OutputFile::save(&self.path("v"), &sources.verilog)?;
        OutputFile::save(&self.path(self.extensions().0), &sources.constraints)?;
        self.run(&programs[0], &sources.stages[0])?;
        self.run(&programs[1], &sources.stages[1])?;
        let mut routed: Routed = self.read("report.json")?;
        let fmax_mhz = self.check_timing(&mut routed)?;
        let synthesized: Synthesized = self.read("cells.json")?;
        Ok(Built {
            design: self.target.design.to_string(),
            board: self.target.board.name.clone(),
            bitstream: self.bitstream(),
            luts: routed.resources().luts,
            flip_flops: synthesized.flip_flops(),
            brams: routed.resources().brams,
            fmax_mhz: (fmax_mhz * 100.0).floor() / 100.0,
            fmax_is_upper_bound: synthesized.has_untimed_paths(),
            clock_mhz: self.target.clock_mhz(),
            cores: self.target.design.cores,
            baud: (self.target.board.bridge).map(|_| self.target.settings.host_baud()),
            frames: self.target.settings.frames,
            ethernet: None,
            seconds: 0.0,
            fingerprints: Default::default(),
            routed_fingerprint: None,
        })
    }

    fn sources(&self) -> Result<Sources> {
        let (verilog, constraints) = (self.target.verilog_to_route()?, self.target.constraints());
        let stages = stages(
            &self.target,
            self.seed,
            &self.stem(),
            &self.draft_extension(),
        );
        let commands: Vec<_> = stages.iter().map(|it| it.arguments.join(" ")).collect();
        let all = format!("{verilog}{constraints}{commands:?}{:?}", self.suite);
        Ok(Sources {
            verilog,
            constraints,
            stages,
            fingerprint: fingerprint(all),
        })
    }

    fn stem(&self) -> String {
        format!("{}-{}", self.target.design.name, self.target.board.name)
    }

    fn path(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.stem()))
    }

    /// Of the constraints and of the bitstream. openFPGALoader goes by the latter.
    fn extensions(&self) -> (&'static str, &'static str) {
        let family = self.target.board.chip.family;
        let bitstream = match family {
            Family::Ice40 => "bin",
            Family::Ecp5 => "bit",
            Family::Gowin { .. } => "fs",
        };
        (constraints_extension(family), bitstream)
    }

    fn draft_extension(&self) -> String {
        format!("{}.draft", self.extensions().1)
    }

    fn already_built(&self, sources: &Sources) -> Option<Built> {
        let (built, bitstream): (Built, _) = (self.read("json").ok()?, self.bitstream());
        let bits = fingerprint(fs::read(&bitstream).ok()?);
        let intact = built.fingerprints == [&*sources.fingerprint, &bits];
        (intact && built.ethernet == self.target.address()).then_some(Built { bitstream, ..built })
    }

    /// The report of a build that differs from this one in its address at most.
    fn already_routed(&self, sources: &Sources) -> Option<Built> {
        let built: Built = self.read("json").ok()?;
        let intact = *built.routed_fingerprint.as_ref()? == fingerprint(self.text("routed").ok()?);
        (intact && built.fingerprints[0] == sources.fingerprint).then_some(built)
    }

    /// Locks the folder for this design and board.
    fn claim_folder(&self) -> Result<File> {
        let unwritable = || self.unwritable();
        fs::create_dir_all(&self.folder).with_context(unwritable)?;
        let lock = File::create(self.path("lock")).with_context(unwritable)?;
        ensure!(
            !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)),
            "another blinken is building {} in {}; wait for it, or pick another --out",
            self.stem(),
            self.folder.display()
        );
        Ok(lock)
    }

    fn unwritable(&self) -> String {
        format!("cannot build in {}", self.folder.display())
    }

    /// Removes what an earlier build concluded.
    fn remove(&self, extensions: &[&str]) -> Result<()> {
        for stale in extensions {
            inputs::spare(&self.path(stale))?;
            match fs::remove_file(self.path(stale)) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    return Err(error).with_context(|| self.unwritable());
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn run(&self, program: &Path, stage: &Stage) -> Result<()> {
        let name = program.file_name().unwrap_or_default().display();
        let (log_path, started) = (self.path(stage.log), Instant::now());
        let cannot_run = || format!("cannot run {name} with its log in {}", log_path.display());
        inputs::spare(&log_path)?;
        let log = File::create(&log_path).with_context(cannot_run)?;
        let spinner = tools::spinner(stage.doing);
        spinner.set_style(indicatif::ProgressStyle::with_template(
            "{msg} {spinner} {elapsed}",
        )?);
        let mut command = Command::new(std::path::absolute(program).with_context(cannot_run)?);
        command
            .args(&stage.arguments)
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .stdout(log.try_clone().with_context(cannot_run)?)
            .stderr(log);
        let status = Running::start(&mut command)
            .and_then(Running::status)
            .with_context(cannot_run)?;
        drop(spinner);
        ensure_room(&self.folder)?;
        if status.success() {
            eprintln!(
                "{} with {name} took {} s",
                stage.doing,
                started.elapsed().as_secs()
            );
            return Ok(());
        }
        let log =
            String::from_utf8_lossy(&fs::read(&log_path).with_context(cannot_run)?).into_owned();
        let Target { design, board, .. } = &self.target;
        if let Some(shortage) = shortage(&log) {
            bail!(
                "{design} does not fit {}: {shortage}\n{}",
                board.name,
                design.alternatives(board)
            );
        }
        let error = log
            .lines()
            .find(|line| line.contains("ERROR"))
            .or(log.trim_end().lines().last());
        bail!(
            "{name} failed ({status}): {}\nits log is {}",
            error.unwrap_or_default(),
            log_path.display()
        )
    }

    fn check_timing(&self, routed: &mut Routed) -> Result<f64> {
        let mut slow_other = None;
        for (owner, net, mhz) in self.target.other_clocks() {
            let reached = routed.take_clock(net)?;
            if reached < mhz {
                slow_other = Some(format!(
                    "the {owner}'s {net} reaches {reached:.2} MHz, and needs {mhz}\ntry another --seed"
                ));
            }
        }
        let clock_mhz = self.target.clock_mhz();
        let fmax_mhz = routed.fmax_mhz(clock_mhz)?;
        let spread = 1.0 + self.target.board.oscillator.tolerance();
        let log_path = self.path("nextpnr.log");
        let cause = match hold_violation(&self.text("nextpnr.log")?) {
            _ if fmax_mhz < clock_mhz * spread => format!(
                "the design reaches {fmax_mhz:.2} MHz, and its clock is {clock_mhz} MHz{}\n\
                 try --clock {:.0} or another --seed",
                if spread > 1.0 {
                    format!(", or up to {:.1}", clock_mhz * spread)
                } else {
                    String::new()
                },
                (fmax_mhz / spread * 0.95).floor()
            ),
            Some(violation) => format!("{violation}\ntry another --seed, as no clock mends that"),
            None => match slow_other {
                Some(cause) => cause,
                None => return Ok(fmax_mhz),
            },
        };
        // A packer would happily turn this into a bitstream.
        fs::remove_file(self.path("routed")).context("cannot remove the routed design")?;
        bail!(
            "timing is not met, so there is no bitstream: {cause}; the critical path is in {}",
            log_path.display()
        )
    }

    fn text(&self, extension: &str) -> Result<String> {
        let path = self.path(extension);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn read<T: DeserializeOwned>(&self, extension: &str) -> Result<T> {
        let path = self.path(extension);
        let unreadable = || format!("cannot read {}", path.display());
        serde_json::from_slice(&fs::read(&path).with_context(unreadable)?).with_context(unreadable)
    }
}

/// Users keep reports for `bench --report`. These have the fields of commits b1a979f and 4dbe0f8.
#[test]
fn the_reports_of_earlier_releases_load() {
    const FIRST: &str = r#""design":"sudoku (9x9, serial)","board":"icebreaker",
        "bitstream":"build/sudoku-icebreaker.bin","luts":4000,"flip_flops":2000,"brams":8,
        "fmax_mhz":31.5,"clock_mhz":24.0,"cores":2,"baud":115200,"seconds":60.0,
        "fingerprints":["0123456789abcdef","fedcba9876543210"]"#;
    for (added, is_upper_bound) in [
        ("", false),
        (r#","fmax_is_upper_bound":false,"frames":null"#, false),
        (
            r#","fmax_is_upper_bound":true,"frames":{"window":512,"packed":true}"#,
            true,
        ),
    ] {
        let built: Built = serde_json::from_str(&format!("{{{FIRST}{added}}}")).unwrap();
        assert_eq!(
            (built.clock_mhz, built.cores, built.baud),
            (24.0, 2, Some(115_200))
        );
        assert_eq!(built.fmax_is_upper_bound, is_upper_bound);
        assert_eq!(built.ethernet, None);
    }
}

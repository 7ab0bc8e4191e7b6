//! Verilog under Icarus, clocked through a pipe. Slow, but the only engine that knows `x`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use blinken_hdl::Pinout;
use blinken_host::child::Running;
use blinken_host::disk::Scratch;
use blinken_host::tools;
use blinken_host::tools::Tool;

use super::Device;

const BREW: &str = "brew install icarus-verilog";
pub const IVERILOG: Tool = Tool::new("iverilog", "iverilog")
    .on_mac(BREW)
    .in_cad_suite();
pub const VVP: Tool = Tool::new("vvp", "iverilog").on_mac(BREW).in_cad_suite();

const HARNESS: &str = include_str!("icarus_harness.v");
const DIGITS_A_WORD: usize = 16;

pub struct Icarus {
    _process: Running,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
    /// The outputs and state. Other signals may be undefined, and then read as zero.
    must_be_defined: Vec<String>,
    _folder: Scratch,
}

impl Icarus {
    pub fn new(verilog: &str, pinout: &Pinout) -> Result<Self> {
        let folder = Scratch::new()?;
        fs::write(folder.path().join("bench.v"), format!("{verilog}{HARNESS}"))
            .context("cannot write the test bench")?;
        tools::run(
            IVERILOG
                .command()?
                .current_dir(folder.path())
                .args(["-s", "icarus_harness", "-o", "bench.vvp", "bench.v"])
                .arg(format!("-Picarus_harness.INPUTS={}", pinout.inputs.len()))
                .arg(format!(
                    "-Picarus_harness.VALUES={}",
                    pinout.values().count()
                )),
        )?;
        let mut process = Running::start(
            VVP.command()?
                .current_dir(folder.path())
                .args(["-n", "bench.vvp"])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
        )
        .context("cannot run vvp")?;
        Ok(Self {
            requests: process.stdin.take().context("vvp has no input")?,
            answers: BufReader::new(process.stdout.take().context("vvp has no output")?),
            _process: process,
            must_be_defined: pinout
                .outputs
                .iter()
                .chain(&pinout.state)
                .map(|wire| wire.name.clone())
                .collect(),
            _folder: folder,
        })
    }
}

impl Device for Icarus {
    fn tick(&mut self, inputs: &[u64], values: &mut [u64]) -> Result<()> {
        let request: String = inputs
            .iter()
            .rev()
            .map(|word| format!("{word:016x}"))
            .collect();
        self.requests
            .write_all((request + "\n").as_bytes())
            .context("vvp has stopped")?;
        let mut answer = String::new();
        self.answers
            .read_line(&mut answer)
            .context("vvp has stopped")?;
        let answer = answer.trim_end();
        ensure!(
            answer.len() == DIGITS_A_WORD * values.len(),
            "vvp has stopped: {answer}"
        );
        for (index, digits) in answer.as_bytes().rchunks(DIGITS_A_WORD).enumerate() {
            let word = u64::from_str_radix(str::from_utf8(digits)?, 16);
            values[index] = match self.must_be_defined.get(index) {
                Some(name) => word.map_err(|_| anyhow!("{name} is undefined (x) under Icarus"))?,
                None => word.unwrap_or(0),
            };
        }
        Ok(())
    }
}

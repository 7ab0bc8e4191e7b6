//! Running blinken, Yosys and ABC in a scratch folder.

use std::fs;

use tempfile::TempDir;

use crate::common::{Ran, command, output, run_in, tool, yosys};

pub struct Scratch(TempDir);

impl Scratch {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Holds the Verilog that `blinken emit DESIGN` prints, as `design.v`.
    pub fn with_design(design: &str) -> Self {
        let scratch = Self::empty();
        scratch
            .blinken(&format!("emit {design} -o design.v"))
            .exits(0);
        scratch
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn blinken(&self, words: &str) -> Ran {
        run_in(self.0.path(), words, "")
    }

    pub fn yosys(&self, script: &str) {
        yosys(self.0.path(), script);
    }

    /// ABC's exit code says nothing, so the caller must find its verdict in the text.
    pub fn abc(&self, script: &str) -> String {
        output(
            command("yosys-abc", "-c").arg(script).current_dir(&self.0),
            0,
        )
    }

    pub fn tool(&self, program: &str, words: &str) -> String {
        tool(self.0.path(), program, words)
    }
}

//! Finding and running external programs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use super::child::Running;
use super::disk::ensure_room;
use super::system::System;

/// Where to get the open FPGA tools, for Linux, macOS and Windows alike.
pub const CAD_SUITE: &str = "the OSS CAD Suite (github.com/YosysHQ/oss-cad-suite-build)";

/// A program on `PATH`, and where each system gets it.
#[derive(Clone, Copy, Debug)]
pub struct Tool {
    pub program: &'static str,
    debian_package: Option<&'static str>,
    mac_command: Option<&'static str>,
    is_in_cad_suite: bool,
}

impl Tool {
    /// One that only Linux has, unless the other methods say more.
    pub const fn new(program: &'static str, debian_package: &'static str) -> Self {
        Self {
            program,
            debian_package: Some(debian_package),
            mac_command: None,
            is_in_cad_suite: false,
        }
    }

    pub const fn of_cad_suite(program: &'static str) -> Self {
        Self {
            debian_package: None,
            ..Self::new(program, "").in_cad_suite()
        }
    }

    pub const fn in_cad_suite(mut self) -> Self {
        self.is_in_cad_suite = true;
        self
    }

    /// With the command that installs it there.
    pub const fn on_mac(mut self, command: &'static str) -> Self {
        self.mac_command = Some(command);
        self
    }

    pub fn find(self) -> Result<PathBuf> {
        which::which(self.program).map_err(|_| anyhow!(self.absence(System::THIS)))
    }

    fn absence(self, system: System) -> String {
        let own = match system {
            System::Linux => (self.debian_package)
                .map(|package| format!("on Debian or Ubuntu: sudo apt install {package}")),
            System::MacOs => self.mac_command.map(|command| format!("run {command}")),
            System::Windows => None,
        };
        let remedy = match (own, self.is_in_cad_suite, system) {
            (Some(own), ..) => own,
            (None, true, _) => format!("install {CAD_SUITE}"),
            (None, false, System::Windows) => "run blinken in WSL for this".to_owned(),
            (None, false, _) => {
                return format!(
                    "this needs Linux, as {system} runs no Linux program, not even on Apple \
                     silicon; run blinken in a Linux container or virtual machine"
                );
            }
        };
        format!("{} is not on PATH; {remedy}", self.program)
    }

    pub fn command(self) -> Result<Command> {
        Ok(Command::new(self.find()?))
    }
}

/// Runs a program to its end and returns its standard output. A failure quotes its last lines.
pub fn run(command: &mut Command) -> Result<String> {
    run_connected(command.stdin(Stdio::null()).stdout(Stdio::piped()))
}

/// [`run`], for a command whose standard input and output are already chosen.
pub fn run_connected(command: &mut Command) -> Result<String> {
    const QUOTED_LINES: usize = 20;
    let program = Path::new(command.get_program()).display().to_string();
    let output = Running::start(command.stderr(Stdio::piped()))
        .and_then(Running::output)
        .with_context(|| format!("cannot run {program}"))?;
    command.get_current_dir().map_or(Ok(()), ensure_room)?;
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    let said = format!("{printed}{}", String::from_utf8_lossy(&output.stderr));
    let lines: Vec<_> = said.lines().collect();
    ensure!(
        output.status.success(),
        "{program} failed ({}):\n{}",
        output.status,
        lines[lines.len().saturating_sub(QUOTED_LINES)..].join("\n")
    );
    Ok(printed)
}

/// Shows on a terminal that a slow step is under way, until it is dropped.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner()
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

#[test]
fn each_system_is_told_only_of_what_it_can_have() {
    let common = Tool::new("z3", "z3").on_mac("brew install z3");
    let of_linux = Tool::new("qemu-aarch64", "qemu-user");
    for (tool, system, advice) in [
        (common, System::Linux, "sudo apt install z3"),
        (common, System::MacOs, "run brew install z3"),
        (common.in_cad_suite(), System::Windows, "OSS CAD Suite"),
        (
            Tool::of_cad_suite("icesprog"),
            System::Linux,
            "OSS CAD Suite",
        ),
        (of_linux, System::Windows, "WSL"),
        (of_linux, System::MacOs, "Apple silicon"),
    ] {
        let said = tool.absence(system);
        assert!(said.contains(advice), "{said}");
        assert_eq!(said.contains("apt "), advice.contains("apt "), "{said}");
    }
    assert!(!of_linux.absence(System::MacOs).contains("qemu"));
}

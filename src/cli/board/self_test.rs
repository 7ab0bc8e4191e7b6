//! Asking a board who it is, and putting its design's trials to it.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use blinken_command::{Design, Exit, Trial};
use blinken_host::child::Running;
use blinken_host::eprintln;
use blinken_link::host::network::is_network;
use blinken_link::host::{Port, identify};

use super::check::Check;
use super::network_check;
use crate::cli::choice::Designs;

/// Tells `report` of each step as it ends.
pub fn run(
    designs: Designs,
    port: &Port,
    mut report: impl FnMut(Check) -> Result<()>,
) -> Result<Exit> {
    let identity = match identify(port) {
        Ok(identity) => identity,
        Err(silence) => {
            return report(Check::tried("identity", Err(silence))).map(|()| Exit::Failed);
        }
    };
    let said = identity.to_string().escape_debug().to_string();
    report(Check::tried("identity", Ok(said)))?;
    if identity.get("datagrams").is_some() && !is_network(&port.path) {
        report(network_check::beside(port))?;
    }
    let is_held = |design: &&&dyn Design| identity.get("design") == Some(design.name());
    let trials = designs.iter().find(is_held).and_then(|it| it.self_test());
    let trials = trials.map(|trials| trials(&identity)).unwrap_or_default();
    if trials.is_empty() {
        eprintln!("note: no self-test suits this circuit, so only its identity was asked");
    }
    let mut exit = Exit::Positive;
    for trial in trials {
        let outcome = attempt(&trial, port);
        exit = if outcome.is_ok() {
            exit
        } else {
            Exit::Negative
        };
        report(Check::tried(trial.name, outcome))?;
    }
    Ok(exit)
}

/// A trial is one of this program's own commands, so it takes the path that a user's work takes.
fn attempt(trial: &Trial, port: &Port) -> Result<String> {
    let started = Instant::now();
    let mut command = Command::new(std::env::current_exe().context("cannot find blinken")?);
    command
        .args(&trial.words)
        .args(["--json", "--on", "board"])
        .arg(format!("--port={}", port.path))
        .args(port.baud.map(|baud| format!("--baud={baud}")))
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let output = Running::start(&mut command).and_then(Running::output);
    let output = output.context("cannot run blinken")?;
    let remarks = String::from_utf8_lossy(&output.stderr);
    let printed = String::from_utf8_lossy(&output.stdout);
    if !matches!(output.status.code(), Some(0 | 1)) {
        bail!("{}", remarks.trim());
    }
    ensure!(
        printed.contains(trial.expected),
        "expected {} in {}",
        trial.expected,
        printed.trim()
    );
    // A note tells of a link that has stepped down.
    let notes = remarks.lines().filter_map(|it| it.strip_prefix("note: "));
    let verdict = format!("right, in {} ms", started.elapsed().as_millis());
    Ok(notes.fold(verdict, |text, note| format!("{text}; {note}")))
}

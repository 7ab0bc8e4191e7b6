//! Asks nextpnr whether a board's package and pins exist, which takes a second and no synthesis.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use blinken_host::disk::Scratch;
use blinken_host::tools;
use serde_json::{Map, json};

use crate::boards::{Board, Uses};
use crate::stages::{chip_arguments, constraints_extension};

/// Has `router` read the board's constraints for a design that is nothing but its ports.
pub fn check_pins(board: &Board, uses: Uses, router: &Path) -> Result<()> {
    const UNWRITABLE: &str = "cannot write a file for nextpnr";
    let port = |(name, net): (String, u32)| (name, json!({"direction": "input", "bits": [net]}));
    let ports: Map<_, _> = board.ports(uses).zip(2..).map(port).collect();
    let top = json!({"attributes": {"top": "1"}, "ports": ports, "cells": {}, "netnames": {}});
    let netlist = json!({"modules": {"top": top}}).to_string();

    let folder = Scratch::new()?;
    let constraints = format!("pins.{}", constraints_extension(board.chip.family));
    fs::write(folder.path().join("pins.json"), netlist).context(UNWRITABLE)?;
    fs::write(folder.path().join(constraints), board.constraints(uses)).context(UNWRITABLE)?;
    let mut command = Command::new(std::path::absolute(router)?);
    command
        .current_dir(folder.path())
        .args(chip_arguments(board, "pins").split(' '))
        .args(["--json", "pins.json", "--pack-only", "--quiet"]);
    let _busy = tools::spinner("asking nextpnr about the pins");
    tools::run(&mut command).map(drop).map_err(|failure| {
        let said = failure.to_string();
        let complaint = said.lines().find_map(|it| it.strip_prefix("ERROR: "));
        match complaint.and_then(|it| Some((board.blame(it)?, it))) {
            Some((place, complaint)) => anyhow!("{place}: nextpnr says: {complaint}"),
            None => failure.context(format!("cannot check the pins of {}", board.file)),
        }
    })
}

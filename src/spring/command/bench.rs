//! `blinken bench --hulls`.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::input::read_hulls;
use crate::command::Exit;
use crate::spring::Mode;
use crate::spring::search::bench::race;

pub fn bench_hulls(hulls: &Path, walk: bool, time: Duration, json: bool) -> Result<Exit> {
    let mode = if walk { Mode::Walk } else { Mode::Run };
    let race = race(&read_hulls(hulls)?, mode, time)?;
    let text = if json {
        serde_json::to_string(&race)? + "\n"
    } else {
        race.to_string()
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(Exit::Positive)
}

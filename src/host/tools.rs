//! External programs, and the cache for what they build.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use sha2::{Digest, Sha256};

/// A program on `PATH`, with the Debian package that provides it.
#[derive(Clone, Copy, Debug)]
pub struct Tool {
    pub program: &'static str,
    pub package: &'static str,
}

impl Tool {
    pub const fn new(program: &'static str, package: &'static str) -> Self {
        Self { program, package }
    }

    pub fn find(self) -> Result<PathBuf> {
        let Self { program, package } = self;
        which::which(program).map_err(|_| {
            anyhow!("{program} is not on PATH; on Debian or Ubuntu: sudo apt install {package}")
        })
    }

    pub fn command(self) -> Result<Command> {
        Ok(Command::new(self.find()?))
    }
}

/// Runs a program to its end and returns its standard output. A failure quotes its last lines.
pub fn run(command: &mut Command) -> Result<String> {
    const QUOTED_LINES: usize = 20;
    let program = Path::new(command.get_program()).display().to_string();
    let output = command
        .output()
        .with_context(|| format!("cannot run {program}"))?;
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

/// `BLINKEN_CACHE`, or `blinken` in the user's cache folder.
pub fn cache_folder() -> Result<PathBuf> {
    let chosen = std::env::var_os("BLINKEN_CACHE").filter(|folder| !folder.is_empty());
    let folder = chosen
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("blinken")))
        .context("there is no cache folder; set BLINKEN_CACHE")?;
    Ok(std::path::absolute(folder)?)
}

/// The cached folder that `build` fills for these `contents`, built now if it is missing.
///
/// Runs that start together wait for one build, and a folder gets its name only once it is whole.
pub fn cached(
    kind: &str,
    contents: &[&str],
    build: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let mut hash = Sha256::new();
    for part in contents {
        hash.update(part.len().to_le_bytes());
        hash.update(part);
    }
    let key: String = hash.finalize()[..12]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    let shelf = cache_folder()?.join(kind);
    let folder = shelf.join(&key);
    if folder.is_dir() {
        return Ok(folder);
    }
    let unwritable = || {
        format!(
            "cannot write to the cache {}; set BLINKEN_CACHE to another folder",
            shelf.display()
        )
    };
    fs::create_dir_all(&shelf).with_context(unwritable)?;
    let lock = fs::File::create(shelf.join(format!("{key}.lock"))).with_context(unwritable)?;
    lock.lock().with_context(unwritable)?;
    if !folder.is_dir() {
        let draft = tempfile::tempdir_in(&shelf).with_context(unwritable)?;
        build(draft.path())?;
        fs::rename(draft.path(), &folder).with_context(unwritable)?;
    }
    Ok(folder)
}

/// Shows on a terminal that a slow step is under way, until it is dropped.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner()
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

//! What `sudoku solve` prints: a grid for one puzzle and a line each for more, a table, or JSON.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use blinken_command::Exit;
use blinken_command::progress::{counted, progress_bar, style};
use blinken_host::eprintln;
use blinken_sim::Engine;
use blinken_sudoku::{Answer, Geometry, Limits, Puzzle, Status, Verdict, draw};
use blinken_sudoku_engine::batch::Pool;
use blinken_sudoku_engine::{Refusal, clash_in_words};
use blinken_sudoku_formats::read::{Found, Notes, Place, Puzzles};
use blinken_sudoku_formats::write;
use indicatif::{HumanCount, ProgressBar};
use serde::Serialize;

use super::long_search;
use crate::design_args::GeometryArgs;

/// Output is written at least this often, in bytes, and whenever the next answer is not ready.
const BUFFERED: usize = 1 << 16;

#[derive(Serialize)]
struct Record {
    puzzle: String,
    status: Status,
    solutions: u64,
    solution: Option<String>,
    cycles: Option<u64>,
    guesses: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
}

/// What was [`Found`], with a puzzle that the engine shares.
pub struct Asked {
    pub puzzle: Arc<Puzzle>,
    pub place: Place,
    notes: Notes,
}

impl From<Found> for Asked {
    fn from(found: Found) -> Self {
        Self {
            puzzle: found.puzzle.into(),
            place: found.place,
            notes: found.notes,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Format {
    /// A drawn grid if there is one puzzle, and otherwise as [`Self::Text`].
    Grid,
    /// A solution and its status in words, on one line.
    Text,
    /// A [`Record`]'s first fields, with tabs between them.
    Lines,
    Json,
}

pub struct Report {
    engine: Engine,
    limits: Limits,
    grid: GeometryArgs,
    /// The latest answer's puzzle, or an earlier one like it, and its geometry.
    latest: Option<(Puzzle, Geometry)>,
    format: Format,
    /// The first answer in text, held until it is known whether another follows.
    first: Option<(Asked, Verdict)>,
    unwritten: Vec<u8>,
    bar: ProgressBar,
    started: Instant,
    statuses: BTreeMap<Status, u64>,
    answers: u64,
    faults: u64,
    cycles: u128,
    /// What to try for the first puzzle that gave up.
    hint: Option<String>,
}

impl Report {
    pub fn new(engine: Engine, limits: Limits, grid: GeometryArgs, format: Format) -> Self {
        Self {
            engine,
            limits,
            grid,
            latest: None,
            format,
            first: None,
            unwritten: Vec::new(),
            bar: ProgressBar::hidden(),
            started: Instant::now(),
            statuses: BTreeMap::new(),
            answers: 0,
            faults: 0,
            cycles: 0,
            hint: None,
        }
    }

    /// Shows progress through the inputs. Files are read a second time, to learn the total.
    pub fn expect(&mut self, inputs: &[PathBuf]) {
        self.bar = progress_bar("{spinner} {human_pos} puzzles, {elapsed}{msg}");
        if !self.bar.is_hidden() && inputs.iter().all(|input| input.is_file()) {
            let (bar, inputs, size) = (self.bar.clone(), inputs.to_vec(), self.grid.size);
            std::thread::spawn(move || {
                let puzzles = inputs.iter().flat_map(|input| Puzzles::open(input, size));
                bar.set_length(puzzles.flatten().count() as u64);
                bar.set_style(style(
                    "{wide_bar} {human_pos}/{human_len} puzzles, {eta} left{msg}",
                ));
            });
        }
    }

    pub fn fault(&mut self, fault: &dyn fmt::Display) -> Result<()> {
        self.faults += 1;
        self.flush()?;
        self.bar.suspend(|| eprintln!("error: {fault}"));
        Ok(())
    }

    /// Prints the answer that is held, as one of several.
    pub fn release(&mut self) -> Result<()> {
        match self.first.take() {
            Some((asked, verdict)) => self.write_line(&asked, &verdict),
            None => Ok(()),
        }
    }

    /// Waits for an answer, with all before it printed and its search's progress shown.
    pub fn wait(&mut self, asked: &Asked, pool: &mut Pool) -> Result<Result<Answer>> {
        if let Some(answer) = pool.answer_if_ready() {
            return Ok(answer);
        }
        self.flush()?;
        let bar = &self.bar;
        let progress = long_search::progress(bar, asked, &self.grid, self.engine, self.limits);
        let answer = pool.wait_showing(progress);
        bar.set_message("");
        Ok(answer)
    }

    /// An engine's failure ends the run, after the answers before it have been printed.
    pub fn answer(&mut self, asked: Asked, verdict: Result<Verdict>) -> Result<()> {
        self.release()?;
        if let Err(refusal) = &verdict
            && refusal.is::<Refusal>()
        {
            return self.fault(&asked.place.error(refusal));
        }
        let verdict = verdict.and_then(|verdict| self.checked(&asked.puzzle, verdict));
        if verdict.is_err() {
            self.flush()?;
        }
        let verdict = verdict.with_context(|| asked.place.to_string())?;
        let (gate, status) = (self.grid.gate, verdict.status(self.limits));
        if let Err(cause) = gate.after_search(&asked.notes, &verdict, status) {
            return self.fault(&asked.place.error(cause));
        }
        self.answers += 1;
        self.cycles += u128::from(verdict.cycles.unwrap_or(0));
        *self.statuses.entry(status).or_default() += 1;
        if verdict.gave_up && self.hint.is_none() {
            let geometry = self.grid.of(&asked.puzzle)?;
            self.hint = Some(long_search::spent_budget(
                self.engine,
                self.limits,
                &geometry,
            ));
        }
        match self.format {
            Format::Grid if self.answers == 1 => self.first = Some((asked, verdict)),
            Format::Grid | Format::Text => self.write_line(&asked, &verdict)?,
            Format::Lines => self.write_fields(&asked, &verdict),
            Format::Json => {
                let record = self.record(&asked, &verdict);
                serde_json::to_writer(&mut self.unwritten, &record)?;
                self.unwritten.push(b'\n');
            }
        }
        if self.unwritten.len() >= BUFFERED {
            self.flush()?;
        }
        Ok(())
    }

    /// No grid is printed on an engine's word alone.
    fn checked(&mut self, puzzle: &Puzzle, verdict: Verdict) -> Result<Verdict> {
        let (_, geometry) = match &mut self.latest {
            Some(latest) if latest.0.has_rules_of(puzzle) => latest,
            other => other.insert((puzzle.clone(), self.grid.of(puzzle)?)),
        };
        if let Some(grid) = &verdict.solution {
            ensure!(
                puzzle.is_solved_by(grid, geometry),
                "{} gives {}, which is no solution; this is a fault in blinken, or in the edit that --verilog runs",
                self.engine,
                puzzle.alphabet.line(grid)
            );
        }
        Ok(verdict)
    }

    /// The rules of the latest answer, if a link or a variant rule gave them.
    fn rules(&self) -> Option<String> {
        let (puzzle, geometry) = self.latest.as_ref()?;
        (puzzle.setting.is_some() || geometry.is_variant()).then(|| geometry.to_string())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        self.bar.set_position(self.answers);
        let written = self.bar.suspend(|| io::stdout().write_all(&self.unwritten));
        self.unwritten.clear();
        written
    }

    pub fn finish(mut self) -> Result<Exit> {
        self.bar.finish_and_clear();
        if let Some((asked, verdict)) = self.first.take() {
            self.write_alone(&asked, &verdict)?;
        }
        self.flush()?;
        if self.answers > 1 {
            eprintln!("{}", self.summary());
        }
        if let Some(hint) = &self.hint {
            eprintln!("hint: {hint}");
        }
        Ok(
            match self.statuses.keys().all(|status| status.is_positive()) {
                _ if self.faults > 0 => Exit::Failed,
                true => Exit::Positive,
                false => Exit::Negative,
            },
        )
    }

    fn record(&self, Asked { puzzle, notes, .. }: &Asked, verdict: &Verdict) -> Record {
        Record {
            puzzle: puzzle.line(),
            status: verdict.status(self.limits),
            solutions: verdict.solutions,
            solution: verdict
                .solution
                .as_ref()
                .map(|grid| puzzle.alphabet.line(grid)),
            cycles: verdict.cycles,
            guesses: verdict.guesses,
            rules: self.rules(),
            link: self
                .latest
                .as_ref()
                .and_then(|it| write::link_if_needed(puzzle, &it.1, notes)),
            unread: notes.not_read(),
        }
    }

    /// It writes bytes itself, since with `write!` a line takes as long as a board's answer.
    fn write_fields(&mut self, asked: &Asked, verdict: &Verdict) {
        let Asked { puzzle, notes, .. } = asked;
        let line = &mut self.unwritten;
        line.extend(puzzle.alphabet.bytes(&puzzle.masks));
        line.push(b'\t');
        match &verdict.solution {
            Some(grid) => line.extend(puzzle.alphabet.bytes(grid)),
            None => line.push(b'-'),
        }
        line.push(b'\t');
        line.extend(verdict.status(self.limits).name().bytes());
        for count in [
            Some(verdict.solutions),
            verdict.cycles,
            Some(verdict.guesses),
        ] {
            line.push(b'\t');
            match count {
                Some(count) => push_decimal(line, count),
                None => line.push(b'-'),
            }
        }
        let geometry = self.latest.as_ref().map(|it| &it.1);
        if let Some(link) = geometry.and_then(|it| write::own_link(puzzle, it, notes)) {
            line.push(b'\t');
            line.extend(link.bytes());
        }
        line.push(b'\n');
        if notes.has_doubts()
            && let Some(unread) = not_read(notes)
        {
            self.bar
                .suspend(|| eprintln!("note: {}: {unread}", asked.place));
        }
    }

    fn write_line(&mut self, Asked { puzzle, notes, .. }: &Asked, verdict: &Verdict) -> Result<()> {
        let grid = puzzle
            .alphabet
            .line(verdict.solution.as_ref().unwrap_or(&puzzle.masks));
        let description = self.describe(puzzle, verdict)?;
        let rules = self
            .rules()
            .map_or(String::new(), |it| format!(", as {it}"));
        let unread = not_read(notes).map_or(String::new(), |it| format!("; {it}"));
        Ok(writeln!(
            self.unwritten,
            "{grid} {description}{rules}{unread}"
        )?)
    }

    fn write_alone(
        &mut self,
        Asked { puzzle, notes, .. }: &Asked,
        verdict: &Verdict,
    ) -> Result<()> {
        if let Some(rules) = self.rules() {
            writeln!(self.unwritten, "rules: {rules}")?;
        }
        if let Some(unread) = not_read(notes) {
            writeln!(self.unwritten, "{unread}")?;
        }
        if let Some(solution) = &verdict.solution {
            let geometry = self.grid.of(puzzle)?;
            let boxed = draw::solved_grid(puzzle, solution, &geometry, console::colors_enabled());
            writeln!(self.unwritten, "{boxed}{}", puzzle.alphabet.line(solution))?;
        }
        let description = self.describe(puzzle, verdict)?;
        Ok(writeln!(self.unwritten, "{description}")?)
    }

    /// For example `unique (274 cycles, 21 guesses)`.
    fn describe(&self, puzzle: &Puzzle, verdict: &Verdict) -> Result<String> {
        let status = verdict.status(self.limits);
        let solutions = counted(verdict.solutions, "solution");
        let detail = match status {
            Status::Multiple if verdict.solutions < self.limits.solutions => {
                format!(": exactly {solutions}")
            }
            Status::Multiple => format!(": at least {solutions}"),
            Status::GaveUp => format!(": {solutions} so far"),
            Status::None => self.clash(puzzle)?.unwrap_or_default(),
            Status::Unique | Status::Solved => String::new(),
        };
        let cycles = verdict.cycles.map(|cycles| counted(cycles, "cycle") + ", ");
        Ok(format!(
            "{status}{detail} ({}{})",
            cycles.unwrap_or_default(),
            counted(verdict.guesses, "guess")
        ))
    }

    fn clash(&self, puzzle: &Puzzle) -> Result<Option<String>> {
        let geometry = self.grid.of(puzzle)?;
        Ok(clash_in_words(puzzle, &geometry).map(|words| format!(": {words}")))
    }

    fn summary(&self) -> String {
        let statuses = self
            .statuses
            .iter()
            .map(|(status, &count)| format!("{} {status}", HumanCount(count)));
        let unread = (self.faults > 0).then(|| format!("{} not answered", HumanCount(self.faults)));
        let mean = self.cycles as f64 / self.answers as f64;
        format!(
            "{} puzzles on {} in {:.2} s: {}{}",
            HumanCount(self.answers),
            self.engine,
            self.started.elapsed().as_secs_f64(),
            statuses.chain(unread).collect::<Vec<_>>().join(", "),
            if mean > 0.0 {
                format!("; mean {mean:.1} cycles")
            } else {
                String::new()
            },
        )
    }
}

fn push_decimal(line: &mut Vec<u8>, number: u64) {
    if number >= 10 {
        push_decimal(line, number / 10);
    }
    line.push(b'0' + (number % 10) as u8);
}

fn not_read(notes: &Notes) -> Option<String> {
    let all = notes.not_read();
    (!all.is_empty()).then(|| format!("not read: {}", all.join(", ")))
}

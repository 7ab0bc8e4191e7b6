//! A core's search: its grid, its stack of guesses, and what each clock did to them.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use blinken_hdl::{PinValues, Pinout};
use blinken_sim::Sample;
use blinken_sudoku::pins::{Inputs, Outputs};
use blinken_sudoku::{Alphabet, Geometry, Mask, Puzzle, SudokuDesign, UnitKind};
use blinken_view::moment::{Event, Lens, Moment};
use serde::Serialize;

use super::captions::{change, contradiction, ending};
use crate::clash::{clash_in_words, clashing_givens};
use crate::snapshot::{Guess, Snapshot, cells_with};
use crate::viewer::Viewer;

#[derive(Clone, Debug, Serialize)]
pub struct NamedGuess {
    pub name: String,
    #[serde(flatten)]
    pub guess: Guess,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct SudokuMoment {
    pub event: Event,
    pub caption: String,
    /// Counts from 1.
    pub puzzle: u64,
    pub cycle: u64,
    pub guesses: u64,
    pub solutions: u64,
    pub depth: u64,
    pub masks: Vec<Mask>,
    pub givens: Vec<bool>,
    /// The guesses that have not been undone.
    pub stack: Vec<NamedGuess>,
    /// The guess that this clock makes or undoes.
    pub focus: Option<Guess>,
    /// The cells of a contradiction, up to the backtrack that it causes, and givens that clash.
    pub failed: Vec<usize>,
}

impl Moment for SudokuMoment {
    fn event(&self) -> Event {
        self.event
    }
}

/// Gives a moment for each cycle of a search, one more for a ring's round that fails, and one for
/// the result that is read out.
pub struct SudokuLens {
    pub geometry: Geometry,
    pub alphabet: Alphabet,
    title: String,
    pub(super) viewer: Viewer,
    outputs: Outputs,
    /// The cells that have crossed each stream.
    loaded: Vec<Mask>,
    result: Vec<Mask>,
    puzzles: u64,
    /// The search stops at this many solutions; 0 for no limit.
    limit: u64,
    /// The cells in which the present branch has failed.
    failed: Vec<usize>,
    /// The latest moment. It waits a clock, since only the next tells whether it was a solution.
    held: Option<SudokuMoment>,
    /// A clock gives one moment, so a ring's second goes out between two rounds.
    ready: VecDeque<SudokuMoment>,
}

impl SudokuLens {
    /// `pinout` must have the circuit's state.
    pub fn new(design: &SudokuDesign, pinout: &Pinout, alphabet: Alphabet) -> Result<Self> {
        ensure!(
            design.cores == 1,
            "--watch and --replay follow one core; leave out --cores, or use --vcd"
        );
        Ok(Self {
            geometry: design.geometry.clone(),
            alphabet,
            title: design.to_string(),
            viewer: Viewer::new(design, pinout),
            outputs: Outputs::default(),
            loaded: Vec::new(),
            result: Vec::new(),
            puzzles: 0,
            limit: 0,
            failed: Vec::new(),
            held: None,
            ready: VecDeque::new(),
        })
    }

    /// The cells of the units that added rules bring.
    pub(super) fn tinted(&self) -> impl Iterator<Item = usize> {
        let units = self.geometry.units().iter();
        let added = units.filter(|unit| matches!(unit.kind, UnitKind::Diagonal | UnitKind::Window));
        added.flat_map(|unit| unit.cells.iter().copied())
    }

    fn counted(&self, outputs: Outputs, masks: Vec<Mask>) -> SudokuMoment {
        SudokuMoment {
            puzzle: self.puzzles,
            cycle: outputs.result_cycles,
            guesses: outputs.result_guesses,
            solutions: outputs.result_solutions,
            depth: outputs.watch_depth.into(),
            masks,
            givens: self.loaded.iter().map(|it| it.is_power_of_two()).collect(),
            ..SudokuMoment::default()
        }
    }

    /// Why the givens cannot stand together, and those that clash.
    fn clash(&self) -> Option<(String, Vec<usize>)> {
        let puzzle = Puzzle {
            masks: self.loaded.clone(),
            alphabet: self.alphabet,
            ..Puzzle::empty(self.geometry.size())
        };
        let words = clash_in_words(&puzzle, &self.geometry)?;
        Some((words, clashing_givens(&puzzle, &self.geometry)))
    }

    fn first_moment(&self, snapshot: &Snapshot) -> SudokuMoment {
        let mut now = self.counted(snapshot.outputs, snapshot.cells.clone());
        now.caption = "The puzzle is loaded".into();
        if let Some((words, givens)) = self.clash() {
            now.caption += &format!(", but {words}");
            now.failed = givens;
        }
        now
    }

    fn next_moment(&mut self, before: &SudokuMoment, snapshot: &Snapshot) -> SudokuMoment {
        let outputs = snapshot.outputs;
        let mut now = self.counted(outputs, snapshot.cells.clone());
        now.stack.clone_from(&before.stack);
        if let Some(guess) = snapshot.guess.clone().filter(|_| outputs.watch_guessing) {
            let name = guess.name(&self.geometry, self.alphabet);
            now.caption = match guess.cell() {
                Some(_) => format!("Guess {name}"),
                None => format!("Guess a way through a band: {name}"),
            };
            (now.event, now.focus) = (Event::Venture, Some(guess.clone()));
            now.stack.push(NamedGuess { name, guess });
        } else if let Some(undone) = now.stack.pop_if(|_| outputs.watch_backtracking) {
            let name = match undone.guess.cell() {
                Some(_) => undone.name,
                None => format!("{}'s way", self.alphabet.symbol(undone.guess.digit)),
            };
            now.failed = std::mem::take(&mut self.failed);
            let reason = match now.failed.is_empty() {
                true => format!("solution {} was found", now.solutions),
                false => contradiction(&now.failed, &self.geometry),
            };
            now.caption = format!("Backtrack: undo {name}, as {reason}");
            (now.event, now.focus) = (Event::Setback, Some(undone.guess));
        } else {
            let change = change(&before.masks, &now.masks);
            let phase = self.viewer.phase.show(snapshot.phase);
            now.caption = format!("{phase}: {change}");
            // The serial core restores a digit at a time, which can leave any cell empty for a while.
            now.failed = match phase.as_str() {
                "Pop" => self.failed.clone(),
                _ => cells_with(&now.masks, 0),
            };
        }
        now
    }

    fn follow(&mut self, snapshot: Snapshot) {
        let outputs = snapshot.outputs;
        let before = self.held.take();
        self.held = outputs.watch_searching.then(|| match &before {
            Some(before) => self.next_moment(before, &snapshot),
            None => self.first_moment(&snapshot),
        });
        if let Some(mut before) = before {
            if outputs.result_solutions > before.solutions {
                (before.event, before.solutions) = (Event::Success, outputs.result_solutions);
                before.caption = format!("Solution {} is found", before.solutions);
            }
            self.ready.push_back(before);
        }
        if let Some(now) = &mut self.held
            && self.failed.is_empty()
            && !snapshot.failed.is_empty()
        {
            if let Some(masks) = snapshot.dead_end {
                self.ready.push_back(now.clone());
                now.masks = masks;
            }
            let reason = contradiction(&snapshot.failed, &self.geometry);
            (now.event, now.caption) = (Event::Setback, format!("Contradiction: {reason}"));
            (now.focus, now.failed) = (None, snapshot.failed.clone());
            self.failed = snapshot.failed;
        }
    }

    fn verdict(&mut self, outputs: Outputs) -> SudokuMoment {
        let result = std::mem::take(&mut self.result);
        let failed = std::mem::take(&mut self.failed);
        let (solutions, gave_up) = (outputs.result_solutions, outputs.result_gave_up);
        let grid = match solutions {
            0 => self.loaded.clone(),
            _ => result,
        };
        let mut verdict = SudokuMoment {
            event: Event::End,
            caption: ending(solutions, self.limit, gave_up),
            ..self.counted(outputs, grid)
        };
        if solutions == 0 && !gave_up {
            let (reason, cells) = self.clash().unwrap_or_else(|| match verdict.guesses {
                0 => (contradiction(&failed, &self.geometry), failed),
                _ => ("every branch ends in a contradiction".into(), Vec::new()),
            });
            verdict.caption += &format!(", as {reason}");
            verdict.failed = cells;
        }
        self.loaded.clear();
        verdict
    }
}

impl Lens for SudokuLens {
    type Moment = SudokuMoment;

    fn look(&mut self, sample: Sample) -> Option<SudokuMoment> {
        let inputs = Inputs::from_words(sample.inputs);
        let met = std::mem::replace(&mut self.outputs, Outputs::from_words(sample.values));
        if inputs.puzzle_valid && met.puzzle_ready {
            self.puzzles += u64::from(self.loaded.is_empty());
            self.loaded.push(inputs.puzzle_mask);
            self.limit = inputs.puzzle_limit;
        }
        if let Some(slot) = self.viewer.view(sample) {
            self.follow(self.viewer.slots[slot].clone());
        }
        if inputs.result_ready && met.result_valid {
            self.result.push(met.result_mask);
            if met.result_last {
                let verdict = self.verdict(met);
                self.ready.push_back(verdict);
            }
        }
        self.ready.pop_front()
    }

    fn title(&self) -> String {
        self.title.clone()
    }
}

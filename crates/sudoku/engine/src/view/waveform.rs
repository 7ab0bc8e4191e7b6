//! A Sudoku search as a waveform that a person can follow.

use std::path::Path;

use anyhow::Result;
use blinken_hdl::{Pinout, Wire};
use blinken_sim::{Observer, Sample};
use blinken_sudoku::{Alphabet, Geometry, Mask, Puzzle, SudokuDesign};
use blinken_view::vcd::{Reading, Waveform, text_wire};

use crate::snapshot::Snapshot;
use crate::viewer::Viewer;

/// The largest grid whose cells are shown as lists of candidates. Larger ones show only digits.
const MOST_LISTED_DIGITS: usize = 9;
/// The text of a signal that has nothing to show.
const NOTHING: &str = "-";

/// Scopes `search` and `grid` have the search whose turn it is, and a ring has the same for each
/// slot. `masks` has the cells as bit vectors, `ports` every port, and `all` every inner signal if
/// they are probed.
pub struct SearchWaveform {
    waveform: Waveform,
    viewer: Viewer,
    stories: Vec<Story>,
    /// The last slot that had a turn.
    latest: usize,
    /// The text of each mask.
    candidates: Vec<String>,
    /// How many wires a story has, with a ticket only if searches take turns.
    story_wires: usize,
    outputs: usize,
    inner: usize,
}

/// What a slot's snapshots say in words. A waveform's texts have no spaces.
#[derive(Clone, Default)]
struct Story {
    guess: Option<String>,
    /// They stay until the next guess, solution or puzzle, since one clock is too narrow to read.
    failed_cells: Option<String>,
    solutions: u64,
    has_searched: bool,
}

impl Story {
    /// Returns whether a solution has been counted.
    fn follow(&mut self, now: &Snapshot, geometry: &Geometry) -> bool {
        let outputs = now.outputs;
        let is_solved = outputs.result_solutions > self.solutions;
        self.solutions = outputs.result_solutions;
        self.has_searched |= outputs.watch_searching;
        self.guess = now.guess.as_ref().map(|guess| {
            let name = guess.name(geometry, Alphabet::default());
            name.replace(" in ", "@").replace(' ', "")
        });
        let is_new_puzzle = outputs.watch_searching && outputs.result_cycles == 1;
        let is_past = outputs.watch_guessing || is_solved || is_new_puzzle;
        let earlier = self.failed_cells.take().filter(|_| !is_past);
        let cells = now.failed.iter().map(|&cell| geometry.cell_name(cell));
        self.failed_cells = cells.reduce(|list, name| list + "," + &name).or(earlier);
        is_solved
    }

    fn wires(phase: &Wire, pinout: &Pinout) -> [Wire; 11] {
        let port = |port: &str, name: &str| {
            let wire = pinout.outputs.iter().find(|wire| wire.name == port);
            renamed(name.into(), wire.expect("every core has this port"))
        };
        [
            renamed("state".into(), phase),
            text_wire("guess"),
            port("watch_depth", "depth"),
            port("watch_guessing", "guessing"),
            Wire::new("failed", 1),
            text_wire("failed_cells"),
            port("watch_backtracking", "backtracking"),
            port("result_cycles", "cycles"),
            port("result_guesses", "guesses"),
            port("result_solutions", "solutions"),
            Wire::new("ticket", 9),
        ]
    }

    fn readings(&self, now: &Snapshot) -> [Reading<'_>; 11] {
        use Reading::{Number, Text};
        [
            Number(now.phase),
            Text(self.guess.as_deref().unwrap_or(NOTHING)),
            Number(now.outputs.watch_depth.into()),
            Number(now.outputs.watch_guessing.into()),
            Number((!now.failed.is_empty()).into()),
            Text(self.failed_cells.as_deref().unwrap_or(NOTHING)),
            Number(now.outputs.watch_backtracking.into()),
            Number(now.outputs.result_cycles),
            Number(now.outputs.result_guesses),
            Number(now.outputs.result_solutions),
            Number(now.ticket),
        ]
    }
}

fn renamed(name: String, wire: &Wire) -> Wire {
    Wire {
        name,
        ..wire.clone()
    }
}

fn scoped(scope: &str, wires: &[Wire]) -> Vec<Wire> {
    let within = |wire: &Wire| renamed(format!("{scope}.{}", wire.name), wire);
    wires.iter().map(within).collect()
}

/// The slots that have scopes of their own.
fn slots_apart(viewer: &Viewer) -> std::ops::Range<usize> {
    match viewer.slots.len() {
        1 => 0..0,
        slots => 0..slots,
    }
}

fn candidates_text(mask: Mask, digits: usize) -> String {
    match mask {
        0 => NOTHING.into(),
        _ if digits <= MOST_LISTED_DIGITS => Alphabet::default().digits(mask),
        _ => Alphabet::default().symbol(mask).into(),
    }
}

impl SearchWaveform {
    pub fn create(path: &Path, design: &SudokuDesign, pinout: &Pinout) -> Result<Self> {
        let (geometry, viewer) = (&design.geometry, Viewer::new(design, pinout));
        let digits = geometry.size();
        let names = (0..geometry.cells()).map(|cell| geometry.cell_name(cell));
        let grid = Vec::from_iter(names.clone().map(text_wire));
        let masks = Vec::from_iter(names.map(|name| Wire::new(name, digits)));
        let story = Story::wires(&viewer.phase, pinout);
        let story = &story[..story.len() - usize::from(design.slots() == 1)];

        let mut wires = vec![scoped("search", story), scoped("grid", &grid)];
        for slot in slots_apart(&viewer) {
            wires.push(scoped(&format!("slot{slot}"), story));
            wires.push(scoped(&format!("slot{slot}.grid"), &grid));
        }
        wires.extend([
            scoped("masks", &masks),
            scoped("ports", &pinout.inputs),
            scoped("ports", &pinout.outputs),
            scoped("all", &pinout.inner),
        ]);
        let all_masks = 0..=Puzzle::all_digits(digits);
        Ok(Self {
            waveform: Waveform::create(path, "sudoku", wires.concat())?,
            stories: vec![Story::default(); design.slots()],
            viewer,
            latest: 0,
            candidates: all_masks.map(|it| candidates_text(it, digits)).collect(),
            story_wires: story.len(),
            outputs: pinout.outputs.len(),
            inner: pinout.inner.len(),
        })
    }

    fn tell(&mut self, slot: usize) {
        let now = &self.viewer.slots[slot];
        let outputs = now.outputs;
        if outputs.watch_searching {
            self.waveform.open_here();
        }
        let is_solved = self.stories[slot].follow(now, &self.viewer.geometry);
        for (name, clocks_ago, happens) in [
            ("guess", 0, outputs.watch_guessing),
            ("backtrack", 0, outputs.watch_backtracking),
            // A solution is counted just after the grid has held it.
            ("solution", 1, is_solved),
        ] {
            if happens {
                self.waveform.mark_first(name, clocks_ago);
            }
        }
        self.latest = slot;
    }
}

impl Observer for SearchWaveform {
    fn observe(&mut self, sample: Sample) -> Result<()> {
        let turn = self.viewer.view(sample);
        if let Some(slot) = turn {
            self.tell(slot);
        }
        let (slots, stories, candidates) = (&self.viewer.slots, &self.stories, &self.candidates);
        // A ring's round that fails shows its first grid for a clock, and then what it has left.
        let cells = |slot: usize| match &slots[slot].dead_end {
            Some(cells) if turn != Some(slot) => cells,
            _ => &slots[slot].cells,
        };
        let search = |slot: usize| {
            let story = stories[slot].readings(&slots[slot]);
            let grid = cells(slot).iter();
            let grid = grid.map(|&mask| Reading::Text(&candidates[usize::from(mask)]));
            story.into_iter().take(self.story_wires).chain(grid)
        };
        let raw = [
            sample.inputs,
            &sample.values[..self.outputs],
            &sample.values[sample.values.len() - self.inner..],
        ];
        let masks = cells(self.latest).iter().map(|&mask| mask.into());
        let numbers = masks.chain(raw.into_iter().flatten().copied());
        let searches = [self.latest].into_iter().chain(slots_apart(&self.viewer));
        let readings = searches.flat_map(search);
        self.waveform
            .push(readings.chain(numbers.map(Reading::Number)))
    }

    /// The layouts show a lone search, or else each slot's story and the first slot's grid.
    fn finish(self: Box<Self>) -> Result<()> {
        let used = (0..self.stories.len()).filter(|&slot| self.stories[slot].has_searched);
        let mut scopes = Vec::from_iter(used.map(|slot| format!("slot{slot}")));
        match scopes.len() {
            0 | 1 => scopes = vec!["search".into(), "grid".into()],
            _ => scopes.push("slot0.grid".into()),
        }
        let wires = self.waveform.wires();
        let in_scope = |scope: &String| {
            let is_in = |wire: &&Wire| wire.name.rsplit_once('.').is_some_and(|it| it.0 == scope);
            Vec::from_iter(wires.iter().filter(is_in).cloned())
        };
        let shown = Vec::from_iter(scopes.iter().flat_map(in_scope));
        self.waveform.finish(&shown)
    }
}

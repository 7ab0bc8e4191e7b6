//! Finds each kind of core's search among its registers.

use blinken_hdl::{PinValues, Pinout, Wire};
use blinken_sim::Sample;
use blinken_sudoku::pins::Outputs;
use blinken_sudoku::{CoreKind, Geometry, Mask, Puzzle, SudokuDesign};

use super::laps::{self, Laps};
use super::snapshot::{Guess, Snapshot, cells_with, place};

const SERIAL_PROPAGATE: u64 = 2;

/// Turns the samples of a device with [`blinken_hdl::Probes::State`] into snapshots.
pub struct Viewer {
    pub phase: Wire,
    /// The latest snapshot of each search that the core holds.
    pub slots: Vec<Snapshot>,
    pub geometry: Geometry,
    /// Where in a sample's values the registers are.
    phase_at: usize,
    layout: Layout,
}

enum Layout {
    /// The cells, how far they have shifted, each cell's verdict, and whether those count.
    Parallel([usize; 4]),
    /// The first two cells, how far their digits have turned, the cursor, and the verdict.
    Serial([usize; 5]),
    Ring(Laps),
}

impl Viewer {
    pub fn new(design: &SudokuDesign, pinout: &Pinout) -> Self {
        let (cells, find) = (design.geometry.cells(), |name| place(pinout, name));
        let (phase, layout) = match design.core {
            CoreKind::Parallel => {
                let names = ["grid.cells_0.q", "beat.q", "grid.broke_0.q", "judged.q"];
                ("phase.q", Layout::Parallel(names.map(find)))
            }
            CoreKind::Serial => {
                let names = [
                    "cells_0.stages.q",
                    "cells_1.stages.q",
                    "pointer.current.q",
                    "planes.cursor_0.q",
                    "control.failed.q",
                ];
                ("control.current.q", Layout::Serial(names.map(find)))
            }
            CoreKind::Ring => (laps::PHASE, Layout::Ring(Laps::new(pinout, cells))),
        };
        let blank = Snapshot {
            cells: vec![0; cells],
            ..Snapshot::default()
        };
        Self {
            phase: pinout
                .values()
                .nth(find(phase))
                .cloned()
                .unwrap_or_default(),
            slots: vec![blank; design.slots()],
            geometry: design.geometry.clone(),
            phase_at: find(phase),
            layout,
        }
    }

    /// Must see every sample, in order. Names the slot that has a new snapshot, which is none while
    /// an idle slot of a ring passes.
    pub fn view(&mut self, Sample { values, .. }: Sample) -> Option<usize> {
        let count = self.geometry.cells();
        let outputs = Outputs::from_words(values);
        let at = |cells_at: usize, stride: usize| Snapshot {
            outputs,
            phase: values[self.phase_at],
            cells: values[cells_at..]
                .iter()
                .step_by(stride)
                .take(count)
                .map(|&it| it as Mask)
                .collect(),
            ..Snapshot::default()
        };
        let mut now = match self.layout {
            Layout::Parallel([cells_at, shift_at, broke_at, judged_at]) => {
                let mut now = at(cells_at, 1);
                now.cells.rotate_right(values[shift_at] as usize);
                if outputs.watch_guessing {
                    now.guess = Guess::between(&self.slots[0].cells, &now.cells, &self.geometry);
                }
                if values[judged_at] == 1 {
                    now.failed = cells_with(&values[broke_at..][..count], 1);
                }
                now
            }
            Layout::Serial([cells_at, second_at, turn_at, cursor_at, failed_at]) => {
                let (mut now, turn) =
                    (at(cells_at, second_at - cells_at), values[turn_at] as usize);
                for stages in &mut now.cells {
                    *stages = self.by_digit(*stages, turn);
                }
                let cell = values[cursor_at..][..count].iter().position(|&it| it == 1);
                now.guess = cell
                    .filter(|_| outputs.watch_guessing)
                    .map(|cell| Guess::in_cell(cell, self.first_to_pass(now.cells[cell], turn)));
                let is_deciding = outputs.watch_searching && now.phase == SERIAL_PROPAGATE;
                if is_deciding && values[failed_at] == 1 {
                    now.failed = cells_with(&now.cells, 0);
                }
                now
            }
            Layout::Ring(ref mut laps) => {
                return laps.view(values, &mut self.slots, &self.geometry);
            }
        };
        if outputs.watch_searching && !outputs.watch_backtracking && !outputs.watch_guessing {
            now.guess = self.slots[0].guess.take();
        }
        self.slots[0] = now;
        Some(0)
    }

    /// A cell's last stage holds `last_digit`, and each earlier stage the next digit.
    fn by_digit(&self, stages: Mask, last_digit: usize) -> Mask {
        let digits = self.geometry.size();
        let reversed = u32::from(stages.reverse_bits() >> (Mask::BITS as usize - digits));
        let turned = reversed << last_digit | reversed >> (digits - last_digit);
        turned as Mask & Puzzle::all_digits(digits)
    }

    fn first_to_pass(&self, candidates: Mask, last_digit: usize) -> Mask {
        let digits = self.geometry.size();
        let mut in_turn = (0..digits).map(|step| 1 << ((last_digit + step) % digits));
        in_turn.find(|digit| candidates & digit != 0).unwrap_or(0)
    }
}

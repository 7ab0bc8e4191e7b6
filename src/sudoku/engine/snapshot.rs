//! A core's registers as a person thinks of them, whichever core it is.

use crate::hdl::{PinValues, Pinout, Wire};
use crate::simulate::Frame;
use crate::sudoku::pins::Outputs;
use crate::sudoku::{CoreKind, Mask, Puzzle, SudokuDesign};

/// One clock of a core; of the first, if there are many.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub outputs: Outputs,
    /// A value of [`Viewer::phase`].
    pub phase: u64,
    /// Each cell's candidates.
    pub cells: Vec<Mask>,
    /// The cell and the digit of the latest guess, from the clock on which it takes effect.
    pub guess: Option<(usize, Mask)>,
}

/// Turns the frames of a device with [`crate::hdl::Probes::State`] into snapshots.
pub struct Viewer {
    pub phase: Wire,
    core: CoreKind,
    digits: usize,
    /// Where in a frame's values the registers are.
    phase_at: usize,
    cells_at: usize,
    /// How far the cells have shifted in the parallel core, or the digits turned in the serial.
    offset_at: usize,
    cursor_at: usize,
    latest: Snapshot,
}

impl Viewer {
    pub fn new(design: &SudokuDesign, pinout: &Pinout) -> Self {
        let [phase, cells, offset, cursor] = match design.core {
            CoreKind::Parallel | CoreKind::Ring => {
                ["phase.q", "grid.cells_0.q", "beat.q", "beat.q"]
            }
            CoreKind::Serial => [
                "control.current.q",
                "ring.cells_0.ring.q",
                "frames.digit",
                "ring.cursor_0.q",
            ],
        };
        let find = |name| {
            pinout
                .values()
                .position(|wire| wire.name.ends_with(name))
                .expect("the state is probed")
        };
        Self {
            phase: pinout
                .values()
                .nth(find(phase))
                .cloned()
                .unwrap_or_default(),
            core: design.core,
            digits: design.geometry.size(),
            phase_at: find(phase),
            cells_at: find(cells),
            offset_at: find(offset),
            cursor_at: find(cursor),
            latest: Snapshot {
                cells: vec![0; design.geometry.cells()],
                ..Snapshot::default()
            },
        }
    }

    /// Must see every frame, in order.
    pub fn view(&mut self, frame: Frame) -> &Snapshot {
        let count = self.latest.cells.len();
        let mut cells: Vec<_> = frame.values[self.cells_at..][..count]
            .iter()
            .map(|&word| word as Mask)
            .collect();
        let offset = frame.values[self.offset_at] as usize;
        let outputs = Outputs::from_words(frame.values);
        let guessed_cell = match self.core {
            CoreKind::Parallel | CoreKind::Ring => {
                cells.rotate_right(offset);
                // The round before a guess has changed nothing, so only the guess has.
                cells
                    .iter()
                    .zip(&self.latest.cells)
                    .position(|(now, before)| now != before)
            }
            CoreKind::Serial => {
                cells
                    .iter_mut()
                    .for_each(|stages| *stages = self.by_digit(*stages, offset));
                frame.values[self.cursor_at..][..count]
                    .iter()
                    .position(|&mark| mark == 1)
            }
        };
        let guess = match guessed_cell.filter(|_| outputs.watch_guessing) {
            Some(cell) if self.core == CoreKind::Serial => {
                Some((cell, self.first_to_pass(cells[cell], offset)))
            }
            Some(cell) => Some((cell, cells[cell])),
            None => self
                .latest
                .guess
                .filter(|_| outputs.watch_searching && !outputs.watch_backtracking),
        };
        self.latest = Snapshot {
            outputs,
            phase: frame.values[self.phase_at],
            cells,
            guess,
        };
        &self.latest
    }

    /// The ring's last stage holds `last_digit`, and each earlier stage the next digit.
    fn by_digit(&self, stages: Mask, last_digit: usize) -> Mask {
        let reversed = u32::from(stages.reverse_bits() >> (Mask::BITS as usize - self.digits));
        let turned = reversed << last_digit | reversed >> (self.digits - last_digit);
        turned as Mask & Puzzle::all_digits(self.digits)
    }

    fn first_to_pass(&self, candidates: Mask, last_digit: usize) -> Mask {
        let in_turn = (0..self.digits).map(|step| 1 << ((last_digit + step) % self.digits));
        in_turn
            .into_iter()
            .find(|digit| candidates & digit != 0)
            .unwrap_or(0)
    }
}

//! What a Sudoku board shows, and what it plays with no host.

use std::fmt::Display;

use anyhow::{Result, ensure};
use blinken_fpga::MOST_DEMO_BYTES;
use blinken_sudoku::{Geometry, Puzzle};

use super::PanelWiring;
use super::protocol::{DIGIT_SYMBOLS, largest_number, written_cells};

/// Each puzzle stops at its first solution.
const OPTIONS: &str = "L1 ";

#[derive(Clone, Debug, Default)]
pub struct Showing {
    pub panel: Option<PanelWiring>,
    pub video: bool,
    /// The top has the network port too, which takes room from the cores.
    pub ethernet: bool,
    /// The user's puzzles, as a request writes their cells, or none for the built-in ones.
    puzzles: Vec<String>,
}

impl Showing {
    pub fn new(panel: Option<PanelWiring>, video: bool) -> Self {
        Self {
            panel,
            video,
            ..Self::default()
        }
    }

    /// Something looks at the cells through the solver's `watch` port.
    pub fn peeks(&self) -> bool {
        self.video || self.panel.is_some()
    }

    pub fn add(&mut self, puzzle: &Puzzle, place: &impl Display) -> Result<()> {
        let bytes = |cells: &String| OPTIONS.len() + cells.len() + 1;
        let cells = written_cells(puzzle);
        ensure!(
            self.puzzles
                .iter()
                .chain([&cells])
                .map(bytes)
                .sum::<usize>()
                <= MOST_DEMO_BYTES,
            "{place}: the demo is full after {} puzzles: it holds {MOST_DEMO_BYTES} bytes, and this \
             one takes {}",
            self.puzzles.len(),
            bytes(&cells)
        );
        self.puzzles.push(cells);
        Ok(())
    }

    /// The demo's request lines. On a screen, each puzzle comes first as a rehearsal.
    pub fn lines(&self, geometry: &Geometry) -> Vec<String> {
        // The screen knows a rehearsal by bit 0 of its budget.
        let budget = largest_number(geometry.size()).min(9_999_999);
        let puzzles = match self.puzzles.is_empty() {
            true => &built_in(geometry),
            false => &self.puzzles,
        };
        let mut lines = Vec::new();
        for cells in puzzles {
            lines.extend(self.video.then(|| format!("M{budget:x} {OPTIONS}{cells}")));
            lines.push(format!("{OPTIONS}{cells}"));
        }
        lines
    }
}

/// Puzzles that take many guesses.
fn built_in(geometry: &Geometry) -> Vec<String> {
    /// Arto Inkala's puzzle of 2012, and his AI Escargot.
    const FAMOUS: [&str; 2] = [
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    ];
    let size = geometry.size();
    // One full row suits any units, since digits can be renamed.
    let one_row = |row: usize| -> String {
        let symbol = |cell: usize| match cell / size == row {
            true => char::from(DIGIT_SYMBOLS[(cell + row) % size]),
            false => '.',
        };
        (0..geometry.cells()).map(symbol).collect()
    };
    if size == 9 && geometry.is_classic() {
        let unsolvable = FAMOUS[0].replacen("8.", "82", 1);
        vec![
            FAMOUS[0].to_owned(),
            one_row(0),
            FAMOUS[1].to_owned(),
            unsolvable,
        ]
    } else if !geometry.clues().is_empty() {
        vec![".".repeat(geometry.cells())]
    } else {
        [0, size / 2, size - 1].map(one_row).into()
    }
}

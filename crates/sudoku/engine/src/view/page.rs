//! Sudoku's part of the replay page.

use blinken_sudoku::Clue;
use blinken_view::replay::Page;
use serde_json::{Value, json};

use super::moment::SudokuLens;

impl Page for SudokuLens {
    const SCRIPT: &str = concat!(
        include_str!("shapes.js"),
        include_str!("clues.js"),
        include_str!("legend.js"),
        include_str!("page.js")
    );

    fn setting(&self) -> Value {
        json!({
            "size": self.geometry.size(),
            "symbols": String::from_utf8_lossy(self.alphabet.symbols()),
            "regions": self.geometry.regions(),
            "clues": self.geometry.clues().iter().map(Clue::parts).collect::<Vec<_>>(),
            "phases": self.viewer.phase.labels,
            "rules": self.geometry.rules().iter().map(|rule| rule.name()).collect::<Vec<_>>(),
            "tinted": self.tinted().collect::<Vec<_>>(),
        })
    }
}

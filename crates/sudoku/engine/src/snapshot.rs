//! A core's registers as a person thinks of them, whichever core it is.

use blinken_hdl::Pinout;
use blinken_sudoku::pins::Outputs;
use blinken_sudoku::{Alphabet, Geometry, Mask};
use serde::Serialize;

/// One clock of a search; in the first core, if there are many.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub outputs: Outputs,
    /// A value of the viewer's `phase` wire.
    pub phase: u64,
    /// Which puzzle it is, counting from 0, in a core that holds several.
    pub ticket: u64,
    /// Each cell's candidates.
    pub cells: Vec<Mask>,
    /// The latest guess, from the clock on which it takes effect.
    pub guess: Option<Guess>,
    /// The cells in which the rules have met a contradiction.
    pub failed: Vec<usize>,
    /// What a ring's round has left of `cells`, if it failed. In the other cores that is `cells`.
    pub dead_end: Option<Vec<Mask>>,
}

/// A digit in one cell, or a digit's way through a band.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Guess {
    pub digit: Mask,
    /// The digit is in one cell of each list. A way has a list for each box that it narrows.
    pub places: Vec<Vec<usize>>,
}

impl Guess {
    pub fn in_cell(cell: usize, digit: Mask) -> Self {
        let places = vec![vec![cell]];
        Self { digit, places }
    }

    /// The round before a guess has changed nothing, so whatever differs is the guess.
    pub fn between(before: &[Mask], now: &[Mask], geometry: &Geometry) -> Option<Self> {
        let changed = Vec::from_iter((0..now.len()).filter(|&cell| before[cell] != now[cell]));
        let &first = changed.first()?;
        if changed.len() == 1 && now[first].is_power_of_two() {
            return Some(Self::in_cell(first, now[first]));
        }
        let (digit, regions) = (before[first] & !now[first], geometry.regions());
        let places_beside = |&cell: &usize| {
            let is_place = |&it: &usize| regions[it] == regions[cell] && now[it] & digit != 0;
            Vec::from_iter((0..now.len()).filter(is_place))
        };
        let mut places = Vec::from_iter(changed.iter().map(places_beside));
        places.retain(|cells| !cells.is_empty());
        places.sort_by_key(|cells| regions[cells[0]]);
        places.dedup();
        Some(Self { digit, places })
    }

    /// The cell, unless it is a way.
    pub fn cell(&self) -> Option<usize> {
        match &self.places[..] {
            [cells] if cells.len() == 1 => Some(cells[0]),
            _ => None,
        }
    }

    /// Whether it puts its digit into this cell, or may.
    pub fn covers(&self, cell: usize) -> bool {
        self.places.iter().any(|cells| cells.contains(&cell))
    }

    /// For example `r8c7 = 3`, or `5 in r1c1-3, r2c5`.
    pub fn name(&self, geometry: &Geometry, alphabet: Alphabet) -> String {
        let (symbol, size) = (alphabet.symbol(self.digit), geometry.size());
        if let Some(cell) = self.cell() {
            return format!("{} = {symbol}", geometry.cell_name(cell));
        }
        let span = |first: usize, last: usize| match first == last {
            true => (first + 1).to_string(),
            false => format!("{}-{}", first + 1, last + 1),
        };
        let name = |cells: &Vec<usize>| {
            let (first, last) = (cells[0], cells[cells.len() - 1]);
            let rows = span(first / size, last / size);
            format!("r{rows}c{}", span(first % size, last % size))
        };
        let places = Vec::from_iter(self.places.iter().map(name));
        format!("{symbol} in {}", places.join(", "))
    }
}

/// Where in a sample's values the register is whose name ends so.
pub(super) fn place(pinout: &Pinout, name: &str) -> usize {
    let mut wires = pinout.values();
    let place = wires.position(|wire| wire.name.ends_with(name));
    place.unwrap_or_else(|| panic!("the core has no register {name}"))
}

/// The cells whose word is `value`.
pub(super) fn cells_with<T: PartialEq>(words: &[T], value: T) -> Vec<usize> {
    Vec::from_iter((0..words.len()).filter(|&cell| words[cell] == value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_is_named_after_what_it_changes() {
        let geometry = Geometry::classic(4).unwrap();
        let name = |changes: &[(usize, Mask)]| {
            let mut now = [15; 16];
            changes.iter().for_each(|&(cell, mask)| now[cell] = mask);
            let guess = Guess::between(&[15; 16], &now, &geometry);
            guess.map(|guess| guess.name(&geometry, Alphabet::default()))
        };
        assert_eq!(name(&[]), None);
        assert_eq!(name(&[(6, 4)]).unwrap(), "r2c3 = 3");
        assert_eq!(name(&[(0, 14), (1, 14), (4, 14)]).unwrap(), "r2c2 = 1");
        let across = name(&[2, 3, 4, 5].map(|cell| (cell, 13)));
        assert_eq!(across.unwrap(), "2 in r1c1-2, r2c3-4");
        let down = name(&[0, 4, 9, 13].map(|cell| (cell, 14)));
        assert_eq!(down.unwrap(), "1 in r1-2c2, r3-4c1");
    }
}

//! The ring's two kinds of guess.

use blinken_sudoku::{Bands, Geometry, Mask};

use super::band_guess::{BandGuess, Pick};
use super::cell_guess::CellGuess;

#[derive(Clone, Copy, PartialEq)]
pub enum Guess {
    Band(Pick),
    Cell(usize),
}

pub enum Guesser {
    Band(Box<BandGuess>),
    Cell(CellGuess),
}

impl Guesser {
    pub fn new(geometry: &Geometry) -> Self {
        match Bands::of(geometry) {
            Some(bands) => Self::Band(Box::new(BandGuess(bands))),
            None => Self::Cell(CellGuess::new(geometry)),
        }
    }

    /// `None` if nothing is open.
    pub fn pick(&self, cells: &[Mask]) -> Option<Guess> {
        match self {
            Self::Band(bands) => {
                let pick = bands.pick(cells);
                (pick.digit != 0).then_some(Guess::Band(pick))
            }
            Self::Cell(regions) => regions.pick(cells).map(Guess::Cell),
        }
    }

    /// Makes two copies of a grid the branches of a guess that was picked in it.
    pub fn split(&self, guess: Guess, first: &mut [Mask], other: &mut [Mask]) {
        match (self, guess) {
            (Self::Band(bands), Guess::Band(pick)) => bands.split(pick, [first, other]),
            (Self::Cell(_), Guess::Band(_)) => unreachable!("the grid has no bands"),
            (_, Guess::Cell(cell)) => {
                first[cell] &= first[cell].wrapping_neg();
                other[cell] &= !first[cell];
            }
        }
    }
}

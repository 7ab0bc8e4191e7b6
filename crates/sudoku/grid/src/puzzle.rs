//! A puzzle: the candidates of every cell.

use std::cell::LazyCell;
use std::hint::select_unpredictable;
use std::sync::Arc;

use super::{Geometry, Unit, UnitKind, check};

/// A cell's candidates: bit 0 stands for the first digit.
pub type Mask = u16;

/// Each candidate as a mask of its own, ascending.
pub fn digits_of(mask: Mask) -> impl DoubleEndedIterator<Item = Mask> {
    let all = (0..Mask::BITS).map(|bit| 1 << bit);
    all.filter(move |digit| mask & digit != 0)
}

/// Like `all`, but with no early end, so that the compiler tests many items at once.
#[inline]
pub fn all_hold(tests: impl Iterator<Item = bool>) -> bool {
    tests.fold(true, |all, holds| all & holds)
}

/// The symbols in which a puzzle is written, and its answers are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    /// `1`-`9`, then `A`-`G`.
    #[default]
    FromOne,
    /// `0`-`9`, then `A`-`F`.
    Hexadecimal,
    /// `A`-`P`.
    Letters,
}

impl Alphabet {
    #[inline]
    pub fn symbols(self) -> &'static [u8; 16] {
        match self {
            Self::FromOne => b"123456789ABCDEFG",
            Self::Hexadecimal => b"0123456789ABCDEF",
            Self::Letters => b"ABCDEFGHIJKLMNOP",
        }
    }

    /// The symbol of a cell with one candidate, and `.` for any other.
    pub fn symbol(self, mask: Mask) -> char {
        self.byte(mask).into()
    }

    /// [`Self::symbol`] in ASCII.
    #[inline]
    pub fn byte(self, mask: Mask) -> u8 {
        let lowest = self.symbols()[mask.trailing_zeros() as usize % 16];
        // No branch could predict which cells are empty.
        select_unpredictable(mask.is_power_of_two(), lowest, b'.')
    }

    /// The symbols of all a cell's candidates, ascending.
    pub fn digits(self, mask: Mask) -> String {
        digits_of(mask).map(|digit| self.symbol(digit)).collect()
    }

    pub fn line(self, masks: &[Mask]) -> String {
        masks.iter().map(|&mask| self.symbol(mask)).collect()
    }
}

/// Two equal givens in one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub cells: [usize; 2],
    pub unit: UnitKind,
}

/// A given has one candidate and an empty cell has all; pencil marks lie between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub masks: Vec<Mask>,
    pub alphabet: Alphabet,
    /// The rules that it was set under, if they came with it. Otherwise the flags alone give them.
    pub setting: Option<Arc<Geometry>>,
}

impl Puzzle {
    pub fn empty(size: usize) -> Self {
        Self {
            masks: vec![Self::all_digits(size); size * size],
            alphabet: Alphabet::default(),
            setting: None,
        }
    }

    /// The rules that came with the puzzle, to which flags may add.
    pub fn own_geometry(&self) -> Option<&Geometry> {
        self.setting.as_deref()
    }

    /// Whether one engine serves both puzzles.
    #[inline]
    pub fn has_rules_of(&self, other: &Self) -> bool {
        self.masks.len() == other.masks.len() && self.own_geometry() == other.own_geometry()
    }

    pub fn all_digits(size: usize) -> Mask {
        Mask::MAX >> (Mask::BITS as usize - size)
    }

    #[inline]
    pub fn size(&self) -> usize {
        // A byte's root comes from a table, and a larger number's from divisions.
        let cells = self.masks.len();
        u8::try_from(cells).map_or_else(|_| cells.isqrt(), |it| it.isqrt().into())
    }

    /// The same puzzle, but for one cell.
    pub fn with(&self, cell: usize, mask: Mask) -> Self {
        let mut changed = self.clone();
        changed.masks[cell] = mask;
        changed
    }

    /// Each cell's candidates, less those that another cell of its units has as a given. The host
    /// asks no question that a glance would answer, and leaves all else to the engine.
    pub fn choices(&self, geometry: &Geometry) -> Vec<Mask> {
        let mut choices = self.masks.clone();
        let is_given = |cell: &&usize| self.masks[**cell].is_power_of_two();
        for unit in geometry.units() {
            let given = unit
                .cells
                .iter()
                .filter(is_given)
                .fold(0, |all, &it| all | self.masks[it]);
            unit.cells
                .iter()
                .filter(|it| !is_given(it))
                .for_each(|&it| choices[it] &= !given);
        }
        choices
    }

    /// The cells that have one candidate.
    pub fn givens(&self) -> impl Iterator<Item = usize> {
        (0..self.masks.len()).filter(|&cell| self.masks[cell].is_power_of_two())
    }

    /// The givens on one line.
    pub fn line(&self) -> String {
        self.alphabet.line(&self.masks)
    }

    pub fn has_pencil_marks(&self) -> bool {
        let all = Self::all_digits(self.size());
        let is_plain = |&mask: &Mask| (mask == all) | mask.is_power_of_two();
        !all_hold(self.masks.iter().map(is_plain))
    }

    /// The first pair of clashing givens. It explains a verdict and never makes one.
    pub fn clash(&self, geometry: &Geometry) -> Option<Clash> {
        geometry.units().iter().find_map(|unit| {
            unit.cells.iter().enumerate().find_map(|(index, &first)| {
                let given = Some(self.masks[first]).filter(|mask| mask.is_power_of_two())?;
                let &second = unit.cells[index + 1..]
                    .iter()
                    .find(|&&cell| self.masks[cell] == given)?;
                Some(Clash {
                    cells: [first, second],
                    unit: unit.kind,
                })
            })
        })
    }

    /// Whether `grid` is full and keeps to the candidates, the geometry and the puzzle's own.
    pub fn is_solved_by(&self, grid: &[Mask], geometry: &Geometry) -> bool {
        let fits = |(digit, mask): (&Mask, &Mask)| digit.is_power_of_two() & (digit & mask != 0);
        let digits = LazyCell::new(|| {
            Vec::from_iter(grid.iter().map(|it| it.trailing_zeros() as usize + 1))
        });
        let keeps = |geometry: &Geometry| {
            let all = Self::all_digits(geometry.size());
            let is_whole =
                |unit: &Unit| unit.cells.iter().fold(0, |held, &cell| held | grid[cell]) == all;
            let mut clues = geometry.clues().iter();
            geometry.units().iter().all(is_whole)
                && clues.all(|clue| check::keeps(&digits, clue, geometry))
        };
        grid.len() == self.masks.len()
            && all_hold(grid.iter().zip(&self.masks).map(fits))
            && keeps(geometry)
            && self
                .own_geometry()
                .is_none_or(|own| own == geometry || keeps(own))
    }

    /// A one-line puzzle in the default alphabet; any other symbol is an empty cell.
    pub fn of(line: &str) -> Self {
        let mut puzzle = Self::empty(line.len().isqrt());
        for (mask, symbol) in puzzle.masks.iter_mut().zip(line.bytes()) {
            if let Some(digit) = puzzle.alphabet.symbols().iter().position(|&s| s == symbol) {
                *mask = 1 << digit;
            }
        }
        puzzle
    }
}

//! A puzzle: the candidates of every cell.

use std::ops::BitOr;
use std::sync::Arc;

use super::{Geometry, Unit, UnitKind, check};

/// A cell's candidates: bit 0 stands for the first digit.
pub type Mask = u16;

/// Each candidate as a mask of its own, ascending.
pub fn digits_of(mask: Mask) -> impl DoubleEndedIterator<Item = Mask> {
    let all = (mask.trailing_zeros()..Mask::BITS - mask.leading_zeros()).map(|bit| 1 << bit);
    all.filter(move |digit| mask & digit != 0)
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

/// For each alphabet, the symbol of every mask. Looking one up takes a quarter as long as working it out.
static SYMBOLS: [[u8; 1 << Mask::BITS]; 3] = {
    let alphabets = [Alphabet::FromOne, Alphabet::Hexadecimal, Alphabet::Letters];
    let (mut table, mut at) = ([[b'.'; _]; _], 0);
    while at < 16 * alphabets.len() {
        let (alphabet, digit) = (alphabets[at / 16], at % 16);
        table[alphabet as usize][1 << digit] = alphabet.symbols()[digit];
        at += 1;
    }
    table
};

impl Alphabet {
    pub const fn symbols(self) -> &'static [u8; 16] {
        match self {
            Self::FromOne => b"123456789ABCDEFG",
            Self::Hexadecimal => b"0123456789ABCDEF",
            Self::Letters => b"ABCDEFGHIJKLMNOP",
        }
    }

    /// The symbol of a cell with one candidate, and `.` for any other.
    pub fn symbol(self, mask: Mask) -> char {
        SYMBOLS[self as usize][usize::from(mask)].into()
    }

    /// Each cell's [`Self::symbol`], in ASCII.
    #[inline]
    pub fn bytes(self, masks: &[Mask]) -> impl Iterator<Item = u8> {
        let symbols = &SYMBOLS[self as usize];
        masks.iter().map(|&mask| symbols[usize::from(mask)])
    }

    /// The symbols of all a cell's candidates, ascending.
    pub fn digits(self, mask: Mask) -> String {
        digits_of(mask).map(|digit| self.symbol(digit)).collect()
    }

    pub fn line(self, masks: &[Mask]) -> String {
        String::from_utf8(self.bytes(masks).collect()).expect("symbols are ASCII")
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

    #[inline]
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
        // With no early end and no count of bits, the compiler tests eight cells at once.
        let is_marked = |&mask: &Mask| (mask != all) & ((mask == 0) | (without_lowest(mask) != 0));
        let marked = self.masks.iter().map(|it| u16::from(is_marked(it)));
        marked.fold(0, BitOr::bitor) != 0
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
        let strays = |(&digit, &mask): (&Mask, &Mask)| without_lowest(digit) | digit & !mask;
        let keeps_clues = |geometry: &Geometry| {
            let digits = Vec::from_iter(grid.iter().map(|it| it.trailing_zeros() as usize + 1));
            let mut clues = geometry.clues().iter();
            clues.all(|clue| check::keeps(&digits, clue, geometry))
        };
        let keeps = |geometry: &Geometry| {
            let is_whole = match geometry.size() {
                // A size that is known lets the compiler unroll the loops.
                9 => has_whole_units(grid, geometry.units(), 9),
                size => has_whole_units(grid, geometry.units(), size),
            };
            is_whole && (geometry.clues().is_empty() || keeps_clues(geometry))
        };
        grid.len() == self.masks.len()
            && grid
                .iter()
                .zip(&self.masks)
                .map(strays)
                .fold(0, BitOr::bitor)
                == 0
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

fn without_lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_sub(1)
}

/// Whether each unit has every digit. The rows and columns, which come first, need no table.
#[inline(always)]
fn has_whole_units(grid: &[Mask], units: &[Unit], size: usize) -> bool {
    if grid.len() != size * size {
        return false;
    }
    let (mut in_all, mut columns) = (Mask::MAX, [0; Mask::BITS as usize]);
    for row in grid.chunks_exact(size) {
        in_all &= row.iter().fold(0, BitOr::bitor);
        for (column, digit) in columns.iter_mut().zip(row) {
            *column |= digit;
        }
    }
    columns[..size].iter().for_each(|column| in_all &= column);
    for unit in &units[2 * size..] {
        in_all &= unit.cells[..size]
            .iter()
            .fold(0, |held, &it| held | grid[it]);
    }
    in_all == Puzzle::all_digits(size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rule;

    fn grid(size: usize, digit: impl Fn(usize, usize) -> usize) -> Vec<Mask> {
        Vec::from_iter((0..size * size).map(|it| 1 << (digit(it / size, it % size) % size)))
    }

    #[test]
    fn a_grid_that_breaks_just_one_kind_of_rule_is_no_solution() {
        for (size, side) in [(4, 2), (9, 3), (16, 4)] {
            let (empty, classic) = (Puzzle::empty(size), Geometry::classic(size).unwrap());
            let sound = grid(size, |row, column| row * side + row / side + column);
            assert!(empty.is_solved_by(&sound, &classic));
            let changed = |change: &dyn Fn(&mut Vec<Mask>)| {
                let mut grid = sound.clone();
                change(&mut grid);
                grid
            };
            let last = size * size - 1;
            for (broken, wrong) in [
                ("rows", changed(&|it| it.swap(last, last - size))),
                ("columns", changed(&|it| it.swap(last, last - 1))),
                ("boxes", grid(size, |row, column| row + column)),
                ("no digit", changed(&|it| it[last] = 0)),
                ("two digits", changed(&|it| it[last] |= it[last - 1])),
                ("cells", changed(&|it| it.truncate(last))),
            ] {
                assert!(!empty.is_solved_by(&wrong, &classic), "{size}: {broken}");
            }
            assert!(
                !empty
                    .with(last, sound[last - 1])
                    .is_solved_by(&sound, &classic)
            );
            assert!(!empty.is_solved_by(&sound, &classic.with_rule(Rule::X)));
        }
    }
}

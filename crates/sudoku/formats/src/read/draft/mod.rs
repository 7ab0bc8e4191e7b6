//! A variant puzzle while it is being read. Every format's decoder fills one in, so all of them
//! have the same checks and limits.

mod checks;
mod negatives;

use anyhow::{Result, bail, ensure};
use blinken_sudoku::{Clue, Geometry, Mask, Puzzle, Rule, UnitKind};
pub use checks::{LARGEST_NUMBER, digit, is_closed_without_meaning};

use super::notes::{Notes, Unread};

/// The most bytes that one puzzle's text may have, where the format does not fix its length.
pub const MOST_BYTES: usize = 1 << 20;
/// A puzzle's rules may name this many cells in all, which bounds every engine's work on them.
const MOST_CELLS_NAMED: usize = 4096;

pub struct Draft {
    pub puzzle: Puzzle,
    pub notes: Notes,
    classic: Geometry,
    /// Each cell's region, once every cell has one.
    regions: Option<Vec<usize>>,
    clues: Vec<Clue>,
    named: usize,
}

impl Draft {
    /// An empty grid with rows and columns, and no regions yet.
    pub fn new(size: usize) -> Result<Self> {
        let classic = Geometry::of_any_size(size)?;
        Ok(Self {
            puzzle: Puzzle::empty(size),
            notes: Notes::default(),
            classic,
            regions: None,
            clues: Vec::new(),
            named: 0,
        })
    }

    /// The same with its boxes, if the size has any.
    pub fn with_boxes(size: usize) -> Result<Self> {
        let mut draft = Self::new(size)?;
        draft.regions = draft.boxes().map(Vec::from);
        Ok(draft)
    }

    pub fn size(&self) -> usize {
        self.classic.size()
    }

    /// The classic grid of this size.
    pub fn classic(&self) -> &Geometry {
        &self.classic
    }

    /// Each cell's box, whether or not the boxes are rules. A prime size has none.
    pub fn boxes(&self) -> Option<&[usize]> {
        (self.classic.box_shape().0 > 1).then(|| self.classic.regions())
    }

    pub fn regions(&self) -> Option<&[usize]> {
        self.regions.as_deref()
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The extra regions that make up the rule windoku.
    pub fn windows(&self) -> Vec<Clue> {
        let windoku = self
            .boxes()
            .map(|_| self.classic.clone().with_rule(Rule::Windoku));
        windoku
            .iter()
            .flat_map(windows)
            .cloned()
            .map(Clue::ExtraRegion)
            .collect()
    }

    /// The first layout that cuts the grid into whole regions gives its regions. The pieces of any
    /// other become extra regions.
    pub fn add_regions(&mut self, of_cell: &[Option<usize>]) -> Result<()> {
        let (size, pieces) = (self.size(), pieces(of_cell));
        if self.regions.is_none()
            && pieces.len() == size
            && pieces.iter().all(|it| it.len() == size)
        {
            self.regions = Some(of_cell.iter().flatten().copied().collect());
            return Ok(());
        }
        self.add_all(pieces.into_iter().map(Clue::ExtraRegion))
    }

    /// Leaves a cell only these of its candidates.
    pub fn restrict(&mut self, cell: usize, digits: &[usize]) -> Result<()> {
        self.puzzle.masks[cell] &= mask(digits, self.size())?;
        Ok(())
    }

    /// A clue whose meaning is not certain goes into the notes.
    pub fn add(&mut self, clue: Clue) -> Result<()> {
        let (size, parts) = (self.size(), clue.parts());
        if let Some(doubt) = checks::doubt(&clue) {
            self.notes
                .add([Unread::new(format!("a {doubt} {}", parts.name))]);
            return Ok(());
        }
        self.named += match clue {
            Clue::GroupSquares(_) => 4 * (size - 1).pow(2),
            _ => parts.cells.len(),
        };
        ensure!(
            self.named <= MOST_CELLS_NAMED,
            "the rules name more than {MOST_CELLS_NAMED} cells, which is the limit"
        );
        self.clues.push(checks::checked(clue, size)?);
        Ok(())
    }

    pub fn add_all(&mut self, clues: impl IntoIterator<Item = Clue>) -> Result<()> {
        clues.into_iter().try_for_each(|clue| self.add(clue))
    }

    /// The puzzle, its rules and the notes. Where there are no regions, the rows stand in for them.
    pub fn finish(mut self) -> Result<(Puzzle, Geometry, Notes)> {
        let speaks_of_regions = |clue: &&Clue| {
            matches!(
                clue,
                Clue::DisjointGroups | Clue::BoxIndexer(_) | Clue::RegionSum(_)
            )
        };
        if let (None, Some(clue)) = (&self.regions, self.clues.iter().find(speaks_of_regions)) {
            bail!(
                "the rule {:?} needs a region for every cell",
                clue.parts().name
            );
        }
        let (size, windows) = (self.size(), self.windows());
        let rows = || (0..size * size).map(|cell| cell / size).collect();
        let mut geometry = self
            .classic
            .with_region_names(&self.regions.unwrap_or_else(rows));
        if !windows.is_empty() && windows.iter().all(|it| self.clues.contains(it)) {
            self.clues.retain(|it| !windows.contains(it));
            geometry = geometry.with_rule(Rule::Windoku);
        }
        Ok((self.puzzle, geometry.with_clues(self.clues), self.notes))
    }
}

pub fn windows(geometry: &Geometry) -> impl Iterator<Item = &Vec<usize>> {
    let units = geometry.units().iter();
    units
        .filter(|it| it.kind == UnitKind::Window)
        .map(|it| &it.cells)
}

/// The cells that share each name, in the order of their first cells.
pub fn pieces<T: PartialEq>(of_cell: &[Option<T>]) -> Vec<Vec<usize>> {
    let cells = || 0..of_cell.len();
    let firsts =
        cells().filter(|&at| of_cell[at].is_some() && !of_cell[..at].contains(&of_cell[at]));
    let piece = |first: usize| {
        cells()
            .filter(|&it| of_cell[it] == of_cell[first])
            .collect()
    };
    firsts.map(piece).collect()
}

/// The first of each cell, for a line that stands for a set and so may close or cross itself.
pub fn each_once(line: &[usize]) -> Vec<usize> {
    let firsts = (0..line.len()).filter(|&at| !line[..at].contains(&line[at]));
    firsts.map(|at| line[at]).collect()
}

pub fn mask(digits: &[usize], size: usize) -> Result<Mask> {
    digits
        .iter()
        .try_fold(0, |mask, &it| Ok(mask | 1 << (digit(it, size)? - 1)))
}

/// The digits by their remainders. A remainder that no digit leaves has an empty group.
pub fn by_remainder(divisor: usize, size: usize) -> Vec<Mask> {
    let group = |first: usize| {
        (first..size)
            .step_by(divisor)
            .map(|bit| 1 << bit)
            .sum::<Mask>()
    };
    (0..divisor).map(group).collect()
}

/// The low, the middle and the high digits.
pub fn thirds(size: usize) -> Vec<Mask> {
    let (low, all) = (Puzzle::all_digits((size + 1) / 3), Puzzle::all_digits(size));
    let high = low << (size - (size + 1) / 3);
    vec![low, all & !low & !high, high]
}

/// Refuses a list that is longer than a loop through every cell.
pub fn check_length(cells: usize, size: usize) -> Result<()> {
    let most = size * size + 1;
    ensure!(cells <= most, "it is longer than {most} cells");
    Ok(())
}

/// Steps down and across, along a row or a column.
pub const STRAIGHT: [[isize; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// The cells that a clue outside the grid sees. Its row and column count from 1, so one of them is 0
/// or one more than the size. `None` if it stands elsewhere or looks past the grid.
pub fn ray(
    size: usize,
    [row, column]: [usize; 2],
    [down, across]: [isize; 2],
) -> Option<Vec<usize>> {
    let cell = |steps: isize| {
        let moved = |at: usize, by: isize| {
            at.checked_add_signed(steps * by - 1)
                .filter(|&it| it < size)
        };
        Some(moved(row, down)? * size + moved(column, across)?)
    };
    (cell(0).is_none() && cell(1).is_some()).then(|| (1..).map_while(cell).collect())
}

/// A look-and-say clue such as `1523`: one 5 and two 3s.
pub fn look_and_say(cells: &[usize], said: &str) -> Result<Vec<Clue>> {
    ensure!(
        (2..=32).contains(&said.len())
            && said.len().is_multiple_of(2)
            && said.bytes().all(|it| it.is_ascii_digit()),
        "its clue is not pairs of a count and a digit"
    );
    let count = |pair: &[u8]| Clue::Count {
        cells: cells.to_vec(),
        digit: usize::from(pair[1] - b'0'),
        times: usize::from(pair[0] - b'0'),
    };
    Ok(said.as_bytes().chunks(2).map(count).collect())
}

/// All the cells are equal.
pub fn all_equal(cells: &[usize]) -> Option<Clue> {
    (cells.len() > 1).then(|| Clue::Clone {
        cells: cells[..cells.len() - 1].to_vec(),
        twins: cells[1..].to_vec(),
    })
}

//! The rules of variant Sudoku, as plain data in the setter's terms.

use super::Mask;

/// A rule beyond a grid's table of units.
///
/// Cells count from 0, row by row, and digits from 1. *Neighbours* share an edge. Digits may repeat
/// unless a rule says otherwise, and a line or an arrow may pass a cell twice.
///
/// A line of three or more cells that then returns to its first is *closed*. An entropic, modular,
/// group, sum or region sum line is then a loop, with no first cell. Any other line passes that cell
/// twice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clue {
    /// One main diagonal holds every digit. The one that rises ends at the top right.
    Diagonal { rises: bool },
    /// Cells at the same place in their regions, in reading order, differ.
    DisjointGroups,
    /// Cells a knight's move apart differ.
    Antiknight,
    /// Cells that touch at a corner differ.
    Antiking,
    /// Neighbours do not differ by one, unless a `Difference` or `Ratio` joins them.
    Nonconsecutive,
    /// No digit is this many times its neighbour, unless a `Difference` or `Ratio` joins them.
    NegativeRatio(usize),
    /// Neighbours do not sum to 5 or 10, unless an `Xv` joins them.
    NegativeXv,
    /// Every square of four cells has a digit of each of these groups.
    GroupSquares(Vec<Mask>),

    /// The cells differ. There are at most as many as digits.
    ExtraRegion(Vec<usize>),
    /// The cells differ, and have the sum if there is one. There are at most as many as digits.
    Cage {
        cells: Vec<usize>,
        sum: Option<usize>,
    },
    /// Each digit is in the cells at least as often as it is listed.
    Quadruple {
        cells: Vec<usize>,
        digits: Vec<usize>,
    },
    /// Each cell equals its twin.
    Clone {
        cells: Vec<usize>,
        twins: Vec<usize>,
    },
    /// The digits, each times its cell's factor, add up to the total.
    Sum {
        cells: Vec<usize>,
        factors: Vec<i64>,
        total: i64,
    },
    /// Each list of cells has the same sum.
    EqualSums(Vec<Vec<usize>>),
    /// The digit is in the cells exactly so many times. No cell is listed twice.
    Count {
        cells: Vec<usize>,
        digit: usize,
        times: usize,
    },

    /// The digit is odd.
    Odd(usize),
    /// The digit is even.
    Even(usize),
    /// The cell is less than each neighbour that is no `Minimum` itself.
    Minimum(usize),
    /// The cell is greater than each neighbour that is no `Maximum` itself.
    Maximum(usize),
    /// The cell's digit says in which row its column has the number of the cell's own row.
    RowIndexer(usize),
    /// The cell's digit says in which column its row has the number of the cell's own column.
    ColumnIndexer(usize),
    /// The same for places in the cell's region, in reading order.
    BoxIndexer(usize),

    /// A white dot: the digits differ by this much.
    Difference { cells: [usize; 2], by: usize },
    /// A black dot: one digit is this many times the other.
    Ratio { cells: [usize; 2], by: usize },
    /// An X or a V: the digits sum to 10 or to 5.
    Xv { cells: [usize; 2], sum: usize },
    /// The digits do not differ by this much.
    NoDifference { cells: [usize; 2], by: usize },
    /// Neither digit is this many times the other.
    NoRatio { cells: [usize; 2], by: usize },
    /// The digits do not have this sum.
    NoSum { cells: [usize; 2], sum: usize },

    /// Digits rise from the first cell.
    Thermometer(Vec<usize>),
    /// Digits never fall from the first cell.
    SlowThermometer(Vec<usize>),
    /// Each digit differs from the next by at least `gap`.
    Whispers { line: Vec<usize>, gap: usize },
    /// The line reads the same from both ends.
    Palindrome(Vec<usize>),
    /// Within any three cells in a row, no two are both low, both middle or both high. Low and high
    /// are `(size + 1) / 3` digits each.
    Entropic(Vec<usize>),
    /// Within any three cells in a row, no two leave the same remainder by three.
    Modular(Vec<usize>),
    /// No two digits are equal or consecutive. No cell is listed twice.
    Nabner(Vec<usize>),
    /// The digits differ and are consecutive, in any order. No cell is listed twice.
    Renban(Vec<usize>),
    /// The inner cells lie strictly between the two ends. There are at least three cells.
    Between(Vec<usize>),
    /// The inner cells have the sum of the two ends. There are at least three cells.
    DoubleArrow(Vec<usize>),
    /// Each stretch of the line within a region has the same sum. Coming back starts a new stretch.
    RegionSum(Vec<usize>),
    /// Cells equally far from the middle have the same sum, which a middle cell holds by itself.
    Zipper(Vec<usize>),
    /// The shaft sums to the bulb, a decimal number of one to four cells. Neither is empty.
    Arrow { bulb: Vec<usize>, shaft: Vec<usize> },
    /// Each digit is in one of the groups, which do not overlap. Within as many cells in a row as
    /// there are groups, no two are in the same.
    GroupLine { line: Vec<usize>, groups: Vec<Mask> },
    /// The line can be cut into stretches, each of which has the sum. That is not 0.
    SumLine { line: Vec<usize>, sum: usize },
    /// The digits differ, and those that stand between the least and the greatest have the sum. There
    /// are at least two cells, and none is listed twice.
    Lunchbox { line: Vec<usize>, sum: usize },
    /// The ends differ by at least `gap`, and each inner digit is below both or above both. There are
    /// at least two cells.
    Lockout { line: Vec<usize>, gap: usize },
    /// Every step along the line changes the digit by the same amount.
    Sequence(Vec<usize>),

    /// A diagonal, from the edge at which its clue stands, has the sum.
    LittleKiller { line: Vec<usize>, sum: usize },
    /// In a whole row or column, the cells between the least and the greatest digit have the sum.
    Sandwich { line: Vec<usize>, sum: usize },
    /// In a whole row or column, the first digit says how many cells from the first have the sum.
    XSum { line: Vec<usize>, sum: usize },
    /// In a whole row or column, this many digits are greater than all before them.
    Skyscraper { line: Vec<usize>, seen: usize },
    /// In a whole row or column, the first digit says at which place this one stands.
    NumberedRoom { line: Vec<usize>, digit: usize },
}

/// What every clue comes down to, for listing, drawing and hashing it.
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub struct Parts {
    /// Flashed boards hold a hash of this, so it never changes.
    pub name: &'static str,
    pub cells: Vec<usize>,
    pub numbers: Vec<i64>,
}

/// Whether a line of three or more cells then returns to its first.
pub fn is_closed(line: &[usize]) -> bool {
    line.len() > 3 && line.first() == line.last()
}

fn listed(items: &[impl ToString]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(",")
}

impl Clue {
    /// The line that a board's identity hashes, such as `killer cage;0,1;5`.
    ///
    /// A loop is another rule than a line through the same cells, so its name starts with `closed`.
    pub fn canonical(&self) -> String {
        let Parts {
            name,
            cells,
            numbers,
        } = self.parts();
        let shape = match self {
            Self::Entropic(_)
            | Self::Modular(_)
            | Self::RegionSum(_)
            | Self::GroupLine { .. }
            | Self::SumLine { .. }
                if is_closed(&cells) =>
            {
                "closed "
            }
            _ => "",
        };
        format!("{shape}{name};{};{}\n", listed(&cells), listed(&numbers))
    }

    pub fn parts(&self) -> Parts {
        let parts = |name, cells: &[usize], numbers: &[usize]| Parts {
            name,
            cells: cells.to_vec(),
            numbers: numbers.iter().map(|&it| it as i64).collect(),
        };
        let masks = |groups: &[Mask]| Vec::from_iter(groups.iter().map(|&it| usize::from(it)));
        match self {
            Self::Diagonal { rises: true } => parts("diagonal+", &[], &[]),
            Self::Diagonal { rises: false } => parts("diagonal-", &[], &[]),
            Self::DisjointGroups => parts("disjoint", &[], &[]),
            Self::Antiknight => parts("antiknight", &[], &[]),
            Self::Antiking => parts("antiking", &[], &[]),
            Self::Nonconsecutive => parts("nonconsecutive", &[], &[]),
            Self::NegativeRatio(by) => parts("negative ratio", &[], &[*by]),
            Self::NegativeXv => parts("negative XV", &[], &[]),
            Self::GroupSquares(groups) => parts("global groups", &[], &masks(groups)),
            Self::ExtraRegion(cells) => parts("extra region", cells, &[]),
            Self::Cage { cells, sum } => parts("killer cage", cells, sum.as_slice()),
            Self::Quadruple { cells, digits } => parts("quadruple", cells, digits),
            Self::Clone { cells, twins } => parts("clone", &[&cells[..], twins].concat(), &[]),
            Self::Sum {
                cells,
                factors,
                total,
            } => Parts {
                numbers: [&[*total], &factors[..]].concat(),
                ..parts("linear sum", cells, &[])
            },
            Self::EqualSums(lists) => {
                let lengths = Vec::from_iter(lists.iter().map(Vec::len));
                parts("equal sum", &lists.concat(), &lengths)
            }
            Self::Count {
                cells,
                digit,
                times,
            } => parts("digit count", cells, &[*times, *digit]),
            Self::Odd(cell) => parts("odd cell", &[*cell], &[]),
            Self::Even(cell) => parts("even cell", &[*cell], &[]),
            Self::Minimum(cell) => parts("minimum", &[*cell], &[]),
            Self::Maximum(cell) => parts("maximum", &[*cell], &[]),
            Self::RowIndexer(cell) => parts("row indexer", &[*cell], &[]),
            Self::ColumnIndexer(cell) => parts("column indexer", &[*cell], &[]),
            Self::BoxIndexer(cell) => parts("box indexer", &[*cell], &[]),
            Self::Difference { cells, by } => parts("difference dot", cells, &[*by]),
            Self::Ratio { cells, by } => parts("ratio dot", cells, &[*by]),
            Self::Xv { cells, sum } => parts("XV pair", cells, &[*sum]),
            Self::NoDifference { cells, by } => parts("barred difference", cells, &[*by]),
            Self::NoRatio { cells, by } => parts("barred ratio", cells, &[*by]),
            Self::NoSum { cells, sum } => parts("barred sum", cells, &[*sum]),
            Self::Thermometer(line) => parts("thermometer", line, &[]),
            Self::SlowThermometer(line) => parts("slow thermometer", line, &[]),
            Self::Whispers { line, gap } => parts("whisper line", line, &[*gap]),
            Self::Palindrome(line) => parts("palindrome", line, &[]),
            Self::Entropic(line) => parts("entropic line", line, &[]),
            Self::Modular(line) => parts("modular line", line, &[]),
            Self::Nabner(line) => parts("nabner line", line, &[]),
            Self::Renban(line) => parts("renban line", line, &[]),
            Self::Between(line) => parts("between line", line, &[]),
            Self::DoubleArrow(line) => parts("double arrow", line, &[]),
            Self::RegionSum(line) => parts("region sum line", line, &[]),
            Self::Zipper(line) => parts("zipper line", line, &[]),
            Self::Arrow { bulb, shaft } => {
                parts("arrow", &[&bulb[..], shaft].concat(), &[bulb.len()])
            }
            Self::GroupLine { line, groups } => parts("group line", line, &masks(groups)),
            Self::SumLine { line, sum } => parts("sum line", line, &[*sum]),
            Self::Lunchbox { line, sum } => parts("lunchbox sum", line, &[*sum]),
            Self::Lockout { line, gap } => parts("lockout line", line, &[*gap]),
            Self::Sequence(line) => parts("sequence line", line, &[]),
            Self::LittleKiller { line, sum } => parts("little killer", line, &[*sum]),
            Self::Sandwich { line, sum } => parts("sandwich sum", line, &[*sum]),
            Self::XSum { line, sum } => parts("X-sum", line, &[*sum]),
            Self::Skyscraper { line, seen } => parts("skyscraper", line, &[*seen]),
            Self::NumberedRoom { line, digit } => parts("numbered room", line, &[*digit]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Clue;

    #[test]
    fn a_loop_has_a_canonical_name_of_its_own() {
        for clue in [Clue::Entropic, Clue::Modular, Clue::RegionSum] {
            let name = clue(Vec::new()).parts().name;
            let [open, closed] = [4, 0].map(|last| clue(vec![0, 1, 5, last]).canonical());
            assert_eq!(open, format!("{name};0,1,5,4;\n"));
            assert_eq!(closed, format!("closed {name};0,1,5,0;\n"));
        }
    }
}

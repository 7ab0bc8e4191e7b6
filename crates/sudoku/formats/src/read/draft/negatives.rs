//! Negative rules, which bar a relation between all neighbours but those that a mark *lifts* it for.
//!
//! Formats differ in which marks lift which rule. The clues for the whole grid are lifted by any
//! dot, so a dot that should not do that gets a clue of its own. These come after all the dots.

use anyhow::Result;
use blinken_sudoku::Clue;

use super::Draft;

type Pair = [usize; 2];

impl Draft {
    /// The neighbours that a white or a black dot joins.
    pub fn dots(&self) -> Vec<Pair> {
        let cells = |clue: &Clue| match *clue {
            Clue::Difference { cells, .. } | Clue::Ratio { cells, .. } => Some(cells),
            _ => None,
        };
        self.clues.iter().filter_map(cells).collect()
    }

    pub fn bar_difference(&mut self, by: usize, lifted: &[Pair]) -> Result<()> {
        let pairs = match by {
            1 => self.add(Clue::Nonconsecutive).map(|()| self.dots())?,
            _ => self.neighbours(),
        };
        self.bar(pairs, lifted, |cells| Clue::NoDifference { cells, by })
    }

    pub fn bar_ratio(&mut self, by: usize, lifted: &[Pair]) -> Result<()> {
        self.add(Clue::NegativeRatio(by))?;
        self.bar(self.dots(), lifted, |cells| Clue::NoRatio { cells, by })
    }

    /// An X or a V lifts these.
    pub fn bar_sums(&mut self, sums: &[usize]) -> Result<()> {
        let cells = |clue: &Clue| match *clue {
            Clue::Xv { cells, .. } => Some(cells),
            _ => None,
        };
        let lifted = Vec::from_iter(self.clues.iter().filter_map(cells));
        if sums == [5, 10] {
            return self.add(Clue::NegativeXv);
        }
        sums.iter().try_for_each(|&sum| {
            self.bar(self.neighbours(), &lifted, |cells| Clue::NoSum {
                cells,
                sum,
            })
        })
    }

    fn bar(
        &mut self,
        pairs: Vec<Pair>,
        lifted: &[Pair],
        clue: impl Fn(Pair) -> Clue,
    ) -> Result<()> {
        self.add_all(
            pairs
                .into_iter()
                .filter(|it| !lifted.contains(it))
                .map(clue),
        )
    }

    /// Every two cells that share an edge, the earlier first.
    pub fn neighbours(&self) -> Vec<Pair> {
        let size = self.size();
        let across = (0..size * size)
            .filter(|it| it % size + 1 < size)
            .map(|it| [it, it + 1]);
        across
            .chain((size..size * size).map(|it| [it - size, it]))
            .collect()
    }
}

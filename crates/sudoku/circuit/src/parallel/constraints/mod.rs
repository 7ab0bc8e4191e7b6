//! The gates of variant rules: a block for each constraint, wired to its cells.

mod pairs;
mod paths;
mod sets;
mod sum;

use blinken_hdl::joined;
use blinken_hdl::prelude::*;
use blinken_sudoku::constraints::{Constraint, Kind};
use blinken_sudoku::{Geometry, Mask};
use pairs::Pairs;
use paths::Paths;
use rust_hdl_core::ast::{VerilogExpression, VerilogOp, VerilogStatement};
use sets::Sets;
use sum::Sum;

/// A mask of digits. One width serves all grids, and synthesis drops the bits that a grid lacks.
pub type Digits = Bits<16>;

fn constants(masks: &[Mask]) -> Vec<Constant<Digits>> {
    masks.iter().copied().map(constant).collect()
}

/// What all the constraints bar in each cell, given every cell's candidates. Combinational.
///
/// A kernel cannot index by a table, so as in [`AnyOf`] the wiring is spelled out.
#[derive(LogicBlock, Default)]
pub struct Constraints {
    pub candidates: Vec<Signal<In, Digits>>,
    pub barred: Vec<Signal<Out, Digits>>,
    pairs: Vec<Pairs>,
    sets: Vec<Sets>,
    sums: Vec<Sum>,
    paths: Vec<Paths>,
    /// For each of those four lists, its blocks' constraints.
    _wiring: [Vec<Constraint>; 4],
}

/// The ports of one constraint: a mask in for each of its cells, and one out for each target.
type Ports<'a> = (&'a mut [Signal<In, Digits>], &'a [Signal<Out, Digits>]);

impl Constraints {
    pub fn new(constraints: &[Constraint], geometry: &Geometry) -> Self {
        let mut all = Self {
            candidates: several(geometry.cells()),
            barred: several(geometry.cells()),
            ..Self::default()
        };
        for constraint in constraints {
            let cells = constraint.cells.len();
            let list = match &constraint.kind {
                Kind::Pairs(allows) => {
                    all.pairs.push(Pairs::new(allows));
                    0
                }
                Kind::Sets(sets) => {
                    all.sets.push(Sets::new(sets, cells, geometry.size()));
                    1
                }
                Kind::Sum(sum) => {
                    all.sums.push(Sum::new(sum, geometry.size()));
                    2
                }
                Kind::Paths(paths) => {
                    all.paths.push(Paths::new(paths, cells));
                    3
                }
            };
            all._wiring[list].push(constraint.clone());
        }
        all
    }
}

/// Every block's [`Ports`], with its constraint.
macro_rules! wired {
    ($all:ident) => {
        wired!($all, pairs)
            .chain(wired!($all, sets))
            .chain(wired!($all, sums))
            .chain(wired!($all, paths))
            .zip($all._wiring.iter().flatten())
    };
    ($all:ident, $list:ident) => {
        $all.$list
            .iter_mut()
            .map(|block| -> Ports<'_> { (&mut block.candidates, &block.barred) })
    };
}

impl Logic for Constraints {
    describe!("the digits that the variant rules bar in each cell.");

    fn update(&mut self) {
        for barred in &mut self.barred {
            barred.next = Digits::default();
        }
        for ((candidates, barred), constraint) in wired!(self) {
            for (port, &cell) in candidates.iter_mut().zip(&constraint.cells) {
                port.next = self.candidates[cell].val();
            }
            for (port, targets) in barred.iter().zip(&constraint.targets) {
                for &cell in targets {
                    self.barred[cell].next = self.barred[cell].next | port.val();
                }
            }
        }
    }

    fn connect(&mut self) {
        self.barred.iter_mut().for_each(Logic::connect);
        for ((candidates, _), _) in wired!(self) {
            candidates.iter_mut().for_each(Logic::connect);
        }
    }

    fn hdl(&self) -> Verilog {
        let signal = |list: &str, at: usize| VerilogExpression::Signal(format!("{list}${at}"));
        let mut code = Vec::new();
        let mut bars = vec![Vec::new(); self.barred.len()];
        for (list, wiring) in ["pairs", "sets", "sums", "paths"].iter().zip(&self._wiring) {
            for (index, constraint) in wiring.iter().enumerate() {
                let port = |name, at| signal(&format!("{list}${index}${name}"), at);
                for (at, &cell) in constraint.cells.iter().enumerate() {
                    let (port, cell) = (port("candidates", at), signal("candidates", cell));
                    code.push(VerilogStatement::Assignment(port, cell));
                }
                for (at, targets) in constraint.targets.iter().enumerate() {
                    for &cell in targets {
                        bars[cell].push(port("barred", at));
                    }
                }
            }
        }
        code.extend(bars.into_iter().enumerate().map(|(cell, bars)| {
            let any = joined(bars.into_iter(), VerilogOp::BitOr, Digits::default());
            VerilogStatement::Assignment(signal("barred", cell), any)
        }));
        Verilog::Combinatorial(code)
    }
}

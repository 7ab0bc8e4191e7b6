//! The two ways that a digit has through a band.

use blinken_hdl::prelude::*;
use blinken_sudoku::Bands;

/// Takes the cells that can hold a digit, and says of each segment of each band whether it is on the
/// first way that the digit has through that band, and whether on a later one. Combinational.
#[derive(LogicBlock, Default)]
pub struct Ways {
    pub plane: Vec<Signal<In, Bit>>,
    pub on_first: Vec<Signal<Out, Bit>>,
    pub on_other: Vec<Signal<Out, Bit>>,
    offered: AnyOf<Bit>,
    /// For each way of each band: all its segments offer the digit, and an earlier way is so.
    open: AnyOf<Bit>,
    earlier: AnyOf<Bit>,
    first: AnyOf<Bit>,
    other: AnyOf<Bit>,
}

impl Ways {
    pub fn new(bands: &Bands, cells: usize) -> Self {
        let (segments, each) = (bands.segments(), Bands::WAYS.len());
        let ways = 0..Bands::COUNT * each;
        let segments_of = |way: usize| -> Vec<usize> {
            let segment = |(part, line)| way / each * 9 + part * 3 + line;
            let lines = Bands::WAYS[way % each].into_iter();
            lines.enumerate().map(segment).collect()
        };
        let through = |segment| {
            let is_through = |&way: &usize| segments_of(way).contains(&segment);
            ways.clone().filter(is_through).collect()
        };
        let scatter = || AnyOf::new(ways.len(), (0..segments.len()).map(through).collect());
        let open = ways.clone().map(|way| vec![segments_of(way)]);
        let earlier = ways.clone().map(|way| (way / each * each..way).collect());
        Self {
            plane: several(cells),
            on_first: several(segments.len()),
            on_other: several(segments.len()),
            offered: AnyOf::new(cells, segments.iter().map(Vec::from).collect()),
            open: AnyOf::products(segments.len(), open.collect()),
            earlier: AnyOf::new(ways.len(), earlier.collect()),
            first: scatter(),
            other: scatter(),
        }
    }
}

impl Logic for Ways {
    describe!("the segments on a digit's first way through each band, and on its other.");

    #[hdl_gen]
    fn update(&mut self) {
        for c in 0..self.plane.len() {
            self.offered.inputs[c].next = self.plane[c].val();
        }
        for s in 0..self.on_first.len() {
            self.open.inputs[s].next = self.offered.any[s].val();
            self.on_first[s].next = self.first.any[s].val();
            self.on_other[s].next = self.other.any[s].val();
        }
        for w in 0..self.open.any.len() {
            self.earlier.inputs[w].next = self.open.any[w].val();
            self.first.inputs[w].next = self.open.any[w].val() & !self.earlier.any[w].val();
            self.other.inputs[w].next = self.open.any[w].val() & self.earlier.any[w].val();
        }
    }
}

//! Holding an arriving frame against fixed header fields.

use std::ops::Range;

use blinken_hdl::prelude::*;

/// The offsets in a frame that can be told apart: the headers, and the first byte after them.
pub const PLACES: usize = 43;

/// A byte's offset, the bits of it that matter, and what they must be.
pub type Field = (usize, u8, u8);

/// Whole bytes, from `offset` on.
pub fn exactly(offset: usize, bytes: &[u8]) -> Vec<Field> {
    let numbered = (offset..).zip(bytes);
    numbered.map(|(at, &byte)| (at, 0xff, byte)).collect()
}

/// One kind of frame: the bytes that it must have, and those of it that are worth keeping.
#[derive(LogicBlock, Default)]
pub struct Pattern {
    pub clock: Signal<In, Clock>,
    /// Has the bit set whose number is the offset of `data`.
    pub at: Signal<In, Bits<PLACES>>,
    pub data: Signal<In, Bits<8>>,
    /// It rises after the first byte, and falls two clocks after a wrong one.
    pub fits: Signal<Out, Bit>,
    /// The frame fits so far, and `data` is to be kept.
    pub keeps: Signal<Out, Bit>,
    wrong: DFF<Bit>,
    fitting: DFF<Bit>,
    keeping: DFF<Bit>,
    places: Vec<Constant<Bits<PLACES>>>,
    masks: Vec<Constant<Bits<8>>>,
    values: Vec<Constant<Bits<8>>>,
    /// The bytes after which keeping begins or ends.
    edges: Constant<Bits<PLACES>>,
}

impl Pattern {
    /// The ranges do not touch. One that ends past [`PLACES`] goes on for ever.
    pub fn new(fields: &[Field], kept: &[Range<usize>]) -> Self {
        let edges = kept.iter().flat_map(|range| [range.start, range.end]);
        let edges = edges.filter(|&it| it <= PLACES).map(|it| 1 << (it - 1));
        Self {
            places: fields.iter().map(|it| constant(1_u64 << it.0)).collect(),
            masks: fields.iter().map(|it| constant(it.1)).collect(),
            values: fields.iter().map(|it| constant(it.2)).collect(),
            edges: constant(edges.sum::<u64>()),
            ..Self::default()
        }
    }
}

impl Logic for Pattern {
    describe!("holds an arriving frame against fixed header fields.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, wrong, fitting, keeping);
        self.wrong.d.next = false;
        for field in 0..self.places.len() {
            if (self.at.val() & self.places[field].val()).any()
                & ((self.data.val() & self.masks[field].val()) != self.values[field].val())
            {
                self.wrong.d.next = true;
            }
        }
        self.fitting.d.next = self.fitting.q.val() & !self.wrong.q.val();
        self.keeping.d.next = self.keeping.q.val() ^ (self.at.val() & self.edges.val()).any();
        if self.at.val().get_bit(0) {
            self.fitting.d.next = true;
            self.keeping.d.next = false;
        }
        self.fits.next = self.fitting.q.val();
        self.keeps.next = self.fitting.q.val() & self.keeping.q.val();
    }
}

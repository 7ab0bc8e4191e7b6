//! The circuits' tables of OR gates, applied to a whole block of cells at once.
//!
//! A grid's tables are regular: most cells read their neighbours at the same few distances. So a
//! table becomes a few shifted copies of its input, each masked to the cells that read it, and the
//! compiler turns each of those into one vector instruction.

use std::array;
use std::collections::BTreeMap;

use crate::sudoku::Mask;

/// The masks in a block.
pub const LANES: usize = 32;

pub type Block = [Mask; LANES];

/// Masks in blocks, between two empty blocks so that every shifted copy is in bounds.
#[derive(Clone)]
pub struct Sheet(Vec<Block>);

impl Sheet {
    pub fn new(blocks: usize) -> Self {
        Self(vec![[0; LANES]; blocks + 2])
    }

    #[inline(always)]
    pub fn block(&mut self, index: usize) -> &mut Block {
        &mut self.0[index + 1]
    }

    pub fn places(&self) -> usize {
        (self.0.len() - 2) * LANES
    }

    pub fn at(&self, place: usize) -> Mask {
        self.0.as_flattened()[LANES + place]
    }
}

#[derive(Clone)]
struct Shifted {
    start: usize,
    readers: Block,
}

/// For each lane of one block, the OR of some values of a sheet.
#[derive(Clone)]
pub struct Wiring(Vec<Shifted>);

impl Wiring {
    /// `inputs` lists a lane's values, and for each value all the places that hold it.
    pub fn new(inputs: impl Fn(usize) -> Vec<Vec<usize>>) -> Self {
        let starts_for = |lane: usize| {
            let starts = move |places: Vec<usize>| -> Vec<usize> {
                places.iter().map(|place| LANES + place - lane).collect()
            };
            let values = inputs(lane).into_iter();
            values.map(move |places| (lane, starts(places)))
        };
        let mut unread: Vec<_> = (0..LANES).flat_map(starts_for).collect();
        let mut copies = Vec::new();
        while let Some(start) = commonest(unread.iter().flat_map(|(_, starts)| starts)) {
            let mut readers = [0; LANES];
            for (lane, _) in unread.extract_if(.., |(_, starts)| starts.contains(&start)) {
                readers[lane] = Mask::MAX;
            }
            copies.push(Shifted { start, readers });
        }
        Self(copies)
    }

    #[inline(always)]
    pub fn any(&self, sheet: &Sheet) -> Block {
        let (masks, mut any) = (sheet.0.as_flattened(), [0; LANES]);
        for Shifted { start, readers } in &self.0 {
            let shifted = &masks[*start..*start + LANES];
            for lane in 0..LANES {
                any[lane] |= shifted[lane] & readers[lane];
            }
        }
        any
    }
}

/// A block with `value` of each lane.
#[inline(always)]
pub fn each(value: impl FnMut(usize) -> Mask) -> Block {
    array::from_fn(value)
}

fn commonest<'a>(values: impl Iterator<Item = &'a usize>) -> Option<usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|&value| *counts.entry(value).or_insert(0) += 1);
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    commonest.map(|(value, _)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_table_gives_the_or_of_its_rows() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut sheet = Sheet::new(3);
        (0..3).for_each(|block| *sheet.block(block) = each(|_| 1 << random.u32(..16)));
        let mut row = |lane| (0..lane % 5).map(|_| random.usize(..3 * LANES)).collect();
        let table: Vec<Vec<usize>> = (0..LANES).map(&mut row).collect();
        let wiring = Wiring::new(|lane| table[lane].iter().map(|&place| vec![place]).collect());
        let plainly = |lane: usize| table[lane].iter().fold(0, |any, &at| any | sheet.at(at));
        assert_eq!(wiring.any(&sheet), each(plainly));
    }
}

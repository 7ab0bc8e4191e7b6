//! The rules on masks with a bit for each digit being worked on: all of them, or only one.

use crate::sudoku::{Geometry, Mask, Segments};

pub struct Rules {
    pub segments: Segments,
    lanes: Mask,
}

/// The OR of the listed masks.
fn any(masks: &[Mask], listed: &[usize]) -> Mask {
    listed.iter().fold(0, |any, &index| any | masks[index])
}

impl Rules {
    pub fn new(geometry: &Geometry, lanes: Mask) -> Self {
        Self {
            segments: Segments::of(geometry),
            lanes,
        }
    }

    /// For each segment, the digits that must lie in it.
    pub fn claims(&self, candidates: &[Mask], placed: &[Mask]) -> Vec<Mask> {
        let segments = self.segments.all.iter();
        let offered: Vec<_> = segments
            .clone()
            .map(|segment| any(candidates, &segment.cells))
            .collect();
        segments
            .map(|segment| {
                let has_other_places =
                    any(&offered, &segment.rest_of_line) & any(&offered, &segment.rest_of_region);
                any(placed, &segment.cells) | self.lanes & !has_other_places
            })
            .collect()
    }

    /// The digits that must lie in a cell.
    pub fn forced(&self, claimed: &[Mask], cell: usize) -> Mask {
        let own = &self.segments.of_cell[cell];
        claimed[own[0]] & claimed[own[1]]
    }

    /// For each segment, the digits that cannot lie in it.
    pub fn barred(&self, claimed: &[Mask], is_full: impl Fn(usize) -> bool) -> Vec<Mask> {
        let segments = self.segments.all.iter().enumerate();
        segments
            .map(|(index, segment)| {
                let crowded_out = if is_full(index) { !claimed[index] } else { 0 };
                any(claimed, &segment.rest_of_line)
                    | any(claimed, &segment.rest_of_region)
                    | crowded_out
            })
            .collect()
    }

    /// The digits that none of a cell's segments bars.
    pub fn allowed(&self, barred: &[Mask], cell: usize) -> Mask {
        !any(barred, &self.segments.of_cell[cell])
    }
}

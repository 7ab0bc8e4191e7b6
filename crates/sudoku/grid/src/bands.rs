//! The bands of a 9x9 grid, on which the ring core guesses.

use std::array::from_fn;

use super::Geometry;

/// One box of a band: its three cells on each of the band's three lines.
pub type BandBox = [[usize; 3]; 3];

/// A *band* is three boxes side by side, or one above another, and its *lines* are the three rows or
/// columns that run through them all. So every box is in two bands.
#[derive(Clone, Debug)]
pub struct Bands {
    /// The three bands of rows from the top, and then the three of columns from the left.
    pub boxes: [[BandBox; 3]; Self::COUNT],
}

impl Bands {
    pub const COUNT: usize = 6;

    /// A digit crosses a band in one of these six *ways*, each of which gives its line in each box.
    pub const WAYS: [[usize; 3]; 6] = [
        [0, 1, 2],
        [1, 2, 0],
        [2, 0, 1],
        [0, 2, 1],
        [1, 0, 2],
        [2, 1, 0],
    ];

    /// `None` for a jigsaw, and for any other size.
    pub fn of(geometry: &Geometry) -> Option<Self> {
        let cell = |band: usize, part: usize, line: usize, place: usize| {
            let (across, along) = (band % 3 * 3 + line, part * 3 + place);
            match band {
                0..3 => across * 9 + along,
                _ => along * 9 + across,
            }
        };
        let a_box = |band, part| from_fn(|line| from_fn(|place| cell(band, part, line, place)));
        (geometry.size() == 9 && !geometry.is_jigsaw()).then(|| Self {
            boxes: from_fn(|band| from_fn(|part| a_box(band, part))),
        })
    }

    /// The cells of each line in each box of each band.
    pub fn segments(&self) -> &[[usize; 3]] {
        self.boxes.as_flattened().as_flattened()
    }
}

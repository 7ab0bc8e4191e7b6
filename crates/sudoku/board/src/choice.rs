//! Which Sudoku circuit a board gets.

use anyhow::Result;
use blinken_fpga::BoardDesign;
use blinken_fpga::boards::{Board, Family};
use blinken_sudoku::{CoreKind, Geometry, SudokuDesign};

use super::Showing;
use super::fit::describe;

/// How many cores a user asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cores {
    Exactly(usize),
    /// As many as a board has room for.
    Max,
}

/// What a user has fixed. The board gets the fastest circuit that agrees with it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choice {
    pub core: Option<CoreKind>,
    pub cores: Option<Cores>,
    pub census: Option<bool>,
}

impl Choice {
    pub fn design(
        self,
        geometry: &Geometry,
        showing: &Showing,
        board: &Board,
    ) -> Result<SudokuDesign> {
        let cores = match self.cores {
            Some(Cores::Exactly(cores)) => cores,
            Some(Cores::Max) | None => 1,
        };
        let of = |core| SudokuDesign::new(geometry.clone(), core).with_cores(cores);
        let has_room = |it: &SudokuDesign| describe(it, showing, board).leaves_room(board);
        // No ring has been routed on another family, nor with the view that a picture needs.
        let suits_a_ring = board.chip.family == Family::Ecp5 && !showing.peeks();
        let core = match self.core {
            Some(core) => core,
            // The other cores take no variant's rules.
            None if geometry.is_variant() => CoreKind::Parallel,
            None if self.census == Some(true) => CoreKind::Ring,
            None if suits_a_ring && has_room(&of(CoreKind::Ring)?) => CoreKind::Ring,
            None if describe(&of(CoreKind::Parallel)?, showing, board).fits(board) => {
                CoreKind::Parallel
            }
            None => CoreKind::Serial,
        };
        let design = of(core)?;
        design.check_rules()?;
        let design = match self.census {
            Some(census) => design.with_census(census)?,
            None => {
                let with_census = design.clone().with_census(true).ok();
                with_census.filter(has_room).unwrap_or(design)
            }
        };
        if self.cores != Some(Cores::Max) {
            return Ok(design);
        }
        let more = (2..).map_while(|cores| design.clone().with_cores(cores).ok());
        Ok(more.take_while(has_room).last().unwrap_or(design))
    }
}

pub fn on_board(design: &SudokuDesign, showing: &Showing, board: &Board) -> BoardDesign {
    let mut sizes = Geometry::SIZES.iter().rev();
    let largest = sizes.find_map(|&size| classic(size, board));
    let described = describe(design, showing, board);
    BoardDesign {
        // A ring beyond the rating is never the default.
        may_use_whole_die: design.core == CoreKind::Ring && !described.leaves_room(board),
        fallback: largest.map(|it| {
            format!(
                "up to --size {}, with --core {}",
                it.geometry.size(),
                it.core
            )
        }),
        ..described
    }
}

/// The best single core for this size, if any fits.
fn classic(size: usize, board: &Board) -> Option<SudokuDesign> {
    let (geometry, plain) = (Geometry::classic(size).ok()?, &Showing::default());
    let best = Choice::default().design(&geometry, plain, board).ok();
    best.filter(|it| describe(it, plain, board).fits(board))
}

/// 9, or the largest common grid that fits a smaller board.
pub fn usual_size(board: &Board) -> usize {
    let fits = |&size: &usize| classic(size, board).is_some();
    [9, 6].into_iter().find(fits).unwrap_or(4)
}

/// What `blinken boards` lists, the default first.
pub fn offered(board: &Board) -> Result<Vec<BoardDesign>> {
    let usual = Geometry::classic(usual_size(board))?;
    let (best, plain) = (Choice::default(), Showing::default());
    let mut offers = vec![(best, usual.clone(), plain.clone())];
    if best.design(&usual, &plain, board)?.core != CoreKind::Ring {
        let core = Some(CoreKind::Ring);
        let ring = Choice { core, ..best };
        offers.push((ring, Geometry::classic(9)?, plain.clone()));
    }
    // 16x16 fits more chips than this, but is so dense that routing may never end.
    if board.chip.name == "ECP5 85F" {
        offers.push((best, Geometry::classic(16)?, plain));
    }
    offers.push((best, Geometry::classic(9)?, Showing::new(None, true)));
    let mut offered = Vec::new();
    for (choice, geometry, showing) in offers {
        let design = choice.design(&geometry, &showing, board)?;
        offered.push(on_board(&design, &showing, board));
    }
    offered.retain(|design| design.fits(board));
    Ok(offered)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(board: &str, core: Option<CoreKind>, cores: Cores, census: Option<bool>) -> String {
        let board = Board::find(board).unwrap();
        let geometry = Geometry::classic(usual_size(&board)).unwrap();
        let choice = Choice {
            core,
            cores: Some(cores),
            census,
        };
        let design = choice.design(&geometry, &Showing::default(), &board);
        design.unwrap().to_string()
    }

    #[test]
    fn the_default_is_the_fastest_core_within_the_rating() {
        let default = |board| chosen(board, None, Cores::Exactly(1), None);
        assert_eq!(default("ecpix5-85f"), "9x9, ring core with census");
        assert_eq!(default("ulx3s-85f"), "9x9, ring core with census");
        assert_eq!(default("ulx3s-12f"), "9x9, serial core");
        assert_eq!(default("icestick"), "4x4, serial core");
    }

    #[test]
    fn max_fills_the_chip_with_what_the_other_flags_ask_for() {
        let max = |board, core, census| chosen(board, core, Cores::Max, census);
        assert_eq!(
            max("ecpix5-85f", None, None),
            "9x9, 2 ring cores with census"
        );
        assert_eq!(max("ecpix5-85f", None, Some(false)), "9x9, 4 ring cores");
        assert_eq!(
            max("ulx3s-85f", Some(CoreKind::Parallel), None),
            "9x9, 4 parallel cores"
        );
        assert_eq!(max("icestick", None, None), "4x4, serial core");
    }
}

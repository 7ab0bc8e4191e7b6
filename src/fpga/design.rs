//! The designs that go on boards, and which boards have room for them.

use std::fmt;

use anyhow::{Result, bail};

use crate::fpga::boards::{BOARDS, Board, Family, Resources};
use crate::hdl::Circuit;
use crate::parts::top::Settings;
use crate::spring::board::spring_board;
use crate::spring::search::board::spring_search_board;
use crate::sudoku::board::sudoku_board;
use crate::sudoku::{CoreKind, Geometry, SudokuDesign};

#[derive(Clone, Debug)]
pub enum BoardDesign {
    Sudoku(SudokuDesign),
    Spring,
    SpringSearch,
}

/// What a board top takes, as `[logic cells, block RAMs]` on iCE40, ECP5 and Gowin.
type Cost = [[usize; 2]; 3];

const SPRING: Cost = [[950, 6], [900, 4], [1000, 4]];
const SPRING_SEARCH: Cost = [[3000, 24], [3500, 10], [4000, 10]];
/// The part of a Sudoku top that is there once, however many cores it has.
const SUDOKU_SHELL: Cost = [[600, 6], [700, 4], [750, 4]];

/// One core's share under classic rules: rounded from a build where `docs/boards.md` has one, and
/// scaled by the cells' candidates elsewhere.
fn core_cost(core: CoreKind, size: usize) -> Cost {
    match (core, size) {
        (CoreKind::Serial, 4) => [[600, 1], [800, 1], [900, 1]],
        (CoreKind::Serial, 6) => [[1500, 6], [1800, 3], [2000, 3]],
        (CoreKind::Serial, 9) => [[3700, 16], [2800, 5], [2900, 5]],
        (CoreKind::Serial, _) => [[9000, 256], [11000, 64], [12000, 64]],
        (CoreKind::Parallel, 4) => [[1500, 5], [1800, 3], [2200, 3]],
        (CoreKind::Parallel, 6) => [[4500, 15], [5000, 7], [7000, 7]],
        (CoreKind::Parallel, 9) => [[13000, 47], [13700, 25], [20000, 22]],
        (CoreKind::Parallel, _) => [[90000, 257], [90000, 115], [120000, 115]],
    }
}

impl BoardDesign {
    /// With no `core` given, the parallel one if the board has room for it.
    pub fn sudoku(
        geometry: Geometry,
        core: Option<CoreKind>,
        cores: usize,
        board: &Board,
    ) -> Result<Self> {
        let with = |core| {
            SudokuDesign::new(geometry.clone(), core)
                .with_cores(cores)
                .map(Self::Sudoku)
        };
        match core {
            Some(core) => with(core),
            None if with(CoreKind::Parallel)?.fits(board) => with(CoreKind::Parallel),
            None => with(CoreKind::Serial),
        }
    }

    fn classic(size: usize, board: &Board) -> Option<Self> {
        let design = Self::sudoku(Geometry::classic(size).ok()?, None, 1, board).ok()?;
        design.fits(board).then_some(design)
    }

    /// 9, or the largest grid that fits a smaller board.
    pub fn usual_size(board: &Board) -> usize {
        [9, 6]
            .into_iter()
            .find(|&size| Self::classic(size, board).is_some())
            .unwrap_or(4)
    }

    /// What `make bitstreams` builds for a board.
    pub fn offered(board: &Board) -> Vec<Self> {
        let grids = [Self::usual_size(board), 16].map(|size| Self::classic(size, board));
        grids
            .into_iter()
            .flatten()
            .chain([Self::Spring, Self::SpringSearch])
            .filter(|design| design.fits(board))
            .collect()
    }

    pub fn as_sudoku(&self) -> Option<&SudokuDesign> {
        match self {
            Self::Sudoku(design) => Some(design),
            Self::Spring | Self::SpringSearch => None,
        }
    }

    /// The design's name on the command line.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Sudoku(_) => "sudoku",
            Self::Spring => "spring",
            Self::SpringSearch => "spring-search",
        }
    }

    pub fn cores(&self) -> usize {
        self.as_sudoku().map_or(1, |design| design.cores)
    }

    pub fn top(&self, settings: &Settings) -> Result<Box<dyn Circuit>> {
        match self {
            Self::Sudoku(design) => sudoku_board(design, settings),
            Self::Spring => spring_board(settings),
            Self::SpringSearch => spring_search_board(settings),
        }
    }

    pub fn default_mhz(&self, board: &Board) -> u32 {
        let design = match self {
            Self::Sudoku(design) => design,
            Self::Spring => return board.chip.serial_mhz,
            // Its sieve starts from a block RAM, whose output is late in the clock.
            Self::SpringSearch => return board.chip.serial_mhz.min(60),
        };
        let mhz = match design.core {
            CoreKind::Serial => board.chip.serial_mhz,
            CoreKind::Parallel => board.chip.parallel_mhz,
        };
        // Larger grids and more cores have longer wires.
        match (design.geometry.size(), design.cores) {
            (16, _) => mhz * 5 / 7,
            (_, 1) => mhz,
            _ => mhz * 9 / 10,
        }
    }

    /// An estimate, so that a hopeless build is refused at once. nextpnr has the last word.
    fn needs(&self, board: &Board) -> Resources {
        let column = match board.chip.family {
            Family::Ice40 => 0,
            Family::Ecp5 => 1,
            Family::Gowin { .. } => 2,
        };
        let [luts, brams] = match self {
            Self::Spring => SPRING[column],
            Self::SpringSearch => SPRING_SEARCH[column],
            Self::Sudoku(design) => {
                let core = core_cost(design.core, design.geometry.size())[column];
                [0, 1].map(|kind| SUDOKU_SHELL[column][kind] + design.cores * core[kind])
            }
        };
        Resources { luts, brams }
    }

    pub fn fits(&self, board: &Board) -> bool {
        let (needs, has) = (self.needs(board), board.chip.capacity);
        needs.luts <= has.luts && needs.brams <= has.brams
    }

    /// It takes over nine tenths of the board's logic.
    pub(super) fn crowds(&self, board: &Board) -> bool {
        10 * self.needs(board).luts > 9 * board.chip.capacity.luts
    }

    pub fn check_fit(&self, board: &Board) -> Result<()> {
        if self.fits(board) {
            return Ok(());
        }
        let (needs, has) = (self.needs(board), board.chip.capacity);
        bail!(
            "{self} does not fit {}: it needs about {} logic cells and {} block RAMs, of {} and {}\n{}",
            board.name,
            needs.luts,
            needs.brams,
            has.luts,
            has.brams,
            self.alternatives(board)
        )
    }

    /// Where to go with a design that is too large for `board`.
    pub(super) fn alternatives(&self, board: &Board) -> String {
        let larger = BOARDS
            .iter()
            .filter(|other| self.fits(other) && other.chip.name != board.chip.name);
        let names: Vec<_> = larger.map(|other| other.name).collect();
        let mut advice = match names.as_slice() {
            [] => "it fits no other board".to_owned(),
            names => format!("it fits {}", names.join(", ")),
        };
        if let Some(Self::Sudoku(design)) = Geometry::SIZES
            .iter()
            .rev()
            .find_map(|&size| Self::classic(size, board))
        {
            let size = design.geometry.size();
            advice += &format!(
                "\n{} takes up to --size {size}, with --core {}",
                board.name, design.core
            );
        }
        advice
    }
}

impl fmt::Display for BoardDesign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())?;
        self.as_sudoku()
            .map_or(Ok(()), |design| write!(f, " ({design})"))
    }
}

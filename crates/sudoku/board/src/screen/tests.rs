//! The Sudoku screen, read from the pixels that a monitor takes from the lanes.

use blinken_display::monitor::{Monitor, Screenshot};
use blinken_display::video::Ink;
use blinken_link::dialogue::SLOW;
use blinken_link::harness::Harness;
use blinken_sim::Engine;
use blinken_sudoku::{CoreKind, Geometry, SudokuDesign};
use blinken_sudoku_formats::read::Puzzles;

use super::layout::{Layout, MESSAGES};
use crate::protocol::DIGIT_SYMBOLS;
use crate::{Showing, sudoku_board};

/// A board that plays one puzzle, and its monitor.
struct DemoBoard {
    board: Harness,
    layout: Layout,
    monitor: Monitor,
    size: usize,
}

/// What a person would read on the screen.
#[derive(Debug, PartialEq)]
struct Reading {
    status: &'static str,
    /// Cycles, guesses and depth.
    numbers: [Option<u64>; 3],
    /// Each cell's digit, or its candidates in brackets.
    cells: String,
    /// A letter for each cell's colour.
    colours: String,
}

impl DemoBoard {
    fn new(core: CoreKind, cores: usize, puzzle: &str) -> Self {
        let size = puzzle.len().isqrt();
        let design = SudokuDesign::new(Geometry::classic(size).unwrap(), core);
        let design = design.with_cores(cores).unwrap();
        let mut showing = Showing::new(None, true);
        let found = Puzzles::open(puzzle, None).next().unwrap();
        showing.add(&found.unwrap().puzzle, &"the demo").unwrap();
        let top = sudoku_board(&design, &showing, &SLOW).unwrap();
        let layout = Layout::new(&design);
        Self {
            board: Harness::new(top, &SLOW, Engine::Sim).unwrap(),
            monitor: Monitor::new(&layout.scene, Engine::Sim).unwrap(),
            layout,
            size,
        }
    }

    /// Runs until the banner has this message, and then until every field has caught up.
    fn wait_for(&mut self, message: &str) {
        const PAGE: u64 = 31;
        let lap = 32 * self.layout.scene.slots() as u64;
        for _ in 0..1000 {
            self.board.run(lap).unwrap();
            if MESSAGES[(self.board.strokes()[self.layout.status] & PAGE) as usize] == message {
                return self.board.run(lap + lap / 4).unwrap();
            }
        }
        panic!("the banner never says {message}");
    }

    fn frame(&mut self) -> Screenshot {
        self.monitor.screen(&self.board.strokes()).unwrap()
    }

    fn read(&self, frame: &Screenshot) -> Reading {
        let Layout { scene, grid, .. } = &self.layout;
        let pages = grid.pages(scene);
        let side = grid.mark_tiles(scene) * scene.pixels_a_unit() / scene.tiles_a_unit();
        let symbol = |digit: usize| char::from(DIGIT_SYMBOLS[digit]);
        let (mut cells, mut colours) = (String::new(), String::new());
        for at in (0..self.size * self.size).map(|cell| grid.corner_of(cell)) {
            let marks = |ink: Ink| -> String {
                let is_shown = |digit: &usize| {
                    let place = [digit % grid.marks_across, digit / grid.marks_across];
                    let square = place.map(|it| it * side..(it + 1) * side);
                    frame.shows(scene, at, &pages[0], square, ink)
                };
                (0..self.size).filter(is_shown).map(symbol).collect()
            };
            let (ink, text) = match frame.read(scene, at, &pages[1..]) {
                Some((Ink::Unseen, _)) => (Ink::Unseen, ".".to_owned()),
                Some((ink, digit)) => (ink, symbol(digit).into()),
                None if marks(Ink::Quiet).is_empty() => {
                    (Ink::LitRed, format!("[{}]", marks(Ink::LitRed)))
                }
                None => (Ink::Quiet, format!("[{}]", marks(Ink::Quiet))),
            };
            cells += &text;
            colours.push(match ink {
                Ink::Text => 'w',
                Ink::Blue => 'b',
                Ink::Amber => 'a',
                Ink::LitAmber => 'A',
                Ink::LitRed => 'R',
                Ink::Green => 'g',
                _ => '.',
            });
        }
        let x = self.layout.sidebar;
        Reading {
            status: frame.banner(scene, [x, 2], &MESSAGES),
            numbers: [6, 10, 14].map(|y| frame.counter(scene, [x, y])),
            cells,
            colours,
        }
    }

    fn look(&mut self, message: &str) -> Reading {
        self.wait_for(message);
        let frame = self.frame();
        self.read(&frame)
    }

    /// The demo's end shows what a host is told of the same puzzle, whose search is never paused.
    fn assert_ends_as_a_host_is_told(&mut self, puzzle: &str) {
        self.wait_for("SOLVED");
        // The cells turn green one by one, as the reply is printed.
        self.board.run(100 * puzzle.len() as u64).unwrap();
        self.wait_for("SOLVED");
        let frame = self.frame();
        let shown = self.read(&frame);
        let reply = self.board.ask(format!("L1 {puzzle}\n"));
        let words: Vec<_> = reply.split_whitespace().collect();
        let count = |word: &str| u64::from_str_radix(&word[2..], 16).ok();
        let colour = |symbol| if symbol == '.' { 'g' } else { 'w' };
        let expected = Reading {
            status: "SOLVED",
            numbers: [count(words[2]), count(words[3]), None],
            cells: words[4].to_owned(),
            colours: puzzle.chars().map(colour).collect(),
        };
        assert_eq!(shown, expected);
        frame.assert_is_640x480();
    }
}

#[test]
fn the_lanes_carry_a_standard_frame_with_the_search_in_it() {
    const PUZZLE: &str = "123.............";
    let mut demo = DemoBoard::new(CoreKind::Serial, 1, PUZZLE);
    let start = demo.look("SEARCH");
    let lower_row = "[234][134][124][123]";
    assert_eq!(
        start.cells,
        format!("1234[34][34][12][12]{lower_row}{lower_row}")
    );
    assert_eq!(start.colours, "wwwb............");
    assert_eq!(start.numbers[1..], [Some(0), Some(0)]);
    demo.assert_ends_as_a_host_is_told(PUZZLE);
}

#[test]
#[ignore = "slow: make sweeps"]
fn every_core_s_guesses_and_backtracks_are_seen_at_length() {
    /// Arto Inkala's AI Escargot.
    const PUZZLE: &str =
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    /// The same with each digit taken from ten, since the ring guesses the first rightly every time.
    const RELABELLED: &str =
        "9....3.1..7..8...2..14..5....57..1...9..2...84....6...7......9..6......3..3...7..";
    use CoreKind::{Parallel, Ring, Serial};
    for (core, cores, puzzle) in [
        (Serial, 1, PUZZLE),
        (Serial, 2, PUZZLE),
        (Parallel, 1, PUZZLE),
        (Ring, 1, RELABELLED),
    ] {
        let mut demo = DemoBoard::new(core, cores, puzzle);
        let guess = demo.look("GUESS");
        assert!(guess.colours.contains('A') && !guess.colours.contains('R'));
        // At this slow clock, the counters may be a step ahead of the grid.
        assert!(matches!(guess.numbers[1], Some(1 | 2)), "{guess:?}");
        let backtrack = demo.look("BACKTRACK");
        assert!(backtrack.numbers[0] > guess.numbers[0]);
        assert!(backtrack.numbers[1] > backtrack.numbers[2], "{backtrack:?}");
        demo.assert_ends_as_a_host_is_told(puzzle);
    }
}

#[test]
fn every_size_has_a_layout_that_the_circuit_can_hold() {
    for size in Geometry::SIZES {
        let design = SudokuDesign::new(Geometry::classic(size).unwrap(), CoreKind::Parallel);
        let rams = Layout::new(&design).scene.block_rams();
        assert!(rams <= if size <= 9 { 16 } else { 32 }, "{size}: {rams}");
    }
}

#[test]
#[ignore = "slow: make sweeps"]
fn the_smaller_tiles_of_large_grids_are_drawn_as_laid_out() {
    for size in [12, 16] {
        let design = SudokuDesign::new(Geometry::classic(size).unwrap(), CoreKind::Serial);
        let Layout { scene, grid, .. } = &Layout::new(&design);
        let page = |cell: usize| cell % (size + 1);
        let stroke = |cell: usize| (cell << 25 | (Ink::Blue as usize) << 5 | page(cell)) as u64;
        let strokes: Vec<_> = (0..size * size).map(stroke).collect();
        let frame = Monitor::new(scene, Engine::Sim)
            .unwrap()
            .screen(&strokes)
            .unwrap();
        let pages = grid.pages(scene);
        for cell in 0..size * size {
            let shown = frame.read(scene, grid.corner_of(cell), &pages);
            assert_eq!(shown, Some((Ink::Blue, page(cell))), "{size}: {cell}");
        }
    }
}

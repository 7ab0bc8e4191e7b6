//! The solver on a board: requests in, and replies and lights out.

use anyhow::Result;
use blinken_display::PulseWidths;
use blinken_display::video::Stroke;
use blinken_hdl::prelude::*;
use blinken_link::circuit::shell::{Grammar, Language, Phrases};
use blinken_link::circuit::{
    Application, ApplicationPort, Arguments, PhraseStream, TokenStream, board_top,
};
use blinken_link::top::Settings;
use blinken_sudoku::SudokuDesign;
use blinken_sudoku_circuit::{Puzzles, with_digits};

use super::core::BoardCore;
use super::decoder::Decoder;
use super::demo::Showing;
use super::language;
use super::lights::Lights;
use super::packer::Packer;
use super::panel::Panel;
use super::protocol::{grid_field, largest_number};
use super::reporter::Reporter;
use super::screen::Screen;

pub fn sudoku_board(
    design: &SudokuDesign,
    showing: &Showing,
    settings: &Settings,
) -> Result<Box<dyn Circuit>> {
    let (size, mut phrases) = (design.geometry.size(), Phrases::default());
    let packs = settings.frames.is_some_and(|framing| framing.packed);
    let timed = |wiring| PulseWidths::at(settings.clock_hz).map(|widths| (wiring, widths));
    let panel = showing.panel.map(timed).transpose()?;
    // Each size is made in a closure of its own, or this function's stack would have to hold all six.
    let make: Box<dyn FnOnce() -> Box<dyn Application>> = with_digits!(size, DIGITS => Box::new(|| {
        Box::new(SudokuApplication::<DIGITS> {
            decoder: Decoder::new(size, packs),
            solver: BoardCore::new(design),
            reporter: Reporter::new(&mut phrases),
            packer: packs.then(|| Packer::new(design)).into(),
            strokes: several(showing.video.into()),
            screen: showing.video.then(|| Screen::new(design)).into(),
            panel: Panel::new(&design.geometry, panel),
            ..Default::default()
        })
    }));
    let application = make();
    let largest = largest_number(size);
    let mut identity = settings
        .identity("sudoku")
        .with("grid", grid_field(&design.geometry))
        .with("core", design.core)
        .with("cores", design.cores)
        .with("largest", format!("{largest:x}"));
    if packs && design.has_census {
        identity = identity.with("census", 1);
    }
    let language = Language {
        identity,
        grammar: Grammar {
            states: language::STATES,
            complete: &[language::IN_CELLS],
            step: &|state, symbol| language::step(size, state, symbol),
        },
        help: &format!(
            "Type {} cells, row by row, with . for a blank. L0 and a space before them counts all solutions.",
            size * size
        ),
        phrases,
        demo: showing.lines(&design.geometry),
        largest_number: largest,
        lines_at_once: design.window(),
        packs,
    };
    board_top(settings, language, application)
}

#[derive(LogicBlock, Default)]
struct SudokuApplication<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub port: ApplicationPort,
    pub strokes: Vec<Signal<Out, Stroke>>,
    decoder: Decoder<DIGITS>,
    solver: BoardCore<DIGITS>,
    reporter: Reporter<DIGITS>,
    packer: Optional<Packer<DIGITS>>,
    lights: Lights,
    screen: Optional<Screen>,
    panel: Panel<DIGITS>,
    /// The reporter or the packer takes a beat of the result.
    taken: Signal<Local, Bit>,
}

impl<const DIGITS: usize> Logic for SudokuApplication<DIGITS> {
    describe!("the Sudoku solver, from requests to replies.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, decoder, solver, reporter, lights, panel);
        TokenStream::<In>::link(&mut self.port.tokens, &mut self.decoder.tokens);
        Stream::<In, 8>::link(&mut self.port.requests, &mut self.decoder.bytes);
        self.decoder.reset.next = self.port.control.reset.val();
        self.decoder.packed.next = self.port.control.packed.val();

        self.solver.reset.next = self.port.control.reset.val();
        self.solver.cancel.next = self.port.control.cancel.val();
        self.solver.pause.next = self.lights.pause.val();
        Puzzles::<Out, DIGITS>::join(&mut self.decoder.puzzle, &mut self.solver.puzzle);
        self.solver.puzzle_job.next = self.decoder.job.val();

        self.reporter.reset.next = self.port.control.reset.val();
        self.reporter.owing.next = self.port.control.owing.val();
        self.reporter.result.valid.next = self.solver.result.valid.val();
        self.reporter.result.last.next = self.solver.result.last.val();
        self.reporter.result.mask.next = self.solver.result.mask.val();
        self.reporter.result.solutions.next = self.solver.result.solutions.val();
        self.reporter.result.cycles.next = self.solver.result.cycles.val();
        self.reporter.result.guesses.next = self.solver.result.guesses.val();
        self.reporter.result.gave_up.next = self.solver.result.gave_up.val();
        PhraseStream::<Out>::link(&mut self.port.phrases, &mut self.reporter.phrases);
        Arguments::<Out>::link(&mut self.port.arguments, &mut self.reporter.arguments);
        self.taken.next = self.reporter.result.ready.val();
        self.lights.answered.next = self.reporter.phrases.answered.val();
        self.lights.solved.next = self.reporter.solved.val();

        self.port.replies.valid.next = false;
        self.port.replies.data.next = 0.into();
        for _once in 0..self.packer.count() {
            self.packer.clock.next = self.clock.val();
            self.packer.reset.next = !self.port.control.packed.val();
            self.packer.result.valid.next = self.solver.result.valid.val();
            self.packer.result.last.next = self.solver.result.last.val();
            self.packer.job.next = self.solver.result_job.val();
            self.packer.result.mask.next = self.solver.result.mask.val();
            self.packer.twice.next = self.solver.result_twice.val();
            self.packer.result.gave_up.next = self.solver.result.gave_up.val();
            self.packer.result.solutions.next = self.solver.result.solutions.val();
            self.packer.result.cycles.next = self.solver.result.cycles.val();
            self.packer.result.guesses.next = self.solver.result.guesses.val();
            self.packer.bytes.ready.next = self.port.replies.ready.val();
            self.port.replies.valid.next = self.packer.bytes.valid.val();
            self.port.replies.data.next = self.packer.bytes.data.val();
            self.taken.next = self.reporter.result.ready.val()
                | (self.packer.result.ready.val() & self.solver.result.valid.val());
            if self.port.control.packed.val() {
                self.lights.answered.next = self.packer.answered.val();
                self.lights.solved.next = self.packer.solved.val();
            }
        }
        self.solver.result.ready.next = self.taken.val();

        self.lights.reset.next = self.port.control.reset.val();
        self.lights.slowly.next = self.port.control.in_demo.val();
        self.lights.step.next = self.port.control.step.val();
        self.lights.searching.next = self.solver.watch.searching.val();
        self.lights.guessing.next = self.solver.watch.guessing.val();
        self.lights.backtracking.next = self.solver.watch.backtracking.val();
        self.lights.depth.next = self.solver.watch.depth.val();
        self.port.leds.next = self.lights.leds.val();

        self.panel.reset.next = self.port.control.reset.val();
        self.panel.searching.next = self.solver.watch.searching.val();
        self.panel.peek_mask.next = self.solver.watch.peek_mask.val();
        self.panel.beat.next = self.taken.val();
        self.panel.beat_last.next = self.solver.result.last.val();
        self.panel.beat_mask.next = self.solver.result.mask.val();
        self.solver.watch.peek_cell.next = self.panel.peek_cell.val();
        self.port.panel.next = self.panel.line.val();

        for _once in 0..self.screen.count() {
            self.screen.clock.next = self.clock.val();
            self.screen.reset.next = self.port.control.reset.val();
            self.screen.in_demo.next = self.port.control.in_demo.val();
            self.screen.step.next = self.port.control.step.val();
            self.screen.puzzle_beat.next =
                self.decoder.puzzle.valid.val() & self.solver.puzzle.ready.val();
            self.screen.puzzle_mask.next = bit_cast::<16, DIGITS>(self.decoder.puzzle.mask.val());
            self.screen.has_budget.next = self.decoder.puzzle.max_cycles.val().get_bit(0);
            self.screen.result_beat.next = self.solver.result.valid.val() & self.taken.val();
            self.screen.result_mask.next = bit_cast::<16, DIGITS>(self.solver.result.mask.val());
            self.screen.gave_up.next = self.solver.result.gave_up.val();
            self.screen.answered.next = self.reporter.phrases.answered.val();
            self.screen.searching.next = self.solver.watch.searching.val();
            self.screen.guessing.next = self.solver.watch.guessing.val();
            self.screen.backtracking.next = self.solver.watch.backtracking.val();
            self.screen.depth.next = self.solver.watch.depth.val();
            self.screen.peek_mask.next = bit_cast::<16, DIGITS>(self.solver.watch.peek_mask.val());
            self.solver.watch.peek_cell.next = self.screen.peek_cell.val();
            self.solver.pause.next = self.screen.pause.val();
            self.solver.reset.next = self.port.control.reset.val() | self.screen.rewind.val();
            self.lights.reset.next = self.port.control.reset.val() | self.screen.rehearsing.val();
            self.strokes[0].next = self.screen.stroke.val();
        }
    }
}

impl<const DIGITS: usize> Application for SudokuApplication<DIGITS> {
    fn ports(&mut self) -> (&mut Signal<In, Clock>, &mut ApplicationPort) {
        (&mut self.clock, &mut self.port)
    }

    fn strokes(&mut self) -> &mut [Signal<Out, Stroke>] {
        &mut self.strokes
    }
}

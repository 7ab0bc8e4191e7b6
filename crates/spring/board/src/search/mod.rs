//! The SpringScript search circuit on a board.

mod language;
mod loader;
mod reporter;

use anyhow::Result;
use blinken_hdl::prelude::*;
use blinken_link::circuit::shell::{Grammar, Language, Phrases};
use blinken_link::circuit::{Application, ApplicationPort, PhraseStream, board_top};
use blinken_link::top::Settings;
use blinken_spring_circuit::robot::Tiles;
use blinken_spring_circuit::search::{Answer, Pins, SearchCore, Start};
use loader::Loader;
use reporter::Reporter;

pub fn spring_search_board(settings: &Settings) -> Result<Box<dyn Circuit>> {
    let mut phrases = Phrases::default();
    let application = SearchApplication {
        loader: Loader::new(),
        search: SearchCore::new(),
        reporter: Reporter::new(&mut phrases),
        ..SearchApplication::default()
    };
    let language = Language {
        identity: settings.identity("spring-search"),
        grammar: Grammar {
            states: language::STATES,
            complete: &[language::IN_HULL],
            step: &language::step,
        },
        help: "Type W to walk or R to run, then hulls with commas between, as in W ###.###,##..##.",
        phrases,
        demo: language::demo(),
        largest_number: (1 << 48) - 1,
        lines_at_once: 1,
        packs: false,
    };
    board_top(settings, language, Box::new(application))
}

/// The LEDs show the length being tried, in binary.
#[derive(LogicBlock, Default)]
struct SearchApplication {
    pub clock: Signal<In, Clock>,
    pub port: ApplicationPort,
    loader: Loader,
    search: SearchCore,
    reporter: Reporter,
    /// The circuit answers once after each reset.
    line_over: DFF<Bit>,
}

impl Logic for SearchApplication {
    describe!("the SpringScript search, from tokens to phrases.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, loader, search, reporter, line_over);
        Pins::<Out>::join(&mut self.loader.pin, &mut self.search.pin);
        Tiles::<Out>::join(&mut self.loader.tile, &mut self.search.tile);
        Start::<Out>::join(&mut self.loader.start, &mut self.search.start);
        Answer::<Out>::join(&mut self.search.answer, &mut self.reporter.answer);
        PhraseStream::<Out>::link(&mut self.port.phrases, &mut self.reporter.phrases);
        self.port.arguments.letter.next = 0.into();
        self.port.arguments.number_0.next = bit_cast::<48, 4>(self.reporter.said_length.val());
        self.port.arguments.number_1.next = bit_cast::<48, 7>(self.search.answer.code.val());
        self.port.arguments.number_2.next = self.reporter.cycles.val();
        self.port.requests.ready.next = false;
        self.port.replies.valid.next = false;
        self.port.replies.data.next = 0.into();

        self.line_over.d.next =
            self.port.control.reset.val() | self.reporter.phrases.answered.val();
        // Once the hulls fill the RAM, any further token would leave a tile without room.
        self.port.tokens.ready.next = !self.line_over.q.val();
        self.port.tokens.refuse.next = !self.search.tile.ready.val();
        self.loader.reset.next = self.line_over.q.val();
        self.loader.token.next = self.port.tokens.valid.val() & self.search.tile.ready.val();
        self.loader.kind.next = self.port.tokens.kind.val();
        self.loader.value.next = self.port.tokens.value.val().get_bit(0);
        self.search.reset.next = self.line_over.q.val();

        self.reporter.reset.next = self.port.control.reset.val() | self.line_over.q.val();
        self.reporter.owing.next = self.port.control.owing.val();
        self.reporter.cancel.next = self.port.control.cancel.val();
        self.reporter.slowly.next = self.port.control.in_demo.val();
        self.reporter.step.next = self.port.control.step.val();
        self.reporter.length.next = self.search.length.val();

        self.port.leds.next = bit_cast::<8, 4>(self.search.length.val());
        self.port.panel.next = false;
    }
}

impl Application for SearchApplication {
    fn ports(&mut self) -> (&mut Signal<In, Clock>, &mut ApplicationPort) {
        (&mut self.clock, &mut self.port)
    }
}

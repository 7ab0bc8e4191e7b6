//! The SpringScript robot on a board.

pub mod demo;
mod language;
mod lights;
mod loader;
mod reporter;
mod screen;
#[cfg(test)]
mod tests;

use anyhow::Result;
use blinken_display::video::Stroke;
use blinken_fpga::{BoardDesign, Cost};
use blinken_hdl::prelude::*;
use blinken_link::circuit::shell::{Grammar, Language, Phrases};
use blinken_link::circuit::{Application, ApplicationPort, PhraseStream, TokenStream, board_top};
use blinken_link::top::Settings;
use blinken_spring_circuit::robot::{Instructions, Reports, SpringCore, Tiles};
use lights::Lights;
use loader::Loader;
use reporter::Reporter;
use screen::{Layout, Screen};

/// The robot's board top, with this demo and perhaps a picture.
pub fn on_board(
    name: &'static str,
    cost: Cost,
    mhz: u32,
    demo: Vec<String>,
    video: bool,
) -> BoardDesign {
    let lines = demo.clone();
    let top = move |settings: &_| spring_board(&lines, video, settings);
    let plain = BoardDesign {
        leds: &lights::MEANINGS,
        ..BoardDesign::new(name, cost, mhz, top).with_room_for(&demo)
    };
    match video {
        true => plain.with_video(Layout::default().scene, [900, 0]),
        false => plain,
    }
}

pub fn spring_board(demo: &[String], video: bool, settings: &Settings) -> Result<Box<dyn Circuit>> {
    let mut phrases = Phrases::default();
    let application = RobotApplication {
        loader: Loader::new(),
        reporter: Reporter::new(&mut phrases),
        strokes: several(video.into()),
        screen: video.then(Screen::new).into(),
        ..RobotApplication::default()
    };
    let language = Language {
        identity: settings.identity("spring"),
        grammar: Grammar {
            states: language::STATES,
            complete: &[language::IN_HULL],
            step: &language::step,
        },
        help: "Type a program and then a hull, as in NOT A J ###.####, where # is ground and . is a hole.",
        phrases,
        demo: demo.to_vec(),
        largest_number: u32::MAX.into(),
        lines_at_once: 1,
        packs: false,
    };
    board_top(settings, language, Box::new(application))
}

#[derive(LogicBlock, Default)]
struct RobotApplication {
    pub clock: Signal<In, Clock>,
    pub port: ApplicationPort,
    pub strokes: Vec<Signal<Out, Stroke>>,
    loader: Loader,
    robot: SpringCore,
    reporter: Reporter,
    lights: Lights,
    screen: Optional<Screen>,
    /// Each line brings its own program, so the robot is reset after each.
    line_over: DFF<Bit>,
}

impl Logic for RobotApplication {
    describe!("the SpringScript robot, from tokens to phrases.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, loader, robot, reporter, lights, line_over);
        TokenStream::<In>::link(&mut self.port.tokens, &mut self.loader.tokens);
        Instructions::<Out>::join(&mut self.loader.instruction, &mut self.robot.instruction);
        Tiles::<Out>::join(&mut self.loader.tile, &mut self.robot.tile);
        Reports::<Out>::join(&mut self.robot.report, &mut self.reporter.report);
        PhraseStream::<Out>::link(&mut self.port.phrases, &mut self.reporter.phrases);
        self.port.arguments.letter.next = 0.into();
        self.port.arguments.number_0.next = bit_cast::<48, 32>(self.robot.report.tile.val());
        self.port.arguments.number_1.next = 0.into();
        self.port.arguments.number_2.next = 0.into();
        self.port.requests.ready.next = false;
        self.port.replies.valid.next = false;
        self.port.replies.data.next = 0.into();

        self.line_over.d.next =
            self.port.control.reset.val() | self.reporter.phrases.answered.val();
        self.loader.reset.next = self.line_over.q.val();
        self.loader.slowly.next = self.port.control.in_demo.val();
        self.loader.step.next = self.port.control.step.val();
        self.loader.echoed.next = self.reporter.echoed.val();
        self.robot.reset.next = self.line_over.q.val();
        self.reporter.reset.next = self.port.control.reset.val() | self.line_over.q.val();
        self.reporter.owing.next = self.port.control.owing.val();
        self.reporter.checkpoint.next = self.loader.checkpoint.val();

        self.lights.step.next = self.port.control.step.val();
        self.lights.tile.next = self.loader.tile.valid.val() & self.robot.tile.ready.val();
        self.lights.ground.next = self.loader.tile.ground.val();
        self.lights.takes_off.next = self.robot.report.valid.val() & self.robot.report.jumped.val();
        self.lights.falls.next = self.robot.report.valid.val() & self.robot.report.fell.val();
        self.lights.hull_over.next = self.line_over.q.val();
        self.port.leds.next = self.lights.leds.val();
        self.port.panel.next = false;

        for _once in 0..self.screen.count() {
            self.screen.clock.next = self.clock.val();
            self.screen.hull_over.next = self.line_over.q.val();
            self.screen.instruction_beat.next =
                self.loader.instruction.valid.val() & self.robot.instruction.ready.val();
            self.screen.code.next = self.loader.instruction.code.val();
            self.screen.tile_beat.next = self.lights.tile.val();
            self.screen.ground.next = self.loader.tile.ground.val();
            self.screen.report_beat.next = self.reporter.report.ready.val();
            self.screen.jumped.next = self.robot.report.jumped.val();
            self.screen.fell.next = self.robot.report.fell.val();
            self.screen.last.next = self.robot.report.last.val();
            self.strokes[0].next = self.screen.stroke.val();
        }
    }
}

impl Application for RobotApplication {
    fn ports(&mut self) -> (&mut Signal<In, Clock>, &mut ApplicationPort) {
        (&mut self.clock, &mut self.port)
    }

    fn strokes(&mut self) -> &mut [Signal<Out, Stroke>] {
        &mut self.strokes
    }
}

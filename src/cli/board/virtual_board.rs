//! `blinken virtual-board`.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use blinken_command::{Exit, OutputPath};
use blinken_display::monitor::Monitor;
use blinken_fpga::virtual_board::{VirtualBoard, virtual_settings};
use blinken_host::eprintln;
use blinken_host::output_file::{Destination, OutputFile};
use blinken_sim::Engine;

use super::film::{FRAMES_A_SECOND, Film};
use super::flags::TargetFlags;
use super::led_view::{Key, LedView};
use crate::cli::choice::Choice;

/// Simulate a board: its serial port on a pseudo-terminal, its LEDs on yours
///
/// The port's path is the first line of output. With --ethernet, the second is the network port,
/// which only this computer can reach. As on a real board, a port that is set to the wrong rate
/// gives noise. The clock is the slowest that carries the starting rate, unless --clock sets
/// it, so that the board runs near its real speed. Space or b presses the button, and q quits.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  blinken virtual-board sudoku --board icebreaker --panel
  blinken virtual-board spring --board icestick
  blinken virtual-board sudoku --board ulx3s-12f --video --picture search.png --at 5
Then, in another terminal, with the path that it printed:
  blinken sudoku solve puzzles.txt --on board --port /dev/pts/3")]
pub struct Virtual {
    #[command(flatten)]
    target: TargetFlags,
    /// What simulates the board
    #[arg(long, value_name = "ENGINE", default_value = "sim", ignore_case = true)]
    #[arg(value_parser = Engine::one_of(vec![Engine::Sim, Engine::Verilator]))]
    on: Engine,
    /// Save what the monitor shows as a PNG file, whenever p is pressed
    #[arg(long, value_name = "FILE", requires = "video")]
    picture: Option<OutputPath>,
    /// Save the picture at this time by the board's clock, and quit [default without a terminal: 5]
    #[arg(long, value_name = "SECONDS", requires = "picture", value_parser = seconds)]
    at: Option<f64>,
    /// Make it a moving picture of so many frames, four to a second
    #[arg(long, value_name = "N", default_value_t = 1, requires = "picture")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    frames: u16,
}

fn seconds(text: &str) -> Result<f64> {
    let seconds = text.parse().ok().filter(|it| (0.0..=86_400.0).contains(it));
    seconds.context("a time is a number of seconds from 0 to 86400, such as 5 or 2.5")
}

/// A monitor, and the file for what it shows.
struct Camera<'a> {
    monitor: Monitor,
    path: &'a Path,
    frames: u16,
    /// A film under way: when its next frame is due, and how many it lacks.
    rolling: Option<(Film, f64, u16)>,
}

impl Camera<'_> {
    fn start(&mut self, seconds: f64) {
        self.rolling = Some((Film::default(), seconds, self.frames));
    }

    fn next_due(&self) -> Option<f64> {
        self.rolling.as_ref().map(|it| it.1)
    }

    /// Takes a frame if one is due, and returns whether the file has now been saved.
    fn shoot(&mut self, board: &VirtualBoard) -> Result<bool> {
        let now = board.harness.seconds();
        let Some((film, due, lacking)) = self.rolling.as_mut().filter(|it| it.1 <= now) else {
            return Ok(false);
        };
        film.add(self.monitor.screen(&board.harness.strokes())?.pixels)?;
        *due += 1.0 / f64::from(FRAMES_A_SECOND);
        *lacking -= 1;
        if *lacking == 0 {
            OutputFile::save(self.path, film.png()?)?;
            self.rolling = None;
        }
        Ok(self.rolling.is_none())
    }
}

impl Virtual {
    pub fn run(self, choice: &Choice) -> Result<Exit> {
        const BETWEEN_REDRAWS: Duration = Duration::from_millis(40);
        /// Long enough for the debouncer, by the board's own clock.
        const PRESS_SECONDS: f64 = 0.05;
        /// The demo's first search is under way by then.
        const USUAL_SECONDS: f64 = 5.0;
        let board = &self.target.board;
        let (design, options) = (
            choice.on_board(board, &self.target.top.show())?,
            self.target.top.options(),
        );
        let settings = virtual_settings(options, &design, board)?;
        let mut camera = None;
        if let (Some(path), Some(scene)) = (&self.picture, &design.video) {
            ensure!(
                !matches!(Destination::of(path), Ok(Destination::StandardOutput)),
                "--picture needs a file, since standard output has the port's path"
            );
            // A path that cannot be written is refused before the wait, not after it.
            drop(OutputFile::create(path)?);
            camera = Some(Camera {
                monitor: Monitor::new(scene, self.on)?,
                path,
                frames: self.frames,
                rolling: None,
            });
        }
        let mut simulated = VirtualBoard::new((design.top)(&settings)?, &settings, board, self.on)?;

        let paths = [simulated.serial_path(), simulated.network_path()];
        let paths: Vec<_> = paths.into_iter().flatten().collect();
        for path in &paths {
            writeln!(io::stdout(), "{path}")?;
        }
        let reach = match (paths.last(), board.bridge) {
            (Some(path), _) => format!("reach it with --on board --port {path}"),
            (None, None) => "it has no port, and only plays its demo".to_owned(),
            (None, Some(_)) => format!(
                "{} has no pseudo-terminal for its serial port, so it only plays its demo. To give \
                 it work, use --board ecpix5-85f --ethernet 192.0.2.1, or run blinken in WSL",
                blinken_host::system::System::THIS
            ),
        };
        let mhz = f64::from(settings.clock_hz) / 1e6;
        eprintln!(
            "{design} on a simulated {} at {mhz} MHz; {reach}",
            board.title
        );
        let mut leds = LedView::open(board, &design, camera.is_some() && self.at.is_none())?;
        let at = self.at.or(leds.is_none().then_some(USUAL_SECONDS));
        if let (Some(camera), Some(seconds)) = (&mut camera, at) {
            camera.start(seconds);
        }
        let mut release_at = 0.0;
        loop {
            simulated.run_for(BETWEEN_REDRAWS, camera.as_ref().and_then(Camera::next_due))?;
            let saved = match &mut camera {
                Some(camera) => camera.shoot(&simulated)?,
                None => false,
            };
            if saved && at.is_some() {
                return Ok(Exit::Positive);
            }
            let (Some(leds), harness) = (&mut leds, &mut simulated.harness) else {
                continue;
            };
            leds.pictures += usize::from(saved);
            leds.draw(harness)?;
            match (leds.key()?, &mut camera) {
                (Some(Key::Quit), _) => return Ok(Exit::Positive),
                (Some(Key::Button), _) => release_at = harness.seconds() + PRESS_SECONDS,
                (Some(Key::Picture), Some(camera)) => camera.start(harness.seconds()),
                _ => {}
            }
            harness.button_down = harness.seconds() < release_at;
        }
    }
}

//! A virtual board's LEDs and panel in the terminal.

use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::{Context, Result};
use blinken_fpga::boards::Board;
use blinken_fpga::{BoardDesign, PanelLayout};
use blinken_link::harness::Harness;
use blinken_view::terminal::{Input, KeyCode, Terminal};
use blinken_view::watch::paint;

const NO_TERMINAL: &str = "cannot use the terminal";

pub enum Key {
    Button,
    Picture,
    Quit,
}

/// Draws below the cursor, on standard error.
pub struct LedView {
    terminal: Terminal,
    board: Board,
    panel: Option<PanelLayout>,
    meanings: &'static [&'static str],
    takes_pictures: bool,
    /// How many have been saved.
    pub pictures: usize,
    drawn: Vec<String>,
}

impl LedView {
    /// `None` without a terminal, or in the background, where the terminal is the shell's.
    pub fn open(board: &Board, design: &BoardDesign, takes_pictures: bool) -> Result<Option<Self>> {
        if !blinken_host::system::has_the_keyboard() || !io::stderr().is_terminal() {
            return Ok(None);
        }
        Ok(Some(Self {
            terminal: Terminal::inline().context(NO_TERMINAL)?,
            board: board.clone(),
            panel: design.panel.clone(),
            meanings: design.leds,
            takes_pictures,
            pictures: 0,
            drawn: Vec::new(),
        }))
    }

    pub fn draw(&mut self, harness: &Harness) -> Result<()> {
        let mut lines: Vec<String> = self
            .panel
            .iter()
            .flatten()
            .map(|row| {
                row.iter()
                    .map(|&place| pixel(harness.colour(place)))
                    .collect()
            })
            .collect();
        lines.extend(self.leds(harness.leds()));
        lines.push(self.keys());
        if lines != self.drawn {
            self.terminal.draw(&lines).context(NO_TERMINAL)?;
            self.drawn = lines;
        }
        Ok(())
    }

    /// Three lines: the LEDs, what the board calls them, and what the design means by them.
    fn leds(&self, lit: u8) -> [String; 3] {
        let mut lines = <[String; 3]>::default();
        for (index, pin) in self.board.pins.leds.iter().enumerate() {
            let name = pin.label.clone().unwrap_or(format!("LED {index}"));
            let meaning = self.meanings.get(index).copied().unwrap_or_default();
            let width = 2 + name.chars().count().max(meaning.len());
            let column = |text: &str| format!("{text:width$}");
            let led = match lit >> index & 1 {
                1 => paint().yellow().bright().apply_to(column("●")),
                _ => grey().apply_to(column("○")),
            };
            lines[0] += &led.to_string();
            lines[1] += &grey().apply_to(column(&name)).to_string();
            lines[2] += &column(meaning);
        }
        lines
    }

    fn keys(&self) -> String {
        let button = self.board.pins.button.as_ref().map(|pin| match &pin.label {
            Some(label) => format!("space: button {label}"),
            None => "space: button".to_owned(),
        });
        let picture = self.takes_pictures.then(|| match self.pictures {
            0 => "p: picture".to_owned(),
            saved => format!("p: picture ({saved} saved)"),
        });
        let keys = [button, picture, Some("q: quit".to_owned())];
        keys.into_iter().flatten().collect::<Vec<_>>().join("   ")
    }

    pub fn key(&mut self) -> Result<Option<Key>> {
        let input = self.terminal.input(Some(Instant::now()));
        Ok(match input.context(NO_TERMINAL)? {
            Some(Input::CtrlC | Input::Key(KeyCode::Char('q') | KeyCode::Esc)) => Some(Key::Quit),
            Some(Input::Key(KeyCode::Char('p'))) if self.takes_pictures => Some(Key::Picture),
            Some(Input::Key(KeyCode::Char(' ' | 'b'))) if self.board.pins.button.is_some() => {
                Some(Key::Button)
            }
            _ => None,
        })
    }
}

fn grey() -> console::Style {
    paint().black().bright()
}

/// LEDs at a few parts in 255 are bright in a room and black in a terminal, so each is turned up full.
fn pixel(colour: [u8; 3]) -> String {
    let colour = colour.map(u32::from);
    let Some(brightest) = colour.into_iter().max().filter(|&level| level > 0) else {
        return grey().apply_to("· ").to_string();
    };
    let [r, g, b] = colour.map(|level| (level * 255 / brightest) as u8);
    paint().true_color(r, g, b).apply_to("██").to_string()
}

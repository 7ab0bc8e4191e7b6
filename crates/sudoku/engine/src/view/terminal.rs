//! The search in the terminal: every cell's candidates, with the guesses beside them.

use blinken_sudoku::{Alphabet, Mask, draw};
use blinken_view::moment::{Event, Lens};
use blinken_view::watch::{Picture, caption, paint};
use console::{Style, measure_text_width, truncate_str};

use crate::view::moment::{SudokuLens, SudokuMoment};

const PANEL_COLUMNS: usize = 20;

/// The inks and the grounds, in the terminal's 256 colours.
const GIVEN: u8 = 231;
const DEDUCED: u8 = 81;
const GUESSED: u8 = 220;
const SOLVED: u8 = 84;
const CANDIDATE: u8 = 248;
const REMOVED: u8 = 210;
const RESTORED: u8 = 147;
const GUESS_GROUND: u8 = 58;
const UNDONE_GROUND: u8 = 54;
const FAILED_GROUND: u8 = 88;
const PLAIN_GROUND: u8 = 233;

/// How a cell shows its candidates.
#[derive(Clone, Copy)]
enum Marks {
    /// As digits, this many on a line, with or without spaces between them.
    Digits { across: usize, spaced: bool },
    /// As braille dots, for a small terminal.
    Dots,
}

impl Marks {
    fn cell_shape(self, size: usize) -> (usize, usize) {
        match self {
            Self::Digits { across, spaced } => {
                let width = if spaced { 2 * across + 1 } else { across + 1 };
                (width, size.div_ceil(across))
            }
            Self::Dots => (3, 1),
        }
    }
}

impl Picture for SudokuLens {
    fn draw(
        &self,
        now: &SudokuMoment,
        before: &SudokuMoment,
        (columns, rows): (usize, usize),
    ) -> Vec<String> {
        let (size, (_, across)) = (self.geometry.size(), self.geometry.box_shape());
        let fits = |marks: &Marks| {
            let blank = draw::framed(&self.geometry, marks.cell_shape(size), |_, _| {
                " ".repeat(marks.cell_shape(size).0)
            });
            blank.len() < rows && blank[0].chars().count() + PANEL_COLUMNS < columns
        };
        let choices = [(across, true), (across, false), (size.div_ceil(2), false)];
        let mut choices = choices
            .into_iter()
            .map(|(across, spaced)| Marks::Digits { across, spaced });
        let marks = choices.find(fits).unwrap_or(Marks::Dots);
        let grid = draw::framed(&self.geometry, marks.cell_shape(size), |cell, line| {
            let painter = CellPainter {
                alphabet: self.alphabet,
                size,
                mask: now.masks[cell],
                before: before.masks[cell],
                guessed: guessed(now, cell),
                has_failed: now.failed.contains(&cell),
                ground: self.ground(now, cell),
            };
            painter.line(marks, line, role(now, cell))
        });
        let panel = self
            .panel(now, grid.len())
            .into_iter()
            .chain(std::iter::repeat(String::new()));
        let body = grid
            .iter()
            .zip(panel)
            .map(|(grid, panel)| format!("{grid}  {panel}"));
        let title = paint().bold().apply_to(self.title());
        let caption = caption(now.event, &truncate_str(&now.caption, columns - 1, "…"));
        let titled = format!("{title}   {caption}");
        let has_room = measure_text_width(&titled) < columns;
        let heading = if has_room { titled } else { caption };
        [heading].into_iter().chain(body).collect()
    }
}

impl SudokuLens {
    /// A chequerboard parts the cells, and the units of added rules are tinted.
    fn ground(&self, now: &SudokuMoment, cell: usize) -> Style {
        let size = self.geometry.size();
        let is_tinted = self.tinted().any(|it| it == cell);
        let is_odd = (cell / size + cell % size) % 2 == 1;
        let is_in_focus = now.focus.as_ref().is_some_and(|guess| guess.covers(cell));
        paint().on_color256(match now.event {
            _ if now.failed.contains(&cell) => FAILED_GROUND,
            Event::Venture if is_in_focus => GUESS_GROUND,
            _ if is_in_focus => UNDONE_GROUND,
            _ if is_tinted => 17 + u8::from(is_odd),
            _ => PLAIN_GROUND + 2 * u8::from(is_odd),
        })
    }

    fn panel(&self, now: &SudokuMoment, rows: usize) -> Vec<String> {
        let counts = [
            ("puzzle", now.puzzle),
            ("cycle", now.cycle),
            ("guesses", now.guesses),
            ("solutions", now.solutions),
            ("depth", now.depth),
        ];
        let count = |(name, value)| format!("{:<10}{value:>8}", paint().dim().apply_to(name));
        let mut lines = vec![String::new()];
        lines.extend(counts.map(count));
        lines.push(String::new());
        // The latest guesses matter more than the legend.
        const LEAST_GUESSES: usize = 6;
        let mut legend = legend();
        if lines.len() + LEAST_GUESSES + legend.len() > rows {
            legend.clear();
        }
        let room = rows.saturating_sub(lines.len() + legend.len());
        let hidden = now.stack.len().saturating_sub(room);
        for (depth, guess) in (1..).zip(&now.stack).skip(hidden) {
            let depth = paint().dim().apply_to(format!("{depth:>3}"));
            lines.push(format!(
                "{depth} {}",
                paint().yellow().apply_to(&guess.name)
            ));
        }
        lines.resize(rows - legend.len(), String::new());
        lines.extend(legend);
        lines
    }
}

fn legend() -> Vec<String> {
    let coloured = [
        (GIVEN, PLAIN_GROUND, " 8 ", "given"),
        (DEDUCED, PLAIN_GROUND, " 8 ", "deduced"),
        (GUESSED, PLAIN_GROUND, " 8 ", "guessed"),
        (REMOVED, PLAIN_GROUND, " 8 ", "removed"),
        (RESTORED, PLAIN_GROUND, " 8 ", "restored"),
        (CANDIDATE, UNDONE_GROUND, "   ", "guess undone"),
        (GIVEN, FAILED_GROUND, " × ", "no digit fits"),
    ];
    let key = |(ink, ground, sample, meaning)| {
        let style = paint().color256(ink).on_color256(ground);
        format!("{} {meaning}", style.apply_to(sample))
    };
    let plain = [
        "[8] given",
        " 8  deduced",
        "(8) guessed",
        " *  a guessed way",
        "× ! no digit fits",
    ];
    match console::colors_enabled_stderr() {
        true => coloured.map(key).into(),
        false => plain.map(String::from).into(),
    }
}

/// The digits that standing guesses put into this cell, or may.
fn guessed(now: &SudokuMoment, cell: usize) -> Mask {
    let guesses = now.stack.iter().map(|it| &it.guess);
    let own = guesses.filter(|guess| guess.covers(cell));
    own.fold(0, |digits, guess| digits | guess.digit)
}

/// A solved cell's colour, and the marks around it that stand in for colour.
fn role(now: &SudokuMoment, cell: usize) -> (u8, [char; 2]) {
    match now.event {
        _ if now.givens[cell] => (GIVEN, ['[', ']']),
        _ if guessed(now, cell) & now.masks[cell] != 0 => (GUESSED, ['(', ')']),
        Event::Success => (SOLVED, [' ', ' ']),
        _ => (DEDUCED, [' ', ' ']),
    }
}

struct CellPainter {
    alphabet: Alphabet,
    size: usize,
    mask: Mask,
    before: Mask,
    guessed: Mask,
    has_failed: bool,
    ground: Style,
}

impl CellPainter {
    /// What stands in for the colour of a cell's ground, or of a guessed candidate.
    fn flag(&self) -> char {
        match () {
            () if console::colors_enabled_stderr() => ' ',
            () if self.has_failed => '!',
            () if self.guessed & self.mask != 0 && !self.mask.is_power_of_two() => '*',
            () => ' ',
        }
    }

    fn line(&self, marks: Marks, line: usize, (colour, brackets): (u8, [char; 2])) -> String {
        let (width, height) = marks.cell_shape(self.size);
        let has_colour = console::colors_enabled_stderr();
        if self.mask.count_ones() <= 1 {
            let [open, close] = if has_colour { [' '; 2] } else { brackets };
            let symbol = self.alphabet.symbol(self.mask);
            let (colour, text) = match self.mask {
                _ if line != (height - 1) / 2 => (colour, String::new()),
                0 if self.has_failed => (GIVEN, "×".into()),
                0 => (colour, String::new()),
                _ if self.flag() == '!' => (colour, format!("{open}{symbol}!")),
                _ => (colour, format!("{open}{symbol}{close}")),
            };
            let style = self.ground.clone().color256(colour).bold();
            return style.apply_to(format!("{text:^width$}")).to_string();
        }
        let Marks::Digits { across, spaced } = marks else {
            return self.dots();
        };
        let gap = self.ink(CANDIDATE, " ");
        let digits = (line * across..).take(across).map(|digit| {
            let mark: Mask = if digit < self.size { 1 << digit } else { 0 };
            let symbol = self.alphabet.symbol(mark);
            match (self.before & mark != 0, self.mask & mark != 0) {
                (_, true) if self.guessed & mark != 0 => self.ink(GUESSED, symbol),
                (true, true) => self.ink(CANDIDATE, symbol),
                (false, true) => self.ink(RESTORED, symbol),
                (true, false) if has_colour => self.ink(REMOVED, symbol),
                _ => gap.clone(),
            }
        });
        let between = if spaced { gap.as_str() } else { "" };
        let end = self.ink(CANDIDATE, if line == 0 { self.flag() } else { ' ' });
        format!("{between}{}{end}", digits.collect::<Vec<_>>().join(between))
    }

    /// Two braille characters are four rows of four dots.
    fn dots(&self) -> String {
        const DOTS: [[u32; 2]; 4] = [[1, 8], [2, 16], [4, 32], [64, 128]];
        let across = self.size / self.size.isqrt();
        let mut halves = [0x2800; 2];
        for digit in (0..self.size).filter(|digit| self.mask >> digit & 1 == 1) {
            halves[digit % across / 2] |= DOTS[digit / across][digit % across % 2];
        }
        let colour = match self.mask {
            mask if mask & !self.before != 0 => RESTORED,
            mask if mask != self.before => REMOVED,
            _ => CANDIDATE,
        };
        let dots: String = halves.into_iter().filter_map(char::from_u32).collect();
        self.ink(colour, format!("{}{dots}", self.flag()))
    }

    fn ink(&self, colour: u8, text: impl std::fmt::Display) -> String {
        self.ground
            .clone()
            .color256(colour)
            .apply_to(text)
            .to_string()
    }
}

//! Reads puzzles as people save them. `docs/formats.md` states the rules.
//!
//! `text` turns bytes into lines. `documents` takes those of named formats that span lines, and
//! passes the rest to `plain`, which tries the one-line formats of `codes` before it goes by looks.
//! `cells` turns what any of them finds into a puzzle. `sites` reads links. The decoders of variant
//! Sudoku, such as `fpuzzles`, `sudokumaker` and `iss`, each fill in a `draft`. `notes` accounts for
//! whatever else the input holds.

mod cells;
mod codes;
mod documents;
mod draft;
mod editors;
mod fpuzzles;
mod iss;
mod layout;
mod notes;
mod packed;
mod plain;
mod reading;
mod sites;
mod sudokumaker;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;

use blinken_host::printable;
use blinken_host::system::file_of;
use blinken_sudoku::Puzzle;
use documents::Documents;
pub use fpuzzles::Original;
pub use layout::layout;
pub use notes::{Notes, Unread};
pub(crate) use packed::pack;
use reading::{Parsed, Reading, Writer};
use text::Lines;

/// Reading stops after this many lines in a row that end no puzzle.
const MAX_IDLE_LINES: usize = 100_000;

/// Where a puzzle or a fault is. It prints as `file:line`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// A path, `<stdin>` or `<argument>`.
    pub source: Arc<str>,
    /// Counts from 1. `None` stands for the whole source.
    pub line: Option<usize>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.source)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// A puzzle, and the line on which it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub puzzle: Puzzle,
    pub place: Place,
    pub notes: Notes,
}

/// Something that could not be read. It prints as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub place: Place,
    pub cause: String,
    /// If the fault is only that rules were named too late, those rules. Flags may have given them.
    pub late_rules: Vec<Unread>,
}

impl Place {
    pub fn error(&self, cause: impl fmt::Display) -> ReadError {
        ReadError {
            place: self.clone(),
            cause: format!("{cause:#}"),
            late_rules: Vec::new(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.cause)
    }
}

impl std::error::Error for ReadError {}

/// The puzzles of one input, read as they are asked for.
///
/// It yields at least one item. It goes on after a bad puzzle, and ends after an error that spoils
/// the whole input: an unreadable or binary file, an endless line, or no puzzle at all.
pub struct Puzzles {
    source: Arc<str>,
    lines: Option<Lines>,
    documents: Documents,
    size: Option<usize>,
    /// The latest reading waits for the next, since text below it may be about it.
    held: Option<Reading>,
    /// The writer may be waiting for the answer to that reading, so it does not wait.
    is_due: bool,
    idle_lines: usize,
    /// The error to end with. Until something is read, it says that the input has no puzzle.
    last_word: Option<(Option<usize>, String)>,
}

impl Puzzles {
    /// `input` is a file, `-` for standard input, or the puzzle itself.
    ///
    /// With a `size`, a puzzle of another size is an error.
    pub fn open(input: impl AsRef<Path>, size: Option<usize>) -> Self {
        let path = input.as_ref();
        let text = path.to_string_lossy().into_owned();
        let (source, file) = match &*text {
            "-" => ("<stdin>", file_of(io::stdin())),
            name => (name, File::open(path)),
        };
        let error = match file {
            Ok(file) if file.metadata().is_ok_and(|it| it.is_file()) => {
                return Self::new(source, file, size);
            }
            Ok(file) if file.is_terminal() => return Self::of(Writer::Person, source, file, size),
            Ok(file) => return Self::of(Writer::Program, source, file, size),
            Err(error) => error,
        };
        let typed = || Self::new("<argument>", Cursor::new(text.clone()), size);
        let has_cells =
            |item: Result<_, ReadError>| item.err().is_none_or(|e| e.place.line.is_some());
        if !path.exists() && typed().any(has_cells) {
            return typed();
        }
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file, and this is not a puzzle".into(),
            _ => format!("cannot read it: {error}"),
        };
        Self {
            last_word: Some((None, cause)),
            ..Self::new(source, io::empty(), size)
        }
    }

    pub fn new(source: &str, bytes: impl Read + Send + 'static, size: Option<usize>) -> Self {
        Self::of(Writer::Finished, source, bytes, size)
    }

    fn of(
        writer: Writer,
        source: &str,
        bytes: impl Read + Send + 'static,
        size: Option<usize>,
    ) -> Self {
        let no_puzzle = "no puzzle found; expected one on each line, such as 81 digits and dots, \
                         or a grid with one row on each line";
        Self {
            source: printable(source).into(),
            lines: Some(Lines::new(bytes)),
            documents: Documents::new(size, writer),
            size,
            held: None,
            is_due: false,
            idle_lines: 0,
            last_word: Some((None, no_puzzle.into())),
        }
    }

    fn read_line(&mut self) {
        let Some(lines) = &mut self.lines else { return };
        self.idle_lines += 1;
        match lines.next_line() {
            Ok(Some((number, _))) if self.idle_lines > MAX_IDLE_LINES => {
                let cause = format!("no puzzle ends in {MAX_IDLE_LINES} lines; reading stops here");
                self.last_word = Some((Some(number), cause));
            }
            Ok(Some((number, text))) => return self.documents.push(number, &text),
            Ok(None) => self.documents.finish(),
            Err(fatal) => self.last_word = Some(fatal),
        }
        self.lines = None;
    }

    fn found(&self, (line, outcome): Reading) -> Result<Found, ReadError> {
        let place = self.place(Some(line));
        let Parsed { puzzle, notes } = outcome.map_err(|cause| place.error(cause))?;
        match (puzzle.size(), self.size) {
            (size, Some(asked)) if size != asked => Err(place.error(format!(
                "the puzzle is {size}x{size}, but the options ask for {asked}x{asked}"
            ))),
            _ => Ok(Found {
                puzzle,
                place,
                notes,
            }),
        }
    }

    fn place(&self, line: Option<usize>) -> Place {
        let source = self.source.clone();
        Place { source, line }
    }

    /// What is left when the lines have run out.
    fn end(&mut self) -> Option<Result<Found, ReadError>> {
        self.documents.titles.finish(self.held.as_mut());
        if let Some(reading) = self.held.take() {
            return Some(self.found(reading));
        }
        if let Some((line, cause)) = self.last_word.take() {
            return Some(Err(self.place(line).error(cause)));
        }
        let (line, late_rules) = self.documents.titles.late.take()?;
        let cause = format!(
            "not read: {}, which came after the puzzle above was answered without it; \
             put it first, or give its rule with a flag",
            late_rules.last()?.what
        );
        Some(Err(ReadError {
            late_rules,
            ..self.place(Some(line)).error(cause)
        }))
    }
}

impl Iterator for Puzzles {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(reading) = self.held.take_if(|_| self.is_due) {
                return Some(self.found(reading));
            }
            match self.documents.pop(self.held.as_mut()) {
                Some(reading) => {
                    (self.idle_lines, self.last_word) = (0, None);
                    self.is_due = self.documents.is_awaited(&reading);
                    if let Some(reading) = self.held.replace(reading) {
                        return Some(self.found(reading));
                    }
                }
                None if self.lines.is_none() => return self.end(),
                None => self.read_line(),
            }
        }
    }
}

//! The text around plain puzzles: a title that names a variant, or a jigsaw layout.
//!
//! What stands on a puzzle's own line is about that puzzle. Any other line is about all the puzzles
//! below it, up to a title that says `classic`. A layout, a footer, and a title that no puzzle
//! follows, are about the puzzle above as well.

use std::collections::VecDeque;

use super::fields::Field;
use super::{Notes, Unread, words};
use crate::read::cells;
use crate::read::reading::{Reading, is_size, size_with};

struct Title {
    line: usize,
    kind: Kind,
    unread: Vec<Unread>,
}

#[derive(PartialEq)]
enum Kind {
    Text,
    Classic,
    /// Text right below a puzzle, with a blank line after it.
    Footer,
    /// A layout on lines of its own, which looks like a puzzle and is none.
    Layout,
}

#[derive(Default)]
pub struct Titles {
    /// Those that the puzzles have not reached yet.
    ahead: VecDeque<Title>,
    /// The latest lines of one width, with their numbers, which may be a layout's rows.
    rows: VecDeque<(usize, String)>,
    /// The latest line that has a puzzle's cells, or symbols and no word.
    cells: Option<usize>,
    /// A heading such as `Rules`, and its line. The paragraph below it is its text.
    field: Option<(usize, Field)>,
    has_puzzle: bool,
    /// The first text that came after the puzzle which it is about had been given out.
    pub late: Option<(usize, Vec<Unread>)>,
    /// What holds for every puzzle from here on.
    heading: Notes,
    /// The line of the latest part of the heading, until a puzzle has come below it.
    unused: Option<usize>,
    /// What stands on the latest puzzle's line.
    own: (usize, Vec<Unread>),
}

impl Titles {
    pub fn scan(&mut self, line: usize, text: &str) {
        // Most lines are a puzzle and nothing else.
        let is_bare = text.len() > 16 && cells::is_bare(text);
        if is_bare && !words::is_layout(text) {
            (self.cells, self.field) = (Some(line), None);
            return self.rows.clear();
        }
        if text.trim().is_empty() {
            let is_below =
                |it: &&mut Title| self.cells == Some(it.line - 1) && it.kind == Kind::Text;
            if let Some(title) = self.ahead.back_mut().filter(is_below) {
                title.kind = Kind::Footer;
            }
            self.field.take_if(|it| it.0 + 1 < line);
            return;
        }
        let mut unread = in_line(text);
        let is_long = |word: &&str| word.len() >= 16;
        let runs = text.split(|it: char| !it.is_ascii_alphanumeric() && !".-_".contains(it));
        let runs: Vec<_> = runs.filter(is_long).collect();
        if runs.iter().any(|it| size_with(it.len(), 2) > Some(4))
            || words::words(text).next().is_none()
        {
            (self.cells, self.field) = (Some(line), None);
        } else if let Some(field) = heading(text) {
            self.field = Some((line, field));
        } else if let Some((_, field)) = &self.field {
            unread.extend(said_by(field, text));
        }
        let (line, kind) = match (self.layout_ending(line, text), &runs[..]) {
            (Some((first, layout)), _) => {
                unread.extend(words::in_layout(&layout));
                (first, Kind::Layout)
            }
            (_, [run]) if words::is_layout(run) => {
                unread.extend(words::in_layout(run));
                (line, Kind::Layout)
            }
            (_, [_, _, ..]) => {
                unread.extend(runs.iter().filter_map(|run| words::in_grid(run)));
                (line, Kind::Text)
            }
            _ if unread.is_empty() && words::words(text).any(|it| it == "classic") => {
                (line, Kind::Classic)
            }
            _ => (line, Kind::Text),
        };
        if kind != Kind::Text || !unread.is_empty() {
            self.ahead.push_back(Title { line, kind, unread });
        }
    }

    /// The first line and the symbols of a layout whose last row this is.
    fn layout_ending(&mut self, line: usize, text: &str) -> Option<(usize, String)> {
        let symbols = text.chars().filter(char::is_ascii_alphanumeric);
        let row: String = symbols.take(17).collect();
        let size = Some(row.len()).filter(|&it| it > 0)?;
        self.rows.retain(|(_, above)| above.len() == size);
        // A row with an empty cell is a puzzle's, whatever else it holds.
        if !is_size(size) || text.contains('.') {
            self.rows.clear();
            return None;
        }
        self.rows.push_back((line, row));
        self.rows.drain(..self.rows.len().saturating_sub(size));
        let layout: String = self.rows.iter().map(|(_, row)| row.as_str()).collect();
        (self.rows.len() == size && words::is_layout(&layout)).then(|| (self.rows[0].0, layout))
    }

    /// Notes what the text says of a reading, and of the one `above`. `None` if it is a layout.
    pub fn apply(
        &mut self,
        mut reading: Reading,
        mut above: Option<&mut Reading>,
    ) -> Option<Reading> {
        let (line, mut is_layout) = (reading.0, false);
        while let Some(mut title) = self.ahead.pop_front_if(|it| it.line <= line) {
            // What follows a key such as `cages:` is its value, and no puzzle that it could head.
            let follows = above.as_ref().is_some_and(|it| it.0 + 1 == title.line);
            if follows && title.kind == Kind::Text && title.line < line && reading.1.is_err() {
                title.kind = Kind::Footer;
            }
            is_layout |= title.line == line && title.kind == Kind::Layout;
            match title.kind {
                Kind::Text | Kind::Classic | Kind::Footer if title.line == line => {
                    self.own = (line, title.unread)
                }
                _ => self.head(title, above.as_deref_mut()),
            }
        }
        if is_layout {
            return None;
        }
        (self.unused, self.has_puzzle) = (None, true);
        add(&mut reading, &self.heading.unread);
        if self.own.0 == line {
            add(&mut reading, &self.own.1);
        }
        Some(reading)
    }

    /// Notes the text at the input's end on the `last` reading.
    pub fn finish(&mut self, mut last: Option<&mut Reading>) {
        while let Some(title) = self.ahead.pop_front() {
            self.head(title, last.as_deref_mut());
        }
        if let Some(line) = self.unused.take() {
            let (kind, unread) = (Kind::Footer, self.heading.unread.clone());
            self.head(Title { line, kind, unread }, last);
            self.unused = None;
        }
    }

    fn head(&mut self, title: Title, above: Option<&mut Reading>) {
        match (title.kind, above) {
            (Kind::Classic, _) if self.unused.is_none() => self.heading.unread.clear(),
            (Kind::Layout | Kind::Footer, Some(above)) => add(above, &title.unread),
            (Kind::Layout | Kind::Footer, None) if self.has_puzzle && !title.unread.is_empty() => {
                self.late.get_or_insert((title.line, title.unread.clone()));
            }
            _ => {}
        }
        if !title.unread.is_empty() {
            self.unused = Some(title.line);
            self.heading.add(title.unread);
        }
    }
}

/// A line such as `Rules: …` or `diagonal = false` is a field. Any other is a title, which may have
/// fields in it, as a link's query and a tag have.
fn in_line(text: &str) -> Vec<Unread> {
    if let Some((name, value)) = pair(text, &[':', '='])
        && let Some(field) =
            heading(name).or_else(|| (!name.contains([' ', '/'])).then(|| Field::new(name)))
        && field.states_rule()
    {
        return said_by(&field, value);
    }
    // SadMan Sudoku writes `#AJohn Smith` for the author, and `#S` for the source.
    let is_credit = matches!(
        text.as_bytes(),
        [b'#', b'A' | b'S', b'A'..=b'Z', b'a'..=b'z', ..]
    );
    if is_credit && words::is_name(text) {
        return Vec::new();
    }
    let pairs = text
        .split(['?', '&', ' ', '<', '>'])
        .filter_map(|it| pair(it, &['=']));
    let fields = pairs.flat_map(|(name, value)| said_by(&Field::new(name), value));
    words::in_title(text).into_iter().chain(fields).collect()
}

/// A name, and a value that is no puzzle.
fn pair<'a>(text: &'a str, signs: &[char]) -> Option<(&'a str, &'a str)> {
    let (name, value) = text.split_once(signs)?;
    let (name, value) = (bare(name), bare(value));
    (!value.is_empty() && !value.contains("..") && !value.contains("000")).then_some((name, value))
}

fn bare(text: &str) -> &str {
    text.trim_matches([' ', '\t', '#', '*', '"', '\'', ',', ':'])
}

/// The field that a text such as `Rules` or `Extra rule:` starts.
fn heading(text: &str) -> Option<Field> {
    let words = Vec::from_iter(words::words(text).take(3));
    let is_heading = matches!(&words[..], [last] | [_, last] if words::is_word(last, "rule"));
    let is_statement = words.len() > 1 && words::is_classic(text);
    (is_heading && !is_statement).then(|| Field::new(bare(text)))
}

fn said_by(field: &Field, value: &str) -> Vec<Unread> {
    let mut notes = Notes::default();
    field.note_text(value, &mut notes);
    notes.unread
}

/// A puzzle that states its own rules is not judged by the text around it.
fn add((_, outcome): &mut Reading, unread: &[Unread]) {
    if let Ok(parsed) = outcome
        && parsed.puzzle.setting.is_none()
    {
        parsed.notes.add(unread.iter().cloned());
    }
}

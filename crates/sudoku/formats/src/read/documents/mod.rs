//! Named formats that span lines. What none of them claims is read as plain text.

mod gnome;
mod iss_text;
mod json;
mod ksudoku;
mod lists;
mod sadman;
mod table;
mod value;
mod xml;

use std::collections::VecDeque;

use lists::Lists;
use sadman::Sections;
use serde::de::IgnoredAny;
use table::Table;

use super::editors::{self, Editor};
use super::notes::titles::Titles;
use super::plain::Plain;
use super::reading::{Numbered, Reading, Writer};
use super::{cells, sites};

/// A JSON or XML document of several lines is held up to this size. A larger one is read by its parts.
const MAX_DOCUMENT_BYTES: usize = 1 << 20;
/// How often a line is tried as part of a document, each time of one nested more deeply.
const MAX_TRIES: u8 = 4;

enum Syntax {
    /// With the number of objects that are open.
    Json(isize),
    Xml,
    /// The rest of a puzzle's JSON that is too large, with the same number.
    Refused(isize),
}

struct Document {
    syntax: Syntax,
    first_line: usize,
    text: String,
    tries: u8,
}

pub struct Documents {
    hint: Option<usize>,
    sections: Sections,
    /// Lines to read again, since they made no document, and how often they have been tried.
    again: VecDeque<(Numbered, u8)>,
    document: Option<Document>,
    iss: iss_text::Text,
    table: Table,
    lists: Lists,
    plain: Plain,
    writer: Writer,
    /// The latest line, or the first of the document that it ends.
    latest: usize,
    pub titles: Titles,
}

impl Documents {
    pub fn new(hint: Option<usize>, writer: Writer) -> Self {
        Self {
            hint,
            sections: Sections::default(),
            again: VecDeque::new(),
            document: None,
            iss: iss_text::Text::default(),
            table: Table::new(hint),
            lists: Lists::default(),
            plain: Plain::new(hint),
            writer,
            latest: 0,
            titles: Titles::default(),
        }
    }

    /// The next reading. Text before it may add to the notes of the one `above`.
    pub fn pop(&mut self, mut above: Option<&mut Reading>) -> Option<Reading> {
        std::iter::from_fn(|| self.plain.pop())
            .find_map(|it| self.titles.apply(it, above.as_deref_mut()))
    }

    /// Whether the writer may wait for the answer to a reading before it writes another line.
    pub fn is_awaited(&self, (line, _): &Reading) -> bool {
        match self.writer {
            Writer::Finished => false,
            Writer::Program => *line >= self.latest,
            Writer::Person => true,
        }
    }

    pub fn push(&mut self, number: usize, text: &str) {
        self.latest = number;
        if !self.sections.skips(text) {
            self.take(number, text, 0);
            self.retry();
        }
        if self.writer != Writer::Finished {
            self.plain.release_whole(self.writer);
        }
    }

    pub fn finish(&mut self) {
        while let Some(document) = self.document.take() {
            self.end(document);
            self.retry();
        }
        if let Some((number, text)) = self.table.take_open() {
            self.table_row(number, &text);
        }
        if let Some((number, text)) = self.table.take_held() {
            self.pass_on(number, &text);
        }
        self.iss.finish(&mut self.plain);
        self.lists.finish(&mut self.plain);
        self.plain.finish();
    }

    fn retry(&mut self) {
        while let Some(((number, text), tries)) = self.again.pop_front() {
            self.take(number, &text, tries);
        }
    }

    /// No format is waiting for its next line.
    fn is_idle(&self) -> bool {
        self.document.is_none()
            && self.iss.is_idle()
            && self.table.is_idle()
            && self.lists.is_idle()
    }

    fn take(&mut self, number: usize, text: &str, tries: u8) {
        self.iss.end_before(text, &mut self.plain);
        // No format starts so, and asking each would take far longer than a board takes to answer.
        if self.is_idle()
            && let Some(puzzle) = cells::bare_9x9(text)
        {
            self.titles.scan(number, text);
            return self.plain.insert((number, Ok(puzzle.into())));
        }
        let opened = || {
            let syntax = json::opens(text).then_some(Syntax::Json(0));
            let syntax = syntax.or_else(|| xml::opens(text).then_some(Syntax::Xml))?;
            (tries < MAX_TRIES).then_some(Document {
                syntax,
                first_line: number,
                text: String::new(),
                tries,
            })
        };
        let Some(mut document) = self.document.take().or_else(opened) else {
            return self.outside_documents(number, text);
        };
        let is_first = document.text.is_empty();
        document.text.extend([text, "\n"]);
        let is_over = match &mut document.syntax {
            Syntax::Json(depth) => {
                *depth += json::depth(text);
                *depth <= 0 || is_first && !text.trim_end().ends_with(['{', '[', ','])
            }
            Syntax::Xml => xml::closes(text),
            Syntax::Refused(depth) => {
                *depth += json::depth(text);
                document.text.clear();
                *depth <= 0
            }
        };
        if is_over || document.text.len() > MAX_DOCUMENT_BYTES {
            self.end(document);
        } else {
            self.document = Some(document);
        }
    }

    fn end(
        &mut self,
        Document {
            syntax,
            first_line,
            text,
            tries,
        }: Document,
    ) {
        let readings = match syntax {
            Syntax::Refused(_) => return,
            Syntax::Json(_) => json::read(&text, first_line, self.hint),
            Syntax::Xml => {
                for (number, line) in (first_line..).zip(text.lines()) {
                    self.titles.scan(number, line);
                }
                Some(xml::read(&text, first_line, self.hint))
            }
        };
        if let Some(readings) = readings {
            self.latest = first_line;
            return readings.into_iter().for_each(|it| self.plain.insert(it));
        }
        let lines: Vec<_> = (first_line..).zip(text.lines()).collect();
        // The parts of one variant puzzle are no puzzles.
        let (editor, puzzles) = Editor::starts(&text);
        let goes_on = lines
            .get(1)
            .is_some_and(|it| it.1.trim_start().starts_with('"'));
        if (Editor::starts(lines[0].1).1 == 0 || goes_on)
            && (puzzles == 1 || puzzles > 1 && text.len() <= MAX_DOCUMENT_BYTES)
        {
            let fault = serde_json::from_str::<IgnoredAny>(&text).err();
            let below = fault
                .filter(|it| it.is_syntax())
                .map_or(0, |it| it.line() - 1);
            let cause = match text.len() > MAX_DOCUMENT_BYTES {
                true => editors::TOO_LARGE,
                false => editors::MALFORMED,
            };
            self.plain
                .insert((first_line + below, Err(editor.fault(cause))));
            if puzzles == 1 {
                if let (Syntax::Json(depth @ 1..), true) = (syntax, text.len() > MAX_DOCUMENT_BYTES)
                {
                    let (syntax, text) = (Syntax::Refused(depth), String::new());
                    self.document = Some(Document {
                        syntax,
                        first_line,
                        text,
                        tries,
                    });
                }
                return;
            }
        }
        // A record that is cut short has no rows below it that could be read without it.
        let is_alone = lines.get(1).is_none_or(|(_, next)| json::opens(next))
            && text.len() <= MAX_DOCUMENT_BYTES;
        let is_cut = is_alone && !json::is_valid(&text) && lines[0].1.contains('"');
        for &(number, text) in lines[1..].iter().rev() {
            self.again.push_front(((number, text.into()), tries + 1));
        }
        match is_cut && value::all(lines[0].1, first_line, self.hint).is_empty() {
            true => self
                .plain
                .insert((first_line, Err("this JSON is not well formed".into()))),
            false => self.outside_documents(first_line, lines[0].1),
        }
    }

    fn outside_documents(&mut self, number: usize, text: &str) {
        for (number, text) in self.table.join(number, text) {
            self.table_row(number, &text);
        }
    }

    fn table_row(&mut self, number: usize, text: &str) {
        // A table's column of givens lacks the rules that the link beside it has.
        let (held, line) = match sites::has_puzzle(text) {
            true => (self.table.take_held(), table::Line::Other),
            false => self.table.push(number, text),
        };
        if let Some((number, text)) = held {
            self.pass_on(number, &text);
        }
        match line {
            table::Line::Rows(readings) => {
                readings.into_iter().for_each(|it| self.plain.insert(it))
            }
            table::Line::Header => self.plain.heading(),
            table::Line::Other => {
                // Lines that were joined, but make no row, are read one by one.
                for (number, text) in (number..).zip(text.split('\n')) {
                    if self.iss.reads(number, text, &mut self.plain) {
                        continue;
                    }
                    self.titles.scan(number, text);
                    self.pass_on(number, text);
                }
            }
        }
    }

    fn pass_on(&mut self, number: usize, text: &str) {
        self.lists.push(number, text, &mut self.plain);
    }
}

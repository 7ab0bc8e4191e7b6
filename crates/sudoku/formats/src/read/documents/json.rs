//! JSON objects, alone, in lists or one on each line. Their keys say which value is the puzzle.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::lists::Lists;
use super::{gnome, table, value};
use crate::read::cells::Cell;
use crate::read::editors::Editor;
use crate::read::notes::Notes;
use crate::read::notes::fields::Field;
use crate::read::plain::Plain;
use crate::read::reading::{Reading, is, is_full, size_with};
use crate::read::{fpuzzles, sites};

const MAX_DEPTH: usize = 16;

/// The line from the object that it opens, perhaps as a member or as the first of a list.
fn objects(line: &str) -> &str {
    let text = line.trim_start();
    let member = text.strip_prefix('"').and_then(|it| it.split_once("\":"));
    member
        .map_or(text, |(_, value)| value)
        .trim_start_matches(['[', ' ', ','])
}

pub fn opens(line: &str) -> bool {
    let inside = objects(line).strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|it| it.is_empty() || it.starts_with('"') && it.contains(':'))
        || lists_puzzles(line.trim_start())
}

/// Whether the text is a list of strings that are puzzles, and not the rows of one.
fn lists_puzzles(text: &str) -> bool {
    let strings = || text.split('"').skip(1).step_by(2);
    let is_puzzle = |string: &&str| size_with(string.len(), 2).is_some() && !string.contains(' ');
    text.starts_with('[')
        && text.matches('[').count() == 1
        && strings().filter(is_puzzle).count() > 1
        && strings().all(|it| it.len() != 16 || it.chars().all(|it| Cell::of(it).suits(4)))
}

/// How many more objects a line opens than it closes.
pub fn depth(line: &str) -> isize {
    let line = line.replace("\\\\", "").replace("\\\"", "");
    let outside_strings = line.split('"').step_by(2).flat_map(str::bytes);
    outside_strings
        .map(|it| isize::from(it == b'{') - isize::from(it == b'}'))
        .sum()
}

pub fn is_valid(text: &str) -> bool {
    values(objects(text)).is_some()
}

/// `None` if the text is not JSON, or holds no puzzle.
pub fn read(text: &str, first_line: usize, hint: Option<usize>) -> Option<Vec<Reading>> {
    let Some(values) = values(objects(text)) else {
        return gnome::is_save(text).then(|| vec![(first_line, gnome::read(text))]);
    };
    let breaks = text
        .match_indices('\n')
        .map(|(at, _)| text.as_ptr().addr() + at);
    let document = Document {
        breaks: breaks.collect(),
        first_line,
        hint,
    };
    let readings = document.each(&values, 0);
    (!readings.is_empty()).then_some(readings)
}

/// The text of each value up to a closing bracket. An object's keys and values take turns.
///
/// Unlike `serde_json::Value`, this keeps their order, their place and every digit of a number.
fn values(mut text: &str) -> Option<Vec<&str>> {
    let mut values = Vec::new();
    loop {
        text = text.trim_start_matches(|it: char| it.is_whitespace() || it == ',' || it == ':');
        if text.is_empty() || text.starts_with([']', '}']) {
            return text
                .trim_matches([']', '}', ',', ' ', '\n'])
                .is_empty()
                .then_some(values);
        }
        let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        stream.next()?.ok()?;
        let (value, rest) = text.split_at(stream.byte_offset());
        values.push(value);
        text = rest;
    }
}

/// A key, and the text of its value.
type Member<'a> = (&'a str, &'a str);

struct Document {
    /// The address of each line end, by which a slice of the text finds its line.
    breaks: Vec<usize>,
    first_line: usize,
    hint: Option<usize>,
}

impl Document {
    fn line(&self, value: &str) -> usize {
        self.first_line
            + self
                .breaks
                .partition_point(|&at| at < value.as_ptr().addr())
    }

    fn value(&self, value: &str, depth: usize) -> Vec<Reading> {
        let line = self.line(value);
        let inside = || values(&value[1..]).unwrap_or_default();
        match value.as_bytes()[0] {
            _ if depth > MAX_DEPTH => vec![(line, Err("the JSON is nested too deeply".into()))],
            b'{' => self.object(value, &inside(), depth + 1),
            b'[' if value.contains(['{', '\\']) || lists_puzzles(value) => {
                self.each(&inside(), depth + 1)
            }
            b'"' => {
                let text: String = serde_json::from_str(value).unwrap_or_default();
                value::all(&text, line, self.hint)
            }
            _ => {
                let (mut lists, mut plain) = (Lists::default(), Plain::new(self.hint));
                (line..)
                    .zip(value.lines())
                    .for_each(|(number, text)| lists.push(number, text, &mut plain));
                plain.finish();
                std::iter::from_fn(|| plain.pop()).collect()
            }
        }
    }

    /// If one item of a list holds a puzzle, all must.
    fn each(&self, items: &[&str], depth: usize) -> Vec<Reading> {
        let mut each: Vec<_> = items.iter().map(|item| self.value(item, depth)).collect();
        if each.iter().any(|readings| !readings.is_empty()) {
            for (readings, item) in each.iter_mut().zip(items).filter(|it| it.0.is_empty()) {
                readings.push((
                    self.line(item),
                    Err("this item holds no puzzle, unlike the others".into()),
                ));
            }
        }
        each.concat()
    }

    fn object(&self, text: &str, inside: &[&str], depth: usize) -> Vec<Reading> {
        let members: Vec<_> = inside
            .chunks_exact(2)
            .map(|it| (it[0].trim_matches('"'), it[1]))
            .collect();
        if members.iter().any(|it| it.0 == "cells") && gnome::is_save(text) {
            return vec![(self.line(text), gnome::read(text))];
        }
        let read_as = |editor: Editor| vec![(self.line(text), editor.read(text))];
        if let Some(editor) = Editor::of_members(&members) {
            return read_as(editor);
        }
        let (mut readings, others) = self.puzzles_among(&members, depth);
        if readings.is_empty() && depth == 1 && members.iter().any(|it| fpuzzles::is_rule(it.0)) {
            return read_as(Editor::FPuzzles);
        }
        if readings.is_empty() {
            return readings;
        }
        // Beside a link, blinken's own records describe its rules and list further puzzles.
        let description = match &readings[..] {
            [(_, Ok(parsed))] => parsed.puzzle.own_geometry().map(ToString::to_string),
            _ => None,
        };
        let mut notes = Notes::default();
        for (key, value) in others.into_iter().filter(|it| !sites::has_puzzle(it.1)) {
            let value = serde_json::from_str(value).unwrap_or(Value::Bool(true));
            if description.is_none() || value.as_str() != description.as_deref() {
                Field::new(key).note(&value, &mut notes);
            }
        }
        for parsed in readings.iter_mut().filter_map(|it| it.1.as_mut().ok()) {
            parsed.notes.add(notes.unread.iter().cloned());
            parsed.notes.has_prose |= notes.has_prose;
        }
        readings
    }

    /// The puzzles of an object, and the members that gave none.
    fn puzzles_among<'a>(
        &self,
        members: &[Member<'a>],
        depth: usize,
    ) -> (Vec<Reading>, Vec<Member<'a>>) {
        let read = |wanted: &dyn Fn(Member) -> bool| {
            let (mut readings, mut others) = (Vec::new(), Vec::new());
            for &member in members {
                let before = readings.len();
                if wanted(member) {
                    readings.extend(self.value(member.1, depth));
                }
                others.extend((readings.len() == before).then_some(member));
            }
            (readings, others)
        };
        // Givens that stand beside a link lack its rules.
        let is_link = |(_, value): Member| value.starts_with('"') && sites::has_puzzle(value);
        let has_own = members.iter().any(|&it| it.0 == "link" && is_link(it));
        let linked = read(&|it| is_link(it) && (it.0 == "link" || !has_own));
        if !linked.0.is_empty() {
            return linked;
        }
        let best = members.iter().filter_map(|(key, _)| table::rank(key)).min();
        let is_named = |key: &str| best.is_some() && table::rank(key) == best;
        let is_open = |(_, outcome): &Reading| !is(outcome, is_full);
        let (mut readings, mut others) = read(&|(key, _)| is_named(key));
        if !readings.iter().any(is_open) {
            (readings, others) = read(&|(key, value)| {
                !table::names_solution(key) && !Field::new(key).holds_rule(value)
            });
            if readings.iter().any(is_open)
                && members.iter().all(|it| !it.1.contains('{'))
                && readings.len() == 2
            {
                readings.retain(is_open);
            }
        }
        match members
            .iter()
            .find(|(key, value)| is_named(key) && !value.contains('{'))
        {
            Some((key, value)) if readings.is_empty() => {
                let fault = Err(format!("{key:?} holds no puzzle"));
                (vec![(self.line(value), fault)], others)
            }
            None if readings.is_empty()
                && depth == 1
                && !members.iter().any(|it| fpuzzles::is_rule(it.0)) =>
            {
                read(&|(key, _)| table::names_solution(key))
            }
            _ => (readings, others),
        }
    }
}

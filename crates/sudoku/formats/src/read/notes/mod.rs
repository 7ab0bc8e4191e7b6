//! What an input holds beside the puzzle that was read from it.
//!
//! No reader passes over something that could be a rule: it lists it here, and the commands decide
//! what may be answered. `words` knows the names of variants, `fields` judges a record's keys and a
//! table's columns, and `titles` the lines around a puzzle.

pub(super) mod fields;
pub(super) mod titles;
pub(super) mod words;

use std::sync::Arc;

use blinken_sudoku::{Geometry, Mask};

use super::fpuzzles::Original;

/// How prose is named in a list of what was not read.
const PROSE: &str = "the rules in prose";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub unread: Vec<Unread>,
    /// The setter's own answer. It checks a search, and never feeds one.
    pub solution: Option<Vec<Mask>>,
    /// Rules are stated in sentences, which mostly repeat those that were read.
    pub has_prose: bool,
    /// The digits may count from 0 as well as from 1, and were read as from 1.
    pub symbols_in_doubt: bool,
    /// The f-puzzles JSON that states the puzzle's rules, so that writing it loses nothing.
    pub original: Option<Arc<Original>>,
}

impl Notes {
    pub(super) fn add(&mut self, unread: impl IntoIterator<Item = Unread>) {
        for item in unread {
            if !self.unread.contains(&item) {
                self.unread.push(item);
            }
        }
    }

    /// Whether there is anything here that could change an answer, or check one.
    pub fn has_doubts(&self) -> bool {
        !self.unread.is_empty() || self.has_prose || self.solution.is_some()
    }

    /// All that was not read, in words. Prose counts unless a stored solution checks the reading.
    pub fn not_read(&self) -> Vec<String> {
        let prose = (self.has_prose && self.solution.is_none()).then(|| PROSE.to_owned());
        let unread = self.unread.iter().map(|it| it.what.clone());
        let mut all: Vec<_> = unread.chain(prose).collect();
        all.dedup();
        all
    }
}

/// Something that could be a rule, and was not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// For example `2 lines` or `the key "cages"`.
    pub what: String,
    /// If it only names a rule, what the description of a [`Geometry`] calls that rule.
    rule: Option<&'static str>,
}

impl Unread {
    pub(super) fn new(what: impl Into<String>) -> Self {
        let what = what.into();
        Self { what, rule: None }
    }

    /// For example `2 lines`, and nothing for none.
    pub(super) fn counted(count: usize, noun: &str) -> Option<Self> {
        let ending = if count == 1 { "" } else { "s" };
        (count > 0).then(|| Self::new(format!("{count} {noun}{ending}")))
    }

    fn naming(rule: &'static str, what: impl Into<String>) -> Self {
        let (what, rule) = (what.into(), Some(rule));
        Self { what, rule }
    }

    /// Whether it names a rule that the geometry has, as `Sudoku X` does under `--rules x`.
    pub fn is_explained_by(&self, geometry: &Geometry) -> bool {
        self.rule
            .is_some_and(|rule| geometry.to_string().contains(rule))
    }

    /// Other rules only take solutions away. Regions replace the boxes, and so bring new ones.
    pub fn replaces_boxes(&self) -> bool {
        self.rule == Some(words::JIGSAW)
    }
}

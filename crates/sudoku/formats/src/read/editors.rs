//! The JSON of the two setters' editors, f-puzzles and SudokuMaker. They share their way of packing
//! it into a link, so only its keys tell them apart.

use super::reading::Outcome;
use super::{fpuzzles, packed, sudokumaker};

pub const MALFORMED: &str = "the JSON is cut short or not well formed";
pub const TOO_LARGE: &str = "the JSON is larger than 1 MiB";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editor {
    FPuzzles,
    SudokuMaker,
}

impl Editor {
    /// Whose puzzles the text starts, and how many. It need not be JSON.
    pub fn starts(text: &str) -> (Self, usize) {
        let count = |key: &str, start: &str| {
            let has_start = |rest: &&str| {
                let symbols = rest.chars().filter(|it| !it.is_whitespace());
                symbols.take(start.len()).eq(start.chars())
            };
            text.split(key).skip(1).filter(has_start).count()
        };
        match count("\"grid\"", ":[[{") {
            0 if text.contains("\"formatVersion\"") => (
                Self::SudokuMaker,
                count("\"puzzle\"", ":{") + count("\"sudoku\"", ":{"),
            ),
            grids => (Self::FPuzzles, grids),
        }
    }

    /// Whose puzzle an object is, by its keys and the text of their values.
    pub fn of_members(members: &[(&str, &str)]) -> Option<Self> {
        let maker = sudokumaker::owns(members).then_some(Self::SudokuMaker);
        maker.or_else(|| fpuzzles::owns(members).then_some(Self::FPuzzles))
    }

    pub fn read(self, json: &str) -> Outcome {
        let parsed = match self {
            Self::FPuzzles => fpuzzles::read(json),
            Self::SudokuMaker => sudokumaker::read(json),
        };
        parsed.map_err(|cause| self.fault(&format!("{cause:#}")))
    }

    pub fn fault(self, cause: &str) -> String {
        match self {
            Self::FPuzzles => format!("f-puzzles: {cause}"),
            Self::SudokuMaker => format!("SudokuMaker: {cause}"),
        }
    }
}

/// The puzzles of a line's links, or of the JSON that stands in it among other text.
pub fn in_line(line: &str) -> Vec<Outcome> {
    let links = packed::unpacked(line).map(|(site, json)| match json {
        Ok(json) => match Editor::starts(&json) {
            (_, 0) => site.read(&json),
            (editor, _) => editor.read(&json),
        },
        Err(cause) => Err(site.fault(cause)),
    });
    links.chain(embedded(line)).collect()
}

fn embedded(line: &str) -> Option<Outcome> {
    let text = &line[line.find('{')?..];
    // A CSV field doubles its quotes.
    let text = match text.contains("\"\"grid\"\"") || text.contains("\"\"formatVersion\"\"") {
        true => &text.replace("\"\"", "\""),
        false => text,
    };
    let end = text.rfind('}').map_or(text.len(), |last| last + 1);
    let (editor, count) = Editor::starts(text);
    (count > 0).then(|| editor.read(&text[..end]))
}

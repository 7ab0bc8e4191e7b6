//! What one line is, as far as it tells without its neighbours.

use super::cells::{Cell, is_blank, size_with};

/// A line with this many cells is meant as a whole puzzle, and one with fewer as a row.
pub const MANY_CELLS: usize = 25;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Blank,
    /// A comment, or a part of a frame.
    Ornament,
    /// A title, a header or any other prose.
    Text,
    /// Rows or whole puzzles. Only lists and long words put several on a line.
    Cells(Vec<Vec<Cell>>),
    /// The fields of a table's row, where a field may be empty.
    Fields(Vec<Cell>),
    /// A long number that a spreadsheet has rounded, such as `4.30021E+78`.
    Rounded(String),
}

pub fn classify(line: &str) -> Line {
    let start = line.trim_start_matches(is_padding);
    if start.starts_with(['#', '%']) || start.starts_with("//") || is_frame(line) {
        return Line::Ornament;
    }
    if start.is_empty() && line.matches('\t').count() < 3 {
        return Line::Blank;
    }
    if let Some(line) = long_words(line) {
        return line;
    }
    let lists = innermost_lists(line);
    if !lists.is_empty() {
        return Line::Cells(lists);
    }
    // Without the space, a spreadsheet's `#REF!` would cut its row short unnoticed.
    let line = without_label(line.split(" #").next().unwrap_or(line));
    let line = line.split("//").next().unwrap_or(line);
    if let Some(fields) = spaced_between_bars(line).or_else(|| fields(line)) {
        return Line::Fields(fields);
    }
    loose_cells(line).map_or(Line::Text, |cells| Line::Cells(vec![cells]))
}

/// Space, quotes and brackets, with the byte-order mark that joining two files leaves behind.
pub fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || "\"'`“”‘’[](){}\u{feff}\u{200b}\u{1a}".contains(symbol)
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '\u{2500}'..='\u{257f}')
}

fn is_separator(symbol: char) -> bool {
    is_padding(symbol) || is_bar(symbol) || ",;/\\&".contains(symbol)
}

fn is_digit_or_blank(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// A line of strokes. One that could be a row of blanks is left for its neighbours to decide.
fn is_frame(line: &str) -> bool {
    if line.contains(char::is_alphanumeric) {
        return false;
    }
    let strokes: Vec<_> = line.chars().filter(|&it| !is_separator(it)).collect();
    let Some(&first) = strokes.first() else {
        return line.contains(['─', '━', '═']);
    };
    let could_be_cells = matches!(first, '.' | '·') || size_with(strokes.len(), 1).is_some();
    !(could_be_cells && is_blank(first) && strokes.iter().all(|&stroke| stroke == first))
}

/// Puzzles written as one word each, among names, ratings, markup and their own solutions.
fn long_words(line: &str) -> Option<Line> {
    let mut words: Vec<Vec<Cell>> = Vec::new();
    for word in
        line.split(|it| !is_digit_or_blank(it) && (is_separator(it) || ":=<>#".contains(it)))
    {
        if is_rounded(word) {
            return Some(Line::Rounded(word.into()));
        }
        if word.len() >= MANY_CELLS && is_puzzle_word(word) {
            words.push(word.chars().map(Cell::of).collect());
        }
    }
    let longest = words.iter().map(Vec::len).max()?;
    let is_whole = |length| size_with(length, 2).or(size_with(length, 3)).is_some();
    if !is_whole(longest)
        && size_with(words.iter().map(Vec::len).sum(), 2).is_some()
        && words.len() > 2
    {
        return Some(Line::Cells(vec![words.concat()]));
    }
    let is_open = |word: &Vec<Cell>| word.iter().any(|cell| cell.is_blank());
    words.retain(|word| 2 * word.len() > longest || word.len() == 81);
    if words.iter().any(is_open) {
        words.retain(is_open);
    }
    Some(Line::Cells(words))
}

fn is_rounded(word: &str) -> bool {
    let exponent = word.split_once("E+").or_else(|| word.split_once("e+"));
    exponent.is_some_and(|(_, exponent)| exponent.parse().is_ok_and(|digits: usize| digits >= 20))
        && word.parse::<f64>().is_ok()
}

/// Nearly all cells, which hashes, addresses and rules of dots or dashes in a title are not.
fn is_puzzle_word(word: &str) -> bool {
    let length = word.chars().count();
    let is_cell = |&it: &char| is_digit_or_blank(it) || length > 200 && Cell::of(it).suits(16);
    let is_rule = word.chars().all(|it| "-_*+".contains(it));
    length >= MANY_CELLS && !is_rule && word.chars().filter(is_cell).count() * 10 >= length * 9
}

/// The rows of a JSON, Python or C array.
fn innermost_lists(line: &str) -> Vec<Vec<Cell>> {
    let lists = line.split(['[', '{', '(']).skip(1).filter_map(|rest| {
        let (list, _) = rest.split_once([']', '}', ')'])?;
        let list = list.trim_end().trim_end_matches(',');
        let cells = fields(list).or_else(|| loose_cells(list))?;
        let written = |cell| {
            if cell == Cell::Empty {
                Cell::of('.')
            } else {
                cell
            }
        };
        (cells.len() >= 4).then(|| cells.into_iter().map(written).collect())
    });
    lists.collect()
}

/// The line after `Row 1:`, `r1`, `grid =` or the like.
fn without_label(line: &str) -> &str {
    if let Some((label, rest)) = line.split_once([':', '='])
        && label.contains(char::is_alphabetic)
        && !label.trim_start().starts_with(is_digit_or_blank)
    {
        return rest;
    }
    let start = line.trim_start_matches(is_padding);
    let numbered = ["Row", "row", "ROW", "R", "r"].iter().find_map(|word| {
        let number = start.strip_prefix(word)?.trim_start();
        let rest = number.trim_start_matches(|it: char| it.is_ascii_digit());
        (rest.len() < number.len()).then_some(rest)
    });
    numbered.map_or(line, |rest| {
        let rest = rest.trim_start_matches('"');
        rest.strip_prefix([',', ';', '\t']).unwrap_or(rest)
    })
}

/// `| 5 3   |   7   |`, where a space stands for an empty cell.
fn spaced_between_bars(line: &str) -> Option<Vec<Cell>> {
    let inside = line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
    let boxes: Vec<Vec<char>> = inside
        .split(is_bar)
        .map(|it| it.chars().collect())
        .collect();
    let mut cells = Vec::new();
    for part in &boxes {
        let spaced = part.iter().step_by(2).all(|&it| it == ' ');
        if !spaced || part.len() != boxes[0].len() || part.len() % 2 == 0 {
            return None;
        }
        let cell = |&it: &char| if it == ' ' { Cell::Empty } else { Cell::of(it) };
        cells.extend(part.iter().skip(1).step_by(2).map(cell));
    }
    let has_written_blanks = cells.iter().any(|&it| it != Cell::Empty && it.is_blank());
    (size_with(cells.len(), 1).is_some() && !has_written_blanks).then_some(cells)
}

/// A row of a table that has one cell in each field, perhaps with notes after them.
fn fields(line: &str) -> Option<Vec<Cell>> {
    let delimiters = ['|', ',', ';', '\t'].into_iter();
    let delimiter = delimiters.max_by_key(|&it| line.matches(it).count())?;
    let line = match line.trim().strip_prefix('|') {
        Some(inside) if delimiter == '|' => inside.strip_suffix('|').unwrap_or(inside),
        _ => line,
    };
    let mut fields: Vec<_> = line
        .split(delimiter)
        .map(|it| it.trim_matches(is_padding))
        .collect();
    if let Some(note) = fields
        .iter()
        .position(|it| is_word(it))
        .filter(|&at| at >= 4)
    {
        let has_cell = |it: &&str| !it.is_empty() && !is_word(it);
        if fields[note..].iter().any(has_cell) {
            return None;
        }
        fields.truncate(note);
    }
    let cells: Vec<_> = fields
        .iter()
        .map(|it| Cell::of_field(it))
        .collect::<Option<_>>()?;
    let written = cells.iter().filter(|&&cell| cell != Cell::Empty).count();
    let has_marks = cells.iter().any(|cell| matches!(cell, Cell::Number(17..)));
    let is_boxed = delimiter == '|' && cells.len() < 4;
    let is_table = cells.len() > 1 && !is_boxed && (!has_marks || written >= 4);
    (is_table && !is_joined_rows(&fields)).then_some(cells)
}

fn is_word(text: &str) -> bool {
    let is_prose = |it: char| it.is_alphabetic() && !is_blank(it);
    let is_16x16 =
        text.chars().all(|it| Cell::of(it).suits(16)) && !text.contains(char::is_lowercase);
    text.chars().take(2).filter(|&it| is_prose(it)).count() == 2
        && !is_16x16
        && Cell::of_field(text).is_none()
}

/// A full grid's rows on one line, which look like one row of pencil marks but are not sorted.
fn is_joined_rows(words: &[&str]) -> bool {
    size_with(words.len(), 1).is_some()
        && words.iter().all(|word| word.len() == words.len())
        && !words.iter().all(|word| word.bytes().is_sorted())
}

/// Cells with any spacing and bars between them, up to a remark.
fn loose_cells(line: &str) -> Option<Vec<Cell>> {
    let mut words: Vec<_> = line
        .split(is_separator)
        .filter(|it| !it.is_empty())
        .collect();
    let is_4x4 = |word: &str| word.len() == 16 && word.chars().all(|it| Cell::of(it).suits(4));
    if let Some(puzzle) = words
        .iter()
        .find(|word| is_4x4(word))
        .filter(|_| words.len() < 16)
    {
        return Some(puzzle.chars().map(Cell::of).collect());
    }
    let symbols = |words: &[&str]| -> Vec<_> { words.concat().chars().map(Cell::of).collect() };
    let all = symbols(&words);
    let is_even = words.iter().all(|word| word.len() == words[0].len());
    let is_16x16 = (15..=17).contains(&all.len()) || all.len() == 256;
    let is_open_4x4_row = words == ["1234"; 4];
    if is_even
        && is_16x16
        && !is_open_4x4_row
        && all.iter().filter(|cell| !cell.suits(16)).count() <= 1
    {
        return Some(all);
    }
    words.truncate(words.iter().take_while(|word| !is_word(word)).count());
    let cells: Option<Vec<_>> = words.iter().map(|word| Cell::of_field(word)).collect();
    let is_counted = |size: usize| [size, size + 1, size * size].contains(&words.len());
    if let Some(cells) = cells.filter(|_| !is_joined_rows(&words)) {
        let suit = |size| cells.iter().all(|cell| cell.suits(size));
        if [4, 6, 9, 16]
            .into_iter()
            .any(|size| is_counted(size) && suit(size))
        {
            return Some(cells);
        }
    }
    let cells = symbols(&words);
    let plain = cells.iter().filter(|cell| cell.suits(9)).count();
    (!cells.is_empty() && 3 * plain >= 2 * cells.len()).then_some(cells)
}

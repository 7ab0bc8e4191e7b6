//! Cells as they are written, and the puzzle that a grid of them means.

use std::fmt;

use blinken_sudoku::{Alphabet, Mask, Puzzle};

use super::reading::{Outcome, Parsed, known_size, size_with};
use super::text::all_bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A table's field with nothing in it.
    Empty,
    /// In upper case.
    Symbol(char),
    /// Several digits: pencil marks up to 9x9, and one value in a larger grid.
    Number(u32),
    /// A field that holds anything else.
    Other,
}

impl Cell {
    pub fn of(symbol: char) -> Self {
        Self::Symbol(symbol.to_ascii_uppercase())
    }

    pub fn of_number(number: u32) -> Self {
        match char::from_digit(number, 10) {
            Some(digit) => Self::Symbol(digit),
            None if number < 100 || marks(number, 9).is_some() => Self::Number(number),
            None => Self::Other,
        }
    }

    /// A field of a table or a list.
    pub fn of_field(field: &str) -> Self {
        let mut symbols = field.chars();
        let nothing = ["null", "none", "nil", "nan", "na", "n/a", "-1", "-1.0"];
        match (symbols.next(), symbols.next()) {
            (None, _) => Self::Empty,
            (Some(symbol), None) => Self::of(symbol),
            _ if nothing.iter().any(|it| field.eq_ignore_ascii_case(it)) => Self::Symbol('.'),
            (Some('0'), Some('0'..='9')) => Self::Other,
            // Numeric libraries write 5 as `5.`, `5.0` or `5E+00`.
            (Some('0'..='9'), _) if !field.contains(['e', 'E']) || field.contains('+') => {
                let number = field.parse::<f64>().ok().filter(|it| it.fract() == 0.0);
                let number = number.filter(|&it| it <= 16.0 || !field.contains(['.', '+']));
                number.map_or(Self::Other, |it| Self::of_number(it as u32))
            }
            _ => Self::Other,
        }
    }

    pub fn is_blank(self) -> bool {
        self == Self::Empty || matches!(self, Self::Symbol(symbol) if is_blank(symbol))
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// The number that it spells, with `A` for 10.
    pub fn value(self) -> Option<u32> {
        match self {
            Self::Symbol(symbol) => symbol.to_digit(36),
            Self::Number(number) => Some(number),
            Self::Empty | Self::Other => None,
        }
    }

    /// Whether a grid of this size can hold the cell, in any alphabet.
    pub fn suits(self, size: usize) -> bool {
        self.mask(size, Alphabet::FromOne).is_some()
            || size > 9 && self.mask(size, Alphabet::Letters).is_some()
    }

    fn mask(self, size: usize, alphabet: Alphabet) -> Option<Mask> {
        let digit = match (self, alphabet) {
            (Self::Symbol('0'), Alphabet::Hexadecimal) => 0,
            _ if self.is_blank() => return Some(Puzzle::all_digits(size)),
            (Self::Number(number), _) if size <= 9 => return marks(number, size),
            (Self::Symbol(symbol), Alphabet::Letters) => symbol.to_digit(36)?.checked_sub(10)?,
            (Self::Symbol(symbol), Alphabet::FromOne) => symbol.to_digit(36)? - 1,
            (Self::Symbol(symbol), Alphabet::Hexadecimal) => symbol.to_digit(36)?,
            (Self::Number(number), Alphabet::FromOne) => number - 1,
            (Self::Number(number), Alphabet::Hexadecimal) => number,
            _ => return None,
        };
        ((digit as usize) < size).then(|| 1 << digit)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Symbol(symbol) => symbol.escape_debug().fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Empty => Ok(()),
            Self::Other => f.write_str("…"),
        }
    }
}

pub fn symbols(text: &str) -> Vec<Cell> {
    text.chars().map(Cell::of).collect()
}

pub fn is_blank(symbol: char) -> bool {
    matches!(
        symbol,
        '0' | '.' | '_' | '-' | '*' | '?' | 'x' | 'X' | '·' | '•' | '–'
    )
}

pub fn is_digit_or_blank(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Space, quotes and brackets.
pub fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, '"' | '\'' | '`' | '‘'..='”' | '\u{200b}' | '\u{1a}')
        || matches!(symbol, '[' | ']' | '(' | ')' | '{' | '}')
}

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '\u{2500}'..='\u{257f}')
}

pub fn is_separator(symbol: char) -> bool {
    is_padding(symbol) || is_bar(symbol) || matches!(symbol, ',' | ';' | '/' | '\\' | '&')
}

/// The candidates that a number's digits name, if they are distinct digits of the grid.
fn marks(number: u32, size: usize) -> Option<Mask> {
    number.to_string().bytes().try_fold(0, |marks, digit| {
        let mark: Mask = 1 << digit.checked_sub(b'1')?;
        (marks & mark == 0 && mark <= Puzzle::all_digits(size)).then_some(marks | mark)
    })
}

/// The puzzle of a whole grid's cells. A fault comes with the index of the cell to blame.
pub fn puzzle(cells: &[Cell]) -> Result<Parsed, (usize, String)> {
    let size = cells.len().isqrt();
    let alphabet = alphabet(cells, size);
    let fault = |index: usize, cause: &str| {
        let (row, column, text) = (index / size + 1, index % size + 1, cells[index]);
        (index, format!("r{row}c{column} holds '{text}', {cause}"))
    };
    let mut masks = Vec::with_capacity(cells.len());
    for (index, cell) in cells.iter().enumerate() {
        masks.push(cell.mask(size, alphabet).ok_or_else(|| {
            let [first, last] = [0, size - 1].map(|digit| alphabet.symbol(1 << digit));
            let cause =
                format!("which is neither a digit from {first} to {last} nor an empty cell");
            fault(index, &cause)
        })?);
    }
    let blanks = cells.iter().filter(|it| it.is_blank()).count();
    if let [index] | [index, _] =
        Vec::from_iter((0..cells.len()).filter(|&at| cells[at] == Cell::Empty))[..]
        && blanks > 4
    {
        return Err(fault(
            index,
            "but other empty cells are written out; is a digit lost?",
        ));
    }
    // Beside empty cells, `78` is more likely a slip of the finger than a pair of candidates.
    match cells.iter().position(|it| it.is_number()) {
        Some(index) if size <= 9 && blanks > 0 => Err(fault(
            index,
            "but a grid of pencil marks has no empty cells; write one digit, or every cell's marks",
        )),
        Some(index) if cells.iter().any(|it| matches!(it, Cell::Symbol('A'..='G'))) => Err(fault(
            index,
            "but other cells have letters for such numbers",
        )),
        _ => {
            let mut parsed = Parsed::from(Puzzle {
                masks,
                alphabet,
                setting: None,
            });
            parsed.notes.symbols_in_doubt =
                alphabet == Alphabet::FromOne && may_count_from_zero(cells, size);
            Ok(parsed)
        }
    }
}

/// The puzzle of a line that has 81 digits and dots and nothing else, as most lines of a large file do.
pub fn bare_9x9(line: &str) -> Option<Puzzle> {
    static MASKS: [Mask; 256] = {
        let (mut masks, mut digit) = ([0; 256], 0);
        while digit < 9 {
            masks[b'1' as usize + digit] = 1 << digit;
            digit += 1;
        }
        (masks[b'.' as usize], masks[b'0' as usize]) = (0x1ff, 0x1ff);
        masks
    };
    (line.len() == 81 && is_bare(line)).then(|| Puzzle {
        masks: line.bytes().map(|it| MASKS[usize::from(it)]).collect(),
        alphabet: Alphabet::FromOne,
        setting: None,
    })
}

/// Whether the text has only digits and dots.
pub fn is_bare(text: &str) -> bool {
    all_bytes(text.as_bytes(), |it| (it == b'.') | it.is_ascii_digit())
}

/// The puzzle of one line's cells, or of its pencil marks with a place for each digit.
pub fn on_one_line(cells: &[Cell], hint: Option<usize>) -> Outcome {
    let (count, side) = (cells.len(), cells.len().isqrt());
    let marked = size_with(count, 3).map(|size| pencil_marks(cells, size));
    // 64 symbols are also an 8x8 grid, in which only 8 digits could stand in those places.
    let is_crowded = || cells.iter().filter(|cell| !cell.is_blank()).count() > 8;
    match marked {
        Some(marked) if count > 64 || hint == Some(4) => return marked,
        Some(Ok(puzzle)) if hint.is_none() && is_crowded() => return Ok(puzzle),
        _ if size_with(count, 2).is_some() => return puzzle(cells).map_err(|(_, cause)| cause),
        _ if side > 4 && side * side == count => _ = known_size(side)?,
        _ => {}
    }
    let nearest = [4, 6, 9, 12, 16].map(|size| (count.abs_diff(size * size), size));
    let size = hint.or(nearest.iter().min().map(|it| it.1)).unwrap_or(9);
    let expected = format!("a {size}x{size} puzzle has {}", size * size);
    Err(wrong_count(cells, &expected))
}

pub fn wrong_count(cells: &[Cell], expected: &str) -> String {
    let may_lack_zeros = cells.iter().all(|it| matches!(it, Cell::Symbol('0'..='9')))
        && cells.first() != Some(&Cell::Symbol('0'))
        && matches!(cells.len(), 5..16 | 30..36 | 60..81);
    let advice = match may_lack_zeros {
        true => "; if a spreadsheet dropped its leading zeros, format the column as text",
        false => "",
    };
    format!("the line has {} cells, but {expected}{advice}", cells.len())
}

fn pencil_marks(places: &[Cell], size: usize) -> Outcome {
    let mut puzzle = Puzzle::empty(size);
    for (index, &place) in places.iter().enumerate() {
        let (cell, mark) = (index / size, 1 << (index % size));
        if place.is_blank() {
            puzzle.masks[cell] &= !mark;
        } else if place.mask(size, puzzle.alphabet) != Some(mark) {
            let (count, digit, found) = (places.len(), puzzle.alphabet.symbol(mark), place);
            return Err(format!(
                "{count} symbols are the pencil marks of a {size}x{size} grid, \
                 so symbol {} must be '{digit}' or '.', not '{found}'",
                index + 1
            ));
        }
    }
    Ok(puzzle.into())
}

/// A 16x16 grid with an `F`, but neither a `0` nor a `G`, could lack either.
fn may_count_from_zero(cells: &[Cell], size: usize) -> bool {
    let has = |digit: usize| cells.contains(&Cell::of(Alphabet::FromOne.symbol(1 << digit)));
    size > 9 && has(size - 2) && !has(size - 1) && !cells.contains(&Cell::of('0'))
}

fn alphabet(cells: &[Cell], size: usize) -> Alphabet {
    if size <= 9 {
        return Alphabet::FromOne;
    }
    let count = |holds: &dyn Fn(Cell) -> bool| cells.iter().filter(|&&cell| holds(cell)).count();
    let in_from_one = |cell: Cell| cell.mask(size, Alphabet::FromOne);
    let digits = count(&|cell| matches!(cell, Cell::Symbol('1'..='9') | Cell::Number(_)));
    let late_letters = count(&|cell| in_from_one(cell).is_none() && cell.suits(size));
    let highest = count(&|cell| in_from_one(cell) == Some(1 << (size - 1)));
    let (zeros, blanks) = (count(&|it| it == Cell::of('0')), count(&Cell::is_blank));
    if late_letters > digits {
        Alphabet::Letters
    } else if zeros > 0 && (zeros < blanks || zeros <= size && highest == 0) {
        Alphabet::Hexadecimal
    } else if digits == 0 && blanks < cells.len() {
        Alphabet::Letters
    } else {
        Alphabet::FromOne
    }
}

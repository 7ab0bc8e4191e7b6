//! Cells as they are written, and the puzzle that a grid of them means.

use crate::sudoku::{Alphabet, Geometry, Mask, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A table's field with nothing in it.
    Empty,
    /// In upper case.
    Symbol(char),
    /// Several digits: 10 to 16 in a 16x16 grid, and pencil marks in a smaller one.
    Number(u32),
}

impl Cell {
    pub fn of(symbol: char) -> Self {
        Self::Symbol(symbol.to_ascii_uppercase())
    }

    /// A field of a table or a list, if it holds one cell.
    pub fn of_field(field: &str) -> Option<Self> {
        let mut symbols = field.chars();
        let nothing = ["null", "none", "nil", "nan", "na"];
        match (symbols.next(), symbols.next()) {
            (None, _) => return Some(Self::Empty),
            (Some(symbol), None) => return Some(Self::of(symbol)),
            _ if nothing.iter().any(|it| field.eq_ignore_ascii_case(it)) => {
                return Some(Self::Symbol('.'));
            }
            _ => {}
        }
        // Numeric libraries write 5 as `5.`, `5.0` or `5.000e+00`.
        let number = match field.split_once('.') {
            Some((whole, _)) if whole.len() == 1 || !whole.starts_with('0') => {
                let number = field.parse::<f64>().ok();
                number.filter(|it| it.fract() == 0.0 && (0.0..=16.0).contains(it))? as u32
            }
            None if !field.starts_with(['0', '+']) => field.parse().ok()?,
            _ => return None,
        };
        match char::from_digit(number, 10) {
            Some(digit) => Some(Self::Symbol(digit)),
            None => (number <= 16 || marks(number, 9).is_some()).then_some(Self::Number(number)),
        }
    }

    pub fn is_blank(self) -> bool {
        match self {
            Self::Empty => true,
            Self::Symbol(symbol) => is_blank(symbol),
            Self::Number(_) => false,
        }
    }

    /// Whether a grid of this size can hold the cell, in any alphabet.
    pub fn suits(self, size: usize) -> bool {
        match self {
            _ if self.is_blank() => true,
            Self::Symbol('1'..='9' | 'A'..='P') | Self::Number(..=16) if size == 16 => true,
            _ => self.mask(size, Alphabet::FromOne).is_some(),
        }
    }

    fn mask(self, size: usize, alphabet: Alphabet) -> Option<Mask> {
        let symbol = match self {
            Self::Empty => '.',
            Self::Symbol(symbol) => symbol,
            Self::Number(number) if size == 16 => {
                char::from_digit(number, 17)?.to_ascii_uppercase()
            }
            Self::Number(number) => return marks(number, size),
        };
        let digits = &alphabet.symbols()[..size];
        match digits.iter().position(|&digit| char::from(digit) == symbol) {
            Some(digit) => Some(1 << digit),
            None => is_blank(symbol).then(|| Puzzle::all_digits(size)),
        }
    }

    fn text(self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Symbol(symbol) => symbol.escape_debug().to_string(),
            Self::Number(number) => number.to_string(),
        }
    }
}

pub fn is_blank(symbol: char) -> bool {
    matches!(
        symbol,
        '0' | '.' | '_' | '-' | '*' | '?' | 'x' | 'X' | '·' | '•' | '–'
    )
}

/// The size of a grid with `size` to the power `exponent` symbols.
pub fn size_with(symbols: usize, exponent: u32) -> Option<usize> {
    let mut sizes = Geometry::SIZES.into_iter();
    sizes.find(|size| size.pow(exponent) == symbols)
}

/// The candidates that a number's digits name, if they are distinct digits of the grid.
fn marks(number: u32, size: usize) -> Option<Mask> {
    number.to_string().bytes().try_fold(0, |marks, digit| {
        let mark: Mask = 1 << digit.checked_sub(b'1')?;
        (marks & mark == 0 && mark <= Puzzle::all_digits(size)).then_some(marks | mark)
    })
}

/// The puzzle of a whole grid's cells. A fault comes with the index of the cell to blame.
pub fn puzzle(cells: &[Cell]) -> Result<Puzzle, (usize, String)> {
    let size = cells.len().isqrt();
    let alphabet = alphabet(cells, size);
    let fault = |index: usize, cause: &str| {
        let (row, column, text) = (index / size + 1, index % size + 1, cells[index].text());
        (index, format!("r{row}c{column} holds '{text}', {cause}"))
    };
    let mut masks = Vec::with_capacity(cells.len());
    for (index, cell) in cells.iter().enumerate() {
        masks.push(cell.mask(size, alphabet).ok_or_else(|| {
            let symbols = alphabet.symbols().map(char::from);
            let (first, last) = (symbols[0], symbols[size - 1]);
            let digits = format!("a digit from {first} to {last}");
            fault(
                index,
                &format!("which is neither {digits} nor an empty cell"),
            )
        })?);
    }
    // Beside empty cells, `78` is more likely a slip of the finger than a pair of candidates.
    let marked = cells.iter().position(|it| matches!(it, Cell::Number(_)));
    match marked {
        Some(index) if size < 16 && cells.iter().any(|cell| cell.is_blank()) => Err(fault(
            index,
            "but a grid of pencil marks has no empty cells; write one digit, or every cell's marks",
        )),
        _ => Ok(Puzzle { masks, alphabet }),
    }
}

/// Pencil marks with a place for each digit of each cell, which holds that digit or a blank.
pub fn pencil_marks(places: &[Cell], size: usize) -> Result<Puzzle, String> {
    let mut puzzle = Puzzle::empty(size);
    for (index, &place) in places.iter().enumerate() {
        let (cell, mark) = (index / size, 1 << (index % size));
        if place.is_blank() {
            puzzle.masks[cell] &= !mark;
        } else if place.mask(size, puzzle.alphabet) != Some(mark) {
            return Err(format!(
                "{} symbols are the pencil marks of a {size}x{size} grid, \
                 so symbol {} must be '{}' or '.', not '{}'",
                places.len(),
                index + 1,
                puzzle.alphabet.symbol(mark),
                place.text()
            ));
        }
    }
    Ok(puzzle)
}

fn alphabet(cells: &[Cell], size: usize) -> Alphabet {
    if size < 16 {
        return Alphabet::FromOne;
    }
    let count = |holds: fn(Cell) -> bool| cells.iter().filter(|&&cell| holds(cell)).count();
    let digits = count(|cell| matches!(cell, Cell::Symbol('1'..='9') | Cell::Number(_)));
    let letters = count(|cell| matches!(cell, Cell::Symbol('A'..='P')));
    let late_letters = count(|cell| matches!(cell, Cell::Symbol('H'..='P')));
    let sixteens = count(|cell| matches!(cell, Cell::Symbol('G') | Cell::Number(16)));
    let zeros = count(|cell| cell == Cell::Symbol('0'));
    let zero_is_digit = zeros < count(Cell::is_blank) || zeros <= 16 && sixteens == 0;
    if late_letters > digits {
        Alphabet::Letters
    } else if zeros > 0 && zero_is_digit {
        Alphabet::Hexadecimal
    } else if digits == 0 && letters > 0 {
        Alphabet::Letters
    } else {
        Alphabet::FromOne
    }
}

//! The items that state rules, and the clues that each stands for.

use anyhow::{Context, Result, bail, ensure};
use blinken_sudoku::{Clue, Mask, is_closed};

use super::arguments::{Arguments, number, numbers, parse};
use crate::read::draft;

type Clues = Result<Vec<Clue>>;

pub fn of(name: &str) -> Option<fn(&mut Arguments) -> Clues> {
    Some(match name {
        "AntiKnight" => |_| Ok(vec![Clue::Antiknight]),
        "AntiKing" => |_| Ok(vec![Clue::Antiking]),
        "StrictXV" => |_| Ok(vec![Clue::NegativeXv]),
        "Windoku" => |it| Ok(it.draft.windows()),
        "DisjointSets" => disjoint_sets,
        "Diagonal" => diagonal,
        "GlobalEntropy" => |it| Ok(vec![Clue::GroupSquares(of_nine(it, draft::thirds(9))?)]),
        "GlobalMod" => |it| {
            Ok(vec![Clue::GroupSquares(of_nine(
                it,
                draft::by_remainder(3, 9),
            )?)])
        },

        "AllDifferent" => |it| line(it, |cells| Clue::ExtraRegion(draft::each_once(&cells))),
        "Cage" => cage,
        "Sum" => sum,
        "EqualSum" => equal_sums,
        "Quad" => quadruple,
        "SameValues" => same_values,
        "ContainExact" => exact_digits,
        "LookAndSay" => |it| {
            let said = it.word()?;
            draft::look_and_say(&it.cells()?, said)
        },
        "Indexing" => indexers,

        "WhiteDot" => |it| neighbours(it, |cells| Clue::Difference { cells, by: 1 }),
        "BlackDot" => |it| neighbours(it, |cells| Clue::Ratio { cells, by: 2 }),
        "X" => |it| neighbours(it, |cells| Clue::Xv { cells, sum: 10 }),
        "V" => |it| neighbours(it, |cells| Clue::Xv { cells, sum: 5 }),
        "GreaterThan" => |it| neighbours(it, |[more, less]| Clue::Thermometer(vec![less, more])),

        "Thermo" => |it| line(it, Clue::Thermometer),
        "Renban" => |it| line(it, Clue::Renban),
        "Palindrome" => |it| line(it, Clue::Palindrome),
        "Between" => |it| line(it, Clue::Between),
        "Zipper" => |it| line(it, Clue::Zipper),
        "DoubleArrow" => |it| line(it, Clue::DoubleArrow),
        "Entropic" => |it| group_line(it, of_nine(it, draft::thirds(9))?),
        "Modular" => |it| {
            let divisor = draft::digit(it.number()?, it.size)?;
            group_line(it, draft::by_remainder(divisor, it.size))
        },
        "Whisper" => |it| {
            let gap = it
                .word_if(|it| it.starts_with(char::is_numeric))
                .map_or(Ok(5), number)?;
            line(it, |line| Clue::Whispers { line, gap })
        },
        "Lockout" => |it| numbered_line(it, |line, gap| Clue::Lockout { line, gap }),
        "Lunchbox" => |it| numbered_line(it, |line, sum| Clue::Lunchbox { line, sum }),
        "SumLine" => sum_line,
        "RegionSumLine" => region_sums,
        "Arrow" => |it| arrow(it, 1),
        "PillArrow" => |it| match it.number()? {
            length @ (2 | 3) => arrow(it, length),
            _ => bail!("its pill has two or three cells"),
        },

        "Sandwich" => |it| {
            let sum = it.number()?;
            Ok(vec![Clue::Sandwich {
                line: it.rank()?,
                sum,
            }])
        },
        "XSum" => |it| both_ends(it, |line, sum| Clue::XSum { line, sum }),
        "Skyscraper" => |it| both_ends(it, |line, seen| Clue::Skyscraper { line, seen }),
        "NumberedRoom" => |it| both_ends(it, |line, digit| Clue::NumberedRoom { line, digit }),
        "LittleKiller" => little_killer,

        // It only tells that solver where to guess first.
        "SearchPriority" => |it| it.word().and_then(|_| it.cells()).map(|_| Vec::new()),
        _ => return None,
    })
}

fn line(it: &mut Arguments, clue: impl FnOnce(Vec<usize>) -> Clue) -> Clues {
    Ok(vec![clue(it.cells()?)])
}

fn numbered_line(it: &mut Arguments, clue: fn(Vec<usize>, usize) -> Clue) -> Clues {
    let number = it.number()?;
    line(it, |cells| clue(cells, number))
}

fn group_line(it: &mut Arguments, groups: Vec<Mask>) -> Clues {
    line(it, |line| Clue::GroupLine { line, groups })
}

fn of_nine(it: &Arguments, groups: Vec<Mask>) -> Result<Vec<Mask>> {
    ensure!(it.size == 9, "it needs a 9x9 grid");
    Ok(groups)
}

fn diagonal(it: &mut Arguments) -> Clues {
    match parse(it.word()?)? {
        way @ (1_i8 | -1) => Ok(vec![Clue::Diagonal { rises: way == 1 }]),
        _ => bail!("a diagonal is 1 or -1"),
    }
}

/// These go by the boxes, even where other regions replace them.
fn disjoint_sets(it: &mut Arguments) -> Clues {
    let Some(boxes) = it.draft.boxes() else {
        return Ok(Vec::new());
    };
    if it.draft.regions() == Some(boxes) {
        return Ok(vec![Clue::DisjointGroups]);
    }
    let boxes = draft::pieces(&Vec::from_iter(boxes.iter().map(Some)));
    let set = |place: usize| Clue::ExtraRegion(boxes.iter().map(|it| it[place]).collect());
    Ok((0..it.size).map(set).collect())
}

/// A sum of 0, or none, is any sum. A cell that is listed twice counts twice in the sum.
fn cage(it: &mut Arguments) -> Clues {
    let sum = Some(it.word()?)
        .filter(|it| !it.is_empty())
        .map_or(Ok(0), number)?;
    let (listed, sum) = (it.cells()?, (sum > 0).then_some(sum));
    let cells = draft::each_once(&listed);
    Ok(match sum {
        Some(sum) if cells != listed => vec![
            Clue::Cage { cells, sum: None },
            plain_sum(listed, sum as i64),
        ],
        _ => vec![Clue::Cage { cells, sum }],
    })
}

fn plain_sum(cells: Vec<usize>, total: i64) -> Clue {
    let factors = vec![1; cells.len()];
    Clue::Sum {
        cells,
        factors,
        total,
    }
}

/// The total, which `_=_` and a factor for each cell may follow.
fn sum(it: &mut Arguments) -> Clues {
    let (word, cells) = (it.word()?, it.cells()?);
    let signed = |word: &str| parse::<i16>(word).map(i64::from);
    Ok(vec![match word.split_once("_=_") {
        None => plain_sum(cells, signed(word)?),
        Some((total, factors)) => Clue::Sum {
            cells,
            factors: factors.split('_').map(signed).collect::<Result<_>>()?,
            total: signed(total)?,
        },
    }])
}

fn equal_sums(it: &mut Arguments) -> Clues {
    let mut lists = vec![it.cells()?];
    while it.word_if(|it| it == "-").is_some() {
        lists.push(it.cells()?);
    }
    Ok(vec![Clue::EqualSums(lists)])
}

fn quadruple(it: &mut Arguments) -> Clues {
    let (first, size) = (it.cell()?, it.size);
    ensure!(
        first % size + 1 < size && first / size + 1 < size,
        "its square is not inside the grid"
    );
    let digits = std::iter::from_fn(|| it.word().ok())
        .map(number)
        .collect::<Result<_>>()?;
    let cells = vec![first, first + 1, first + size, first + size + 1];
    Ok(vec![Clue::Quadruple { cells, digits }])
}

fn same_values(it: &mut Arguments) -> Clues {
    let (sets, cells) = (it.number()?, it.cells()?);
    ensure!(
        sets >= cells.len(),
        "blinken has no rule for SameValues with several cells in each set"
    );
    Ok(Vec::from_iter(draft::all_equal(&cells)))
}

/// Each listed digit is in the cells as often as it is listed.
fn exact_digits(it: &mut Arguments) -> Clues {
    let (mut digits, cells) = (numbers(it.word()?)?, it.cells()?);
    draft::mask(&digits, it.size)?;
    digits.sort_unstable();
    let count = |run: &[usize]| Clue::Count {
        cells: cells.clone(),
        digit: run[0],
        times: run.len(),
    };
    Ok(digits.chunk_by(usize::eq).map(count).collect())
}

fn indexers(it: &mut Arguments) -> Clues {
    let clue = match it.word()? {
        "R" => Clue::RowIndexer,
        "C" => Clue::ColumnIndexer,
        _ => bail!("it must start with R or C"),
    };
    Ok(it.cells()?.into_iter().map(clue).collect())
}

/// A clue for every two of the cells that share an edge, in the order in which they are listed.
fn neighbours(it: &mut Arguments, clue: fn([usize; 2]) -> Clue) -> Clues {
    let cells = it.cells()?;
    let place = |cell: usize| cells.iter().position(|&it| it == cell);
    let listed = |[a, b]: [usize; 2]| {
        Some(if place(a)? < place(b)? {
            [a, b]
        } else {
            [b, a]
        })
    };
    let clues = Vec::from_iter(
        it.draft
            .neighbours()
            .into_iter()
            .filter_map(listed)
            .map(clue),
    );
    ensure!(!clues.is_empty(), "no two of its cells share an edge");
    Ok(clues)
}

/// Only `LOOP` closes the line.
fn sum_line(it: &mut Arguments) -> Clues {
    let (sum, mut line) = (it.number()?, it.cells()?);
    let is_loop = it.word_if(|it| it == "LOOP").is_some();
    line.extend(is_loop.then_some(line[0]));
    draft::check_length(line.len(), it.size)?;
    ensure!(
        is_loop == is_closed(&line),
        "a loop has at least three cells, each once, and then LOOP"
    );
    Ok(vec![Clue::SumLine { line, sum }])
}

/// A line that ends where it starts is no loop here: its two ends are two stretches.
fn region_sums(it: &mut Arguments) -> Clues {
    let line = it.cells()?;
    Ok(vec![match it.draft.regions() {
        Some(regions) if is_closed(&line) => {
            let stretches = line.chunk_by(|&a, &b| regions[a] == regions[b]);
            Clue::EqualSums(stretches.map(Vec::from).collect())
        }
        _ => Clue::RegionSum(line),
    }])
}

/// The bulb is read in the grid's order, and not as it is listed.
fn arrow(it: &mut Arguments, length: usize) -> Clues {
    let mut bulb = it.cells()?;
    ensure!(bulb.len() > length, "it has no cell outside its bulb");
    let shaft = bulb.split_off(length);
    bulb.sort_unstable();
    Ok(vec![Clue::Arrow { bulb, shaft }])
}

/// A value from the left or the top, and one from the other end. Either may be empty.
fn both_ends(it: &mut Arguments, clue: fn(Vec<usize>, usize) -> Clue) -> Clues {
    let (mut line, mut clues) = (it.rank()?, Vec::new());
    for _ in 0..2 {
        if let Some(value) = it.word().ok().filter(|it| !it.is_empty()) {
            clues.push(clue(line.clone(), number(value)?));
        }
        line.reverse();
    }
    ensure!(!clues.is_empty(), "it has no value");
    Ok(clues)
}

/// Its first cell's edge says which way it runs.
fn little_killer(it: &mut Arguments) -> Clues {
    let (sum, first, size) = (it.number()?, it.cell()?, it.size);
    let (row, column) = (first / size + 1, first % size + 1);
    let line = match (row, column) {
        (_, 1) => draft::ray(size, [row - 1, 0], [1, 1]),
        (1, _) => draft::ray(size, [0, column + 1], [1, -1]),
        _ if row < size => draft::ray(size, [row + 1, column + 1], [-1, -1]),
        _ => draft::ray(size, [row + 1, column - 1], [-1, 1]),
    };
    let line = line
        .filter(|it| it.len() > 1)
        .context("no diagonal starts in its cell")?;
    Ok(vec![Clue::LittleKiller { line, sum }])
}

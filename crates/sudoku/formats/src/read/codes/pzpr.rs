//! The links of puzz.link, whose program is pzpr: `sudoku/9/9/`, then the cells row by row.

use anyhow::{Context, Result, bail, ensure};

use crate::read::draft::Draft;
use crate::read::fpuzzles::{self, Object, shown};
use crate::read::notes::Unread;
use crate::read::reading::Parsed;

/// It draws the usual boxes at these sizes only.
const SIZES: [&str; 4] = ["4", "6", "9", "16"];

/// The text after the question mark, in which pairs such as `type=editor&` may stand.
pub fn read(query: &str) -> Result<Parsed> {
    let path = query
        .split('&')
        .find(|it| it.contains('/'))
        .unwrap_or(query);
    // `v:` marks a puzzle whose rules differ from those of its kind, and does not say how.
    let (marks, parts): (Vec<_>, Vec<_>) = path
        .split_terminator('/')
        .partition(|it| it.starts_with("v:"));
    let kind = parts.first().copied().unwrap_or_default();
    ensure!(
        ["sudoku", "sudoku_edit", "sudoku_play"].contains(&kind),
        "this is a puzzle of the kind {}, and only \"sudoku\" is read",
        shown(&kind.into())
    );
    let [_, width, height, cells] = parts[..] else {
        bail!("the link is not like sudoku/9/9/ and then the cells");
    };
    ensure!(
        width == height && SIZES.contains(&width),
        "only the sizes 4x4, 6x6, 9x9 and 16x16 are read"
    );
    let mut draft = Draft::with_boxes(width.parse()?)?;
    draft
        .notes
        .add(marks.first().map(|_| Unread::new("the mark of a variant")));
    add_cells(&mut draft, cells)?;
    fpuzzles::restate(draft, Object::new())
}

/// A given is one hexadecimal digit, or `-` and two. `g` to `z` are 1 to 20 empty cells, and a dot is
/// a question mark, which may be any digit.
fn add_cells(draft: &mut Draft, mut text: &str) -> Result<()> {
    let (size, mut cell) = (draft.size(), 0);
    // A last dot may end the sentence that the link stands in.
    while let Some(symbol) = text
        .chars()
        .next()
        .filter(|_| cell < size * size || text != ".")
    {
        let (given, cells, length) = match (symbol, symbol.to_digit(36)) {
            ('.', _) => (None, 1, 1),
            ('-', _) => {
                let given = text
                    .get(1..3)
                    .and_then(|it| usize::from_str_radix(it, 16).ok());
                (Some(given.context("no number follows a '-'")?), 1, 3)
            }
            ('0'..='9' | 'a'..='f', Some(given)) => (Some(given as usize), 1, 1),
            ('g'..='z', Some(run)) => (None, run as usize - 15, 1),
            _ => bail!("{symbol:?} is not a cell"),
        };
        if let Some(given) = given.filter(|_| cell < size * size) {
            draft.restrict(cell, &[given])?;
        }
        (cell, text) = (cell + cells, &text[length..]);
    }
    ensure!(
        cell == size * size,
        "it has {cell} cells, but a {size}x{size} puzzle has {}",
        size * size
    );
    Ok(())
}

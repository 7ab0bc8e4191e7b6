//! Words that name a variant, and runs of symbols that show one.

use blinken_sudoku::Geometry;

use super::Unread;
use crate::read::iss;
use crate::read::reading::size_with;

pub const JIGSAW: &str = "jigsaw";

/// A rule as the description of a [`Geometry`] has it, and its names in lower case. Words that also
/// name a technique of classic Sudoku, such as `X` and `skyscraper`, count only beside `sudoku`.
#[rustfmt::skip]
const VARIANTS: &[(&str, &[&str])] = &[
    (JIGSAW, &["jigsaw", "irregular", "squiggly", "nonomino", "jigmap", "toroidal", "chaossudoku", "chaosconstruction"]),
    (" x", &["diagonal", "diagonale", "diagsudoku", "sudokux", "xsudoku"]),
    ("windoku", &["windoku", "hyper", "windowsudoku", "nrcsudoku"]),
    ("antiknight", &["antiknight", "knightsudoku", "knightsmove", "miracle"]),
    ("antiking", &["antiking", "kingsudoku", "kingsmove", "touchless"]),
    ("nonconsecutive", &["nonconsecutive"]),
    ("disjoint", &["disjoint", "disjointgroup"]),
    ("killer", &["killer", "cage", "sumdoku"]),
    ("thermometer", &["thermo", "thermometer"]),
    ("arrow", &["arrow"]),
    ("dot", &["kropki", "consecutivesudoku", "consecutivepair"]),
    ("XV", &["xvsudoku", "sudokuxv"]),
    ("sandwich", &["sandwich"]),
    ("skyscraper", &["skyscrapersudoku", "skyscraperssudoku"]),
    ("X-sum", &["xsum"]),
    ("renban", &["renban"]),
    ("whisper", &["whisper"]),
    ("palindrome", &["palindrome"]),
    ("entropic", &["entropic"]),
    ("modular", &["modularline"]),
    ("global groups", &["globalentropy", "entropysudoku"]),
    ("numbered room", &["numberedroom"]),
    ("lunchbox", &["lunchbox"]),
    ("lockout", &["lockoutline"]),
    ("group line", &["parityline"]),
    ("nabner", &["nabner"]),
    ("region sum", &["regionsum"]),
    ("between", &["betweenline"]),
    ("zipper", &["zipperline", "zippersudoku"]),
    ("quadruple", &["quadruplesudoku"]),
    ("clone", &["clonesudoku"]),
    ("maximum", &["fortresssudoku"]),
    (" cell", &["oddeven", "evenodd", "oddsudoku", "evensudoku"]),
    ("extra region", &["extraregion", "asterisksudoku", "centerdot", "centredot", "girandola", "argyle", "coloursudoku", "colorsudoku"]),
    ("samurai", &["samuraisudoku"]),
    (" with ", &["variantsudoku"]),
    ("greater than", &["greaterthan", "futoshiki", "inequality", "inequalities"]),
];

/// What a label calls a person, a source or a grade, any of which may have a variant's name.
#[rustfmt::skip]
pub const CREDITS: &[&str] = &[
    "author", "setter", "creator", "by", "user", "source", "publisher", "difficulty", "level",
    "grade", "symmetry",
];

/// The words of a text, in lower case and without a number at their end.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|it: char| !it.is_alphanumeric())
        .map(|word| word.trim_end_matches(char::is_numeric))
        .filter(|word| word.len() < 24 && word.starts_with(char::is_alphabetic))
        .map(str::to_lowercase)
}

/// Each rule that one word of the text names, or two in a row, and those words.
fn variants(text: &str) -> Vec<(&'static str, String)> {
    let words: Vec<_> = words(&text.replace("'s ", "s ").replace("’s ", "s ")).collect();
    let mut found = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let after = |steps: usize| words.get(at + steps).map_or("", String::as_str);
        let before = at.checked_sub(1).map_or("", |it| &words[it]);
        // Givens may have diagonal symmetry, and an X-wing is a technique.
        let is_symmetry = before.starts_with("symmetr") || after(1).starts_with("symmetr");
        if is_symmetry || before == "non" || ["wing", "treme"].contains(&after(2)) {
            continue;
        }
        let stem = word.strip_suffix("sudoku").unwrap_or(word);
        let spelling = |name: &&str| match name.strip_prefix(word.as_str()) {
            _ if is_word(word, name) || is_word(stem, name) => Some((*name).to_owned()),
            Some(rest) if is_word(after(1), rest) => Some(format!("{word} {rest}")),
            _ => None,
        };
        for (rule, names) in VARIANTS {
            found.extend(names.iter().find_map(spelling).map(|name| (*rule, name)));
        }
    }
    found
}

/// The rules that a text names.
pub fn rules(text: &str) -> Vec<&'static str> {
    variants(text).into_iter().map(|it| it.0).collect()
}

/// The same for a text that is meant to name a rule, where `x` or `king` is enough.
pub fn rules_alone(text: &str) -> Vec<&'static str> {
    rules(&format!("{text} sudoku"))
}

/// In the singular or the plural.
pub fn is_word(word: &str, name: &str) -> bool {
    !name.is_empty() && matches!(word.strip_prefix(name), Some("" | "s"))
}

/// The variants that a title or a remark names, and the clue that it states.
pub fn in_title(text: &str) -> Vec<Unread> {
    if !text.contains(char::is_alphabetic) {
        return Vec::new();
    }
    let unread = |(rule, name)| Unread::naming(rule, format!("the name {name:?}"));
    let names = variants(&without_credits(text)).into_iter().map(unread);
    let clue = (is_clue(text) || iss::has_cell(text)).then(|| Unread::new("a list of cells"));
    names.chain(clue).collect()
}

/// Whether a credit is only a name, as `John Cage` is and `Killer Sudoku Weekly` is not.
pub fn is_name(credit: &str) -> bool {
    !credit.to_lowercase().contains("sudoku")
}

/// The text without the names that follow `by`, or a label such as `Author:`.
fn without_credits(text: &str) -> String {
    let text = text.to_lowercase().replace(" - ", ",");
    let (mut kept, mut is_credit) = (String::new(), false);
    for clause in text.split_inclusive([',', ';', ':', '=', '(', ')', '|', '&', '\t']) {
        let clause = format!(" {clause}");
        let (title, credit) = match is_credit {
            true => ("", &*clause),
            false => clause.split_once(" by ").unwrap_or((&clause, "")),
        };
        kept.extend([title, " ", if is_name(credit) { "" } else { credit }]);
        is_credit = clause.ends_with([':', '='])
            && words(&clause)
                .last()
                .is_some_and(|it| CREDITS.contains(&&*it));
    }
    kept
}

/// Whether a text only relates cells, as `15: r1c3 r1c4` does. A solver's step has other words, or
/// a digit after each cell, and a table's header has a name for every cell.
fn is_clue(text: &str) -> bool {
    let is_number = |it: &str| it.parse::<u16>().is_ok();
    let is_cell = |it: &&str| {
        let place = it
            .strip_prefix(['r', 'R'])
            .and_then(|it| it.split_once(['c', 'C']));
        place.is_some_and(|(row, column)| is_number(row) && is_number(column))
    };
    let parts = text.split(|it: char| !it.is_alphanumeric());
    let parts = Vec::from_iter(parts.filter(|it| !it.is_empty()).take(16));
    parts.len() < 16
        && parts.windows(2).any(|pair| pair.iter().all(is_cell))
        && parts
            .iter()
            .all(|it| is_cell(it) || is_number(it) || it.eq_ignore_ascii_case("sum"))
}

/// Whether a text says no more than "Normal sudoku rules apply", or spells those rules out.
pub fn is_classic(text: &str) -> bool {
    let names = "classic standard normal regular plain vanilla none sudoku rule apply";
    let rules = "fill place put enter in into the a grid empty cell so such that each every row \
                 column and box boxes block must contain has all digit number of from to through \
                 with appear exactly only once";
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| is_word(word, it));
    let has_all_units = ["row", "column", "box boxes block"]
        .iter()
        .all(|unit| words(text).any(|word| is_in(unit, &word)));
    words(text).all(|word| is_in(names, &word) || has_all_units && is_in(rules, &word))
}

/// Whether the symbols, one for each cell, draw regions other than the rows or the columns.
pub fn is_layout(symbols: &str) -> bool {
    let Some(size) = size_with(symbols.len(), 2) else {
        return false;
    };
    let bytes = symbols.as_bytes();
    // Every plain puzzle comes here, and a narrow sum takes many symbols at once.
    let count = |symbol| bytes.iter().map(|it| u16::from(it == symbol)).sum::<u16>();
    let has_run = |step: usize| (step..bytes.len()).any(|at| bytes[at] == bytes[at - step]);
    usize::from(count(&bytes[0])) == size
        && has_run(size)
        && has_run(1)
        && Geometry::classic(size).is_ok_and(|it| it.with_regions(symbols).is_ok())
}

/// What a layout says that was not read. One that draws the usual boxes says nothing.
pub fn in_layout(symbols: &str) -> Option<Unread> {
    let geometry = Geometry::classic(symbols.len().isqrt()).ok()?;
    let is_jigsaw = geometry.with_regions(symbols).ok()?.is_jigsaw();
    is_jigsaw.then(|| Unread::naming(JIGSAW, "a jigsaw layout"))
}

/// What a full grid beside a puzzle shows: a layout, or a solution that has no use for the boxes.
pub fn in_grid(symbols: &str) -> Option<Unread> {
    let size = size_with(symbols.len(), 2).filter(|_| !symbols.contains(['.', '-', '_']))?;
    if is_layout(symbols) {
        return in_layout(symbols);
    }
    let (height, width) = (size.isqrt(), size / size.isqrt());
    let has_no_repeat = |unit_of: &dyn Fn(usize, usize) -> usize| {
        let mut seen = [0_u128; 16];
        symbols.bytes().enumerate().all(|(cell, symbol)| {
            let (seen, bit) = (&mut seen[unit_of(cell / size, cell % size)], symbol & 127);
            std::mem::replace(seen, *seen | 1 << bit) >> bit & 1 == 0
        })
    };
    let breaks_boxes = !has_no_repeat(&|row, column| row / height * height + column / width);
    (breaks_boxes && has_no_repeat(&|row, _| row) && has_no_repeat(&|_, column| column))
        .then(|| Unread::naming(JIGSAW, "a solution with regions other than the boxes"))
}

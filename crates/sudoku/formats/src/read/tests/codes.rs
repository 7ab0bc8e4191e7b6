//! The one-line killers, SudokuPad's `scf` and puzz.link.

use super::{HARD, gives};
use crate::read::fpuzzles::tests::{clues, clues_of, summaries};

/// Three cages, among cells that are in none. One has an arrow of each kind.
const ARROWS: [&str; 3] = [".v,00A<00", ">j<000000", "'^`0000>0"];
const CAGES: &str =
    "'killercage':[{'cells':<11 12 13 21 22 23 31 32 33>,'value':45},{'cells':<16 17>,'value':10}";

fn in_symbols() -> String {
    format!("{:0<81}", ARROWS.concat())
}

fn in_numbers(flags: &str) -> String {
    let number = |cell: usize| match (cell / 9, cell % 9) {
        (..3, ..3) => 45 * 256,
        (0, 5 | 6) => 10 * 256 + 1,
        _ => 2,
    };
    String::from_iter(
        [format!("3x3:{flags}:k:")]
            .into_iter()
            .chain((0..81).map(|it| format!("{}:", number(it)))),
    )
}

#[test]
fn a_killer_on_one_line_is_its_cages() {
    let forms: [fn(&str) -> String; 4] = [
        |it| it.into(),
        |it| format!("Monday: {it} 7.5"),
        |it| format!("id,puzzle\n17,\"{it}\""),
        |it| format!("{{\"puzzle\":\"{it}\"}}"),
    ];
    for (line, members) in [
        (in_symbols(), format!("{CAGES},{{'cells':<38 39>}}]")),
        (in_numbers(""), format!("{CAGES}]")),
        (
            in_numbers("d"),
            format!("{CAGES}],'diagonal+':true,'diagonal-':true"),
        ),
    ] {
        for text in forms.map(|form| form(&line)) {
            assert_eq!(clues(&text), clues_of(9, &members), "{text}");
        }
    }
}

#[test]
fn a_damaged_killer_is_refused_with_the_cause() {
    let (symbols, numbers) = (in_symbols(), in_numbers(""));
    for (line, cause) in [
        (symbols.replacen('.', "<", 1), "r1c1 points out of the grid"),
        (symbols.replace("A<", "><"), "run in a circle"),
        (
            symbols.replace(",0", ",<"),
            "the cage of r1c1: its 10 cells must differ",
        ),
        ("3<7<9<<B<5<^^^^^^^".repeat(5), "it has 90 symbols"),
        (format!("{HARD} {symbols}"), "givens stand beside it"),
        (numbers.replacen(":2:", ":", 1), "80 numbers end in a colon"),
        (format!("{numbers}5"), "more follows"),
        (
            numbers.replacen("2561", "2817", 1),
            "the cage of r1c6 has two sums",
        ),
        (in_numbers("j"), "only 3x3::k: and 3x3:d:k:"),
    ] {
        gives(
            format!("{HARD}\n{line}\n{HARD}"),
            &[HARD, &format!("2: {cause}"), HARD],
        );
    }
}

#[test]
fn scf_packs_the_empty_cells_and_names_the_rules() {
    // 1, 2 and one empty cell, 3 and five, then twelve times six empty cells.
    let link = format!("https://sudokupad.app/scf1Cr{}", "o".repeat(12));
    for (rest, summary) in [
        ("", "12.3"),
        ("x?setting-nogrid=1", "12.3|9x9 x"),
        ("*wxtStars%20**%20w*aMe", "12.3|9x9 x windoku"),
        ("*tMax*aWes", "12.3"),
        ("*tKiller", "12.3|the name \"killer\""),
    ] {
        assert_eq!(summaries(&format!("{link}{rest}")), [summary]);
    }
    gives(format!("{link}*k"), &["1: 'k' follows the last cell"]);
    gives(
        link.clone() + &"x".repeat(4096),
        &["1: longer than 4096 bytes"],
    );
    gives(&link[..link.len() - 1], &["1: it has 75 cells"]);
}

#[test]
fn puzz_link_has_runs_of_empty_cells() {
    let sixteen = format!("p?sudoku/16/16/-10af{}s", "z".repeat(12));
    for (rest, summary) in [
        ("p?sudoku/4/4/1k2h3k4", "1.....2..3.....4"),
        (
            "p.html?type=editor&sudoku_edit/4/4/1.j2h3k4.",
            "1.....2..3.....4",
        ),
        (
            "p?sudoku/v:/4/4/1k2h3k4/",
            "1.....2..3.....4|the mark of a variant",
        ),
        (&sixteen, "GAF"),
    ] {
        assert_eq!(summaries(&format!("https://puzz.link/{rest}")), [summary]);
    }
    for (query, cause) in [
        ("nurikabe/4/4/1k2h3k4", "\"nurikabe\""),
        ("sudoku/4/4/1k2h3k", "it has 15 cells"),
        ("sudoku/4/4/1k2h3k44", "it has 17 cells"),
        ("sudoku/4/4/1k2h3k5", "5 is no digit"),
        ("sudoku/25/25/z", "only the sizes"),
    ] {
        gives(
            format!("https://puzz.link/p?{query}"),
            &[&format!("1: {cause}")],
        );
    }
}

//! Links to other sites, which are read by their site and page or refused by name.

use super::kinds::gives;
use super::layouts::s9b;
use super::{HARD, items};

#[test]
fn a_link_is_read_by_its_site_and_page() {
    let (cells, wiki) = (HARD.replace('.', "0"), "https://www.sudokuwiki.org");
    let jigmap = format!(
        "111122333111222333112222333{}{}",
        "444555666".repeat(3),
        "777888999".repeat(3)
    );
    for (link, rules) in [
        (format!("{wiki}/sudoku.htm?bd={cells}"), None),
        (format!("{wiki}/SudokuX.aspx?bd={cells}"), Some("9x9 x")),
        (
            format!("{wiki}/Windoku.aspx?bd={}", s9b(HARD)),
            Some("9x9 windoku"),
        ),
        (
            format!("{wiki}/jigsaw.aspx?shape=33&bd={cells}&jigmap={jigmap}"),
            Some("9x9 jigsaw"),
        ),
        (format!("https://example.org/play?p={cells}"), None),
    ] {
        let found = items(link.clone(), None).next().unwrap().expect(&link);
        let own = found.puzzle.own_geometry().map(ToString::to_string);
        assert_eq!((&*found.puzzle.line(), own.as_deref()), (HARD, rules));
        assert_eq!(found.notes.unread, []);
    }
}

#[test]
fn a_link_or_a_format_that_is_not_read_is_named_among_plain_puzzles() {
    let cells = HARD.replace('.', "0");
    for (line, name) in [
        (
            &*format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=2&bd={cells}"),
            "no jigmap",
        ),
        (
            &format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={cells}"),
            "SudokuWiki variant",
        ),
        (
            "https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQ",
            "SudokuMaker",
        ),
        (
            &format!(r#"{{"formatVersion":"1.5.0","puzzle":{{"cells":"{cells}"}}}}"#),
            "SudokuMaker",
        ),
        (
            "Tuesday https://sudokupad.app/abc123",
            "SudokuPad: a short link",
        ),
        (
            "https://lisudoku.xyz/solver?import=N4Ig5gTglgJg",
            "lisudoku",
        ),
        (
            "https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNj5sw",
            "Penpa+",
        ),
        (
            "https://example.org/?puzzle=7VRNj5swEL3zK1Y+zwHzkRLf0u2ml5R+JNVq",
            "example.org",
        ),
        ("https://example.net/show?id=17", "example.net"),
    ] {
        gives(
            format!("{HARD}\n{line}\n{HARD}"),
            &[HARD, &format!("2: {name}"), HARD],
        );
    }
    for source in [
        "# https://sudokupad.app/abc",
        "From https://sudokupad.app/abc",
        "https://example.org/daily",
    ] {
        gives(format!("{source}\n{HARD}"), &[HARD]);
    }
}

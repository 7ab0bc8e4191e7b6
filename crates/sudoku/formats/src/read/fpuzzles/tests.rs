mod round_trip;

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::atomic::AtomicU64;

use blinken_sudoku::{Clue, Geometry, Limits, Puzzle, Rule};
use blinken_sudoku_reference::{random_clues, sat};
use fastrand::Rng;
use serde_json::json;

use super::*;
use crate::read::draft::MOST_BYTES;
use crate::read::editors::Editor;
use crate::read::{Found, Puzzles, pack, packed};
use crate::write;

/// The solutions of Mitchell Lee's Miracle Sudoku, and of Arto Inkala's puzzle of 2012.
const MIRACLE: &str =
    "483726159726159483159483726837261594261594837594837261372615948615948372948372615";
const INKALA: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

/// An empty grid with these members, in which `'` stands for `"`, and `<11 12>` for a list of cells.
fn board(size: usize, members: &str) -> Value {
    let cells = |(index, part): (usize, &str)| match index % 2 {
        0 => part.replace('\'', "\""),
        _ => {
            let name = |cell: &str| format!("R{}C{}", &cell[..1], &cell[1..]);
            Value::from_iter(part.split(' ').map(name)).to_string()
        }
    };
    let members: String = members.split(['<', '>']).enumerate().map(cells).collect();
    let mut board: Value = serde_json::from_str(&format!("{{{members}}}")).unwrap();
    board["size"] = size.into();
    board["grid"] = json!(vec![vec![json!({}); size]; size]);
    board
}

fn link(board: &Value) -> String {
    format!(
        "https://www.f-puzzles.com/?load={}",
        pack(&board.to_string())
    )
}

/// Each puzzle's givens and rules and what was not read, or its error.
pub fn summaries(text: &str) -> Vec<String> {
    let summary = |Found { puzzle, notes, .. }| {
        let givens = puzzle.line().trim_end_matches('.').to_owned();
        let rules = puzzle.own_geometry().map(Geometry::to_string);
        Vec::from_iter([givens].into_iter().chain(rules).chain(notes.not_read())).join("|")
    };
    let items = Puzzles::new("f", Cursor::new(text.to_owned()), None);
    items
        .map(|item| item.map_or_else(|it| it.to_string(), summary))
        .collect()
}

/// The size and the rules of a text's one puzzle, of which nothing may be unread.
pub fn clues(text: &str) -> (String, Vec<Clue>) {
    let found: Result<Vec<_>, _> = Puzzles::new("f", Cursor::new(text.to_owned()), None).collect();
    let [found] = found.expect(text).try_into().expect(text);
    assert_eq!(found.notes.unread, [], "{text}");
    let geometry = found.puzzle.own_geometry().expect(text);
    (geometry.to_string(), geometry.clues().to_vec())
}

/// The same for a [`board`].
pub fn clues_of(size: usize, members: &str) -> (String, Vec<Clue>) {
    clues(&board(size, members).to_string())
}

fn killer() -> Value {
    let mut board = board(
        4,
        "'title':'Käfig ⑤','killercage':[{'cells':<11 12>,'value':'3'}]",
    );
    board["grid"][0][1] = json!({"value": 2, "given": true});
    board["grid"][0][2] = json!({"value": 3, "centerPencilMarks": [4]});
    board
}

const KILLER: &str = ".2|4x4 with 1 killer cage";

#[test]
fn unpacking_agrees_with_lz_string() {
    // LZString.compressToBase64('{"size":4,"title":"aaaaaaaa ⑤"}')
    let packed = "N4IgzglgXgpiBcAWANCALhNAbO8QENCjCACQExIQBfIA";
    let json = r#"{"size":4,"title":"aaaaaaaa ⑤"}"#;
    assert_eq!(
        Vec::from_iter(packed::unpacked(packed)),
        [(Editor::FPuzzles, Ok(json.into()))]
    );
    assert_eq!(pack(json), packed);
}

/// Rules that the Miracle Sudoku keeps, and Inkala's grid breaks.
const OF_THE_MIRACLE: &[&str] = &[
    "'antiknight':true",
    "'antiking':true",
    "'nonconsecutive':true",
    "'disjointgroups':true",
    "'extraregion':[{'cells':<11 12 25>}]",
    "'odd':[{'cell':'R1C3'}]",
    "'even':[{'cell':'R1C2'}]",
    "'minimum':[{'cell':'R1C1'}]",
    "'maximum':[{'cell':'R1C2'}]",
    "'difference':[{'cells':<11 22>,'value':'2'}]",
    "'difference':[{'cells':<11 13>}]",
    "'ratio':[{'cells':<11 12>}]",
    "'ratio':[{'cells':<22 23>,'value':'3'}]",
    "'xv':[{'cells':<13 14>,'value':'X'}]",
    "'xv':[{'cells':<13 22>,'value':'V'}]",
    "'thermometer':[{'lines':[<22 11 21 12>]}]",
    "'slowthermometer':[{'lines':[<22 15 11 12>]}]",
    "'whispers':[{'lines':[<12 13>,<21 22>]}]",
    "'whispers':[{'lines':[<11 12 13 14>],'value':'4'}]",
    "'palindrome':[{'lines':[<14 13 21>]}]",
    "'clone':[{'cells':<11 12>,'cloneCells':<27 28>}]",
    "'entropicline':[{'lines':[<11 12 13 16>]}]",
    "'modularline':[{'lines':[<11 12 13 14>]}]",
    "'nabner':[{'lines':[<11 12 22 16>]}]",
    "'rowindexer':[{'cells':<17 22>}]",
    "'columnindexer':[{'cells':<13>}]",
    "'boxindexer':[{'cells':<13>}]",
    "'killercage':[{'cells':<11 12 13>,'value':'15'}]",
    "'killercage':[{'cells':<11 25>}]",
    "'renban':[{'lines':[<11 13 22 11>]}]",
    "'quadruple':[{'cells':<13 14 23 24>,'values':[1,7]}]",
    "'littlekillersum':[{'cell':'R0C3','direction':'DL','value':'15'}]",
    "'arrow':[{'cells':<21>,'lines':[<21 11 13>]}]",
    "'arrow':[{'cells':<31 32>,'lines':[<32 21 12>]}]",
    "'doublearrow':[{'lines':[<11 21 13>]}]",
    "'regionsumline':[{'lines':[<11 13 14>]}]",
    "'zipperline':[{'lines':[<11 21 13>]}]",
    "'betweenline':[{'lines':[<12 11 22>]}]",
    "'sandwichsum':[{'cell':'R1C0','value':'5'}]",
    "'xsum':[{'cell':'R1C0','value':'22'}]",
    "'skyscraper':[{'cell':'R1C10','value':'1'},{'cell':'R1C0','value':'3'}]",
    "'numberedroom':[{'cell':'R1C0','value':'7'}]",
    "'sumline':[{'lines':[<11 12 13 14 15>],'value':'12'}]",
    "'lunchbox':[{'lines':[<12 13 14 15>],'value':'10'}]",
    "'lockoutline':[{'lines':[<11 15 12>],'value':'4'}]",
    "'sequenceline':[{'lines':[<17 18 19>]}]",
    "'groupline':[{'lines':[<11 13 12>],'groups':[[1,3,5,7,9],[2,4,6,8]]}]",
    "'globalgroups':[{'groups':[[1,2,3],[4,5,6],[7,8,9]]}]",
    "'equalsums':[{'lines':[<11 13>,<14>]}]",
    "'linearsum':[{'cells':<11 12>,'factors':[3,-2],'value':'-4'}]",
    "'digitcount':[{'cells':<11 27>,'value':'4','count':2}]",
    "'nodifference':[{'cells':<12 13>,'value':'1'}]",
    "'noratio':[{'cells':<12 13>,'value':'2'}]",
    "'nosum':[{'cells':<12 13>,'value':'3'}]",
    "'negativeratio':[{'value':'9'}]",
];

/// The other rules, each with a grid that keeps it and one that breaks it.
const OTHERS: &[(&str, &str, &str)] = &[
    ("'diagonal+':true", "1234341243212143", "1234341221434321"),
    ("'diagonal-':true", "1234341243212143", "1234341221434321"),
    ("'negative':['xv']", "1243342143122134", "1234341221434321"),
    (
        "'negative':['ratio'],'ratio':[{'cells':<11 13>,'value':3}]",
        "1234432134122143",
        "1234341221434321",
    ),
];

#[test]
fn each_rule_keeps_a_true_grid_and_rejects_a_false_one() {
    let cases = OF_THE_MIRACLE.iter().map(|&rule| (rule, MIRACLE, INKALA));
    let mut wrong = Vec::new();
    for (rule, kept, broken) in cases.chain(OTHERS.iter().copied()) {
        let empty = read(&board(kept.len().isqrt(), rule).to_string())
            .unwrap()
            .puzzle;
        let geometry = empty.own_geometry().unwrap();
        for (grid, is_true) in [(kept, true), (broken, false)] {
            let (full, plain) = (Puzzle::of(grid), Geometry::classic(empty.size()).unwrap());
            assert!(full.is_solved_by(&full.masks, &plain), "{grid}");
            let verdict = sat::solve(geometry, &full, Limits::up_to(2), &AtomicU64::default());
            if [
                empty.is_solved_by(&full.masks, geometry),
                verdict.solutions == 1,
            ] != [is_true; 2]
            {
                wrong.push((rule, is_true));
            }
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_puzzle_reads_the_same_however_it_is_shared() {
    let (board, url) = (killer(), link(&killer()));
    let (json, packed) = (board.to_string(), pack(&board.to_string()));
    let pretty = serde_json::to_string_pretty(&board).unwrap();
    let encoded: String = packed[2..].bytes().map(|it| format!("%{it:02X}")).collect();
    for text in [
        format!("\u{feff}Monday's killer\r\n\r\n{url}\r\n"),
        url.replace('+', " "),
        format!("https://sudokupad.app/fpuzzlesN4{encoded}?setting-nogrid=1"),
        format!("https://sudokupad.app/fpuzzles{packed}"),
        format!("[Try it]({url}), or <{}>", "https://sudokupad.app/abc123"),
        format!("# {url}\n{packed}\n"),
        format!("puzzle,link\n.2..............,\"{url}\"\n"),
        json!({"puzzle": ".2..............", "link": url})
            .to_string()
            .replace('/', "\\/"),
        format!("name;json\nMonday;\"{}\"\n", json.replace('"', "\"\"")),
        format!("Monday: {json}"),
        json.replace(":2", ":2.0"),
        format!("[\n{pretty}\n]"),
        json!({"puzzles": [board]}).to_string(),
        pretty,
        json,
    ] {
        assert_eq!(summaries(&text), [KILLER], "{text}");
    }
}

#[test]
fn a_file_holds_puzzles_with_different_rules_among_its_faults() {
    let (url, small) = (link(&killer()), link(&board(5, "'antiking':true")));
    let pretty = serde_json::to_string_pretty(&killer()).unwrap();
    let lines = [
        "From https://sudokupad.app/abc123",
        &INKALA.replace('8', "."),
        &url,
        "https://sudokupad.app/1234567890",
        "Tuesday\thttps://f-puzzles.com/?id=yabcdefg",
        &url[..url.len() - 9],
        "https://sudokupad.app/sclN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9",
        &small,
        &killer().to_string()[..90],
        &url,
        &pretty[..pretty.len() - 9],
    ];
    insta::assert_snapshot!(summaries(&lines.join("\n")).join("\n"));
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let members = [
        "'antiking':'yes'",
        "'killercage':[{'cells':<11 12>,'value':'a few'}]",
        "'killercage':[{'cells':<11 12 13 14 21>}]",
        "'killercage':[{'cells':<11 12>,'repeats':true}]",
        "'thermometer':[{'lines':[<11 12>]},{'lines':[<14 15>]}]",
        "'arrow':[{'cells':<11>,'lines':[<12 13>]}]",
        "'sandwichsum':[{'cell':'R0C0','value':'5'}]",
        "'xv':[{'cells':<11 12>,'value':'XV'}]",
    ];
    let mut boards = Vec::from(members.map(|it| board(4, it)));
    boards.extend([board(3, ""), board(17, ""), killer(), killer()]);
    boards[members.len() + 2]["grid"][3][3] = json!({"value": 5, "given": true});
    boards[members.len() + 3]["grid"][3][3] = json!({"region": 0});
    let links: Vec<_> = boards.iter().map(link).collect();
    insta::assert_snapshot!(summaries(&links.join("\n")).join("\n"));
}

#[test]
fn whatever_could_be_a_rule_and_is_not_read_is_listed() {
    let renban = "'renban':[{'lines':[<11 12 22>]}]";
    let drawn = |line: &str| format!("{renban},'line':[{line}]");
    let cases: &[(&str, &[&str])] = &[
        (&drawn("{'lines':[<22 12 11>]}"), &[]),
        (
            &drawn("{'lines':[<11 12 22>],'fromConstraint':'Renban'}"),
            &[],
        ),
        (
            &drawn("{'lines':[<11 12 22>]},{'lines':[<11 12 22>]}"),
            &["1 line"],
        ),
        (&drawn("{'lines':[<12 11 22>]}"), &["1 line"]),
        (
            &drawn("{'lines':[<31 32>],'fromConstraint':'Renban'}"),
            &["1 line"],
        ),
        (
            &drawn("{'lines':[<11 12 22>],'fromConstraint':'Anti Renban'}"),
            &["1 line"],
        ),
        (
            &format!("{renban},'cage':[{{'cells':<11 12 22>}}]"),
            &["1 cage"],
        ),
        (
            "'killercage':[{'cells':<11 12>}],'line':[{'lines':[<11 12>]}]",
            &["1 line"],
        ),
        (
            "'thermometer':[{'lines':[<11 12>]}],'line':[{'lines':[<11 12>]}]",
            &["1 line"],
        ),
        (
            "'rowindexer':[{'cells':<11>},{'cells':<21>}],'cage':[{'cells':<21 11>,'fromConstraint':'Row Indexer'}]",
            &[],
        ),
        (
            "'xsum':[{'cell':'R0C1','value':'3'}],'text':[{'cells':<01>,'value':'3','fromConstraint':'X Sum'}]",
            &[],
        ),
        (
            "'xsum':[{'cell':'R0C1','value':'3'}],'text':[{'cells':<01>,'value':'4','fromConstraint':'X Sum'}]",
            &["1 text"],
        ),
        (
            "'xsum':[{'cell':'R0C1'}],'circle':[{'cells':<44>}]",
            &["1 blank xsum", "1 circle"],
        ),
        (
            "'renban':[{'lines':[<11 12>],'value':'3'}]",
            &["1 labelled renban"],
        ),
        (
            "'fortress':true,'unused':[],'id':17,'date':'2024-01-15'",
            &["the unknown rule \"fortress\""],
        ),
        ("'negative':['foo']", &["the unknown rule \"foo\""]),
        (
            "'metadata':{'antiknight':true,'source':'a friend'}",
            &["the field \"antiknight\""],
        ),
        ("'title':'Anti-Knight no. 3'", &["the name \"anti knight\""]),
        ("'title':'Anti-Knight no. 3','antiknight':true", &[]),
        (
            "'ruleset':'Normal sudoku rules apply.','cage':[{'value':'title: Monday'}]",
            &[],
        ),
        ("'ruleset':'Grey cells are odd.'", &["the rules in prose"]),
        (
            "'cage':[{'value':'rules: Grey cells are odd.'}]",
            &["the rules in prose"],
        ),
        (
            "'foglight':<11>,'negative':['foglight'],'cage':[{'cells':<11>,'value':'FOW'}],'triggereffect':[{'trigger':{}}]",
            &[],
        ),
        (
            "'thermometer':[{'lines':[<11 12 22 11>]}]",
            &["1 closed thermometer"],
        ),
        (
            "'slowthermometer':[{'lines':[<11 12 22 11>]}]",
            &["1 closed slowthermometer"],
        ),
        (
            "'palindrome':[{'lines':[<11 12 22 11>]}]",
            &["1 closed palindrome"],
        ),
        (
            "'betweenline':[{'lines':[<11 12 22 11>]}]",
            &["1 closed betweenline"],
        ),
        (
            "'zipperline':[{'lines':[<11 12 22 11>]}]",
            &["1 closed zipperline"],
        ),
        (
            "'arrow':[{'cells':<11>,'lines':[<11 12 22 11>]}]",
            &["1 closed arrow"],
        ),
    ];
    for (members, unread) in cases {
        let parsed = read(&board(4, members).to_string()).expect(members);
        assert_eq!(parsed.notes.not_read(), *unread, "{members}");
    }
}

#[test]
fn a_stored_solution_is_found_wherever_editors_keep_it() {
    let grid = "1234341221434321";
    let list = Value::from_iter(grid.bytes().map(|it| it - b'0'));
    let stored = |members: &str| read(&board(4, members).to_string()).unwrap().notes.solution;
    for members in [
        format!("'solution':{list}"),
        format!("'metadata':{{'solution':'{grid}'}}"),
        format!("'cage':[{{'value':'solution: {grid}'}}]"),
    ] {
        assert_eq!(stored(&members), Some(Puzzle::of(grid).masks), "{members}");
    }
    assert_eq!(stored(&format!("'solution':{:?}", [0; 16])), None);
}

#[test]
fn a_region_of_minus_one_is_none() {
    let [minus_one, null] = [json!(-1), json!(null)].map(|region| {
        let mut board = board(4, "");
        board["grid"] = json!(vec![vec![json!({"region": region}); 4]; 4]);
        read(&board.to_string()).unwrap().puzzle
    });
    assert_eq!(minus_one, null);
    assert!(null.own_geometry().unwrap().is_jigsaw());
}

#[test]
fn sizes_regions_and_pencil_marks_are_read() {
    for size in 4..=16 {
        assert_eq!(
            summaries(&link(&board(size, ""))),
            [format!("|{size}x{size}")]
        );
    }
    let mut board = board(4, "'diagonal+':true,'diagonal-':true");
    for (row, column, region) in [(0, 2, 0), (1, 0, 2), (2, 2, 1), (3, 1, 3)] {
        board["grid"][row][column] = json!({"region": region});
    }
    board["grid"][0][0] = json!({"givenPencilMarks": [1, 4]});
    let puzzle = read(&board.to_string()).unwrap().puzzle;
    let jigsaw = Geometry::classic(4).unwrap().with_rule(Rule::X);
    let jigsaw = jigsaw.with_region_names(b"aaabcabbccbdcddd");
    assert_eq!(
        (puzzle.masks[0], puzzle.own_geometry()),
        (0b1001, Some(&jigsaw))
    );
}

#[test]
fn a_small_link_that_unpacks_past_the_limit_is_refused() {
    let packed = pack(&format!("{{\"{}", "a".repeat(MOST_BYTES + 9999)));
    assert!(packed.len() < 4000);
    let refusal = "f:1: f-puzzles: the link unpacks to more than 1 MiB, and is refused";
    assert_eq!(summaries(&packed), [refusal]);
    let many = summaries(&format!("load={packed}& ").repeat(99));
    assert_eq!(many.len(), 17);
    assert!(many[16].contains("more than 16 MiB"), "{many:?}");
}

#[test]
fn a_link_that_is_cut_or_loses_a_symbol_is_an_error() {
    let url = link(&killer());
    for at in url.find("N4").unwrap() + 2..url.trim_end_matches('=').len() - 3 {
        for damaged in [url[..at].to_owned(), [&url[..at], &url[at + 1..]].concat()] {
            let read = summaries(&damaged);
            assert!(
                read.len() == 1 && read[0].starts_with("f:1: "),
                "{damaged}: {read:?}"
            );
        }
    }
}

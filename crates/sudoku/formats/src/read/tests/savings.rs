//! The ways in which people save or type a plain puzzle.

use blinken_sudoku::Alphabet;

use super::*;

pub fn one_line_savings(puzzle: &str) -> Vec<String> {
    let zeros = puzzle.replace('.', "0");
    let lists = rows(puzzle, "0", ", ").join("], [");
    let solved_lists = rows(SOLVED, "0", ", ").join("], [");
    vec![
        format!("{puzzle}\n"),
        format!("Puzzle #12 (2024-01-15): {puzzle} ED=11.9/1.2/1.2\n"),
        format!("00015097c6c3 {zeros}  7.2\n"),
        format!("id;puzzle;solution\n17;\"{zeros}\";\"{SOLVED}\"\n"),
        format!("solution,puzzle\n{SOLVED},'{zeros}\n"),
        format!("  <game data='{zeros}' />\n"),
        format!("{{\"puzzle\":\"{puzzle}\",\"solution\":\"{SOLVED}\",\"cycles\":12}}\n"),
        format!("{{\"puzzle\": [[{lists}]], \"solution\": [[{solved_lists}]]}}\n"),
        format!("[\"{}\"]\n", rows(puzzle, ".", "").join("\", \"")),
        rows(puzzle, "x", "").join("/") + "\n",
        rows(puzzle, "0", " ").join(" ") + "\n",
        rows(puzzle, "0", ",").join(",") + ",\n",
        rows(puzzle, "", ",").join(",") + "\n",
    ]
}

pub fn grid_savings(puzzle: &str) -> Vec<String> {
    let letter = |index: usize| char::from(b'A' + index as u8);
    let boxed = |row: &str| format!("| {} | {} | {} |", &row[..5], &row[6..11], &row[12..]);
    let boxed = |blank| {
        rows(puzzle, blank, " ")
            .iter()
            .map(|row| boxed(row))
            .collect()
    };
    vec![
        format!("Grid 01\n{}", grid(puzzle, "0", "")),
        format!("2024-01-15\n{}", grid(puzzle, "_", " ")),
        format!("2024\n\n{}\nRating: 4.2\n", grid(puzzle, "*", "")),
        format!("Challenge\n{}I075\nE00109\n", grid(puzzle, "X", ";")),
        format!(
            "#A me\n[Puzzle]\n{}[State]\n{}",
            grid(puzzle, ".", ""),
            grid(SOLVED, "", "")
        ),
        format!("1 2 3 4 5 6 7 8 9\n{}", grid(puzzle, ".", " ")),
        grid(puzzle, "-", ""),
        grid(puzzle, ".", " ").replace('\n', "\n\n"),
        banded(rows(puzzle, "0", "\t"), ""),
        banded(rows(puzzle, ".", ""), "---------"),
        banded(rows(puzzle, "0", ","), ",,,,,,,,"),
        banded(boxed("."), ":-------+-------+-------:"),
        banded(boxed(" "), "+-------+-------+-------+"),
        each_row(rows(puzzle, ".", ""), |index, row| {
            format!("{row}  # row {index}")
        }),
        each_row(rows(puzzle, "0", " "), |index, row| {
            format!("Row {index}: {row}")
        }),
        each_row(rows(puzzle, "0", ","), |_, row| format!("{row},")),
        "  1 2 3 4 5 6 7 8 9\n".to_owned()
            + &each_row(rows(puzzle, ".", " "), |index, row| {
                format!("{} {row}", letter(index))
            }),
    ]
}

pub fn table_and_list_savings(puzzle: &str) -> Vec<String> {
    let numbers: Vec<Vec<u32>> = (rows(puzzle, "0", "").iter())
        .map(|row| row.chars().filter_map(|it| it.to_digit(10)).collect())
        .collect();
    vec![
        grid(puzzle, "", ","),
        grid(puzzle, "", "\t"),
        format!(
            "My puzzle;;;;;;;;\n;;;;;;;;\n{};;;;;;;;\n",
            grid(puzzle, "", ";")
        ),
        format!("A,B,C,D,E,F,G,H,I\n{}", grid(puzzle, "", ",")),
        each_row(rows(puzzle, "", "\",\""), |_, row| format!("\"{row}\"")),
        each_row(rows(puzzle, "", ","), |_, row| {
            row.trim_end_matches(',').into()
        }),
        each_row(rows(puzzle, "0", ","), |_, row| format!(",,{row},,")),
        each_row(rows(puzzle, " ", " | "), |_, row| format!("| {row} |")),
        ",0,1,2,3,4,5,6,7,8\n".to_owned()
            + &each_row(rows(puzzle, "", ","), |index, row| format!("{index},{row}")),
        each_row(rows(puzzle, "0", ".0,"), |_, row| format!("{row}.0")),
        each_row(rows(puzzle, "0", ". "), |_, row| format!(" [{row}.]")),
        format!(
            "board = [\n{}]\n",
            each_row(rows(puzzle, "None", ", "), |_, row| format!("  [{row}],"))
        ),
        each_row(rows(puzzle, ".", "','"), |_, row| format!("{{'{row}'}},")),
        each_row(rows(puzzle, ".", ""), |_, row| format!("  \"{row}\",")),
        serde_json::to_string_pretty(&numbers).unwrap() + "\n",
        serde_json::to_string_pretty(&numbers.concat()).unwrap() + "\n",
    ]
}

#[test]
fn every_way_of_saving_gives_the_same_puzzle() {
    let mut misread = Vec::new();
    for puzzle in [HARD, SPARSE] {
        for savings in [one_line_savings, grid_savings, table_and_list_savings] {
            for text in savings(puzzle) {
                let (once, twice) = (read(text.clone()), read(format!("{text}\n{text}")));
                if once != [puzzle] || twice != [puzzle; 2] {
                    misread.push(format!("{text}{once:?}\n{twice:?}"));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text = format!("Rätsel 1\n{}", grid(HARD, ".", " "));
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    for bytes in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace(' ', "\u{a0}").into_bytes(),
        format!("\u{feff}{}", text.trim_end()).into_bytes(),
        text.chars().map(|it| it as u8).collect(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
    ] {
        let found: Vec<_> = items(bytes, None).map(Result::unwrap).collect();
        assert_eq!(found.len(), 1);
        assert_eq!(
            (found[0].puzzle.line().as_str(), found[0].place.line),
            (HARD, Some(2))
        );
    }
}

#[test]
fn faults_are_named_and_their_neighbours_are_still_read() {
    let (zeros, block) = (SPARSE.replace('.', "0"), grid(HARD, ".", ""));
    let cases = [
        ("80 cells", format!("{HARD}\n{}\n{HARD}", &HARD[1..])),
        ("82 cells", format!("{HARD}.\n{HARD}")),
        (
            "80 cells and a solution",
            format!("{},{SOLVED}", &HARD[1..]),
        ),
        ("a cut last line", format!("{HARD}\n{}", &HARD[..12])),
        ("a stray letter", HARD.replace("36", "3b")),
        ("lost zeros", zeros[1..].to_owned()),
        ("rounded", format!("2.00501E+79,8.12754E+80\n{HARD}")),
        (
            "a short row",
            format!("{}\n{block}", block.replace("..36.....", "..36....")),
        ),
        ("a stray sign", block.replace("457", "4$7")),
        ("a lost row", format!("{}\n{block}", &block[10..])),
        ("a lost row, no gap", format!("{}{block}", &block[10..])),
        ("a cut last grid", format!("{block}\n{}", &block[..40])),
        ("a slip", grid(HARD, ".", " ").replace("4 5", "45 .")),
        ("7x7", "1234567\n".repeat(7)),
        (
            "which rows",
            format!(
                ",,,,,,,,\n{}",
                grid(&format!("{:.<81}", &HARD[..72]), "", ",")
            ),
        ),
        (
            "which columns",
            each_row(rows(SPARSE, "", ","), |_, row| format!(",{row}")),
        ),
        ("which size", "1...2...3...4...\n".repeat(16)),
        ("marks out of place", "123456789".repeat(80) + "213456789"),
        ("prose", "Dear diary,\nno puzzles today.".into()),
        ("binary", format!("{HARD}\nPK\x03\x04\n{HARD}")),
    ];
    let report = cases.map(|(name, text)| format!("{name}\n  {}", read(text).join("\n  ")));
    insta::assert_snapshot!(report.join("\n").replace(HARD, "(read)"));
}

#[test]
fn the_size_settles_sixteen_lines_of_sixteen() {
    let text = "1...2...3...4...\n".repeat(16);
    let sizes =
        |size| Vec::from_iter(items(text.clone(), size).map(|it| it.unwrap().puzzle.size()));
    assert_eq!(sizes(Some(4)), [4; 16]);
    assert_eq!(sizes(Some(16)), [16]);
    assert_eq!(read("1..1..2.3.....4.\n".repeat(16)).len(), 16);
    assert!(items(HARD, Some(6)).all(|item| item.is_err()));
}

#[test]
fn a_16x16_grid_keeps_its_alphabet() {
    let puzzle = |row: &str| format!("{row:.<256}");
    let decimal = grid(&puzzle("19AG"), "0", " ")
        .replace('A', "10")
        .replace('G', "16");
    for (text, line, alphabet) in [
        (grid(&puzzle("19ag"), ".", ""), "19AG", Alphabet::FromOne),
        (grid(&puzzle("19AG"), "0", " "), "19AG", Alphabet::FromOne),
        (decimal.replace(' ', ","), "19AG", Alphabet::FromOne),
        (decimal, "19AG", Alphabet::FromOne),
        (
            grid(&puzzle("09AF"), "-", ""),
            "09AF",
            Alphabet::Hexadecimal,
        ),
        (
            grid(&puzzle("09AF"), "", ","),
            "09AF",
            Alphabet::Hexadecimal,
        ),
        (puzzle("abop"), "ABOP", Alphabet::Letters),
    ] {
        let found = items(text.clone(), None)
            .next()
            .unwrap()
            .expect(&text)
            .puzzle;
        assert_eq!((found.line(), found.alphabet), (puzzle(line), alphabet));
    }
}

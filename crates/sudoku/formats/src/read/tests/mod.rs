mod bare;
mod codes;
mod damage;
mod kinds;
mod layouts;
mod links;
mod notes;

use blinken_sudoku::{Alphabet, Geometry, Mask, draw};
pub use kinds::gives;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Arto Inkala's puzzle of 2012.
pub const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/// Its fifth row and its first and last columns are empty.
const SPARSE: &str =
    ".2..5..8...6.......8....4...1.3...9..............7.2...3..4.....4...8.1...7....3.";

pub fn items(bytes: impl Into<Vec<u8>>, size: Option<usize>) -> Puzzles {
    Puzzles::new("f", Cursor::new(bytes.into()), size)
}

/// Each puzzle on one line, or its error.
fn read(bytes: impl Into<Vec<u8>>) -> Vec<String> {
    let show = |item: Result<Found, ReadError>| match item {
        Ok(found) => found.puzzle.line(),
        Err(error) => error.to_string(),
    };
    items(bytes, None).map(show).collect()
}

/// A puzzle's rows, with `blank` for an empty cell and `between` between cells.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<_> = puzzle
        .chars()
        .map(|it| it.to_string().replace('.', blank))
        .collect();
    let rows = cells.chunks(puzzle.len().isqrt());
    rows.map(|row| row.join(between)).collect()
}

fn grid(puzzle: &str, blank: &str, between: &str) -> String {
    rows(puzzle, blank, between).join("\n") + "\n"
}

fn each_row(rows: Vec<String>, write: impl Fn(usize, &str) -> String) -> String {
    let rows = rows.iter().enumerate();
    rows.map(|(index, row)| write(index, row) + "\n").collect()
}

fn banded(rows: Vec<String>, divider: &str) -> String {
    let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
    bands.join(&format!("\n{divider}\n")) + "\n"
}

fn one_line_savings(puzzle: &str) -> Vec<String> {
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

fn grid_savings(puzzle: &str) -> Vec<String> {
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

fn table_and_list_savings(puzzle: &str) -> Vec<String> {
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

#[test]
fn endless_input_is_refused() {
    for (byte, cause) in [
        (b'1', "longer than 64 MiB"),
        (0, "binary"),
        (b'\n', "no puzzle ends"),
    ] {
        let items: Vec<_> = Puzzles::new("f", io::repeat(byte), None).collect();
        assert!(matches!(&items[..], [Err(error)] if error.cause.contains(cause)));
    }
}

#[test]
fn grids_without_gaps_stream() {
    let mut puzzles = items(grid(HARD, "0", "").repeat(12_000), None);
    assert!(
        puzzles
            .by_ref()
            .take(12_000)
            .all(|it| it.unwrap().puzzle.line() == HARD)
    );
    assert!(puzzles.next().is_none());
}

#[test]
fn a_puzzle_comes_out_of_a_pipe_that_is_still_open() {
    let typed = [
        ("1.....2..3.....4", "1.....2..3.....4\n".into()),
        (HARD, format!("{HARD}\r")),
        (HARD, format!("{{\n\"puzzle\": \"{HARD}\"\n}}\n")),
        (SPARSE, grid(SPARSE, ".", "") + "\n"),
        (HARD, banded(rows(HARD, "0", " "), "")),
        (SPARSE, grid(SPARSE, ".", "")),
    ];
    for (writer, texts) in [(Writer::Program, &typed[..3]), (Writer::Person, &typed[..])] {
        let (reader, mut pipe) = io::pipe().unwrap();
        let mut puzzles = Puzzles::of(writer, "pipe", reader, None);
        for (puzzle, text) in texts {
            io::Write::write_all(&mut pipe, text.as_bytes()).unwrap();
            assert_eq!(puzzles.next().unwrap().unwrap().puzzle.line(), *puzzle);
        }
    }
}

/// Gives out one byte at a time, as the slowest writer would.
struct Drip(Cursor<String>);

impl Read for Drip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

#[test]
fn a_stream_gives_what_a_file_does_however_it_arrives() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut texts = [one_line_savings, grid_savings, table_and_list_savings]
        .map(|it| it(HARD))
        .concat();
    for layout in layouts::LAYOUTS {
        for &size in layout.sizes {
            let each = [1, 2, 3].map(|at| (layout.write)(&layouts::known(&mut rng, size), at));
            let [above, between, below] = layout.around;
            texts.push(format!("{above}{}{below}", each.join(between)));
        }
    }
    for text in texts {
        for writer in [Writer::Program, Writer::Person] {
            let streamed = Puzzles::of(writer, "f", Drip(Cursor::new(text.clone())), None);
            assert!(streamed.eq(items(text.clone(), None)), "{text}");
        }
    }
}

#[test]
fn an_argument_is_a_file_or_a_puzzle() {
    let first = |input: &str| Puzzles::open(input, None).next().unwrap();
    assert_eq!(
        first(&"0".repeat(256)).unwrap().place.to_string(),
        "<argument>:1"
    );
    assert!(first(&HARD[1..]).unwrap_err().cause.contains("80 cells"));
    for missing in [
        "top1465.txt",
        "2024-01-15.txt",
        "17",
        "",
        "no/such/000000001",
    ] {
        assert!(
            first(missing).unwrap_err().cause.contains("no such file"),
            "{missing}"
        );
    }
    assert!(first("src").unwrap_err().cause.contains("directory"));
}

fn puzzles(cell: fn(usize) -> BoxedStrategy<Mask>) -> impl Strategy<Value = Puzzle> {
    let masks = move |size: usize| prop::collection::vec(cell(size), size * size);
    let sizes = prop::sample::select(Geometry::SIZES.to_vec());
    sizes.prop_flat_map(masks).prop_map(|masks| Puzzle {
        setting: None,
        masks,
        alphabet: Alphabet::FromOne,
    })
}

fn given_or_empty(size: usize) -> BoxedStrategy<Mask> {
    prop_oneof![
        Just(Puzzle::all_digits(size)),
        (0..size).prop_map(|digit| 1 << digit)
    ]
    .boxed()
}

fn any_marks(size: usize) -> BoxedStrategy<Mask> {
    (1..=Puzzle::all_digits(size)).boxed()
}

fn only_puzzle(text: String, size: Option<usize>) -> Puzzle {
    let items: Vec<_> = items(text.clone(), size).collect();
    assert!(matches!(items[..], [Ok(_)]), "{text}\n{items:?}");
    items[0].clone().unwrap().puzzle
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn printing_and_reading_back_is_the_identity(puzzle in puzzles(given_or_empty)) {
        let (line, geometry) = (puzzle.line(), Geometry::classic(puzzle.size()).unwrap());
        let drawn = draw::solved_grid(&puzzle, &puzzle.masks, &geometry, false);
        for text in [grid(&line, ".", ""), grid(&line, "", ","), drawn, line] {
            prop_assert_eq!(&only_puzzle(text, None), &puzzle);
        }
    }

    #[test]
    fn pencil_marks_read_back(puzzle in puzzles(any_marks)) {
        let size = puzzle.size();
        let places = |&mask: &Mask| puzzle.alphabet.line(&Vec::from_iter((0..size).map(|it| mask & 1 << it)));
        let cells: Vec<_> = puzzle.masks.iter().map(places).collect();
        prop_assert_eq!(&only_puzzle(cells.concat(), None), &puzzle);
        if size <= 9 {
            let rows: Vec<_> = cells.chunks(size).map(|row| row.join("  ").replace('.', "")).collect();
            prop_assert_eq!(&only_puzzle(rows.join("\n"), None), &puzzle);
        }
    }

    #[test]
    fn nothing_panics(
        edits in prop::collection::vec((any::<usize>(), 0..12_usize, "[-0-9.,;|\t\n\\[\\]\"AGrxé─ :{}<#]{0,6}"), 0..8),
        noise in any::<Vec<u8>>(),
        size in prop::option::of(prop::sample::select(Geometry::SIZES.to_vec())),
    ) {
        let known = layouts::known(&mut fastrand::Rng::with_seed(1), 9);
        let files = layouts::LAYOUTS.iter().map(|it| it.around[0].to_owned() + &(it.write)(&known, 1) + it.around[2]);
        let savings = [one_line_savings, grid_savings, table_and_list_savings].map(|it| it(SPARSE));
        for text in files.chain(savings.concat()) {
            let mut bytes = text.into_bytes();
            for (at, length, insert) in &edits {
                let at = at % (bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + length), insert.bytes());
            }
            prop_assert!(items(bytes, size).count() > 0);
        }
        prop_assert!(items(noise, size).count() > 0);
    }
}

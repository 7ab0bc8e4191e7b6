//! Where the text comes from: a file, an argument, or a pipe that may never end.

use super::savings::{grid_savings, one_line_savings, table_and_list_savings};
use super::*;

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

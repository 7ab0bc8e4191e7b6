//! What is printed reads back as it was, and no text makes a reader panic.

use blinken_sudoku::{Alphabet, Geometry, Mask, draw};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::savings::{grid_savings, one_line_savings, table_and_list_savings};
use super::*;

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

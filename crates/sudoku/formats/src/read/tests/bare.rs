//! A line of 81 bare cells skips the search for its format, and must be read as any other.

use fastrand::Rng;

use super::{HARD, SOLVED, SPARSE, items};

#[test]
fn a_space_after_a_bare_line_changes_no_reading_of_its_file() {
    let (zeros, empty, ones) = (HARD.replace('.', "0"), ".".repeat(81), "1".repeat(81));
    let bare = [HARD, HARD, SOLVED, SPARSE, &zeros, &empty, &ones];
    let others = [
        "",
        "# Sudoku X",
        "oops",
        "12345678",
        "puzzle,solution",
        "[",
        "]",
        "1..4.4..2.4....1",
        &HARD[..9],
        &HARD[..64],
        &HARD[..80],
    ];
    let mut random = Rng::with_seed(1);
    for _ in 0..300 {
        let (mut plain, mut spaced) = (String::new(), String::new());
        for _ in 0..6 {
            let is_bare = random.bool();
            let line = *random
                .choice(if is_bare { &bare[..] } else { &others })
                .unwrap();
            plain.extend([line, "\n"]);
            spaced.extend([line, if is_bare { " \n" } else { "\n" }]);
        }
        let [quick, thorough] = [&plain, &spaced].map(|it| Vec::from_iter(items(&**it, None)));
        assert_eq!(quick, thorough, "{plain}");
    }
}

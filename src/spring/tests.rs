use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::arbitrary::{self, typed_hulls, typed_program};
use super::*;

fn hulls_in(text: &str) -> Vec<String> {
    typed_hulls(text).iter().map(Hull::to_string).collect()
}

#[test]
fn a_script_is_the_same_however_it_is_typed() {
    let expected = Script {
        program: typed_program("NOT A J\nAND D J"),
        mode: Mode::Walk,
    };
    assert_eq!(expected.to_string(), "NOT A J\nAND D J\nWALK\n");
    for text in [
        "not a j\r\n\r\n  And\td  J \r\nwalk",
        "NOT A J\rAND D J\rWALK\r",
        "Run of the day\n# NOT B J\nNOT A J // hole\nAND D J ; ground to land on\nWALK -- go",
        "NOT A J; AND D J; WALK",
        "[\"NOT A J\", 'AND D J', “WALK”]",
        "\"NOT A J\\nAND D J\\nWALK\\n\"",
        "op;source;target\nNOT;A;J\n;;\nAND;D;J\nWALK;;",
        "1. NOT A J\n2. AND D J\n3. WALK",
    ] {
        assert_eq!(read_script(text, None).unwrap().value, expected, "{text:?}");
    }
}

#[test]
fn a_faulty_script_is_refused_with_its_line() {
    for (text, fault) in [
        (
            &*"OR A J\n".repeat(16),
            "line 16: this is a 16th instruction",
        ),
        ("\nNOT J A", "line 2: A is a sensor"),
        (
            "OR A J\nNOT E J\nWALK",
            "line 2: NOT E J reads a sensor that only RUN has",
        ),
        ("XOR A J\nOR A J", "line 1: \"XOR\" is not AND"),
        ("NOTA J\nOR A J", "line 1: \"NOTA\" is not AND"),
        ("OR A J; NTO B T", "line 1: \"NTO\" is not AND"),
        ("OR K J", "line 1: \"K\" is not a source"),
        ("OR A", "line 1: OR needs a source and a target"),
        ("RUN\nOR A J", "line 2: \"OR\" follows RUN"),
        ("; OR A J", "line 1: a semicolon"),
        ("jump!", "line 1: \"jump!\" is not an instruction"),
    ] {
        let message = format!("{:#}", read_script(text, None).unwrap_err());
        assert!(message.starts_with(fault), "{message}");
    }
}

#[test]
fn hulls_are_the_same_however_they_are_saved() {
    for text in [
        "##.#\r\n\r\n  ###..##  \r\n",
        "## #\n###  ##",
        "My hulls\n# two of them\n##.# # easy\n###..## // harder",
        "maps = [\n    \"##.#\",\n    '###..##',  # last\n]",
        "['## #', '###  ##']",
        "##.#, ###..##",
        "id;hull\n1;##.#\n;\n2;###..##",
        "#,#,.,#,,,\n#,#,#,.,.,#,#",
        "# # . #\n# # # . . # #",
        "Didn't make it across:\n\n....\n@...\n##.#\n\n....\n....\n##@#\n\nWalking...\n\n@......\n###..##\n",
    ] {
        assert_eq!(hulls_in(text), ["##.#", "###..##"], "{text:?}");
    }
}

#[test]
fn trailing_spaces_count_only_where_spaces_are_the_holes() {
    assert_eq!(hulls_in("## #  \n###  "), ["##.#..", "###.."]);
    assert_eq!(hulls_in("##.#  \n###  "), ["##.#", "###"]);
}

#[test]
fn faulty_hulls_are_refused_with_their_line() {
    for (text, fault) in [
        ("###x##\n####", "line 1: 'x'"),
        ("####\nthe end", "line 2: \"the end\" is not a hull"),
        (
            "\n##.# ###.#",
            "line 2: \"##.# ###.#\" has both dots and spaces",
        ),
        ("#,,#", "line 1: a row with one tile a cell"),
        ("\n\n", "there is no hull"),
    ] {
        let message = format!("{:#}", read_hulls(text).unwrap_err());
        assert!(message.starts_with(fault), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics_a_reader(text in "(AND|or|NOT|WALK|run|[A-Kjt1]|[ #.@,;\"'\\[\t\r\n…é\u{2003}]|//|\\\\n|\\PC){0,30}") {
        if let Ok(script) = read_script(&text, None) {
            prop_assert!(script.value.program.iter().all(|it| it.is_allowed_in(script.value.mode)));
        }
        if let Ok(hulls) = read_hulls(&text) {
            prop_assert!(!hulls.value.is_empty());
        }
    }

    #[test]
    fn what_is_printed_reads_back_the_same(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let script = Script { program: arbitrary::program(&mut rng), mode: Mode::Run }.to_string();
        prop_assert_eq!(read_script(&script, None).unwrap().value.to_string(), script);
        let hulls: Vec<_> = (0..rng.u8(1..4)).map(|_| arbitrary::hull(&mut rng, 20).to_string()).collect();
        prop_assert_eq!(hulls_in(&hulls.join("\n")), hulls);
    }
}

//! The robot's board top, seen from its pins.

use blinken_link::dialogue::{FRAMED, SLOW, assert_forgets_noise, transcript};
use blinken_link::harness::Harness;
use blinken_sim::Engine;

use super::{demo, spring_board};

fn spring_on(engine: Engine) -> Harness {
    Harness::new(
        spring_board(&demo::built_in(), false, &SLOW).unwrap(),
        &SLOW,
        engine,
    )
    .unwrap()
}

#[test]
fn the_example_in_the_help_is_a_request() {
    let top = spring_board(&demo::built_in(), false, &FRAMED).unwrap();
    let mut board = Harness::new(top, &FRAMED, Engine::Sim).unwrap();
    let help = board.ask("help\r");
    let example = help.split_once("as in ").unwrap().1.split(',').next();
    let reply = board.ask(format!("{}\r", example.unwrap()));
    assert!(reply.contains("survived"), "{help}{reply}");
}

#[test]
fn a_spring_board_speaks_protocol_1() {
    let requests: &[&[u8]] = &[
        b"?\n",
        b"NOT A J #####...####\r\n",
        b"not a j; not c t, and d t or t j #####.#..####.####\n",
        b"#####.####\n",
        b"NOTAJ#.#+#...#+\n",
        b"OR A J #\n",
        b".###\n",
        b"NOT A J\n",
        b"NOT A B ###\n",
        b"NOT A J ##.################x\n",
        b"ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT NOTTJ #.#\n",
        b"ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT NOTTJ #.#\n",
        b"NOT A J ##.################",
        b"\x03",
        b"NOT A J ##.#\n##.#\n",
    ];
    insta::assert_snapshot!(transcript(&mut spring_on(Engine::Sim), requests));
}

#[test]
fn the_compiled_circuit_its_rust_and_its_verilog_give_the_same_replies() {
    let replies = [Engine::Sim, Engine::RustHdl, Engine::Icarus]
        .map(|engine| spring_on(engine).ask_patiently("NOTAJ #.###.\n", 300));
    assert!(replies[0].ends_with("survived\r\n"), "{}", replies[0]);
    assert_eq!(replies[1..], [replies[0].as_str(); 2]);
}

#[test]
fn any_noise_is_forgotten_after_a_cancel() {
    assert_forgets_noise(&mut spring_on(Engine::Sim), "NOTAJ#.#\n");
}

#[test]
fn the_hull_scrolls_under_the_robot_at_the_speed_that_the_button_picks() {
    let mut board = spring_on(Engine::Sim);
    let draw = |leds: u8| -> String {
        let tile = |led: u8| if leds >> led & 1 == 1 { '#' } else { '.' };
        [if leds & 1 == 1 { '^' } else { ' ' }]
            .into_iter()
            .chain((1..8).map(tile))
            .collect()
    };
    let at_first: Vec<_> = board.watch(8).into_iter().map(draw).collect();
    let jump = ["^###.###", "^##.####", "^#.####.", "^.####..", " ####..."];
    assert!(
        at_first.windows(jump.len()).any(|frames| frames == jump),
        "{at_first:#?}"
    );

    let changes = [16, 64, 1].map(|_steps_a_second| {
        board.press();
        board.watch(30).len()
    });
    assert!(
        changes[1] > changes[0] && changes[0] > 4 * changes[2],
        "{changes:?}"
    );
}

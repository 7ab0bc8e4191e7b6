//! `spring aoc` and `spring run` on a day 21 machine of our own.

use std::collections::HashMap;

use super::spring;

/// Reads a script, and walks it over rows of 32 words: 17 tiles, then ground. Registers and sensors
/// live at `letters` plus their ASCII code. The damage is the number of jumps plus 1000 a hull.
const SPRINGDROID: &str = r"
        add #prompt #0 at | add #line #0 then | jz #0 #print
line:   in op | eq op #87 x | jnz x #start | add #4 #0 rows | eq op #82 x | jnz x #start
        add #2 #0 rows
skip:   in x | eq x #32 x | jz x #skip
        in source | in x | in target | in x | add #script size at
        store op | add at #1 at | store source | add at #1 at | store target
        add size #3 size | jz #0 #line
start:  add #hulls #0 hull
row:    add #0 #0 tile | add damage #1000 damage
stand:  lt tile #17 x | jz x #safe | add hull tile at | load x | jz x #fall
        add #0 #0 i
sense:  add hull tile at | add at i at | add at #1 at | load x
        add #letters i at | add at #65 at | store x | add i #1 i | lt i #9 x | jnz x #sense
        add #letters #84 at | store #0 | add #letters #74 at | store #0 | add #0 #0 i
step:   eq i size x | jnz x #move
        add #script i at | load op | add at #1 at | load source | add at #1 at | load target
        add #letters source at | load source | add #letters target at | load target
        eq source #0 result | eq op #78 x | jnz x #write
        mul source target result | eq op #65 x | jnz x #write
        add source target result | lt #0 result result
write:  store result | add i #3 i | jz #0 #step
move:   add #letters #74 at | load x | add damage x damage
        mul x #3 x | add tile x tile | add tile #1 tile | jz #0 #stand
safe:   add hull #32 hull | add rows #-1 rows | jnz rows #row | out damage | halt
fall:   add #sorry #0 at | add #draw #0 then | jz #0 #print
draw:   add #0 #0 i
paint:  add hull i at | load x | mul x #-11 x | add x #46 x | eq i tile result
        mul result #18 result | add x result x | out x | add i #1 i | lt i #17 x | jnz x #paint
        out #10 | halt
print:  load x | jz x then | out x | add at #1 at | jz #0 #print
";
const VARIABLES: &str = "at then op source target result x i size rows hull tile damage negated";
const HULLS: [&str; 4] = [
    "#####...#########",
    "#####.#..########",
    "#####.#.#...#.###",
    "#####.##.##.#.###",
];

fn assemble(source: &str) -> String {
    const OPERATIONS: [&str; 10] = [
        "", "add", "mul", "in", "out", "jnz", "jz", "lt", "eq", "base",
    ];
    let through_at =
        |access: String| format!("base at | {access} | mul at #-1 negated | base negated");
    let expand = |statement: &str| match statement.trim().split_once(' ') {
        Some(("load", word)) => through_at(format!("add @0 #0 {word}")),
        Some(("store", word)) => through_at(format!("add {word} #0 @0")),
        _ => statement.to_owned(),
    };
    let statements: Vec<_> = source
        .replace(':', ":|")
        .split(['|', '\n'])
        .map(expand)
        .collect();
    let (mut words, mut labels) = (Vec::<String>::new(), HashMap::new());
    for statement in statements.iter().flat_map(|expanded| expanded.split('|')) {
        match statement.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            [label] if label.ends_with(':') => {
                labels.insert(label.trim_end_matches(':'), words.len());
            }
            ["data", ref values @ ..] => words.extend(values.iter().map(ToString::to_string)),
            [name, ref operands @ ..] => {
                let mode = |operand: &&str| "#@".find(&operand[..1]).map_or(0, |place| place + 1);
                let modes = operands
                    .iter()
                    .rev()
                    .map(mode)
                    .fold(0, |modes, mode| 10 * modes + mode);
                words.push(
                    (100 * modes
                        + OPERATIONS
                            .iter()
                            .position(|known| *known == name)
                            .unwrap_or(99))
                    .to_string(),
                );
                words.extend(
                    operands
                        .iter()
                        .map(|operand| operand.trim_start_matches(['#', '@']).to_owned()),
                );
            }
        }
    }
    let resolve = |word: &String| {
        labels
            .get(word.as_str())
            .map_or(word.clone(), usize::to_string)
    };
    words.iter().map(resolve).collect::<Vec<_>>().join(",")
}

fn springdroid(hulls: [&str; 4]) -> String {
    let text = |text: &str| {
        text.bytes()
            .chain([0])
            .map(|byte| format!(" {byte}"))
            .collect::<String>()
    };
    let tiles = hulls
        .map(|hull| format!("{hull:#<32}"))
        .concat()
        .replace('#', " 1")
        .replace('.', " 0");
    let variables = VARIABLES.replace(' ', ": data 0\n") + ": data 0";
    assemble(&format!(
        "add #2 #0 rows\n{SPRINGDROID}\n{variables}\nprompt: data{}\nsorry: data{}\nhulls: data{tiles}\nscript: data{}\nletters:",
        text("Input instructions:\n"),
        text("\nDidn't make it across:\n\n.................\n"),
        " 0".repeat(45),
    ))
}

#[test]
fn both_parts_are_solved_with_shortest_programs() {
    let answer = spring(&["aoc", "-", "--json"], springdroid(HULLS), 0).record();
    for (part, count, flags) in [("walk", 2, &["--walk"][..]), ("run", 4, &[])] {
        let (hulls, program) = (
            HULLS[..count].join(","),
            answer[part]["program"].to_string(),
        );
        let shortest = spring(&[&["search", &hulls, "--json"], flags].concat(), "", 0).record();
        assert_eq!(answer[part]["length"], shortest["length"]);
        let rows = spring(
            &[&["run", "-", &hulls, "--json"], flags].concat(),
            program,
            0,
        )
        .records();
        let damage: usize = rows
            .iter()
            .map(|row| 1000 + row["jumps"].as_array().unwrap().len())
            .sum();
        assert_eq!(answer[part]["damage"], damage);
    }
}

#[test]
fn a_player_s_script_falls_or_gets_across_on_their_input() {
    let run = |script, flags: &[&str], code| {
        spring(
            &[&["run", script, "-"], flags].concat(),
            springdroid(HULLS),
            code,
        )
    };
    let fall = run("NOT A J", &["--json"], 1).record();
    assert!(fall["hull"] == HULLS[1] && fall["fell_at"] == 8, "{fall}");
    assert!(
        run("NOT A J", &[], 1)
            .stdout
            .ends_with("on which the robot falls.\n")
    );

    const WALKS: &str = "NOT A J, NOT C T, AND D T, OR T J";
    let across = run(WALKS, &["--walk", "--json"], 0).record();
    assert!(
        across["hull"] == HULLS[0] && across["damage"] == 2003,
        "{across}"
    );
    assert!(
        run(WALKS, &["--walk"], 0)
            .stdout
            .ends_with("The damage is 2003.\n")
    );
    assert_eq!(run(WALKS, &["--json"], 1).record()["hull"], HULLS[2]);

    spring(&["run", WALKS, "-"], "3,0,4,0,99", 2).says("not the program of Advent of Code");
    spring(&["run", WALKS, "-"], "1,1,0,1,1", 2).says("not a hull");
}

#[test]
fn a_part_without_a_program_is_a_negative_answer() {
    let printed = spring(
        &["aoc", "-"],
        springdroid([HULLS[0], HULLS[0], HULLS[0], "#####....########"]),
        1,
    )
    .stdout;
    assert!(printed.starts_with("Part 1: damage"), "{printed}");
    assert!(printed.ends_with("Part 2: no RUN program of at most 15 instructions survives\n"));
}

#[test]
fn other_programs_are_refused() {
    for (intcode, complaint) in [
        (
            "3,0,4,0,99",
            "not the program of Advent of Code 2019, day 21",
        ),
        ("1105,1,0", "does not halt"),
        ("1,2,three", "line 1: \"three\" is not an Intcode integer"),
        ("", "no Intcode program"),
    ] {
        spring(&["aoc", "-"], intcode, 2).says(complaint);
    }
}

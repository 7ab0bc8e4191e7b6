use super::spring;

/// Z3's verdict on whether a program of at most `length` instructions survives.
fn z3(hulls: &str, length: usize, flags: &[&str]) -> String {
    let length = length.to_string();
    let problem = spring(
        &[&["encode", "-", "--length", &length], flags].concat(),
        hulls,
        0,
    );
    let mut z3 = assert_cmd::Command::new("z3");
    let run = z3
        .args(["-in", "-T:900"])
        .write_stdin(problem.stdout)
        .assert()
        .success();
    String::from_utf8_lossy(&run.get_output().stdout)
        .trim()
        .into()
}

fn forge(length: usize, flags: &[&str]) -> String {
    spring(
        &[&["forge", "--length", &length.to_string()], flags].concat(),
        "",
        0,
    )
    .stdout
}

#[test]
fn the_encoding_is_satisfiable_from_the_shortest_length_on() {
    for flags in [&[][..], &["--walk"]] {
        let hulls = forge(2, flags);
        let verdicts = [0, 1, 2, 4].map(|length| z3(&hulls, length, flags));
        assert_eq!(verdicts, ["unsat", "unsat", "sat", "sat"]);
    }
    assert_eq!(z3("#", 0, &[]), "sat");
}

#[test]
#[ignore = "slow: make lower-bounds"]
fn z3_confirms_the_lower_bounds() {
    let walk = [1, 2, 3, 4, 5, 6, 8].map(|length| (length, "--walk"));
    let run = [1, 2, 3, 4, 5, 6, 7, 8].map(|length| (length, "--single"));
    for (length, flag) in walk.into_iter().chain(run) {
        let hulls = forge(length, &[flag]);
        let mode: &[_] = if flag == "--walk" { &[flag] } else { &[] };
        assert_eq!(z3(&hulls, length - 1, mode), "unsat", "{hulls}");
        println!("Z3 confirms the lower bound of `forge --length {length} {flag}`");
    }
}

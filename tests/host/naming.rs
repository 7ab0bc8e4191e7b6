//! `emit --name`

use crate::Shell;

#[test]
fn named_designs_share_no_module() {
    let shell = Shell::new();
    for (name, design) in [
        ("left", "sudoku --size 4"),
        ("right", "sudoku --size 4 --core serial"),
        ("robot", "spring"),
        ("whole", "spring --board icestick --clock 12"),
    ] {
        let verilog = shell
            .run(
                &format!("blinken emit {design} --name {name} | tee -a all.v"),
                0,
            )
            .stdout;
        let modules = verilog
            .lines()
            .filter_map(|line| line.strip_prefix("module "));
        let modules: Vec<_> = modules.filter_map(|rest| rest.split(' ').next()).collect();
        assert_eq!(modules[0], name);
        let prefix = format!("{name}_");
        assert!(
            modules[1..].iter().all(|it| it.starts_with(&prefix)),
            "{modules:?}"
        );
    }
    shell.run(
        "iverilog -t null -s left -s right -s robot -s whole all.v",
        0,
    );
}

#[test]
fn a_name_that_verilog_cannot_take_is_refused() {
    let shell = Shell::new();
    for design in ["sudoku --size 4", "spring --board icestick"] {
        for name in ["", "9lives", "my-core", "a b", "module", "logic", "é"] {
            let ran = shell.run(
                &format!("blinken emit {design} --name '{name}' -o core.v"),
                2,
            );
            ran.says(&format!("{name:?} cannot name a Verilog module"));
        }
    }
    assert_eq!(shell.list("."), ["p.txt"]);
}

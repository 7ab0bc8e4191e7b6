//! What an output may replace, and what it keeps.

use crate::Shell;

const SOLVE: &str = "blinken sudoku solve --on model";

#[test]
fn no_output_replaces_an_input_under_any_name() {
    let shell = Shell::new();
    let files = "ln -s p.txt soft; ln p.txt hard; ln -s . here; echo 1122112233443344 >regions; \
                 echo 'NOT A J' >script; echo '####.####' >hulls; echo '// mine' >core.v";
    shell.run(files, 0);
    let contents = || {
        shell
            .run("ls -A; cat p.txt regions script hulls core.v", 0)
            .stdout
    };
    let before = contents();
    for words in [
        "sudoku solve p.txt --vcd p.txt",
        "sudoku solve p.txt --replay ./p.txt",
        "sudoku solve p.txt --vcd soft",
        "sudoku solve soft --vcd hard",
        "sudoku solve p.txt --vcd here/here/p.txt",
        "sudoku solve - --vcd p.txt <p.txt",
        "sudoku solve /dev/stdin --replay soft <p.txt",
        "sudoku solve p.txt >>p.txt",
        "sudoku solve p.txt --regions regions --vcd regions",
        "sudoku verify p.txt --vcd p.txt",
        "sudoku verify p.txt --verilog core.v --vcd core.v",
        "spring run script hulls --vcd script",
        "spring run script hulls --replay hulls",
        "spring verify script hulls --vcd hulls",
        "emit sudoku --regions regions -o regions",
    ] {
        let ran = shell.run(&format!("blinken {words}"), 2);
        ran.says("it is the same file as");
        assert_eq!(contents(), before, "{words}");
    }
}

#[test]
fn two_outputs_never_share_a_file() {
    let shell = Shell::new();
    let script = format!("ln -s out link; {SOLVE} p.txt --vcd out --replay link");
    shell.run(&script, 2).says("would both write");
    assert_eq!(shell.list("."), ["link", "p.txt"]);
    shell.run(&format!("{SOLVE} p.txt --vcd out.vcd --replay out.gtkw"), 0);
    assert!(shell.read("out.gtkw").contains("<html"));
    shell.run(
        &format!("{SOLVE} p.txt --vcd /dev/null --replay /dev/null"),
        0,
    );
}

#[test]
fn a_layout_is_replaced_until_the_user_changes_it() {
    let shell = Shell::new();
    shell.run(
        &format!("{SOLVE} p.txt --vcd out.vcd; echo mine >>out.gtkw"),
        0,
    );
    let edited = shell.read("out.gtkw");
    let ran = shell.run(
        "blinken spring run 'NOT A J' '####.####' --on model --vcd out.vcd",
        0,
    );
    ran.says("out.gtkw may hold your changes");
    assert_eq!(shell.read("out.gtkw"), edited);
    assert!(!shell.read("out.sucl").contains("sudoku"));

    shell.run(
        &format!("echo mine >out.sucl; rm out.gtkw; {SOLVE} p.txt --vcd out.vcd"),
        0,
    );
    assert_eq!(shell.read("out.sucl"), "mine\n");
    assert_eq!(shell.read("out.gtkw") + "mine\n", edited);
}

#[test]
fn links_are_written_through_and_modes_are_kept() {
    let shell = Shell::new();
    let script = "mkdir far; echo old >far/core.v; chmod 750 far/core.v; ln -s core.v far/near; \
                  ln -s far/near link; ln -s far/new.v dangling; \
                  blinken emit spring -o link && blinken emit spring -o dangling && \
                  test -L link -a -L far/near -a -L dangling && stat -c %a far/core.v";
    assert_eq!(shell.run(script, 0).stdout, "750\n");
    assert!(shell.read("far/core.v").contains("module spring_core"));
    assert_eq!(shell.read("far/new.v"), shell.read("far/core.v"));
    assert_eq!(shell.list("far"), ["core.v", "near", "new.v"]);
}

#[test]
fn streams_are_written_in_place() {
    let shell = Shell::new();
    let verilog = shell.run("blinken emit spring", 0).stdout;
    for script in [
        "echo a; blinken emit spring -o /dev/stdout; echo z",
        "{ echo a; blinken emit spring -o /dev/stdout; echo z; } >log; cat log",
        "echo a >log; blinken emit spring -o /dev/fd/3 3>>log; cat log; echo z",
        "mkfifo fifo; echo a; cat fifo & blinken emit spring -o fifo; wait; test -p fifo && echo z",
    ] {
        assert!(
            shell.run(script, 0).stdout == format!("a\n{verilog}z\n"),
            "{script}"
        );
    }
    shell.run(
        &format!("ln -s /dev/null void.vcd; {SOLVE} p.txt --vcd void.vcd"),
        0,
    );
    assert_eq!(shell.list("."), ["fifo", "log", "p.txt", "void.vcd"]);
}

#[test]
fn a_path_that_cannot_be_a_file_is_refused() {
    let shell = Shell::new();
    shell.run("ln -s loop loop", 0);
    for path in [".", "loop", "nowhere/out.vcd", "folder/"] {
        let ran = shell.run(&format!("{SOLVE} p.txt --vcd {path}"), 2);
        ran.says(&format!("cannot write {path}"));
    }
    assert_eq!(shell.list("."), ["loop", "p.txt"]);
}

use super::common::run_in;
use super::{HULLS, SCRIPT, run, spring};

#[test]
fn the_summary_says_what_ran() {
    insta::assert_snapshot!(spring(&["verify", SCRIPT, HULLS], "", 0).stdout, @r"
    6 hulls, 0 mismatches
      in lock step: sim, model (664 cycles compared)
      references:   interpreter
      not run:      rust-hdl, verilator, icarus
    ");
    let fall = spring(
        &[
            "verify",
            "NOT A J",
            "##..#.#",
            "--json",
            "--on",
            "icarus,model",
        ],
        "",
        0,
    )
    .record();
    assert_eq!([&fall["agreed"], &fall["survived"]], [true, false]);
}

#[test]
fn an_edited_core_is_read_however_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let sound = run("emit spring", "").exits(0).stdout;
    let marked = format!("\u{feff}{sound}");
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin_1 = [b"// caf\xe9\n", sound.as_bytes()].concat();
    for bytes in [wide, marked.into_bytes(), latin_1] {
        std::fs::write(folder.path().join("core.v"), bytes).unwrap();
        let words = "spring verify WALK ## --verilog core.v --undisturbed --on model,icarus";
        run_in(folder.path(), words, "").exits(0);
    }
}

#[test]
fn a_robot_that_jumps_short_is_caught() {
    let folder = tempfile::tempdir().unwrap();
    let [verilog, vcd] =
        ["broken.v", "mismatch.vcd"].map(|name| folder.path().join(name).display().to_string());
    let sound = run("emit spring", "").exits(0).stdout;
    assert!(sound.contains("air_d = 2'd3;"));
    std::fs::write(&verilog, sound.replace("air_d = 2'd3;", "air_d = 2'd2;")).unwrap();
    let verify = |engines| {
        let flags = [
            "--undisturbed",
            "--verilog",
            &verilog,
            "--vcd",
            &vcd,
            "--on",
            engines,
        ];
        spring(
            &[&["verify", "NOT A J", "##...##"], &flags[..]].concat(),
            "",
            1,
        )
        .stdout
    };

    let against_interpreter = verify("icarus");
    assert!(
        against_interpreter.contains("the circuit fell at tile 4"),
        "{against_interpreter}"
    );
    let in_lock_step = verify("model,icarus");
    assert!(
        in_lock_step.contains("walker.air.q is 3 on model but 2 on icarus"),
        "{in_lock_step}"
    );
    assert!(
        std::fs::read_to_string(&vcd)
            .unwrap()
            .contains("$scope module icarus")
    );
}

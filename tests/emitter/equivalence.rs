//! Proves in Yosys that our Verilog and rust-hdl's own behave alike from power-up, for all time.

use rust_hdl_core::prelude::*;

/// rust-hdl's plain output as module `top`, and ours as module `ours`.
pub fn both<B: Block>(mut block: B) -> (String, String) {
    let ours = blinken::to_verilog(&mut block, "ours").unwrap();
    (generate_verilog(&block), ours)
}

#[track_caller]
pub fn assert_equivalent(block: impl Block) -> String {
    let (plain, ours) = both(block);
    assert!(are_equivalent(&plain, &ours), "{ours}");
    ours
}

/// Every clock is a free input, so a register on the wrong one shows. Registers of one name are
/// compared too, which makes the claim inductive. A memory without contents starts at zero.
#[track_caller]
fn are_equivalent(plain: &str, ours: &str) -> bool {
    let plain = plain.replace('$', "_").replace("_signed(", "$signed(");
    let plain = plain.replace("_unsigned(", "$unsigned(");
    let script = "
        read_verilog plain.v ours.v; hierarchy -check; proc; flatten; memory -nordff
        setundef -undriven -zero; expose -dff -shared top ours; opt_clean
        miter -equiv -flatten top ours miter; hierarchy -top miter; opt -keepdc -nodffe -nosdff; clk2fflogic
        sat -tempinduct -maxsteps 8 -timeout 20 -set-init-zero -prove trigger 0";
    let files = [("plain.v", &*plain), ("ours.v", ours), ("prove.ys", script)];
    let said = crate::run(&files, &[&["yosys", "prove.ys"]]).unwrap_or_else(|it| panic!("{it}"));
    let proven = said.contains("Induction step proven: SUCCESS!");
    let refuted = said.contains("model found for base case: FAIL!");
    assert!(proven != refuted, "no verdict: {said}");
    proven
}

#[test]
fn the_check_rejects_a_wrong_gate_edge_power_up_value_or_a_lost_register() {
    let (plain, ours) = both(rust_hdl_widgets::prelude::EdgeDetector::new(true));
    assert!(are_equivalent(&plain, &ours));
    for (right, wrong) in [
        (" & ", " | "),
        ("posedge", "negedge"),
        ("initial q = 0", "initial q = 1"),
        ("@(posedge clock) q <= d", "@(*) q = d"),
    ] {
        assert!(ours.contains(right), "{right} is not in {ours}");
        let broken = ours.replace(right, wrong);
        assert!(!are_equivalent(&plain, &broken), "{wrong}");
    }
}

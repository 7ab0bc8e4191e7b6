//! Proves in Yosys that our Verilog and rust-hdl's own behave alike from power-up, for all time.

use std::collections::BTreeMap;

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

/// Gives a module of rust-hdl's the vector that ours has for each list of registers.
fn with_lists_joined(module: &str) -> String {
    let mut lists: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let declarations = module
        .lines()
        .filter_map(|it| it.trim().strip_prefix("wire "));
    for name in declarations.filter_map(|it| it.strip_suffix(';')?.rsplit(' ').next()) {
        if let [list, index, "q"] = name.split('$').collect::<Vec<_>>()[..]
            && index.parse::<usize>().is_ok()
        {
            lists.entry(list).or_default().insert(0, name);
        }
    }
    let vector = |(list, names): (&&str, &Vec<&str>)| {
        let all = format!("{{{}}}", names.join(", "));
        let bits = format!("{} * $bits({})", names.len(), names[0]);
        format!("wire [{bits} - 1:0] {list}_q = {all};\n")
    };
    let vectors: String = lists.iter().map(vector).collect();
    module.replace("endmodule", &(vectors + "endmodule"))
}

/// Every clock is a free input, so a register on the wrong one shows. Registers of one name are
/// compared too, which makes the claim inductive. A memory without contents starts at zero.
#[track_caller]
fn are_equivalent(plain: &str, ours: &str) -> bool {
    let plain: String = plain
        .split_inclusive("endmodule")
        .map(with_lists_joined)
        .collect();
    let plain = plain.replace('$', "_").replace("_signed(", "$signed(");
    let plain = plain.replace("_unsigned(", "$unsigned(");
    let plain = plain.replace("_bits(", "$bits(");
    let script = "
        read_verilog plain.v ours.v; hierarchy -check; proc; flatten; memory -nordff
        setundef -undriven -zero; expose -dff -shared top ours
        expose -shared top/i:* top/w:*_q ours/i:* ours/w:*_q; opt_clean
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
        ("_q = 0;", "_q = 1;"),
        ("@(posedge clock)", "@(*)"),
    ] {
        assert!(ours.contains(right), "{right} is not in {ours}");
        let broken = ours.replace(right, wrong);
        assert!(!are_equivalent(&plain, &broken), "{wrong}");
    }
}

//! The network port in emitted Verilog, and in a bitstream.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use super::{assert_says, blinken, failure, output};

/// What another network stack says of a top whose Verilog has been through `change`.
fn other_stack(change: impl Fn(String) -> String, code: i32) -> String {
    const ADDRESS: &str = "198.51.100.213";
    let folder = tempfile::tempdir().unwrap();
    let words = format!("emit spring --board ecpix5-85f --clock 100 --ethernet {ADDRESS}");
    let verilog = change(output(&mut blinken(&words), 0));
    fs::write(folder.path().join("top.v"), verilog).unwrap();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/boards/other_stack.py");
    let mut python = Command::new("python3");
    python.current_dir(&folder).arg("-B").arg(script);
    output(python.args(["top.v", ADDRESS]), code)
}

#[test]
fn another_stack_gets_answers_to_arp_ping_and_udp() {
    assert_says(&other_stack(|it| it, 0), "TESTS=1 PASS=1");
}

#[test]
#[ignore = "slow: make sweeps"]
fn another_stack_notices_a_wrong_edge_or_a_missing_delay() {
    let halves = ".Q0(halves[0]), .Q1(halves[1])";
    let swapped = ".Q0(halves[1]), .Q1(halves[0])";
    for (old, new) in [(halves, swapped), ("_ddr_output #(80)", "_ddr_output #(0)")] {
        assert_says(&other_stack(|it| it.replace(old, new), 1), "FAIL=1");
    }
}

#[test]
fn a_port_needs_a_phy_and_a_hosts_address() {
    let refusal = |flags: &str| failure(&mut blinken(&format!("emit spring {flags}")));
    assert_says(
        &refusal("--board ulx3s-85f --ethernet 192.168.1.50"),
        "has [ethernet], and ulx3s-85f.toml has not\nit fits ecpix5-85f, colorlight-i9",
    );
    assert_says(
        &refusal("--board colorlight-i9 --ethernet 224.0.0.1"),
        "224.0.0.1 is a multicast address",
    );
    assert_says(&refusal("--ethernet 192.168.1.50"), "--board");
}

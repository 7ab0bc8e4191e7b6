//! The network port in emitted Verilog, and in a bitstream.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use super::common::{Ran, run_in};
use super::{assert_says, blinken, failure, output, tool};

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

/// Builds the robot with a port, and returns the run and what its bitstream unpacks to.
fn unpacked(folder: &Path, board: &str, address: &str) -> (Ran, String) {
    let words = format!("build spring --board {board} --ethernet {address} --json --out .");
    let ran = run_in(folder, &words, "").exits(0);
    assert_eq!(ran.record()["ethernet"], address);
    let files = format!("spring-{board}.bit unpacked");
    tool(folder, "yowasp-ecpunpack", &files);
    (ran, fs::read_to_string(folder.join("unpacked")).unwrap())
}

/// The taps of each delay line that has some, and whether its pin is an output.
fn delays(unpacked: &str) -> Vec<(u32, bool)> {
    let of_tile = |tile: &str| -> Vec<_> {
        let words = tile.lines().filter_map(|it| it.strip_prefix("word: "));
        let delays = words.filter_map(|it| it.split_once(".DELAY.DEL_VALUE "));
        let is_output = |cell| tile.contains(&format!("{cell}.DELAY.OUTDEL ENABLED"));
        let taps = |bits| u32::from_str_radix(bits, 2).unwrap();
        delays.map(|it| (taps(it.1), is_output(it.0))).collect()
    };
    unpacked.split(".tile ").flat_map(of_tile).collect()
}

#[test]
#[ignore = "slow: make sweeps"]
fn the_ecpix_5s_bitstream_delays_its_clock_and_pulls_its_straps_up() {
    let folder = tempfile::tempdir().unwrap();
    let (_, chip) = unpacked(folder.path(), "ecpix5-85f", "192.168.1.50");
    assert_eq!(delays(&chip), [(80, true)]);
    // Of the design's pins, only the PHY's are on the chip's top edge.
    let on_top = chip.split(".tile ").filter(|it| it.contains(":PIOT"));
    let pulls = on_top.map(|it| it.matches("PULLMODE UP").count());
    assert_eq!(pulls.sum::<usize>(), 4);
}

#[test]
#[ignore = "slow: make sweeps"]
fn the_colorlights_bitstream_delays_its_inputs_and_takes_an_address_without_routing() {
    let folder = tempfile::tempdir().unwrap();
    let build = |address| unpacked(folder.path(), "colorlight-i9", address);
    let ((routed, first), (packed, second)) = (build("192.168.1.50"), build("10.0.0.7"));
    assert_eq!(delays(&first), [(80, false); 5]);
    routed.says("placing and routing");
    assert!(!packed.stderr.contains("placing and routing"));
    let parts = first.split(".bram_init").zip(second.split(".bram_init"));
    let changed: Vec<_> = parts.map(|(old, new)| old != new).collect();
    assert!(!changed[0] && changed.iter().filter(|&&it| it).count() == 1);
}

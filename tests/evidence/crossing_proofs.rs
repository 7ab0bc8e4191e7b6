//! The queues by which frames cross between the PHY's clock and the design's.

use crate::prover::Proof;

fn queue(bench: &str) -> Proof {
    Proof::new(bench, "spring --board colorlight-i9 --ethernet 192.0.2.1")
        .with_any(&["c:ram"])
        .with_any_order_of_edges()
}

#[test]
fn the_ends_of_a_frame_queue_never_share_a_slot() {
    queue("arrivals").holds(1);
    let (writer, reader) = ("dut.writer.pointer.owns", "dut.reader.pointer.owns");
    queue("departures").holds(1).fails_on(&[
        ("holds_no_more_than_its_slots", writer, "1'b1", 16),
        ("writes_only_the_first_free_slot", writer, "1'b1", 16),
        ("reads_only_the_oldest_finished_slot", reader, "1'b1", 16),
        (
            "a_count_crosses_a_bit_at_a_time",
            "dut.writer.pointer.code",
            "dut.writer.pointer.passed_q",
            24,
        ),
    ]);
}

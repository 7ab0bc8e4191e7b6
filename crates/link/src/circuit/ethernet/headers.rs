//! The table of what is written around a payload, for each kind of frame.
//!
//! It is the only part of a design that holds the board's address, so a routed design gets another
//! address by getting another table.

use super::ports::{ARP, PING, UDP};
use crate::ethernet::{
    ARP_TYPE, Address, ICMP_PROTOCOL, IP_TYPE, PREAMBLE, UDP_PORT, UDP_PROTOCOL,
};

/// A word is one step: a byte, its place in the slot in 6 bits, and then three flags.
pub const WORD_BITS: usize = 17;
const PLACE_SHIFT: usize = 8;
/// In place of the byte stands one of the bits below, which says what to write.
const COMPUTED: u32 = 1 << 14;
/// The byte counts in the IPv4 header's checksum, or in that of UDP or ping.
const IN_HEADER: u32 = 1 << 15;
const IN_BODY: u32 = 1 << 16;

/// For the high byte, and for the low one.
const PACKET_LENGTH: [u8; 2] = [1, 2];
const DATAGRAM_LENGTH: [u8; 2] = [4, 8];
const HEADER_SUM: [u8; 2] = [16; 2];
const BODY_SUM: [u8; 2] = [32; 2];

/// Each kind has this many steps, at the start of 64 words.
pub const STEPS: usize = 44;

/// Steps for bytes from this offset in the frame on. The slot has the preamble before the frame.
fn put(offset: usize, bytes: &[u8], flags: u32) -> Vec<u32> {
    let places = (offset + PREAMBLE.len()) as u32..;
    let step = |(place, &byte)| flags | (place << PLACE_SHIFT) | u32::from(byte);
    places.zip(bytes).map(step).collect()
}

/// Steps that only count. They write to the slot's first place, which a later step puts right.
fn count(bytes: &[u8], flags: u32) -> Vec<u32> {
    bytes.iter().map(|&it| flags | u32::from(it)).collect()
}

/// Kind 0 runs at power-on, and loads the address. The others come in pairs of a high and a low
/// byte, as the checksums need, and have 8 steps or more between the last that counts and the sums.
fn steps(kind: u8, address: Address) -> Vec<Vec<u32>> {
    const DO_NOT_FRAGMENT: u8 = 0x40;
    const TIME_TO_LIVE: u8 = 64;
    let (mac, ip) = (address.mac(), address.ip().octets());
    let ethernet = |kind: &[u8]| {
        let preamble = (0..).zip(PREAMBLE);
        let preamble = preamble.map(|(place, byte)| (place << PLACE_SHIFT) | u32::from(byte));
        [preamble.collect(), put(6, &mac, 0), put(12, kind, 0)].concat()
    };
    let packet = |protocol, address_flags| {
        let fields = [0, 0, DO_NOT_FRAGMENT, 0, TIME_TO_LIVE, protocol];
        [
            put(14, &[0x45, 0], IN_HEADER),
            put(16, &PACKET_LENGTH, COMPUTED | IN_HEADER),
            put(18, &fields, IN_HEADER),
            put(26, &ip, address_flags),
            ethernet(&IP_TYPE),
            put(24, &HEADER_SUM, COMPUTED),
        ]
        .concat()
    };
    match kind {
        ARP => vec![
            ethernet(&ARP_TYPE),
            put(20, &[0, 2], 0),
            put(22, &mac, 0),
            put(28, &ip, 0),
        ],
        PING => vec![
            packet(ICMP_PROTOCOL, IN_HEADER),
            put(34, &[0, 0], 0),
            put(36, &BODY_SUM, COMPUTED),
        ],
        UDP => vec![
            count(&[0, UDP_PROTOCOL], IN_BODY),
            count(&DATAGRAM_LENGTH, COMPUTED | IN_BODY),
            put(34, &UDP_PORT.to_be_bytes(), IN_BODY),
            put(38, &DATAGRAM_LENGTH, COMPUTED | IN_BODY),
            packet(UDP_PROTOCOL, IN_HEADER | IN_BODY),
            put(40, &BODY_SUM, COMPUTED),
        ],
        _ => vec![count(&ip, IN_HEADER)],
    }
}

/// The whole table.
pub fn words(address: Address) -> Vec<u32> {
    let of_kind = |kind| {
        let steps = steps(kind, address).concat();
        let mut words = [vec![0; STEPS - steps.len()], steps].concat();
        words.resize(64, 0);
        words
    };
    (0..4).flat_map(of_kind).collect()
}

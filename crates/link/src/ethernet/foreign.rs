//! Traffic that must change nothing on a board.
//!
//! Most of these frames differ from a good one in a single way, so that each of the board's checks
//! is the only one to stop some.

use std::net::Ipv4Addr;

use fastrand::Rng;

use super::frames::{Station, arp_reply, arp_request, icmp, ping, seal, udp};
use super::phy::{checked, on_the_wire};
use super::{HEADER_BYTES, LEAST_FRAME, MOST_FRAME, MOST_PAYLOAD, PREAMBLE};

pub const FOREIGN_KINDS: usize = 28;

/// The bytes on the wire of a frame that `board` must ignore. It carries `payload` where it can.
pub fn foreign(random: &mut Rng, from: &Station, board: &Station, payload: &[u8]) -> Vec<u8> {
    foreign_of_kind(random.usize(..FOREIGN_KINDS), random, from, board, payload)
}

pub fn foreign_of_kind(
    kind: usize,
    random: &mut Rng,
    from: &Station,
    board: &Station,
    payload: &[u8],
) -> Vec<u8> {
    let carrier = [udp, udp, ping][random.usize(..3)];
    let mut frame = carrier(from, board, payload);
    let (mut from, mut to) = (*from, *board);
    match kind {
        0..=6 => {
            misaddress(kind, random, &mut from, &mut to);
            frame = carrier(&from, &to, payload);
        }
        7 => {
            to.port ^= 1 << random.u8(..16);
            frame = udp(&from, &to, payload);
        }
        // A VLAN tag, IPv6, and any other type.
        8 => drop(frame.splice(12..12, [0x81, 0, 0, random.u8(..)])),
        9 => frame[12..15].copy_from_slice(&[0x86, 0xdd, 0x60]),
        10 => flip(random, &mut frame[12..14]),
        11..=15 => {
            alter_header(kind, random, &mut frame);
            seal(&mut frame);
        }
        // Wrong checksums. A datagram without one would be a good one.
        16 => flip(random, &mut frame[24..26]),
        17 => {
            flip(random, &mut frame[40..]);
            if frame[40..42] == [0, 0] {
                flip(random, &mut frame[24..26]);
            }
        }
        // UDP's length is not the packet's, or leaves no room for its own header.
        18 | 19 => {
            frame = udp(&from, &to, payload);
            frame[40..42].fill(0);
            if kind == 18 {
                flip(random, &mut frame[38..40]);
            } else {
                let length = random.u8(..8);
                frame[16..18].copy_from_slice(&[0, 20 + length]);
                frame[38..40].copy_from_slice(&[0, length]);
                seal(&mut frame);
            }
        }
        20 => {
            let mut message = [8, 0];
            flip(random, &mut message);
            frame = icmp(message, &from, &to, payload);
        }
        21 => frame = stray_arp(random, &from, &to),
        // The frame ends before its packet does.
        22 => {
            frame = udp(&from, &to, &vec![0; random.usize(30..200)]);
            frame[40..42].fill(0);
            frame.truncate(frame.len() - random.usize(1..10));
        }
        // Runts, with a right frame check.
        23 => {
            frame = carrier(&from, &to, &payload[..payload.len().min(10)]);
            frame.resize(
                random
                    .usize(1..LEAST_FRAME)
                    .max(random.usize(..LEAST_FRAME)),
                0,
            );
            return checked(&frame);
        }
        // Jumbo frames, of a large packet or of a small one.
        24 => {
            let mut large = payload.to_vec();
            let excess = [1, random.usize(2..3000)][random.usize(..2)];
            large.resize(MOST_PAYLOAD + excess, 0);
            frame = carrier(&from, &to, &large);
        }
        25 => frame.resize(MOST_FRAME + 1 + 2048 * random.usize(..2), 0),
        // Damage on the wire, and noise.
        26 => {
            let mut wire = on_the_wire(&frame);
            flip(random, &mut wire[PREAMBLE.len() - 1..]);
            return wire;
        }
        _ => {
            let noise = (0..random.usize(1..2 * HEADER_BYTES)).map(|_| random.u8(..));
            return PREAMBLE.into_iter().chain(noise).collect();
        }
    }
    on_the_wire(&frame)
}

fn flip(random: &mut Rng, bytes: &mut [u8]) {
    bytes[random.usize(..bytes.len())] ^= 1 << random.u8(..8);
}

fn near(random: &mut Rng, ip: Ipv4Addr) -> Ipv4Addr {
    (ip.to_bits() ^ (1 << random.u8(..32))).into()
}

/// To somebody else or to everybody, or from a group.
fn misaddress(kind: usize, random: &mut Rng, from: &mut Station, to: &mut Station) {
    match kind {
        0 => flip(random, &mut to.mac),
        1 => to.ip = near(random, to.ip),
        2 => to.mac = [0xff; 6],
        3 => (to.mac, to.ip) = ([0xff; 6], Ipv4Addr::BROADCAST),
        4 => (to.mac, to.ip) = ([1, 0, 0x5e, 0, 0, 251], Ipv4Addr::new(224, 0, 0, 251)),
        5 => from.mac[0] |= 1,
        _ => from.ip = random.u32(0xe000_0000..).into(),
    }
}

fn alter_header(kind: usize, random: &mut Rng, frame: &mut Vec<u8>) {
    let length = u16::from_be_bytes([frame[16], frame[17]]);
    match kind {
        // Options that do nothing.
        11 => {
            frame.splice(34..34, [1; 4]);
            frame[14] = 0x46;
            frame[16..18].copy_from_slice(&(length + 4).to_be_bytes());
        }
        // A first fragment, or a later one.
        12 => frame[20..22].copy_from_slice(&(1_u16 << random.u8(..14)).to_be_bytes()),
        // Another version, another protocol, and a length that no frame has.
        13 => frame[14] ^= 0x10 << random.u8(..4),
        14 => frame[23] = [2, 6, 16, 58, 145][random.usize(..5)],
        _ => frame[16] |= 8 << random.u8(..5),
    }
}

/// For another address, to another station, from a group, of another kind, or no question at all.
fn stray_arp(random: &mut Rng, from: &Station, board: &Station) -> Vec<u8> {
    let mut frame = arp_request(from, board.ip);
    match random.u8(..5) {
        0 => flip(random, &mut frame[38..42]),
        1 => flip(random, &mut frame[..6]),
        2 => frame[6] |= 1,
        3 => flip(random, &mut frame[12..22]),
        _ => frame = arp_reply(from, board),
    }
    frame
}

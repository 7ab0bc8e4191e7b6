//! The frames of a host's network stack, for simulations. They have no padding and no frame check.

use std::net::Ipv4Addr;

pub use super::foreign::{FOREIGN_KINDS, foreign, foreign_of_kind};
use super::{
    ARP_TYPE, Address, HEADER_BYTES, ICMP_PROTOCOL, IP_TYPE, PEER_BYTES, UDP_PORT, UDP_PROTOCOL,
};

/// One end of a datagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Station {
    pub mac: [u8; 6],
    pub ip: Ipv4Addr,
    pub port: u16,
}

impl Station {
    pub fn board(address: Address) -> Self {
        Self {
            mac: address.mac(),
            ip: address.ip(),
            port: UDP_PORT,
        }
    }

    /// As it stands before a payload at the socket.
    pub fn peer(&self) -> [u8; PEER_BYTES] {
        let bytes = [&self.mac[..], &self.ip.octets(), &self.port.to_be_bytes()].concat();
        bytes.try_into().expect("6, 4 and 2 bytes")
    }
}

/// RFC 1071's checksum. It is zero for bytes that hold their own.
pub(super) fn checksum(bytes: &[u8]) -> [u8; 2] {
    let weighed = bytes.iter().zip([256, 1].into_iter().cycle());
    let mut sum: u32 = weighed.map(|(&byte, by)| u32::from(byte) * by).sum();
    while sum > 0xffff {
        sum = (sum & 0xffff) + (sum >> 16);
    }
    (!sum as u16).to_be_bytes()
}

/// Gives a frame's IPv4 header its checksum.
pub(super) fn seal(frame: &mut [u8]) {
    let end = 14 + 4 * usize::from(frame[14] & 15);
    frame[24..26].fill(0);
    let sum = checksum(&frame[14..end]);
    frame[24..26].copy_from_slice(&sum);
}

pub(super) fn packet(from: &Station, to: &Station, protocol: u8, body: &[u8]) -> Vec<u8> {
    let [high, low] = (20 + body.len() as u16).to_be_bytes();
    let header = [0x45, 0, high, low, 0, 0, 0x40, 0, 64, protocol, 0, 0];
    let (source, target) = (from.ip.octets(), to.ip.octets());
    let parts: [&[u8]; 7] = [
        &to.mac, &from.mac, &IP_TYPE, &header, &source, &target, body,
    ];
    let mut frame = parts.concat();
    seal(&mut frame);
    frame
}

/// Over a datagram and what it borrows from the IPv4 header.
fn udp_checksum(from: &Station, to: &Station, datagram: &[u8]) -> [u8; 2] {
    let (source, target, length) = (from.ip.octets(), to.ip.octets(), &datagram[4..6]);
    checksum(&[&source[..], &target, &[0, UDP_PROTOCOL], length, datagram].concat())
}

pub fn udp(from: &Station, to: &Station, payload: &[u8]) -> Vec<u8> {
    let header = [from.port, to.port, 8 + payload.len() as u16, 0].map(u16::to_be_bytes);
    let mut datagram = [header.as_flattened(), payload].concat();
    let sum = match udp_checksum(from, to, &datagram) {
        [0, 0] => [0xff; 2],
        sum => sum,
    };
    datagram[6..8].copy_from_slice(&sum);
    packet(from, to, UDP_PROTOCOL, &datagram)
}

/// The sender, the receiver and the payload, if the frame is just what [`udp`] makes of those.
pub fn read_udp(frame: &[u8]) -> Option<(Station, Station, &[u8])> {
    let header = frame.get(..HEADER_BYTES)?;
    let word = |at: usize| u16::from_be_bytes([header[at], header[at + 1]]);
    let station = |mac: usize, ip: usize, port| Station {
        mac: std::array::from_fn(|it| header[mac + it]),
        ip: std::array::from_fn::<u8, 4, _>(|it| header[ip + it]).into(),
        port: word(port),
    };
    let (from, to) = (station(6, 26, 34), station(0, 30, 36));
    let payload = frame.get(HEADER_BYTES..34 + usize::from(word(38)))?;
    let is_sound = frame.starts_with(&udp(&from, &to, payload));
    is_sound.then_some((from, to, payload))
}

fn arp(operation: u8, from: &Station, to: [u8; 6], target: ([u8; 6], Ipv4Addr)) -> Vec<u8> {
    let ethernet = [&to[..], &from.mac, &ARP_TYPE, &[0, operation]].concat();
    let (sender_ip, target_ip) = (from.ip.octets(), target.1.octets());
    [&ethernet[..], &from.mac, &sender_ip, &target.0, &target_ip].concat()
}

/// Asks everybody who has `ip`.
pub fn arp_request(from: &Station, ip: Ipv4Addr) -> Vec<u8> {
    arp(1, from, [0xff; 6], ([0; 6], ip))
}

pub fn arp_reply(from: &Station, to: &Station) -> Vec<u8> {
    arp(2, from, to.mac, (to.mac, to.ip))
}

/// An ICMP message. The sender's port serves as its identifier.
pub(super) fn icmp(kind: [u8; 2], from: &Station, to: &Station, payload: &[u8]) -> Vec<u8> {
    let header = [kind, [0, 0], from.port.to_be_bytes(), [0, 1]];
    let mut message = [header.as_flattened(), payload].concat();
    let sum = checksum(&message);
    message[2..4].copy_from_slice(&sum);
    packet(from, to, ICMP_PROTOCOL, &message)
}

pub fn ping(from: &Station, to: &Station, payload: &[u8]) -> Vec<u8> {
    icmp([8, 0], from, to, payload)
}

/// The answer to a [`ping`] from `to`.
pub fn ping_reply(from: &Station, to: &Station, payload: &[u8]) -> Vec<u8> {
    let port = to.port;
    icmp([0, 0], &Station { port, ..*from }, to, payload)
}

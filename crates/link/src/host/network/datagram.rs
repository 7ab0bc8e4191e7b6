//! Datagrams as bytes.

use crate::datagram::{HEADER_BYTES, Kind, MARK};
use crate::host::carrier::Frame;

/// Every kind has the same fields, though only requests and replies use them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Datagram {
    pub kind: Kind,
    pub ticket: u64,
    pub sequence: u32,
    pub frame: Frame,
}

pub fn encode(kind: Kind, ticket: u64, sequence: u32, frame: &Frame) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(HEADER_BYTES + frame.payload.len());
    bytes.extend_from_slice(&ticket.to_le_bytes());
    bytes.extend_from_slice(&[MARK, kind as u8]);
    bytes.extend_from_slice(&sequence.to_le_bytes());
    frame.write(&mut bytes);
    bytes
}

impl Datagram {
    pub fn bare(kind: Kind, ticket: u64) -> Self {
        Self {
            kind,
            ticket,
            sequence: 0,
            frame: Frame::default(),
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        encode(self.kind, self.ticket, self.sequence, &self.frame)
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (ticket, rest) = bytes.split_first_chunk()?;
        let (marked, rest) = rest.split_first_chunk()?;
        let (sequence, frame) = rest.split_first_chunk()?;
        let marked = u16::from_le_bytes(*marked);
        Some(Self {
            kind: Kind::ALL.into_iter().find(|it| it.marked() == marked)?,
            ticket: u64::from_le_bytes(*ticket),
            sequence: u32::from_le_bytes(*sequence),
            frame: Frame::read(frame)?,
        })
    }
}

#[test]
fn the_opening_datagram_is_the_documented_one() {
    let mut opening = Datagram::bare(Kind::Requests, 0x8877_6655_4433_2211);
    (opening.sequence, opening.frame.signal) = (1, true);
    let bytes = opening.encode();
    let words = Vec::from_iter(bytes.iter().map(|byte| format!("{byte:02x}")));
    assert!(include_str!("../../../../../docs/ethernet.md").contains(&words.join(" ")));
    assert_eq!(Datagram::decode(&bytes), Some(opening));
    assert_eq!(Datagram::decode(&bytes[..HEADER_BYTES - 1]), None);
}

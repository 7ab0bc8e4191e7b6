//! HDLC-style frames as bytes: flags around them, escapes within, and a CRC at the end.

use crate::host::carrier::{Arrival, Frame};
use crate::protocol::{CANCEL, ESCAPE, FLAG, LONGEST_PAYLOAD};

const HEADER: usize = Frame::HEADER;
const CHECK: usize = 4;
const ESCAPED_BIT: u8 = 0x20;

/// Only the host escapes the cancel byte, which would end its session.
fn is_escaped(byte: u8, from_host: bool) -> bool {
    byte == FLAG || byte == ESCAPE || (byte == CANCEL && from_host)
}

/// The bytes on the wire for this part of a stream, with its share of a full frame's own.
pub fn on_the_wire(payload: &[u8], from_host: bool) -> f64 {
    let escaped = payload.iter().filter(|&&byte| is_escaped(byte, from_host));
    let frames = payload.len() as f64 / LONGEST_PAYLOAD as f64;
    (payload.len() + escaped.count()) as f64 + frames * (2 + HEADER + CHECK) as f64
}

impl Frame {
    /// Appends the frame as the host sends it.
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        let mut body = Vec::new();
        self.write(&mut body);
        body.extend(crc32fast::hash(&body).to_le_bytes());
        bytes.push(FLAG);
        for byte in body {
            match is_escaped(byte, true) {
                true => bytes.extend([ESCAPE, byte ^ ESCAPED_BIT]),
                false => bytes.push(byte),
            }
        }
        bytes.push(FLAG);
    }

    fn decode(body: &[u8]) -> Option<Self> {
        let (checked, check) = body.split_last_chunk::<CHECK>()?;
        Self::read(checked).filter(|_| crc32fast::hash(checked).to_le_bytes() == *check)
    }
}

/// Finds the frames in arriving bytes.
#[derive(Default)]
pub struct Decoder {
    body: Vec<u8>,
    escaped: bool,
}

impl Decoder {
    pub fn push(&mut self, byte: u8) -> Option<Arrival> {
        let escaped = std::mem::replace(&mut self.escaped, byte == ESCAPE);
        match byte {
            FLAG if !self.body.is_empty() => {
                let frame = Frame::decode(&self.body);
                self.body.clear();
                return Some(frame.map_or(Arrival::Damaged, Arrival::Sound));
            }
            FLAG | ESCAPE => {}
            _ if self.body.len() > HEADER + LONGEST_PAYLOAD + CHECK => {}
            _ if escaped => self.body.push(byte ^ ESCAPED_BIT),
            _ => self.body.push(byte),
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrivals(bytes: &[u8]) -> Vec<Arrival> {
        let mut decoder = Decoder::default();
        bytes.iter().filter_map(|&it| decoder.push(it)).collect()
    }

    #[test]
    fn the_opening_frame_is_the_documented_one() {
        let (mut bytes, signal, round) = (Vec::new(), true, 1);
        let opening = Frame {
            signal,
            round,
            ..Frame::default()
        };
        opening.encode(&mut bytes);
        let words: Vec<_> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        assert!(include_str!("../../../../../docs/protocol.md").contains(&words.join(" ")));
    }

    #[test]
    fn no_lost_byte_or_flipped_bit_gives_another_frame() {
        let frame = Frame {
            signal: false,
            round: FLAG,
            position: 0x7d03,
            received: 0x1234,
            payload: (0..128).collect(),
        };
        let mut bytes = Vec::new();
        frame.encode(&mut bytes);
        assert!(!bytes.contains(&CANCEL));
        assert_eq!(arrivals(&bytes), [Arrival::Sound(frame)]);
        for place in 1..bytes.len() - 1 {
            let mut spoilt = vec![bytes.clone(); 9];
            spoilt[8].remove(place);
            (0..8).for_each(|bit| spoilt[bit][place] ^= 1 << bit);
            let found = spoilt.iter().flat_map(|bytes| arrivals(bytes));
            assert!(found.into_iter().all(|it| it == Arrival::Damaged));
        }
    }
}

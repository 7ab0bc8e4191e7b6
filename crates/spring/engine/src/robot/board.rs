//! Hulls to a board, and crossings back.

use anyhow::Result;
use blinken_link::host::{Board, Codec, Link, Port, garbled, unsound};
use blinken_spring::{Crossing, Hull, Program};

use crate::robot::{Robot, Trip};

/// A checkpoint follows so many tiles, so that a board's queue holds several such pieces.
const TILES_A_PIECE: usize = 96;

pub struct BoardRobot(Board<RobotCodec>);

impl BoardRobot {
    pub fn open(port: &Port) -> Result<Self> {
        Ok(Self(Board::new(Link::open(port, "spring")?, RobotCodec)))
    }
}

impl Robot for BoardRobot {
    fn cross(
        &mut self,
        program: &Program,
        hulls: &[Hull],
        arrived: &mut dyn FnMut(&Hull, Trip) -> Result<()>,
    ) -> Result<()> {
        for hull in hulls {
            self.0.submit((*program, hull.clone()))?;
        }
        for hull in hulls {
            // The serial link sets the robot's pace, so its clocks would say nothing.
            let (crossing, cycles) = (self.0.receive()?, None);
            arrived(hull, Trip { crossing, cycles })?;
        }
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<()> {
        Ok(())
    }
}

/// Speaks lines, and checks every path that comes back against its hull.
struct RobotCodec;

impl Codec for RobotCodec {
    type Request = (Program, Hull);
    type Reply = Crossing;

    fn encode(&self, (program, hull): &Self::Request, bytes: &mut Vec<u8>) {
        let script = program.lines().concat().replace(' ', "");
        let piece = |tiles: &[bool]| Hull::new(tiles.to_vec()).to_string();
        let pieces = Vec::from_iter(hull.chunks(TILES_A_PIECE).map(piece));
        bytes.extend(format!("{script}{}\n", pieces.join("+")).bytes());
    }

    fn decode(&self, (_, hull): &Self::Request, link: &mut Link) -> Result<Crossing> {
        let mut crossing = Crossing::default();
        loop {
            let (word, ends_line) = link.word()?;
            let tile = word
                .get(1..)
                .and_then(|it| usize::from_str_radix(it, 16).ok());
            let tile =
                tile.filter(|&tile| tile < hull.len() && Some(&tile) > crossing.jumps.last());
            match (word.as_bytes(), tile, ends_line) {
                ([b'^', ..], Some(tile), false) if hull[tile] => crossing.jumps.push(tile),
                ([b'v', ..], Some(tile), false) if !hull[tile] => crossing.fell_at = Some(tile),
                (b"survived" | b"fell", _, true) if (word == "survived") == crossing.survived() => {
                    break;
                }
                _ => return Err(garbled(&word)),
            }
        }
        if !is_possible(&crossing, hull) {
            let deed = format!("says that the robot {crossing}, which cannot be on that hull");
            return Err(unsound(deed));
        }
        Ok(crossing)
    }
}

/// Whether walking and these jumps lead to this end. It does not run the program.
fn is_possible(crossing: &Crossing, hull: &Hull) -> bool {
    let (mut tile, mut jumps) = (0, crossing.jumps.iter().peekable());
    while hull.get(tile) == Some(&true) {
        tile += jumps
            .next_if_eq(&&tile)
            .map_or(1, |_| blinken_spring::JUMP_TILES);
    }
    jumps.next().is_none() && crossing.fell_at == (tile < hull.len()).then_some(tile)
}

#[cfg(test)]
mod tests {
    use blinken_link::dialogue::{FRAMED, SLOW};
    use blinken_link::harness::Harness;
    use blinken_link::host::cable::SharedCable;
    use blinken_sim::Engine;
    use blinken_spring::{Instruction, Operation, Register, Source};
    use blinken_spring_board::robot::{demo, spring_board};

    use super::*;

    #[test]
    fn a_hull_is_walked_the_same_with_one_byte_in_400_hit() {
        let hop = Instruction::new(Operation::Not, Source::Sensor(0), Register::J);
        let program = Program::from_iter([hop]);
        for (settings, longest) in [(FRAMED, 3000), (SLOW, 200)] {
            let mut random = fastrand::Rng::with_seed(6);
            let mut hull = |length| {
                Hull::new(
                    (0..length)
                        .map(|tile| tile % 5 != 4 || random.bool())
                        .collect(),
                )
            };
            let hulls = [longest, 1, 96, 97, 40, 150, 30].map(&mut hull);
            let walk = |one_fault_in| {
                let top = spring_board(&demo::built_in(), false, &settings).unwrap();
                let board = Harness::new(top, &settings, Engine::Sim).unwrap();
                let cable = SharedCable::new(board, &settings, 7);
                cable.0.borrow_mut().one_fault_in = one_fault_in;
                let link = cable.link("spring").unwrap();
                let mut crossings = Vec::new();
                let mut keep = |_: &Hull, trip: Trip| {
                    crossings.push(trip.crossing);
                    Ok(())
                };
                BoardRobot(Board::new(link, RobotCodec))
                    .cross(&program, &hulls, &mut keep)
                    .unwrap();
                (crossings, cable.0.borrow().faults)
            };
            let ((clean, _), (noisy, faults)) = (walk(None), walk(Some(400)));
            assert!(faults > 5 && clean[0].jumps.len() > longest / 20);
            assert_eq!(noisy, clean);
        }
    }
}

//! Hulls to a board, and crossings back.

use anyhow::{Result, ensure};

use crate::fpga::link::{Link, Port};
use crate::spring::engine::{Robot, Trip};
use crate::spring::{Crossing, Hull, Program};

/// A hull goes in pieces, and the board echoes the `+` after each: its queue holds several.
const TILES_A_PIECE: usize = 96;

pub struct BoardRobot {
    link: Link,
}

impl BoardRobot {
    pub fn open(port: &Port) -> Result<Self> {
        let (link, _) = Link::open(port, "spring")?;
        Ok(Self { link })
    }

    /// Adds one word of a reply to the crossing, and returns whether that is now complete.
    fn hear(&mut self, crossing: &mut Crossing, hull: &Hull) -> Result<bool> {
        let (word, ends_line) = self.link.word()?;
        let tile = word
            .get(1..)
            .and_then(|digits| usize::from_str_radix(digits, 16).ok());
        let tile = tile.filter(|&tile| tile < hull.len() && Some(&tile) > crossing.jumps.last());
        match (word.as_bytes(), tile, ends_line) {
            (b"+", _, false) => self.link.taken(),
            ([b'^', ..], Some(tile), false) if hull[tile] => crossing.jumps.push(tile),
            ([b'v', ..], Some(tile), false) if !hull[tile] => crossing.fell_at = Some(tile),
            (b"survived" | b"fell", _, true) if (word == "survived") == crossing.survived() => {
                ensure!(
                    is_possible(crossing, hull),
                    "the board on {} says that the robot {crossing}, which cannot be on that hull",
                    self.link.path()
                );
                self.link.taken();
            }
            _ => return Err(self.link.garbled(&word)),
        }
        Ok(ends_line)
    }
}

/// Whether walking and these jumps lead to this end. It does not run the program.
fn is_possible(crossing: &Crossing, hull: &Hull) -> bool {
    let (mut tile, mut jumps) = (0, crossing.jumps.iter().peekable());
    while hull.get(tile) == Some(&true) {
        tile += jumps
            .next_if_eq(&&tile)
            .map_or(1, |_| crate::spring::JUMP_TILES);
    }
    jumps.next().is_none() && crossing.fell_at == (tile < hull.len()).then_some(tile)
}

/// One request line, cut after each checkpoint.
fn pieces<'a>(script: &'a str, hull: &'a Hull) -> impl Iterator<Item = String> + 'a {
    let last = (hull.len() - 1) / TILES_A_PIECE;
    hull.chunks(TILES_A_PIECE)
        .enumerate()
        .map(move |(index, tiles)| {
            let start = if index == 0 { script } else { "" };
            format!(
                "{start}{}{}",
                Hull::new(tiles.to_vec()),
                if index == last { '\n' } else { '+' }
            )
        })
}

impl Robot for BoardRobot {
    fn cross(
        &mut self,
        program: &Program,
        hulls: &[Hull],
        arrived: &mut dyn FnMut(&Hull, Trip) -> Result<()>,
    ) -> Result<()> {
        let script = program.lines().concat().replace(' ', "");
        let mut unsent = hulls
            .iter()
            .flat_map(|hull| pieces(&script, hull))
            .peekable();
        for hull in hulls {
            let mut crossing = Crossing::default();
            loop {
                while let Some(piece) = unsent.next_if(|piece| self.link.has_room(piece)) {
                    self.link.send(&piece)?;
                }
                if self.hear(&mut crossing, hull)? {
                    break;
                }
            }
            // The serial link sets the robot's pace, so its clocks would say nothing.
            arrived(
                hull,
                Trip {
                    crossing,
                    cycles: None,
                },
            )?;
        }
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<()> {
        Ok(())
    }
}

//! The robot in the terminal: its hull above, and the evaluator's pipeline below.

use crate::spring::SENSORS;
use crate::spring::view::moment::{RobotLens, RobotMoment, Tile};
use crate::view::moment::Lens;
use crate::view::watch::{Picture, caption, paint};

impl Picture for RobotLens {
    fn draw(&self, now: &RobotMoment, _: &RobotMoment, _: (usize, usize)) -> Vec<String> {
        let RobotMoment {
            cycle,
            hull,
            jumps,
            survived,
            ..
        } = now;
        let title = paint().bold().apply_to(self.title());
        let mut lines = vec![
            format!("{title}   cycle {cycle}   hull {hull}   jumps {jumps}   survived {survived}"),
            String::new(),
        ];
        lines.extend([2, 1, 0, -1].map(|height| level(now, height)));
        lines.extend([sensors(now), ruler(now), String::new()]);
        lines.extend([caption(now.event, &now.caption), String::new()]);
        lines.extend(pipeline(now));
        lines.iter().map(|line| format!(" {line}")).collect()
    }
}

/// Two columns for each tile in view.
fn strip(now: &RobotMoment, show: impl Fn(usize, Tile) -> String) -> String {
    let tiles = (now.first_tile..).zip(&now.tiles);
    tiles.map(|(index, &tile)| show(index, tile)).collect()
}

/// What is at one height. The hull itself is at -1.
fn level(now: &RobotMoment, height: i8) -> String {
    strip(now, |index, tile| {
        let (style, text) = match (tile.path == Some(height), now.robot == Some(index)) {
            (true, true) if height < 0 => (paint().red().bold(), "><"),
            (true, true) => (paint().yellow().bold(), "▟▙"),
            (true, false) => (paint().cyan(), "· "),
            _ if height < 0 && tile.ground => (paint().color256(244 + 2 * (index % 2) as u8), "██"),
            _ => (paint(), "  "),
        };
        style.apply_to(text).to_string()
    })
}

fn sensors(now: &RobotMoment) -> String {
    strip(now, |index, _| {
        let reading = now.decision.zip(now.robot).and_then(|(decision, robot)| {
            let sensor = index.checked_sub(robot + 1).filter(|&it| it < SENSORS)?;
            Some(lamp(
                sensor_name(sensor),
                decision.sensors >> sensor & 1 == 1,
            ))
        });
        reading.unwrap_or(" ".into()) + " "
    })
}

fn ruler(now: &RobotMoment) -> String {
    let tiles = now.first_tile..now.first_tile + now.tiles.len();
    let indent = 2 * (tiles.start.next_multiple_of(5) - tiles.start);
    let marks: String = tiles
        .filter(|it| it % 5 == 0)
        .map(|it| format!("{it:<10}"))
        .collect();
    format!("{:indent$}{}", "", paint().dim().apply_to(marks))
}

/// A column for each stage: its instructions, then its registers.
fn pipeline(now: &RobotMoment) -> Vec<String> {
    let slots = now.program.len() / now.stages.len();
    let mut lines = vec![String::new(); slots + 3];
    for (index, (stage, program)) in now.stages.iter().zip(now.program.chunks(slots)).enumerate() {
        let heading = paint().dim().apply_to(format!("stage {}", index + 1));
        let mut column = vec![heading.to_string()];
        let or_dash = |it: &String| {
            if it.is_empty() {
                "-".into()
            } else {
                it.clone()
            }
        };
        column.extend(program.iter().map(or_dash));
        if let Some(stage) = stage {
            let sensor = |it| lamp(sensor_name(it), stage.sensors >> it & 1 == 1);
            column.push((0..SENSORS).map(sensor).collect());
            column.push(format!("{} {}", lamp('T', stage.t), lamp('J', stage.j)));
        }
        column.resize(lines.len(), String::new());
        for (line, text) in lines.iter_mut().zip(column) {
            *line += &console::pad_str(&text, 13, console::Alignment::Left, None);
        }
    }
    lines
}

fn sensor_name(sensor: usize) -> char {
    char::from(b'A' + sensor as u8)
}

/// A capital if true and a small letter if false, so that it reads without colour too.
fn lamp(name: char, is_true: bool) -> String {
    match is_true {
        true => paint().green().bold().apply_to(name).to_string(),
        false => paint()
            .red()
            .apply_to(name.to_ascii_lowercase())
            .to_string(),
    }
}

//! `--replay`: a run as one self-contained page.

use std::collections::VecDeque;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use blinken_host::eprintln;
use blinken_host::output_file::OutputFile;
use blinken_sim::{Observer, Sample};
use serde_json::{Map, Value, json};

use super::moment::Lens;

const PAGE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const PLAYER: &str = concat!(
    include_str!("page/trace.js"),
    include_str!("page/plot.js"),
    include_str!("page/links.js"),
    include_str!("page/player.js"),
);

/// A long run keeps its first clocks, as many as fit in this many bytes, and its last.
const HEAD_BYTES: usize = 4 << 20;
const TAIL_MOMENTS: usize = 1000;

/// A design's part of the page.
pub trait Page: Lens {
    /// Draws a moment, and starts the player.
    const SCRIPT: &str;

    /// What the script needs beside the moments.
    fn setting(&self) -> Value;
}

pub struct Replay<P: Page> {
    page: P,
    file: OutputFile,
    path: PathBuf,
    /// Each moment as its changes from the one before, with commas between.
    changes: String,
    last: Value,
    kept: usize,
    left_out: u64,
    tail: VecDeque<P::Moment>,
}

impl<P: Page> Replay<P> {
    pub fn create(path: &Path, page: P) -> Result<Self> {
        Ok(Self {
            page,
            file: OutputFile::create(path)?,
            path: path.to_owned(),
            changes: String::new(),
            last: Value::Null,
            kept: 0,
            left_out: 0,
            tail: VecDeque::new(),
        })
    }

    fn keep(&mut self, moment: &P::Moment) -> Result<()> {
        let moment = serde_json::to_value(moment)?;
        if !self.changes.is_empty() {
            self.changes.push(',');
        }
        self.changes += &changes(&self.last, &moment).to_string();
        self.last = moment;
        Ok(())
    }

    fn html(&self) -> String {
        let about = json!({
            "title": self.page.title(),
            "setting": self.page.setting(),
            "gapAt": self.kept,
            "leftOut": self.left_out,
        });
        // No `<` may stand in a script element's text, whatever the data holds.
        let trace = format!(r#"{{"about":{about},"changes":[{}]}}"#, self.changes);
        PAGE.replace("/* style */", STYLE)
            .replace("/* script */", &[PLAYER, P::SCRIPT].join("\n"))
            .replace("\"trace goes here\"", &trace.replace('<', "\\u003c"))
    }
}

impl<P: Page> Observer for Replay<P> {
    fn observe(&mut self, sample: Sample) -> Result<()> {
        let Some(moment) = self.page.look(sample) else {
            return Ok(());
        };
        if self.changes.len() < HEAD_BYTES {
            self.kept += 1;
            return self.keep(&moment);
        }
        if self.tail.len() == TAIL_MOMENTS {
            self.tail.pop_front();
            self.left_out += 1;
        }
        self.tail.push_back(moment);
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<()> {
        for moment in std::mem::take(&mut self.tail) {
            self.keep(&moment)?;
        }
        let (html, path) = (self.html(), self.path.display());
        (self.file.write_all(html.as_bytes())).with_context(|| format!("cannot write {path}"))?;
        if self.left_out > 0 {
            let (kept, left_out) = (self.kept, self.left_out);
            eprintln!(
                "note: {path} holds the first {kept} and the last {TAIL_MOMENTS} clocks, and leaves \
                 out the {left_out} between them; --vcd keeps every clock"
            );
        }
        self.file.finish()
    }
}

/// The fields of `after` that differ. A list gives its new items by index, and any new `length`.
fn changes(before: &Value, after: &Value) -> Value {
    let fields = after.as_object().into_iter().flatten();
    let changed = fields.filter(|&(name, value)| before.get(name) != Some(value));
    let patch = |(name, value): (&String, &Value)| {
        let patch = match (&before[name], value) {
            (Value::Array(old), Value::Array(new)) => {
                let items = new
                    .iter()
                    .enumerate()
                    .filter(|&(at, item)| old.get(at) != Some(item));
                let items = items.map(|(at, item)| (at.to_string(), item.clone()));
                let length = (old.len() != new.len()).then(|| ("length".into(), new.len().into()));
                Value::from_iter(items.chain(length))
            }
            _ => value.clone(),
        };
        (name.clone(), patch)
    };
    changed.map(patch).collect::<Map<_, _>>().into()
}

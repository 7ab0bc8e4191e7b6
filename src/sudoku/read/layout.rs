//! Jigsaw layouts, typed or saved.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::text::Lines;
use crate::sudoku::Geometry;

const MAX_LINES: usize = 1000;

/// The text for [`Geometry::with_regions`] from `input`, which is a file or the layout itself.
pub fn layout(input: &str) -> Result<String> {
    if !Path::new(input).exists() {
        ensure!(
            Geometry::size_of_layout(input).is_some() || !input.contains(['.', '/']),
            "{input}: there is no such file, and this is not a layout"
        );
        return Ok(input.into());
    }
    let mut lines = Lines::new(File::open(input).with_context(|| format!("cannot read {input}"))?);
    let mut rows = Vec::new();
    loop {
        match lines.next_line() {
            Ok(None) => return Ok(without_titles(&rows)),
            Ok(Some((MAX_LINES.., _))) => bail!("{input}: a layout has under {MAX_LINES} lines"),
            Ok(Some((_, line))) => rows.push(line.split('#').next().unwrap_or("").to_owned()),
            Err((_, cause)) => bail!("{input}: {cause}"),
        }
    }
}

/// The last lines that make a whole layout, or all of them if none do.
fn without_titles(rows: &[String]) -> String {
    let has_cells = |row: &&String| row.contains(char::is_alphanumeric);
    let rows: Vec<_> = rows.iter().filter(has_cells).map(String::as_str).collect();
    let is_whole = |rows: &&[&str]| {
        let size = Geometry::size_of_layout(&rows.join("\n"));
        size.is_some_and(|size| [1, size].contains(&rows.len()))
    };
    let heights = [16, 9, 6, 4, 1].into_iter();
    let mut ends = heights.filter_map(|height| rows.get(rows.len().checked_sub(height)?..));
    let is_title = |row: &&str| row.contains(char::is_alphabetic);
    let end = ends.find(|end| {
        let above = &rows[..rows.len() - end.len()];
        is_whole(end) && above.len() <= 3 && above.iter().all(is_title)
    });
    end.unwrap_or(&rows).join("\n")
}

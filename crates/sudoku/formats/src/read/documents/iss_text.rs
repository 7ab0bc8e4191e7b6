//! Gathers the lines of the Interactive Sudoku Solver's text. However many there are, and whatever
//! blank lines and comments part them, they are one puzzle.

use crate::read::draft::MOST_BYTES;
use crate::read::iss;
use crate::read::plain::Plain;

struct Open {
    first_line: usize,
    text: String,
    /// A blank line or a comment has come since the text's last line.
    is_parted: bool,
    /// The solver would add a grid that a blank line parts from the text, and a collection would not.
    is_beside_grid: bool,
}

#[derive(Default)]
pub struct Text(Option<Open>);

impl Open {
    fn takes(&self, line: &str) -> bool {
        let trimmed = iss::trimmed(line);
        let may_go_on = !self.is_parted || iss::has_cell(line);
        trimmed == "."
            || iss::starts_with_item(trimmed)
            || may_go_on && iss::continues(&self.text, line)
    }
}

fn is_gap(line: &str) -> bool {
    iss::trimmed(line).is_empty() || iss::is_comment(line)
}

impl Text {
    pub fn is_idle(&self) -> bool {
        self.0.is_none()
    }

    /// Passes the open text's puzzle on, if the line is no part of it.
    pub fn end_before(&mut self, line: &str, plain: &mut Plain) {
        if let Some(open) = self
            .0
            .as_mut()
            .filter(|it| !is_gap(line) && !it.takes(line))
        {
            open.is_beside_grid |= open.is_parted && Plain::is_cells(line);
            self.finish(plain);
        }
    }

    /// Whether the line starts a text or goes on with one. A comment does not, since it may be the
    /// title of what comes next.
    pub fn reads(&mut self, number: usize, line: &str, plain: &mut Plain) -> bool {
        self.end_before(line, plain);
        if self.0.is_none() && iss::opens(line) {
            self.0 = Some(Open {
                first_line: number,
                text: String::new(),
                is_parted: false,
                is_beside_grid: plain.is_parted_from_puzzle(),
            });
        }
        let Some(open) = &mut self.0 else {
            return false;
        };
        open.is_parted = is_gap(line);
        if open.text.len() <= MOST_BYTES {
            open.text.extend([
                if open.is_parted {
                    ""
                } else {
                    iss::trimmed(line)
                },
                "\n",
            ]);
        }
        !open.is_parted
    }

    pub fn finish(&mut self, plain: &mut Plain) {
        let Some(open) = self.0.take() else { return };
        let (line, mut outcome) = iss::read_at(open.first_line, &open.text);
        if open.is_beside_grid {
            outcome = Err(format!(
                "{}: the puzzle beside this text may be a part of it; give that solver's link to the \
                 whole, or put a title between them",
                iss::NAME
            ));
        }
        plain.insert((line, outcome));
        if open.is_parted {
            plain.heading();
        }
    }
}

//! Lists with one value on each line, as JSON and Python formatters write them.

use crate::read::cells::{Cell, is_padding};
use crate::read::plain::Plain;
use crate::read::reading::Numbered;

/// The longest value is a cell's pencil marks, in quotes and with a comma.
const MAX_VALUE_BYTES: usize = 12;
/// More than the pencil marks of a 16x16 grid take.
const MAX_LIST_BYTES: usize = 1 << 16;

#[derive(Default)]
pub struct Lists {
    /// The first line of the open list, and its values so far.
    list: Option<Numbered>,
}

impl Lists {
    pub fn is_idle(&self) -> bool {
        self.list.is_none()
    }

    /// Passes a line on, or joins it to those of its list.
    pub fn push(&mut self, number: usize, line: &str, plain: &mut Plain) {
        let text = line.trim();
        if let Some((first, values)) = &mut self.list {
            let value = text.trim_end_matches(',');
            let is_cell = Cell::of_field(value.trim_matches(is_padding)) != Cell::Other
                && !value.contains("  ")
                && value.len() < 7;
            let is_value = text.len() <= MAX_VALUE_BYTES
                && !text.contains(['[', ']', '{'])
                && (is_cell || !values.is_empty());
            if is_value && values.len() < MAX_LIST_BYTES {
                values.extend([value, ","].into_iter().filter(|_| !value.is_empty()));
                return;
            }
            if text.starts_with(']') && !values.is_empty() {
                plain.push(*first, &format!("[{values}]"));
                values.clear();
            }
            self.finish(plain);
        }
        if text.ends_with('[') {
            self.list = Some((number + 1, String::new()));
        }
        plain.push(number, line);
    }

    pub fn finish(&mut self, plain: &mut Plain) {
        if let Some((first, _)) = self.list.take().filter(|(_, values)| !values.is_empty()) {
            plain.insert((first, Err("the list that starts here is not closed".into())));
        }
    }
}

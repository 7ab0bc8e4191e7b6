//! The terminal on standard error in raw mode, which is given back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use blinken_host::interrupt::Undo;
use blinken_host::system::file_of;
pub use crossterm::event::KeyCode;
use crossterm::event::{self, Event, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

/// It is global because a panic or a signal must know what to undo.
static IN_ALTERNATE_BUFFER: AtomicBool = AtomicBool::new(false);

/// What is typed. In raw mode Ctrl-C sends no signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    CtrlC,
    /// For example, the terminal's size has changed.
    Other,
}

pub struct Terminal {
    _on_signal: Undo,
    /// The rows that the latest `draw` left below the shell's output, to be drawn over.
    rows_drawn: u16,
}

impl Terminal {
    /// Draws below the cursor, and leaves the last picture there.
    pub fn inline() -> io::Result<Self> {
        // Another thread may hold the lock of standard error while a signal is handled.
        let mut unlocked = file_of(io::stderr())?;
        let taken = Self {
            _on_signal: Undo::new(move || restore(&mut unlocked)),
            rows_drawn: 0,
        };
        terminal::enable_raw_mode()?;
        execute!(io::stderr(), cursor::Hide)?;
        Ok(taken)
    }

    /// Draws on the whole window, and leaves nothing.
    pub fn full_window() -> io::Result<Self> {
        let taken = Self::inline()?;
        IN_ALTERNATE_BUFFER.store(true, Ordering::SeqCst);
        execute!(io::stderr(), terminal::EnterAlternateScreen)?;
        Ok(taken)
    }

    /// Columns and rows.
    pub fn size() -> (usize, usize) {
        let known = terminal::size()
            .ok()
            .filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = known.unwrap_or((80, 24));
        (columns.into(), rows.into())
    }

    /// Replaces the last picture in one write, which does not flicker.
    pub fn draw(&mut self, lines: &[String]) -> io::Result<()> {
        let is_inline = !IN_ALTERNATE_BUFFER.load(Ordering::SeqCst);
        let (columns, _) = Self::size();
        let mut bytes = Vec::new();
        if is_inline && self.rows_drawn > 0 {
            queue!(bytes, cursor::MoveUp(self.rows_drawn))?;
        }
        for (row, line) in (0..).zip(lines) {
            if !is_inline {
                queue!(bytes, cursor::MoveTo(0, row))?;
            }
            // A character in the last column would be erased again, or scroll the window.
            bytes.extend(console::truncate_str(line, columns - 1, "").bytes());
            queue!(bytes, Clear(ClearType::UntilNewLine))?;
            if is_inline {
                bytes.extend(b"\r\n");
            }
        }
        self.rows_drawn = lines.len() as u16;
        io::stderr().write_all(&bytes)
    }

    /// The next input, unless `until` comes first.
    pub fn input(&mut self, until: Option<Instant>) -> io::Result<Option<Input>> {
        if let Some(until) = until
            && !event::poll(until.saturating_duration_since(Instant::now()))?
        {
            return Ok(None);
        }
        Ok(Some(match event::read()? {
            Event::Key(key) if !key.is_release() => match (key.code, key.modifiers) {
                (KeyCode::Char('c'), KeyModifiers::CONTROL) => Input::CtrlC,
                (code, _) => Input::Key(code),
            },
            _ => Input::Other,
        }))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore(&mut io::stderr());
    }
}

/// There is nobody left to tell if the terminal has gone.
fn restore(output: &mut impl Write) {
    if IN_ALTERNATE_BUFFER.swap(false, Ordering::SeqCst) {
        let _ = execute!(output, terminal::LeaveAlternateScreen);
    }
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        let _ = execute!(output, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

//! Programs that do not outlive this one.

use std::io;
use std::ops::{Deref, DerefMut};
use std::process::{Child, Command, ExitStatus, Output};

use super::interrupt::Undo;
use super::system::{kill_tree, tie_to_this_thread};

/// A program that is ended, with all that it has started, when this is dropped or the run is
/// interrupted. It shares this process's group, so the terminal's keys reach both.
pub struct Running {
    child: Child,
    _on_interrupt: Undo,
}

impl Running {
    /// On Linux, the program also ends with the calling thread.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        tie_to_this_thread(command);
        let child = command.spawn()?;
        let id = child.id();
        Ok(Self {
            child,
            _on_interrupt: Undo::new(move || kill_tree(id)),
        })
    }

    /// Also returns one pipe with all that the program writes to either of its outputs.
    pub fn with_one_pipe(mut command: Command) -> io::Result<(Self, io::PipeReader)> {
        let (reader, writer) = io::pipe()?;
        // The pipe ends only once the copies in `command` are closed, which is why that is taken.
        command.stdout(writer.try_clone()?).stderr(writer);
        Ok((Self::start(&mut command)?, reader))
    }

    pub fn status(mut self) -> io::Result<ExitStatus> {
        self.child.wait()
    }

    /// Waits, and collects what the program writes to those of its outputs that are piped.
    pub fn output(mut self) -> io::Result<Output> {
        fn drain(pipe: Option<impl io::Read>) -> io::Result<Vec<u8>> {
            let mut bytes = Vec::new();
            pipe.map_or(Ok(0), |mut pipe| pipe.read_to_end(&mut bytes))?;
            Ok(bytes)
        }
        let (stdout, stderr) = (self.child.stdout.take(), self.child.stderr.take());
        let stderr = std::thread::spawn(|| drain(stderr));
        Ok(Output {
            stdout: drain(stdout)?,
            stderr: stderr.join().expect("reading does not panic")?,
            status: self.child.wait()?,
        })
    }
}

impl Deref for Running {
    type Target = Child;

    fn deref(&self) -> &Child {
        &self.child
    }
}

impl DerefMut for Running {
    fn deref_mut(&mut self) -> &mut Child {
        &mut self.child
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            kill_tree(self.child.id());
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

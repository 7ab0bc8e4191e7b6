//! Files that appear whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use same_file::Handle;
use tempfile::TempPath;

use super::inputs;
use super::interrupt::Undo;

/// Where the bytes for a path go.
#[derive(PartialEq)]
pub enum Destination {
    /// `-`, or any name of the file that standard output is.
    StandardOutput,
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Stream,
    /// The file at the end of any symbolic links, which need not exist yet.
    File(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        if path == "-" || path == "/dev/stdout" {
            return Ok(Self::StandardOutput);
        }
        match path.metadata() {
            Ok(found) if !found.is_file() => return Ok(Self::Stream),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        if Handle::from_path(path).is_ok_and(|file| Handle::stdout().is_ok_and(|out| out == file)) {
            return Ok(Self::StandardOutput);
        }
        // A loop of links has failed above. `canonicalize` alone would not follow a dangling one.
        let mut path = std::path::absolute(path)?;
        loop {
            let is_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
            let name = path.file_name().filter(|_| !is_folder);
            let (folder, name) = path.parent().zip(name).ok_or(ErrorKind::IsADirectory)?;
            let folder = folder.canonicalize()?;
            if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
                return Ok(Self::Stream);
            }
            match path.read_link() {
                Ok(target) => path = folder.join(target),
                Err(_) => return Ok(Self::File(folder.join(name))),
            }
        }
    }
}

/// Writes a draft beside a file, which takes the file's place on [`OutputFile::finish`]. Dropped
/// early, it leaves nothing. A stream is written directly.
pub struct OutputFile {
    writer: BufWriter<Box<dyn Write + Send>>,
    path: PathBuf,
    draft: Option<Draft>,
}

struct Draft {
    path: TempPath,
    target: PathBuf,
    _on_interrupt: Undo,
}

impl Draft {
    fn beside(target: PathBuf) -> io::Result<(File, Self)> {
        // Renaming would replace even a file that may not be written.
        let old = match OpenOptions::new().write(true).open(&target) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            opened => Some(opened?.metadata()?),
        };
        let (file, path) = tempfile::Builder::new()
            .prefix(".blinken-")
            .make_in(target.parent().unwrap_or(&target), |it| {
                File::create_new(it)
            })
            // The cause without the draft's name, which means nothing to the user.
            .map_err(|error| io::Error::from(error.kind()))?
            .into_parts();
        let doomed = path.to_path_buf();
        let _on_interrupt = Undo::new(move || drop(fs::remove_file(doomed)));
        if let Some(old) = old {
            super::system::keep_owner(&file, &old);
            file.set_permissions(old.permissions())?;
        }
        let draft = Self {
            path,
            target,
            _on_interrupt,
        };
        Ok((file, draft))
    }
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self> {
        inputs::spare(path)?;
        let open = || -> io::Result<(Box<dyn Write + Send>, _)> {
            Ok(match Destination::of(path)? {
                Destination::StandardOutput => (Box::new(io::stdout()), None),
                Destination::Stream => {
                    (Box::new(OpenOptions::new().append(true).open(path)?), None)
                }
                Destination::File(target) => {
                    let (file, draft) = Draft::beside(target)?;
                    (Box::new(file), Some(draft))
                }
            })
        };
        let (writer, draft) = open().with_context(|| unwritable(path))?;
        Ok(Self {
            writer: BufWriter::new(writer),
            path: path.to_owned(),
            draft,
        })
    }

    pub fn finish(mut self) -> Result<()> {
        self.put_in_place()
    }

    /// [`OutputFile::finish`], for a file inside a writer that does not give it back.
    pub fn put_in_place(&mut self) -> Result<()> {
        let context = || unwritable(&self.path);
        self.writer.flush().with_context(context)?;
        if let Some(draft) = self.draft.take() {
            let renamed = draft.path.persist(draft.target);
            renamed.map_err(io::Error::from).with_context(context)?;
        }
        Ok(())
    }

    /// Writes a file whose contents are already known.
    pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
        if matches!(Destination::of(path), Ok(Destination::StandardOutput)) {
            // Without a context, so that a closed pipe ends the run quietly.
            return Ok(io::stdout().write_all(contents.as_ref())?);
        }
        let mut file = Self::create(path)?;
        file.write_all(contents.as_ref())
            .with_context(|| unwritable(path))?;
        file.finish()
    }
}

fn unwritable(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

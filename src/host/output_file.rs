//! Files that appear whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::host::interrupt::Undo;

/// Writes beside `path` and takes its place on [`OutputFile::finish`]. Dropped early, it leaves nothing.
pub struct OutputFile {
    draft: BufWriter<NamedTempFile>,
    path: PathBuf,
    _on_interrupt: Undo,
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self> {
        anyhow::ensure!(
            path.metadata().map_or(true, |found| found.is_file()),
            "cannot write {}: it is not a regular file",
            path.display()
        );
        let folder = path.parent().unwrap_or(Path::new("."));
        let draft = tempfile::Builder::new()
            .prefix(".blinken-")
            .make_in(folder, |draft| std::fs::File::create_new(draft))
            .map_err(|error| io::Error::from(error.kind()))
            .with_context(|| format!("cannot write {}", path.display()))?;
        let draft_path = draft.path().to_owned();
        Ok(Self {
            _on_interrupt: Undo::new(move || drop(std::fs::remove_file(draft_path))),
            draft: BufWriter::new(draft),
            path: path.to_owned(),
        })
    }

    pub fn finish(mut self) -> Result<()> {
        self.put_in_place()
    }

    /// [`OutputFile::finish`], for a file inside a writer that does not give it back.
    pub fn put_in_place(&mut self) -> Result<()> {
        let context = || format!("cannot write {}", self.path.display());
        self.draft.flush().with_context(context)?;
        std::fs::rename(self.draft.get_ref().path(), &self.path).with_context(context)?;
        self.draft.get_mut().disable_cleanup(true);
        Ok(())
    }

    /// Writes a file whose contents are already known.
    pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
        let mut file = Self::create(path)?;
        file.write_all(contents.as_ref())
            .with_context(|| format!("cannot write {}", path.display()))?;
        file.finish()
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

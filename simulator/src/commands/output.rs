//! A file that a subcommand writes. What was there stays whole until the new one is.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::WRITING;
use crate::files::display_name;

/// Bytes from which an old file's kind is judged.
const HEAD: u64 = 1 << 16;

/// Writes `bytes` to `path`, or to standard output for `-`. It replaces only a file that is empty,
/// or whose first bytes `is_alike` takes for another of this `kind`.
pub(super) fn write(
    path: &Path,
    bytes: &[u8],
    kind: &str,
    is_alike: fn(&[u8]) -> bool,
) -> Result<()> {
    if path == Path::new("-") {
        return io::stdout().write_all(bytes).context(WRITING);
    }
    let name = display_name(path);
    let failure = || format!("cannot write {name}");
    match path.metadata() {
        // A pipe or a device has nothing to lose.
        Ok(old) if !old.is_file() => fs::write(path, bytes).with_context(failure),
        Ok(old) => {
            let mut head = Vec::new();
            let file = File::options().read(true).write(true).open(path);
            file.and_then(|file| file.take(HEAD).read_to_end(&mut head))
                .with_context(failure)?;
            if !head.is_empty() && !is_alike(&head) {
                bail!("{name} is not {kind}, so it is not replaced; give --output another name");
            }
            let linked = path.canonicalize().with_context(failure)?;
            replace(&linked, bytes, Some(old.permissions())).with_context(failure)
        }
        Err(_) => replace(path, bytes, None).with_context(failure),
    }
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // The library's own files are private to their owner, and its errors quote the path.
    let mut new = tempfile::Builder::new()
        .make_in(folder, |path| File::create_new(path))
        .map_err(|error| error.kind())?;
    new.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    new.as_file().sync_all()?;
    new.persist(path).map(drop).map_err(|error| error.error)
}

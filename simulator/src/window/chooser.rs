//! The system's file chooser. It is awaited on a thread, so the window and its clocks run on.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// `rfd` reports a missing chooser as a cancelled one, but nobody cancels this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) enum Choice {
    File(PathBuf),
    Cancelled,
    NoChooser,
}

/// Shows the chooser, in `folder` if one is given, and calls `done` from another thread.
pub(super) fn show(title: &str, folder: Option<&Path>, done: impl FnOnce(Choice) + Send + 'static) {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
    if let Some(folder) = folder.filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    let shown = Instant::now();
    // macOS needs this call on the main thread.
    let picking = dialog.pick_file();
    thread::spawn(move || {
        done(match pollster::block_on(picking) {
            Some(file) => Choice::File(file.into()),
            None if shown.elapsed() < QUICKEST_CANCEL => Choice::NoChooser,
            None => Choice::Cancelled,
        });
    });
}

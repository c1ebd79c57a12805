//! Ctrl+C, SIGTERM and SIGHUP, which are like closing the window.

use std::time::Duration;
use std::{process, thread};

use anyhow::{Context, Result};

/// How long the program has to save and end. It may be stuck on a pipe that nobody serves.
const GRACE: Duration = Duration::from_secs(5);

/// Calls `close` from another thread when the program is asked to end.
pub(crate) fn on_close(close: impl Fn() + Send + 'static) -> Result<()> {
    ctrlc::set_handler(move || {
        close();
        thread::sleep(GRACE);
        process::exit(1);
    })
    .context("cannot watch for signals")
}

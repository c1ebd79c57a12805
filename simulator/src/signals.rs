//! Ctrl+C, SIGTERM and SIGHUP, which save and end the program without a question.

use std::time::Duration;
use std::{process, thread};

use anyhow::{Context, Result};

/// How long the program has to save and end. It may be stuck on a pipe that nobody serves.
const GRACE: Duration = Duration::from_secs(5);

/// Calls `close` from another thread when the program is asked to end.
pub(crate) fn on_close(close: impl Fn() + Send + 'static) -> Result<()> {
    watch(move || {
        close();
        thread::sleep(GRACE);
        process::exit(1);
    })
    .context("cannot watch for signals")
}

#[cfg(not(unix))]
use ctrlc::set_handler as watch;

#[cfg(unix)]
fn watch(handler: impl Fn() + Send + 'static) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let hangup = (!ignores_hangups()).then_some(SIGHUP);
    let wanted = [SIGINT, SIGTERM].into_iter().chain(hangup);
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}

/// Whether `nohup` started the program. Asking the system takes `unsafe`, but a child inherits the
/// answer: it outlives a hangup or it does not.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    let probe = process::Command::new("/bin/sh")
        .args(["-c", "kill -HUP $$"])
        .output();
    probe.is_ok_and(|probe| probe.status.success())
}

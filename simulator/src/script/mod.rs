//! Plays a session from a script, with no window and no real time.

mod command;
mod runner;
mod state;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Context, Error, Result};

use crate::session::Session;
use crate::{files, signals};
use command::{Instruction, MAX_LINE};
use runner::Runner;

/// Lines read ahead of the one that is running.
const READ_AHEAD: usize = 64;

/// Checks one line of a script, given without its line end, and runs nothing.
///
/// # Errors
///
/// Says what is wrong with the line, in words that are free of control codes.
pub fn check_line(line: &[u8]) -> Result<(), String> {
    Instruction::parse(line).map(drop)
}

pub(crate) struct Script(Box<dyn Read + Send>);

impl Script {
    /// Opens the script at `path`; `-` is standard input.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        if path == "-" {
            return Ok(Self(Box::new(io::stdin())));
        }
        let file = File::open(path)
            .with_context(|| format!("cannot read the script {}", files::display_name(path)))?;
        Ok(Self(Box::new(file)))
    }

    /// Plays until the script or the session ends, or a signal comes.
    pub(crate) fn play(self, session: &mut Session) -> Result<()> {
        // Reading blocks, so a thread does it, and a signal can still end the wait. `None` is the end.
        let (sender, lines) = mpsc::sync_channel(READ_AHEAD);
        let is_closing = Arc::new(AtomicBool::new(false));
        signals::on_close({
            let (sender, is_closing) = (sender.clone(), Arc::clone(&is_closing));
            move || {
                is_closing.store(true, Ordering::Relaxed);
                sender.try_send(None).ok();
            }
        })?;
        thread::spawn(move || {
            let mut source = BufReader::new(self.0);
            while sender.send(read_line(&mut source).transpose()).is_ok() {}
        });

        let mut runner = Runner::new(session, &is_closing);
        for number in 1_u64.. {
            if runner.has_ended() {
                break;
            }
            let Ok(Some(line)) = lines.recv() else { break };
            let run = |line: Vec<u8>| match Instruction::parse(&line).map_err(Error::msg)? {
                Some(command) => runner.run(command),
                None => Ok(()),
            };
            line.map_err(Error::from)
                .and_then(run)
                .with_context(|| format!("script line {number}"))?;
        }
        Ok(())
    }
}

/// Reads a line, but of an endless one only enough to see that it is too long.
fn read_line(source: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let length = source
        .take(MAX_LINE as u64 + 1)
        .read_until(b'\n', &mut line)?;
    line.pop_if(|last| *last == b'\n');
    Ok((length > 0).then_some(line))
}

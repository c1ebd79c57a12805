//! Runs a recording on QEMU's micro:bit.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use microbit::tape::{READINGS, Reading, SAVE, TAPE};
use wait_timeout::ChildExt;

use crate::recording::Recording;

/// Only a chip that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

/// A recording that the chip agreed with, and what each of its steps cost.
pub struct Run {
    pub recording: Recording,
    pub readings: Vec<Reading>,
}

pub fn replay(firmware: &Path, recording: Recording, detail: bool) -> Result<Run> {
    let (readings, outcome) = run(firmware, &recording.tape(detail), &recording.stored)?;
    let readings: Vec<Reading> = (readings.into_iter())
        .map(|[instructions, ram]| Reading { instructions, ram })
        .collect();

    let (name, done) = (&recording.name, readings.len());
    outcome.with_context(|| match recording.steps.get(done) {
        Some((step, case)) => format!("{name}: call {done}, {:?}, in \"{case}\"", step.call),
        None => format!("{name}: after the last call"),
    })?;
    ensure!(
        done == recording.steps.len(),
        "{name}: the chip stopped at call {done}"
    );
    Ok(Run {
        recording,
        readings,
    })
}

/// Runs a program on a tape. Returns the readings that it wrote, and how it ended.
pub fn run(firmware: &Path, tape: &[u8], stored: &[u8]) -> Result<(Vec<[u32; 2]>, Result<()>)> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(TAPE.to_str()?), tape)?;
    fs::write(folder.path().join(SAVE.to_str()?), stored)?;
    let outcome = emulate(&firmware.canonicalize()?, folder.path());

    let bytes = fs::read(folder.path().join(READINGS.to_str()?)).unwrap_or_default();
    let (words, _) = bytes.as_chunks();
    let pairs = words.as_chunks().0.iter();
    Ok((
        pairs.map(|pair| pair.map(u32::from_le_bytes)).collect(),
        outcome,
    ))
}

fn emulate(firmware: &Path, folder: &Path) -> Result<()> {
    let mut qemu = Command::new("qemu-system-arm")
        .args(["-machine", "microbit", "-nodefaults", "-display", "none"])
        // Room for the coach.
        .args(["-global", "nrf51-soc.sram-size=65536"])
        .args(["-global", "nrf51-soc.flash-size=524288"])
        .args(["-semihosting-config", "enable=on,target=native"])
        // An instruction takes 1 ns of the chip's time, however busy the PC is.
        .args(["-icount", "shift=0,sleep=off", "-kernel"])
        .arg(firmware)
        .current_dir(folder)
        .stdin(Stdio::null())
        .spawn()
        .context("cannot start qemu-system-arm")?;
    match qemu.wait_timeout(PATIENCE)? {
        Some(status) if status.success() => Ok(()),
        Some(status) if status.code().is_some() => bail!("the chip failed with {status}"),
        Some(status) => bail!("QEMU ended with {status}; a lockup is a stack overflow"),
        None => {
            qemu.kill()?;
            qemu.wait()?;
            bail!("the chip hangs")
        }
    }
}

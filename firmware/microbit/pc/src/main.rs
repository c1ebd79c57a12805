//! The PC's half of the micro:bit's tests and footprint.
//! `firmware/microbit/test` and `scripts/footprint` build the chip's programs and then run this.

mod budgets;
mod chip;
mod flash;
mod footprint;
mod player;
mod recording;
mod scenes;
mod steering;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use rayon::prelude::*;

use chip::Run;

const USAGE: &str = "usage: microbit-pc test FOLDER | footprint FOLDER [--detail]
FOLDER holds the chip's programs, `replay` and `minimal`.";

fn main() -> ExitCode {
    let outcome = run().inspect_err(|error| eprintln!("error: {error:#}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test", folder] => test(folder.as_ref()),
        ["footprint", folder] => footprint(folder.as_ref(), false),
        ["footprint", folder, "--detail"] => footprint(folder.as_ref(), true),
        _ => bail!(USAGE),
    }
}

fn test(folder: &Path) -> Result<()> {
    let runs = run_scenes(folder)?;
    for Run { recording, .. } in &runs {
        println!("{} ... ok, {} calls", recording.name, recording.steps.len());
    }
    println!(
        "{} tapes gave the same on the chip as on the PC",
        runs.len()
    );
    Ok(())
}

fn footprint(folder: &Path, detail: bool) -> Result<()> {
    let flash = flash::measure(&folder.join("minimal"))?;
    footprint::report(&flash, &run_scenes(folder)?, detail)
}

fn run_scenes(folder: &Path) -> Result<Vec<Run>> {
    let firmware = folder.join("replay").canonicalize()?;
    let recordings = scenes::record().into_par_iter().with_max_len(1);
    recordings
        .map(|recording| chip::replay(&firmware, recording))
        .collect()
}

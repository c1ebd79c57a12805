//! The PC's half of the micro:bit's tests and footprint.
//! `firmware/microbit/test` and `scripts/footprint` build the chip's programs and then run this.

mod budgets;
mod chip;
mod flash;
mod footprint;
mod likeness;
mod player;
#[cfg(feature = "coach")]
mod proofs;
mod recording;
mod scenes;
mod steering;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use rayon::prelude::*;

use chip::Run;

const USAGE: &str = "usage: microbit-pc test FOLDER | footprint FOLDER [--detail] [LIST]
       microbit-pc store-pictures FILE | compare-pictures FILE
FOLDER holds the chip's programs. LIST holds Sudoku for the coach to prove.";

fn main() -> ExitCode {
    let outcome = run().inspect_err(|error| eprintln!("error: {error:#}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test", folder] => test(folder.as_ref()),
        ["footprint", folder, "--detail", ref list @ ..] => footprint(folder.as_ref(), list, true),
        ["footprint", folder, ref list @ ..] => footprint(folder.as_ref(), list, false),
        ["store-pictures", file] => likeness::store(file.as_ref()),
        ["compare-pictures", file] => likeness::compare(file.as_ref()),
        _ => bail!(USAGE),
    }
}

fn test(folder: &Path) -> Result<()> {
    let runs = run_scenes(folder, false)?;
    for Run { recording, .. } in &runs {
        println!("{} ... ok, {} calls", recording.name, recording.steps.len());
    }
    println!(
        "{} tapes gave the same on the chip as on the PC",
        runs.len()
    );
    Ok(())
}

fn footprint(folder: &Path, list: &[&str], detail: bool) -> Result<()> {
    let proofs = match list {
        #[cfg(feature = "coach")]
        [] | [_] => proofs::measure(&folder.join("prove"), list.first().map(Path::new))?,
        #[cfg(not(feature = "coach"))]
        [] => footprint::ProofCosts::default(),
        _ => bail!("only the coach proves a list, and only one"),
    };
    let flash = flash::measure(&folder.join("minimal"))?;
    footprint::report(&flash, &run_scenes(folder, detail)?, proofs, detail)
}

fn run_scenes(folder: &Path, detail: bool) -> Result<Vec<Run>> {
    let firmware = folder.join("replay");
    let recordings = scenes::record().into_par_iter().with_max_len(1);
    recordings
        .map(|recording| chip::replay(&firmware, recording, detail))
        .collect()
}

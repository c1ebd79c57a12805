//! Has the chip prove whole puzzles, for the cost of the coach's hardest hints.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use pixel_puzzles::sudoku::{Cell, Level, Method, Puzzle, Technique, deal};
use rayon::prelude::*;

use crate::chip;
use crate::footprint::{ProofCosts, Sample};

/// The puzzles of one run of QEMU.
const BATCH: usize = 16;

pub fn needs(puzzle: &Puzzle, method: Method) -> bool {
    puzzle.path().any(|proof| proof.method() == method)
}

/// Puzzles that need `method`: dealt ones, less every given that they can spare.
pub fn needing(method: Method) -> impl Iterator<Item = Puzzle> {
    let without = |puzzle: Puzzle, cell| {
        let mut givens = *puzzle.givens();
        givens.set(cell, None);
        let barer = Puzzle::new(&givens).ok().filter(Puzzle::is_unique);
        barer.unwrap_or(puzzle)
    };
    (0..)
        .map(move |seed| Cell::all().fold(deal(Level::Easy, seed), without))
        .filter(move |puzzle| needs(puzzle, method))
}

/// The puzzles that begin the lines of a file.
fn read(list: &Path) -> Result<Vec<Puzzle>> {
    let name = list.display();
    let text = std::fs::read_to_string(list).with_context(|| format!("cannot read {name}"))?;
    let grids = (text.lines().zip(1..)).filter_map(|(line, number)| {
        let grid = line.split_whitespace().next()?.parse().ok();
        let puzzle = grid.and_then(|grid| Puzzle::new(&grid).ok());
        Some(puzzle.ok_or_else(|| anyhow!("{name}: line {number} does not begin with a puzzle")))
    });
    grids.collect()
}

/// With no list, it makes puzzles of its own.
pub fn measure(firmware: &Path, list: Option<&Path>) -> Result<ProofCosts> {
    let puzzles = match list {
        Some(list) => read(list)?,
        None => (needing(Method::Aic).take(12))
            .chain(needing(Method::ForcingNet).take(2))
            .collect(),
    };
    let batches: Vec<_> = (puzzles.par_chunks(BATCH))
        .map(|batch| prove(firmware, batch))
        .collect::<Result<_>>()?;

    let mut costs = ProofCosts::default();
    for (method, puzzle, [total, longest]) in batches.into_iter().flatten() {
        let sample = |value: u32| -> Sample {
            let case = format!("proof by {}: {}", method.name(), puzzle.givens());
            (value.into(), case)
        };
        costs.slices.push(sample(longest));
        if let Method::XChain | Method::XyChain | Method::Aic | Method::ForcingNet = method {
            costs.chains.push(sample(total));
        }
    }
    ensure!(!costs.chains.is_empty(), "no puzzle needs a chain or a net");
    Ok(costs)
}

fn prove<'a>(
    firmware: &Path,
    puzzles: &'a [Puzzle],
) -> Result<Vec<(Method, &'a Puzzle, [u32; 2])>> {
    let tape: String = (puzzles.iter())
        .map(|puzzle| puzzle.givens().to_string())
        .collect();
    let (readings, outcome) = chip::run(firmware, tape.as_bytes(), &[])?;
    outcome?;
    let steps: Vec<_> = (puzzles.iter())
        .flat_map(|puzzle| {
            (puzzle.path().map(move |proof| (proof.method(), puzzle)))
                .take_while(|&(method, _)| method != Method::Basic(Technique::Reveal))
        })
        .collect();
    ensure!(
        steps.len() == readings.len(),
        "the chip's proofs differ from the PC's"
    );
    Ok((steps.into_iter().zip(readings))
        .map(|((method, puzzle), reading)| (method, puzzle, reading))
        .collect())
}

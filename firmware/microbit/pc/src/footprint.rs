//! Holds the chip's readings against the budgets.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::{Result, ensure};
use microbit::tape::{Call, Reading};
use microbit::{COACH, Device};
use pixel_puzzles::GameKind;

use crate::budgets::{BUDGETS, CHAIN_HINT, MINES_DEAL, SUDOKU_DEAL};
use crate::chip::Run;
use crate::flash::Flash;
use crate::recording::Measure;

/// The most cases that the detail lists under a row.
const CASES: usize = 40;

/// A figure, and the case that gave it.
pub type Sample = (u64, String);

/// What the coach's searches cost. Other editions have none.
#[derive(Default)]
pub struct ProofCosts {
    /// The longest slice of each.
    pub slices: Vec<Sample>,
    /// The whole of each that found a chain or a net.
    pub chains: Vec<Sample>,
}

struct Row {
    name: &'static str,
    value: u64,
    budget: u64,
    /// Largest first.
    samples: Vec<Sample>,
}

/// Prints a line of `name value budget` for each row, and fails if any is over.
pub fn report(flash: &Flash, runs: &[Run], proofs: ProofCosts, detail: bool) -> Result<()> {
    let ram = match detail {
        true => calls(runs, |_, reading| Some(reading.ram)),
        false => runs.iter().filter_map(peak_ram).collect(),
    };
    let mut waits = calls(runs, |call, reading| {
        matches!(call, Call::Handle(_) | Call::Tick).then_some(reading.instructions)
    });
    waits.extend(proofs.slices);
    let deals = |game| spans(runs, Measure::Deal(game));
    let worst_span = |name, budget, measure| Row::new(name, budget, spans(runs, measure), worst);
    let mut rows = vec![
        Row::new("flash", BUDGETS.flash, flash.symbols.clone(), |_| {
            flash.bytes
        }),
        Row::new("ram", BUDGETS.ram, ram, worst),
        Row::new("longest-call", BUDGETS.longest_call, waits, worst),
        worst_span("move", BUDGETS.a_move, Measure::Move),
        worst_span("repaint", BUDGETS.repaint, Measure::Repaint),
    ];
    if cfg!(feature = "sudoku-lean") {
        rows.push(Row::new(
            "deal-sudoku",
            SUDOKU_DEAL,
            deals(GameKind::Sudoku),
            median,
        ));
    }
    if cfg!(feature = "mines-lean") {
        rows.push(Row::new(
            "deal-mines",
            MINES_DEAL,
            deals(GameKind::Mines),
            median,
        ));
    }
    if COACH {
        rows.push(Row::new("chain-hint", CHAIN_HINT, proofs.chains, median));
    }
    // These change much of the screen, so they are held to a repaint's budget.
    let asides = vec![
        worst_span(
            "the move that ends a game",
            BUDGETS.repaint,
            Measure::Ending,
        ),
        worst_span("showing a hint", BUDGETS.repaint, Measure::Hint),
    ];

    if detail {
        rows.iter().chain(&asides).for_each(Row::print_cases);
    }
    for row in &rows {
        println!("{} {} {}", row.name, row.value, row.budget);
    }
    for row in &asides {
        eprintln!("({}: {} of {})", row.name, row.value, row.budget);
    }
    rows.extend(asides);
    rows.retain(|row| row.value > row.budget);
    let over: String = (rows.iter())
        .map(|row| format!("\n  {}, largest: {}", row.name, row.samples[0].1))
        .collect();
    ensure!(over.is_empty(), "over budget:{over}");
    Ok(())
}

impl Row {
    fn new(
        name: &'static str,
        budget: u64,
        mut samples: Vec<Sample>,
        sum_up: impl Fn(&[Sample]) -> u64,
    ) -> Self {
        assert!(!samples.is_empty(), "nothing was measured for {name}");
        samples.sort_by_key(|&(value, _)| Reverse(value));
        Self {
            name,
            value: sum_up(&samples),
            budget,
            samples,
        }
    }

    /// Lists the worst sample of each case. What follows a case's colon tells where it was found.
    fn print_cases(&self) {
        let (count, least) = (self.samples.len(), self.samples[self.samples.len() - 1].0);
        let middle = median(&self.samples);
        eprintln!(
            "{}: {count} samples, median {middle}, least {least}",
            self.name
        );
        let mut seen = HashSet::new();
        let cases = (self.samples.iter()).filter(|(_, case)| seen.insert(case.split(": ").next()));
        for (value, case) in cases.take(CASES) {
            eprintln!("{value:>12}  {case}");
        }
    }
}

fn worst(samples: &[Sample]) -> u64 {
    samples[0].0
}

fn median(samples: &[Sample]) -> u64 {
    samples[samples.len() / 2].0
}

/// That of a whole run, which is in its last reading.
fn peak_ram(run: &Run) -> Option<Sample> {
    Some((run.readings.last()?.ram.into(), run.recording.name.clone()))
}

/// A sample from each call that `pick` takes a figure from.
fn calls(runs: &[Run], pick: impl Fn(Call, Reading) -> Option<u32>) -> Vec<Sample> {
    let steps = runs
        .iter()
        .flat_map(|run| run.recording.steps.iter().zip(&run.readings));
    let samples = steps.filter_map(|((step, case), &reading)| {
        let call = format!("{:?}", step.call);
        let verb = call.split('(').next()?;
        Some((
            pick(step.call, reading)?.into(),
            format!("{verb} in {case}"),
        ))
    });
    samples.collect()
}

/// A sample from each span of this kind. The budgets are for one size of display.
fn spans(runs: &[Run], measure: Measure) -> Vec<Sample> {
    let mut samples = Vec::new();
    for Run {
        recording,
        readings,
    } in runs
        .iter()
        .filter(|run| run.recording.device.size() == Device::USUAL.size())
    {
        for span in recording
            .spans
            .iter()
            .filter(|span| span.measure == measure)
        {
            let counts = |&index: &usize| match recording.steps[index].0.call {
                Call::Handle(_) | Call::Tick => true,
                // How often to draw the wait is the port's choice.
                Call::Draw => !matches!(measure, Measure::Deal(_)),
                _ => false,
            };
            let steps = span.steps.clone().filter(counts);
            let sum = steps
                .map(|index| u64::from(readings[index].instructions))
                .sum();
            samples.push((sum, recording.steps[span.steps.start].1.clone()));
        }
    }
    samples
}

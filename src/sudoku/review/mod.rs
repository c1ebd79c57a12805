//! What mattered in a game, worked out from its log.
//!
//! The log is played twice: once to find the moments, and once to find the simplest step at each
//! stall and hint. Then the puzzle itself is solved, for its hardest step.

mod moment;
mod replay;
mod search;
#[cfg(test)]
mod tests;

use heapless::Vec;

pub(crate) use moment::{Aid, Moment, MomentKind, Slip};
pub(crate) use replay::Replay;
pub(crate) use search::{Hardest, StepSearch};

use super::{Audit, Candidate, CellSet, Command, Method, Technique};
use crate::journal::{Ending, Findings, Log};
use replay::Turn;
use search::HardestSearch;

const MOST_MOMENTS: usize = 400;
/// Only the longest stalls are moments.
const MOST_STALLS: usize = 3;
/// A stall is at least this long, and at least twice this game's mean wait for progress.
const LEAST_STALL_MS: u32 = 30_000;

/// The review of one log, which each call must be given.
pub(crate) struct Review {
    stage: Stage,
    replay: Replay,
    moments: Vec<Moment, MOST_MOMENTS>,
    /// The longest waits for progress, longest first.
    waits: Vec<Moment, MOST_STALLS>,
    /// The time and the commands up to the last progress, and how often there was some.
    progress: (u32, u16),
    steps: u32,
    pub ending: Ending,
    pub mistakes: u16,
    /// There were more moments than are listed.
    pub overflowed: bool,
    /// `None` for a puzzle with several solutions.
    pub hardest: Option<Hardest>,
}

#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
enum Stage {
    Playing,
    /// Looks for wrong digits in these cells, which changed at this time.
    Auditing(Audit, CellSet, u32),
    /// On the way to the moment with this index.
    Seeking(usize),
    Proving(usize, StepSearch),
    Solving(HardestSearch),
    Done,
}

impl Review {
    /// `None` if the log is no Sudoku's.
    pub fn new(log: Log) -> Option<Self> {
        Some(Self {
            stage: Stage::Playing,
            replay: Replay::new(log)?,
            moments: Vec::new(),
            waits: Vec::new(),
            progress: (log.start_ms(), 0),
            steps: 0,
            ending: Ending::Left,
            mistakes: 0,
            overflowed: false,
            hardest: None,
        })
    }

    /// Does a slice, and tells whether the review is done.
    pub fn step(&mut self, log: Log) -> bool {
        match &mut self.stage {
            Stage::Playing => match self.replay.advance(log) {
                Some(turn) => self.note(&turn),
                None => self.sum_up(log),
            },
            &mut Stage::Auditing(ref mut audit, changed, ms) => {
                if let Some(wrong) = self.replay.game.pursue(audit) {
                    self.note_mistakes(wrong & changed, ms);
                    self.stage = Stage::Playing;
                }
            }
            &mut Stage::Seeking(index) => self.seek(log, index),
            &mut Stage::Proving(index, ref mut search) => {
                if let Some(proof) = search.step(&mut self.replay) {
                    if let Some(method) = self.moments[index].kind.method_mut() {
                        *method = proof.map(|proof| proof.method());
                    }
                    self.stage = Stage::Seeking(index + 1);
                }
            }
            Stage::Solving(search) => {
                if search.step(self.replay.game.puzzle(), &mut self.hardest) {
                    self.stage = Stage::Done;
                }
            }
            Stage::Done => {}
        }
        matches!(self.stage, Stage::Done)
    }

    /// In the order of the game.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub fn findings(&self) -> Findings {
        let mut findings = Findings {
            mistakes: self.mistakes,
            ..Findings::NONE
        };
        for method in self.moments.iter().filter_map(|one| one.kind.method()) {
            if !matches!(
                method,
                Method::Basic(Technique::Mistake | Technique::Reveal)
            ) {
                findings.miss(method.number());
            }
        }
        findings
    }

    fn note(&mut self, turn: &Turn) {
        let (ms, played) = (turn.ms, self.replay.played);
        if turn.progress || matches!(turn.command, Command::Solution) {
            self.note_progress(ms);
        }
        let aid = match turn.command {
            Command::BuyHint => Some(MomentKind::Hint(None)),
            Command::BuyNudge => Some(MomentKind::Nudge(None)),
            Command::Fill => Some(MomentKind::Aid(Aid::Fill)),
            Command::BuyMissing => Some(MomentKind::Aid(Aid::Missing)),
            Command::BuyErrors => Some(MomentKind::Aid(Aid::Errors)),
            Command::Rewind(_) => Some(MomentKind::Aid(Aid::Rewind)),
            Command::Solution => Some(MomentKind::Aid(Aid::Solution)),
            _ => None,
        };
        if let Some(kind) = aid {
            let played = played - 1;
            self.add(Moment { ms, played, kind });
        }
        if let Command::Solution = turn.command {
            self.ending = Ending::GivenUp;
            return;
        }
        self.close_slips(turn);
        for cell in turn.lost_notes.iter() {
            if let Some(digit) = self.replay.game.puzzle().solution.get(cell) {
                let kind =
                    MomentKind::LostNote(Slip::new(Candidate::new(cell, digit), &self.replay.game));
                self.add(Moment { ms, played, kind });
            }
        }
        // A wrong digit that an undo or a redo brings back is no new mistake.
        if matches!(turn.command, Command::Enter(..)) {
            self.stage = Stage::Auditing(self.replay.game.audit_errors(), turn.changed, ms);
        }
    }

    fn note_progress(&mut self, now: u32) {
        let (ms, played) = core::mem::replace(&mut self.progress, (now, self.replay.played));
        let (for_ms, method) = (now - ms, None);
        let longer = |wait: &Moment| matches!(wait.kind, MomentKind::Stall { for_ms: other, .. } if other >= for_ms);
        let place = self.waits.partition_point(longer);
        if place < MOST_STALLS {
            self.waits.truncate(MOST_STALLS - 1);
            let kind = MomentKind::Stall { for_ms, method };
            self.waits.insert(place, Moment { ms, played, kind }).ok();
        }
        self.steps += 1;
    }

    fn note_mistakes(&mut self, wrong: CellSet, ms: u32) {
        for cell in wrong.iter() {
            if let Some(digit) = self.replay.game.cells().get(cell) {
                let kind =
                    MomentKind::Mistake(Slip::new(Candidate::new(cell, digit), &self.replay.game));
                let played = self.replay.played;
                self.add(Moment { ms, played, kind });
                self.mistakes = self.mistakes.saturating_add(1);
            }
        }
    }

    /// Notes how long the slips stood that `turn` has put right.
    fn close_slips(&mut self, turn: &Turn) {
        let game = &self.replay.game;
        let holds = |at: Candidate| game.cells().get(at.cell) == Some(at.digit);
        for Moment { ms, kind, .. } in &mut self.moments {
            let (is_right, slip) = match kind {
                MomentKind::Mistake(slip) => (!holds(slip.at), slip),
                MomentKind::LostNote(slip) => {
                    let noted = game.all_notes(slip.at.cell).contains(slip.at.digit);
                    (noted || holds(slip.at), slip)
                }
                _ => continue,
            };
            if is_right {
                slip.stood_ms.get_or_insert(turn.ms - *ms);
            }
        }
    }

    fn add(&mut self, moment: Moment) {
        // The stalls come last, and must find room.
        if self.moments.len() + MOST_STALLS < MOST_MOMENTS {
            self.moments.push(moment).ok();
        } else {
            self.overflowed = true;
        }
    }

    /// Ends the first pass, and starts on the second.
    fn sum_up(&mut self, log: Log) {
        if self.ending == Ending::Left && self.replay.game.is_solved() {
            self.ending = Ending::Won;
        }
        let mean = (self.progress.0 - log.start_ms()) / self.steps.max(1);
        // With only a step or two, the mean is that of the stall itself.
        let least = LEAST_STALL_MS.max(if self.steps > 4 { 2 * mean } else { 0 });
        for wait in &self.waits {
            if matches!(wait.kind, MomentKind::Stall { for_ms, .. } if for_ms >= least) {
                let place = self.moments.partition_point(|one| one.played < wait.played);
                self.moments.insert(place, *wait).ok();
            }
        }
        if let Some(replay) = Replay::new(log) {
            self.replay = replay;
        }
        self.stage = Stage::Seeking(0);
    }

    fn seek(&mut self, log: Log, index: usize) {
        let game = &self.replay.game;
        self.stage = match self.moments.get(index).copied() {
            None if game.is_unique() => Stage::Solving(HardestSearch::new(game.puzzle())),
            None => Stage::Done,
            Some(moment) if !moment.kind.has_step() => Stage::Seeking(index + 1),
            Some(moment) if self.replay.played < moment.played => match self.replay.advance(log) {
                Some(_) => Stage::Seeking(index),
                None => Stage::Done,
            },
            Some(moment) => Stage::Proving(index, StepSearch::new(&self.replay, moment.kind)),
        };
    }
}

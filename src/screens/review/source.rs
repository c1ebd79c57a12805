//! Where the log under review comes from: a game that has just ended, the journal, or the host.

use super::ReviewPage;
use crate::journal::{Journal, Log};
use crate::screens::Shell;

/// A save waits for the review of a game that has ended, but for no more slices than this. Then
/// the outcome goes without findings.
const MOST_FILING_SLICES: u16 = 2000;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    /// There is no log.
    #[default]
    Missing,
    /// That of the game with this number waits for the journal to be lent.
    Sought(u32),
    Analysing,
    Ready,
}

impl ReviewPage {
    /// As an item of [`Next::OpenAt`](crate::screens::Next::OpenAt): the log last [taken](Self::take).
    /// Otherwise an item is a game's number in the history, or 0 for the game on the board.
    pub const TAKEN: u32 = u32::MAX;

    pub(super) fn fetch(&mut self, shell: &mut Shell, item: u32) {
        self.ended = None;
        match item {
            Self::TAKEN => {}
            0 => self.take(shell.journal.log(shell.view.game)),
            number => {
                self.hurry_filing(shell);
                self.stage = Stage::Sought(number);
                shell.journal.ask();
            }
        }
    }

    pub fn read_journal(&mut self, journal: Journal) {
        if let Stage::Sought(number) = self.stage {
            let outcome = journal.outcomes().nth(number as usize - 1);
            let id = outcome.map(|outcome| outcome.id);
            self.ended = id.map(|id| id.time());
            self.take(id.and_then(|id| journal.log(id)));
        }
    }

    /// Sets about reviewing `log`, unless that is the one in hand.
    pub fn take(&mut self, log: Option<Log>) {
        match (log, self.stage) {
            (None, _) => self.stage = Stage::Missing,
            (_, Stage::Analysing) if log == self.buffer.log() => {}
            (_, Stage::Ready) if log == self.buffer.log() => self.show_verdict(),
            (Some(log), _) => {
                self.buffer.copy(log);
                (self.game, self.playback.running, self.listed) = (Some(log.game()), false, 0);
                self.stage = match self.subject_mut().begin(log) {
                    true => Stage::Analysing,
                    false => Stage::Missing,
                };
            }
        }
    }

    pub(super) fn analyse(&mut self) {
        let (subject, _, buffer) = self.parts();
        if buffer.log().is_some_and(|log| subject.analyse(log)) {
            self.stage = Stage::Ready;
            self.show_verdict();
        }
    }

    /// Does a slice of the review of a game that has ended, if there is one, and at the last
    /// files the game with its findings. It goes on behind any page.
    pub fn work_on_filing(&mut self, shell: &mut Shell) {
        let Some(game) = shell.journal.ended() else {
            return;
        };
        if self.stage != Stage::Ready || shell.journal.log(game) != self.buffer.log() {
            self.take(shell.journal.log(game));
        }
        self.filing_slices += 1;
        if self.stage == Stage::Analysing && self.filing_slices < MOST_FILING_SLICES {
            return self.analyse();
        }
        let findings = (self.stage == Stage::Ready).then(|| self.subject().findings());
        shell.journal.file(game, findings);
        self.filing_slices = 0;
    }

    /// The same, all at once.
    pub fn hurry_filing(&mut self, shell: &mut Shell) {
        while shell.journal.ended().is_some() {
            self.work_on_filing(shell);
        }
    }
}

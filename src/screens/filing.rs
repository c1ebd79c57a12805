//! How the games reach the journal: an outcome once its review is done, and a log with each snapshot.

use heapless::Vec;

use super::review::ReviewPage;
use super::round::{Round, Standing};
use super::{Next, PageId, Screens, Shell, Target};
use crate::GameKind;
use crate::journal::{self, Log, Outcome};
use crate::profile::{Sections, tag};
use crate::text::{Phrase, words};

impl Round {
    /// `outcome`, with what the round knows filled in.
    pub(super) fn outcome(&self, mut outcome: Outcome) -> Outcome {
        (outcome.ms, outcome.placed) = (self.ms, self.place.is_some());
        outcome.standing = match self.standing {
            Standing::Ranked => journal::Standing::Ranked,
            Standing::Hinted => journal::Standing::Hinted,
            Standing::File => journal::Standing::File,
            Standing::Retry => journal::Standing::Retry,
        };
        outcome
    }
}

impl Shell {
    /// For a game that is over, if it was logged.
    pub(super) fn review_button(&self) -> Option<(Target, Phrase)> {
        let is_logged = self.journal.is_kept() && self.policy.may_save();
        is_logged.then_some((Target::Open(PageId::Review), words::REVIEW))
    }

    /// The `buttons` of a result, and that one. On the smallest displays it is in the game menu.
    pub(super) fn with_review(&self, buttons: &[(Target, Phrase)]) -> Vec<(Target, Phrase), 5> {
        let review = self
            .review_button()
            .filter(|_| self.metrics.font.height() >= 13);
        let buttons = buttons.iter().map(|&button| self.after_daily(button));
        buttons.chain(review).take(5).collect()
    }
}

/// An unfinished game's section of a snapshot, without its clock and its standing.
fn saved<'a>(sections: &Sections<'a>, game: GameKind) -> Option<&'a [u8]> {
    let section = sections.get(tag::of_game(game as u8))?;
    section.rest().get(Round::SAVED_LEN..)
}

impl Screens<'_> {
    /// Whether a game has ended whose outcome waits for its review.
    pub fn is_filing(&self) -> bool {
        self.shell.journal.ended().is_some()
    }

    /// A snapshot has been taken. Whatever led to it becomes ready for the host.
    pub fn on_snapshot(&mut self, sections: &Sections) {
        self.pages.review.hurry_filing(&mut self.shell);
        for game in GameKind::ALL {
            if let Some(saved) = saved(sections, game) {
                self.shell.journal.on_snapshot(game, saved);
            }
        }
    }

    /// `game` has been read from `sections`. It gets its log at the next loan.
    pub fn on_restore(&mut self, game: GameKind, sections: &Sections) {
        self.pages.review.hurry_filing(&mut self.shell);
        self.shell.journal.on_restore(game, saved(sections, game));
    }

    /// `game` has been read from a snapshot, and its log is in hand if there is one.
    pub fn recall(&mut self, game: GameKind) {
        match game {
            GameKind::Sudoku => self.games.sudoku.recall(&mut self.shell),
            GameKind::Mines => self.games.mines.recall(&mut self.shell),
        }
    }

    /// Opens the review of a log from outside.
    pub fn review(&mut self, log: Log) {
        self.close_file_pages();
        self.pages.review.hurry_filing(&mut self.shell);
        self.pages.review.take(Some(log));
        self.follow(log.game(), Next::OpenAt(PageId::Review, ReviewPage::TAKEN));
    }
}

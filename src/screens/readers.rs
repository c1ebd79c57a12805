//! The one list of those who read the journal when the host lends it.

use super::daily::Days;
use super::{PageId, Screens};
use crate::GameKind;
use crate::journal::Journal;

impl Screens<'_> {
    /// A pass over a long journal takes milliseconds. So each reader takes what it needs into its
    /// own state, and only if it has asked or the journal's revision has changed.
    pub fn read_journal(&mut self, journal: Journal) {
        let restored = self.shell.journal.on_loan(journal);
        for game in GameKind::ALL {
            if restored[game as usize] {
                self.recall(game);
            }
        }
        self.pages.review.read_journal(journal);
        match self.shell.view.page {
            PageId::History => self.pages.history.read(journal),
            PageId::Statistics => self.pages.statistics.read(journal),
            PageId::Winners => self.pages.winners.read(journal, &self.shell, &self.games),
            _ => {}
        }
        self.pages.learn.progress.read(&self.shell.journal, journal);
        self.pages.practise.take_plan(&self.pages.learn.progress);
        Days::read(&mut self.shell, journal);
    }
}

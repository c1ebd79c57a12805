//! The wait between the first dig and its field.

use super::MinesScreen;
use crate::mines::Status;
use crate::screens::shell::Shell;
use crate::text::words;

/// Dealing is noticeable on a chip after this many slices.
const NOTICEABLE_SLICES: u8 = 6;

impl MinesScreen<'_> {
    /// Does one slice.
    pub(super) fn deal(&mut self, shell: &mut Shell) {
        self.slices = self.slices.saturating_add(1);
        self.game.deal();
        self.after_dealing(shell);
    }

    /// The percentage that is done, once the wait is long enough to show.
    pub(super) fn dealing_progress(&self) -> Option<u8> {
        let is_long = self.game.status() == Status::Dealing && self.slices >= NOTICEABLE_SLICES;
        is_long.then(|| self.game.progress())
    }

    pub(super) fn stop_dealing(&mut self, shell: &mut Shell) {
        if self.game.status() == Status::Dealing {
            self.game.stop_dealing();
            self.after_dealing(shell);
        }
    }

    /// Goes on from the first dig, if the dealing is over.
    pub(super) fn after_dealing(&mut self, shell: &mut Shell) {
        let (ranking, status) = (self.ranking(), self.game.status());
        let Some(round) = self.round.as_mut().filter(|_| status != Status::Dealing) else {
            return;
        };
        round.play(shell, ranking);
        // The cursor may have gone from the stop button to another.
        shell.view.focus = None;
        if self.game.may_need_guess() {
            shell.announce(words::MAY_GUESS);
        }
        #[cfg(feature = "full")]
        self.open_log(shell);
        self.begin_flood(shell);
    }
}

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
        self.deal_as_set(shell);
        self.slices = self.slices.saturating_add(1);
        self.after_dealing(shell);
    }

    fn deal_as_set(&mut self, _shell: &mut Shell) {
        #[cfg(feature = "full")]
        if self.deal_hard(_shell).is_some() {
            return;
        }
        self.game.deal();
    }

    /// The percentage that is done, once the wait is long enough to show.
    pub(super) fn dealing_progress(&self) -> Option<u8> {
        let is_long = self.game.status() == Status::Dealing && self.slices >= NOTICEABLE_SLICES;
        #[cfg(feature = "full")]
        if let Some(dealer) = &self.hard_dealer {
            return is_long.then(|| dealer.progress());
        }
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
        #[cfg(feature = "coach")]
        self.show_opening(shell);
        self.begin_flood(shell);
    }

    /// Scrolls to where the first flood is going, before the player can aim at anything else.
    #[cfg(feature = "coach")]
    fn show_opening(&mut self, shell: &Shell) {
        let mut viewport = self.viewport(shell);
        if let Some(first) = self.game.first_dig().filter(|_| viewport.scrolls()) {
            viewport.cover(self.game.flood_bounds(first));
            self.camera = viewport.camera(self.cursor);
        }
    }
}

//! Deals the fields that the setting "Hard" asks for.

use super::MinesScreen;
use crate::mines::{HardDealer, Status};
use crate::screens::shell::Shell;
use crate::text::words;

impl MinesScreen<'_> {
    /// Does one slice, if it is a hard field that is being dealt.
    pub(super) fn deal_hard(&mut self, shell: &mut Shell) -> Option<()> {
        if self.slices == 0 {
            self.hard_dealer = shell.settings().deals_hard_fields().then(HardDealer::new);
        }
        self.hard_dealer.as_ref()?;
        self.call_advisor();
        let dealer = self.hard_dealer.as_mut()?;
        dealer.deal(&mut self.game, &mut self.advisor.get_mut()?.odds);
        if self.game.status() != Status::Dealing && dealer.fell_short() {
            shell.announce(words::NOT_HARD);
        }
        Some(())
    }
}

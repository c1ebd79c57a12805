//! Which game of the journal each winner played.

use crate::journal::Journal;
use crate::profile::{PLACES, Ranking};
use crate::screens::games::Games;
use crate::screens::shell::Shell;
use crate::screens::target::Target;

#[derive(Default)]
pub(crate) struct WinnersGames {
    /// The journal's, when it was read.
    revision: u32,
    /// The page has opened with no game at hand, and waits for the journal to name a table.
    lacks_table: bool,
    /// By table and place. A winner from a chip, or from before the journal, has none.
    numbers: [[Option<u32>; PLACES]; Ranking::COUNT],
}

impl WinnersGames {
    pub fn open(&mut self, shell: &mut Shell, games: &Games) {
        let at_hand = games.present(shell).map(|game| game.descriptor().kind);
        self.lacks_table = shell.last_board != at_hand;
        shell.journal.ask();
    }

    pub fn keep_fresh(&self, shell: &mut Shell) {
        if self.revision != shell.journal.revision() {
            shell.journal.ask();
        }
    }

    /// Returns the table of the last game that has one, if the page lacks a table.
    pub fn read(&mut self, journal: Journal, shell: &Shell, games: &Games) -> Option<Ranking> {
        (self.revision, self.numbers) = (shell.journal.revision(), Default::default());
        let mut last = None;
        for (number, outcome) in (1..).zip(journal.outcomes()) {
            let game = games.get(outcome.game);
            let Some(ranking) = game.and_then(|game| game.descriptor().ranking(outcome.level))
            else {
                continue;
            };
            last = Some(ranking);
            // Of two equal results, the earlier has the better place.
            let winners = shell.profile.table(ranking).winners().iter();
            let free = winners
                .zip(&mut self.numbers[ranking.index()])
                .find(|(winner, known)| {
                    outcome.placed
                        && known.is_none()
                        && (winner.ms, winner.points) == (outcome.ms, outcome.points)
                });
            if let Some((_, known)) = free {
                *known = Some(number);
            }
        }
        let lacks_table = core::mem::take(&mut self.lacks_table);
        last.filter(|_| lacks_table)
    }

    /// The button that leads to a winner's game, if the journal has that.
    pub fn target(&self, ranking: Ranking, place: u8) -> Option<Target> {
        let number = self.numbers[ranking.index()].get(usize::from(place))?;
        number.map(super::game_target)
    }
}

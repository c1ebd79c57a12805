//! What every game keeps about the one being played: its clock, and how it counts for the winners.

use super::next::Next;
use super::shell::Shell;
use super::target::Target;
use crate::Feedback;
use crate::bytes::{Reader, Writer};
use crate::edition::COACH;
use crate::paint::Spot;
use crate::profile::{Name, Place, Ranking, Winner};
use crate::text::{Arg, Phrase, words};

/// Whether a win would be ranked, or else why not. The order is that of the saved byte.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Ranked,
    Hinted,
    File,
    Retry,
}

#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub ms: u32,
    pub standing: Standing,
    /// The player has made a move, and the table has counted the game.
    pub begun: bool,
    pub over: bool,
    /// The result is on show.
    pub result: bool,
    /// The place that a win took, until it is signed.
    pub place: Option<Place>,
    /// What is left of the wave that runs over a board that is won.
    cheer_ms: u16,
}

/// How long that wave takes, and in how many steps.
const CHEER_MS: u16 = 900;
const CHEER_STEPS: u16 = 20;

impl Round {
    pub const SAVED_LEN: usize = 6;

    pub fn new(standing: Standing) -> Self {
        Self {
            ms: 0,
            standing,
            begun: false,
            over: false,
            result: false,
            place: None,
            cheer_ms: 0,
        }
    }

    pub fn seconds(&self) -> u32 {
        self.ms / 1000
    }

    /// When a running clock needs redrawing.
    pub fn until_next_second(&self, shell: &Shell) -> Option<u32> {
        (!shell.host.slow_panel).then(|| 1000 - self.ms % 1000)
    }

    pub fn elapse(&mut self, shell: &mut Shell, ms: u32) {
        self.ms = self.ms.saturating_add(ms);
        if ms > 0 {
            shell.saver.on_clock();
        }
    }

    /// `ranking`, if this game counts among those played and won there.
    fn counted_in(&self, ranking: Option<Ranking>) -> Option<Ranking> {
        ranking.filter(|_| matches!(self.standing, Standing::Ranked | Standing::Hinted))
    }

    /// Notes a move that begins or continues the game.
    pub fn play(&mut self, shell: &mut Shell, ranking: Option<Ranking>) {
        if !core::mem::replace(&mut self.begun, true)
            && let Some(ranking) = self.counted_in(ranking)
        {
            let table = shell.profile.table_mut(ranking);
            table.played = table.played.saturating_add(1);
        }
        shell.saver.on_move();
    }

    /// Stops the clock for good and shows the result.
    pub fn end(&mut self, shell: &mut Shell) {
        (self.over, self.result) = (true, true);
        shell.saver.on_game_over();
    }

    pub fn lose(&mut self, shell: &mut Shell) {
        self.end(shell);
        shell.tell(Feedback::Lost);
    }

    /// Ends the game as a win. Only a `worthy` one can take a place.
    pub fn win(
        &mut self,
        shell: &mut Shell,
        ranking: Option<Ranking>,
        mut winner: Winner,
        worthy: bool,
    ) {
        self.end(shell);
        shell.tell(Feedback::Won);
        if COACH && shell.host.animates() {
            self.cheer_ms = CHEER_MS;
        }
        let Some(ranking) = self.counted_in(ranking) else {
            return;
        };
        winner.name = shell.profile.name;
        if winner.name.is_empty() {
            winner.name = Name::new(words::PLAYER.in_language(shell.settings().language));
        }
        let table = shell.profile.table_mut(ranking);
        table.won = table.won.saturating_add(1);
        // The tables may have been cleared in mid-game.
        table.played = table.played.max(table.won);
        if worthy && self.standing == Standing::Ranked {
            let rank = table.enter(ranking.order, winner);
            self.place = rank.map(|rank| Place { ranking, rank });
        }
    }

    pub fn cheer_on(&mut self, ms: u32) {
        if COACH {
            self.cheer_ms = u32::from(self.cheer_ms).saturating_sub(ms) as u16;
        }
    }

    /// When the wave takes its next step.
    pub fn cheer_due(&self) -> Option<u32> {
        let step = CHEER_MS / CHEER_STEPS;
        (COACH && self.cheer_ms > 0).then(|| ((self.cheer_ms - 1) % step + 1).into())
    }

    /// Whether the wave is over this cell of a board whose sides add up to `sides`.
    pub fn cheers(&self, spot: Spot, sides: u8) -> bool {
        self.cheer_due().is_some() && {
            let front = u32::from((CHEER_MS - self.cheer_ms) / (CHEER_MS / CHEER_STEPS));
            let place =
                (u32::from(spot.row) + u32::from(spot.column)) * 18 / u32::from(sides.max(1));
            (1..=2).contains(&front.wrapping_sub(place))
        }
    }

    /// Ends the ranking, as the player has been told something about the board.
    pub fn forfeit(&mut self, shell: &mut Shell, standing: Standing) {
        if self.standing == Standing::Ranked {
            self.standing = standing;
            // Saved at once, so that pulling the plug does not make the game a ranked one again.
            shell.saver.now();
        }
    }

    /// `usual`, unless the win is the best of its table.
    pub fn headline(&self, usual: Phrase) -> Phrase {
        match self.place {
            Some(Place { rank: 0, .. }) => words::NEW_BEST,
            _ => usual,
        }
    }

    /// Tells how a win was ranked. `blank` holds what the sentence needs.
    pub fn verdict<'a>(&self, worthy: bool, blank: &'a mut [Arg<'a>; 1]) -> Arg<'a> {
        let cause = match (self.standing, self.place) {
            (_, Some(place)) => {
                *blank = [Arg::Number(u32::from(place.rank) + 1)];
                return Arg::Filled(&words::PLACE, blank);
            }
            (Standing::Ranked, None) if worthy => return Arg::Phrase(words::NO_PLACE),
            (Standing::Ranked, None) => words::FOR_3BV,
            (Standing::Hinted, None) => words::FOR_HINT,
            (Standing::File, None) => words::FOR_FILE,
            (Standing::Retry, None) => words::FOR_RETRY,
        };
        *blank = [Arg::Phrase(cause)];
        Arg::Filled(&words::UNRANKED, blank)
    }

    /// The button that puts the result away.
    pub fn ok_button(&self) -> (Target, Phrase) {
        (Target::Ok, self.place.map_or(words::OK, |_| words::SIGN))
    }

    /// Puts the result away. One that took a place asks for a name, and stays until it is signed.
    #[inline(never)] // Measured: it takes less flash.
    pub fn close_result(&mut self, shell: &mut Shell) -> Next {
        (self.result, shell.view.focus) = (self.place.is_some(), None);
        self.place.map_or(Next::Stay, Next::Sign)
    }

    pub fn sign(&mut self) {
        (self.result, self.place) = (false, None);
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.u32(self.ms);
        writer.bytes(&[self.standing as u8, self.begun.into()]);
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        use Standing::{File, Hinted, Ranked, Retry};
        let ms = reader.u32()?;
        let standing = reader.one_of(&[Ranked, Hinted, File, Retry])?;
        Some(Self {
            ms,
            begun: reader.bool()?,
            ..Self::new(standing)
        })
    }
}

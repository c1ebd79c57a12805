//! The Minesweeper screen: the game, and how the player is working on it.
//!
//! An action goes to the [`parts`], which make a move of it for [`moves`] to play. An
//! [`arrangement`] lays out the [`pieces`], and [`cards`] what is said over it.

mod advisor;
mod arrangement;
mod cards;
pub(super) mod cells;
mod custom;
mod dealing;
mod descriptor;
mod drawn;
#[cfg(feature = "full")]
mod hard;
pub(crate) mod hint;
#[cfg(feature = "coach")]
mod hold_ring;
mod legend;
#[cfg(feature = "full")]
mod logging;
mod moves;
pub(super) mod pages;
mod parts;
mod pieces;
mod play;
mod preview;
mod result;
#[cfg(feature = "full")]
pub(crate) mod review;
mod rounds;
mod save;
mod target;
mod viewport;

pub(super) use save::saved_len;
pub(crate) use target::MinesTarget;

use super::round::{Round, Standing};
use super::shell::Shell;
use crate::edition::{ForCoach, Optional, SHARING};
use crate::mines::{Cell, Game, Level, Refusal, Slot, Spec, Status};
use crate::text::Phrase;
use crate::timer::Timer;
use advisor::Advisor;
use custom::Custom;
use descriptor::KIND;
use hint::{Hint, Search};
use moves::FloodClock;
use viewport::{Camera, Framing, Turned, Viewport};

const MOST_CELLS: usize = Spec::MAX_SIDE as usize * Spec::MAX_SIDE as usize;

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct MinesScreen<'a> {
    pub round: Option<Round>,
    cursor: Cell,
    /// The pointer put the cursor where it is, so nothing marks it.
    cursor_is_unseen: bool,
    /// If that button comes up alone, it counts as a wasted click.
    right_is_on_number: bool,
    /// A tap flags and a hold digs.
    flag_mode: bool,
    /// The slices of dealing so far.
    slices: u8,
    search: Search,
    /// 0 until it is known.
    three_bv: u16,
    /// The number whose chord had too few or too many flags, while its neighbours show why.
    refused_chord: Option<(Cell, Refusal)>,
    camera: Camera,
    pub hint: Option<Hint>,
    chord_timer: Timer,
    /// Runs just after a game, so that one A too many does not start the next.
    guard: Timer,
    flood: FloodClock,
    /// The round that the last restart dropped.
    dropped: Option<Round>,
    /// The size that was last dealt.
    last: Option<Spec>,
    custom: Custom,
    pub game: Game<'a>,
    drawn: drawn::Drawn,
    /// What ended the ranking. A save keeps only that it was an aid.
    aid: Optional<Phrase, { SHARING as usize }>,
    #[cfg(feature = "full")]
    hard_dealer: Option<crate::mines::HardDealer>,
    pub advisor: ForCoach<Advisor>,
}

impl<'a> MinesScreen<'a> {
    #[inline(always)]
    pub fn new(slots: &'a mut [Slot]) -> Self {
        Self {
            round: None,
            cursor: Cell::default(),
            cursor_is_unseen: false,
            right_is_on_number: false,
            flag_mode: false,
            slices: 0,
            search: Search::Idle,
            three_bv: 0,
            refused_chord: None,
            camera: Camera::default(),
            hint: None,
            chord_timer: Timer::OFF,
            guard: Timer::OFF,
            flood: FloodClock::default(),
            dropped: None,
            last: None,
            custom: Custom::new(),
            game: Game::new(slots),
            drawn: drawn::Drawn::BLANK,
            aid: Optional::NONE,
            #[cfg(feature = "full")]
            hard_dealer: None,
            advisor: ForCoach::NONE,
        }
    }

    fn spec(&self) -> Spec {
        self.game.spec().unwrap_or(self.last_size())
    }

    /// The size that was last dealt, or else the first level's. It may not fit the slots.
    pub fn last_size(&self) -> Spec {
        self.last.unwrap_or(Level::Beginner.spec())
    }

    pub fn turned(&self, shell: &Shell) -> Turned {
        Turned::of(shell, self.spec())
    }

    fn framing<'s>(&self, shell: &'s Shell) -> Framing<'s> {
        Framing {
            shows_odds: self.shows_odds(),
            ..Framing::new(shell, self.spec(), self.camera)
        }
    }

    fn viewport(&self, shell: &Shell) -> Viewport {
        arrangement::viewport_of(&self.framing(shell))
    }

    /// Takes the cursor to `cell`, and the view to where `viewport` has been scrolled.
    fn put_cursor(&mut self, viewport: &Viewport, cell: Cell) {
        (self.cursor, self.cursor_is_unseen) = (cell, false);
        self.camera = viewport.camera(cell);
    }

    /// The advisor, who is called in if need be. An edition without the coach has none.
    fn call_advisor(&mut self) -> Option<&mut Advisor> {
        if self.advisor.get().is_none() {
            self.advisor.set(Advisor::new);
        }
        self.advisor.get_mut()
    }

    /// Puts the hint away, or gives up the search for one.
    fn drop_hint(&mut self) {
        (self.hint, self.search) = (None, Search::Idle);
    }

    /// Ends the ranking, as the player has been told something about the field by this `aid`.
    fn forfeit(&mut self, shell: &mut Shell, aid: Phrase) {
        if self.is_ranked() {
            self.aid.set(|| aid);
        }
        if let Some(round) = &mut self.round {
            round.forfeit(shell, Standing::Hinted);
        }
    }

    /// Whether an aid would cost the ranking.
    fn is_ranked(&self) -> bool {
        self.round
            .is_some_and(|round| round.standing == Standing::Ranked && !round.over)
    }

    fn shows_odds(&self) -> bool {
        self.advisor.get().is_some_and(|advisor| advisor.shows_odds)
    }

    fn is_over(&self) -> bool {
        self.round.is_none_or(|round| round.over)
    }

    /// Whether the game is between its first dig and its end.
    fn is_under_way(&self) -> bool {
        self.game.status() == Status::Playing && !self.is_over()
    }

    fn clock_runs(&self, shell: &Shell) -> bool {
        shell.is_playing(KIND) && self.is_under_way()
    }
}

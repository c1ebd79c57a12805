//! The Minesweeper screen: the game, and how the player is working on it.

mod act;
mod advisor;
mod cards;
mod cells;
mod custom;
mod descriptor;
mod drawn;
mod geometry;
mod hint;
mod moves;
pub(super) mod pages;
mod play;
mod preview;
mod result;
mod save;
mod target;
mod view;

#[cfg(feature = "inspect")]
pub(crate) use advisor::Advice;
pub(super) use save::saved_len;
pub(crate) use target::MinesTarget;

use super::play::Play;
use super::round::{Round, Standing};
use super::shell::Shell;
use crate::edition::{COACH, ForCoach};
use crate::mines::{Cell, Game, Hint, LayError, Level, Refusal, Slot, Spec, Status, TooLarge};
use crate::paint::Spot;
use crate::profile::Ranking;
use crate::timer::Timer;
use advisor::Advisor;
use custom::Custom;
use descriptor::{CUSTOM, KIND, MINES, tier_of};

/// A custom field with a lower 3BV is luck, not pace, and is not ranked.
const LEAST_3BV: u16 = 10;

const MOST_CELLS: usize = Spec::MAX_SIDE as usize * Spec::MAX_SIDE as usize;

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct MinesScreen<'a> {
    pub round: Option<Round>,
    cursor: Cell,
    /// What should be at the top left of the view.
    scroll: Spot,
    /// The number whose chord had too few or too many flags, while its neighbours show why.
    lit: Option<(Cell, Refusal)>,
    /// A tap flags and a hold digs.
    flag_mode: bool,
    /// Each step makes the cells a quarter larger.
    zoom: i8,
    /// The slices of dealing so far.
    slices: u8,
    /// 0 until it is known.
    three_bv: u16,
    /// Which of the hint's mines is being explained, from 1.
    why: u8,
    errand: hint::Errand,
    pub hint: Option<Hint>,
    lit_timer: Timer,
    /// Runs just after a game, so that one A too many does not start the next.
    guard: Timer,
    /// How long the flood has run, and the safe cells that were covered before it.
    flood: (u32, u32),
    /// The round that the last restart dropped.
    dropped: Option<Round>,
    /// The size that was last dealt.
    last: Option<Spec>,
    custom: Custom,
    pub game: Game<'a>,
    drawn: drawn::Drawn,
    pub advisor: ForCoach<Advisor>,
}

impl<'a> MinesScreen<'a> {
    #[inline(always)]
    pub fn new(slots: &'a mut [Slot]) -> Self {
        Self {
            game: Game::new(slots),
            drawn: drawn::Drawn::BLANK,
            round: None,
            hint: None,
            lit: None,
            lit_timer: Timer::OFF,
            cursor: Cell::default(),
            zoom: 0,
            why: 0,
            errand: hint::Errand::None,
            guard: Timer::OFF,
            dropped: None,
            last: None,
            advisor: ForCoach::NONE,
            scroll: Spot::default(),
            flag_mode: false,
            flood: (0, 0),
            slices: 0,
            three_bv: 0,
            custom: Custom::new(),
        }
    }

    fn spec(&self) -> Spec {
        let spec = self.game.spec().or(self.last);
        spec.unwrap_or(Level::Beginner.spec())
    }

    /// The size that was last dealt, or else the first level's. It may not fit the slots.
    pub fn last_size(&self) -> Spec {
        self.last.unwrap_or(Level::Beginner.spec())
    }

    /// The round that an undo would return to.
    fn dropped(&self) -> Option<&Round> {
        self.dropped
            .as_ref()
            .filter(|_| self.game.can_undo_restart())
    }

    fn can_undo(&self) -> bool {
        self.dropped().is_some() || COACH && self.game.status() == Status::Lost
    }

    /// Whether the field shows with its rows and columns swapped.
    pub fn is_turned(&self, shell: &Shell) -> bool {
        COACH
            && shell.settings().turn_fields
            && shell.metrics.display.h > shell.metrics.display.w
            && self.spec().columns() > self.spec().rows()
    }

    /// The cell that shows at `spot`.
    fn cell_at(&self, shell: &Shell, spot: Spot) -> Cell {
        let spot = if self.is_turned(shell) {
            spot.turned()
        } else {
            spot
        };
        Cell::new(spot.row, spot.column)
    }

    fn spot_of(&self, shell: &Shell, Cell { row, column }: Cell) -> Spot {
        let spot = Spot { row, column };
        if self.is_turned(shell) {
            spot.turned()
        } else {
            spot
        }
    }

    /// The place of `cell` in reading order.
    fn index_of(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.spec().columns()) + usize::from(cell.column)
    }

    pub fn start_field(&mut self, shell: &mut Shell, spec: Spec) -> Result<(), TooLarge> {
        let resized = spec != self.spec();
        // The game checks this too, but by then a seed would be used up.
        if spec.cells() > self.game.capacity() {
            return Err(TooLarge);
        }
        self.come_to_rest(shell);
        self.game.start(spec, shell.next_seed(KIND))?;
        self.last = Some(spec);
        if tier_of(spec) == CUSTOM {
            self.custom = Custom::of(spec);
        }
        self.begin(shell, Standing::Ranked, resized);
        Ok(())
    }

    /// Takes up a field from a file.
    pub fn lay_field(
        &mut self,
        shell: &mut Shell,
        (columns, rows): (u8, u8),
        is_mine: &dyn Fn(Cell) -> bool,
    ) -> Result<(), LayError> {
        self.come_to_rest(shell);
        self.game.lay(columns, rows, is_mine)?;
        shell.next_board = None;
        self.begin(shell, Standing::File, true);
        Ok(())
    }

    fn begin(&mut self, shell: &mut Shell, standing: Standing, resized: bool) {
        self.take_up(Some(Round::new(standing)), resized);
        shell.view.focus = None;
        shell.saver.on_move();
    }

    /// Forgets what belonged to the last field. The view stays if the new one is as large.
    #[inline(never)] // Measured: it takes less flash.
    fn take_up(&mut self, round: Option<Round>, resized: bool) {
        (self.round, self.hint, self.lit, self.slices) = (round, None, None, 0);
        self.drop_errand();
        (self.three_bv, self.guard) = (0, Timer::OFF);
        if let Some(advisor) = self.advisor.get_mut() {
            advisor.forget_field();
        }
        if resized {
            (self.cursor, self.scroll, self.zoom) = Default::default();
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        MINES.ranking(self.level())
    }

    fn is_worthy(&self) -> bool {
        self.level() != CUSTOM || self.three_bv >= LEAST_3BV
    }

    fn is_dealing(&self, shell: &Shell) -> bool {
        shell.is_playing(KIND) && self.game.status() == Status::Dealing
    }

    fn clock_runs(&self, shell: &Shell) -> bool {
        shell.is_playing(KIND)
            && self.game.status() == Status::Playing
            && self.round.is_some_and(|round| !round.over)
    }

    fn is_reckoning(&self, shell: &Shell) -> bool {
        let lost = self.game.status() == Status::Lost;
        self.advisor
            .get()
            .is_some_and(|advisor| advisor.is_busy(lost))
            && shell.is_playing(KIND)
            && !self.game.is_flooding()
    }
}

//! What the menus and the app need of a game, and the games that are compiled in.

use super::layout::{Column, Scene, Tools};
use super::round::Round;
use super::shell::Shell;
use super::target::{Action, Target};
use crate::bytes::Writer;
use crate::paint::{Lattice, Rect, Spot, Strip};
use crate::profile::Ranking;
use crate::{GameKind, Slot};

/// The targets under the pointer.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pointed {
    pub hovered: Option<Target>,
    /// Held down, and not slid off.
    pub pressed: Option<Target>,
}

/// What became of a saved game that was sound.
#[derive(PartialEq, Eq)]
pub(crate) enum Loaded {
    Whole,
    Dropped,
}

pub(crate) trait Play {
    /// `None` until there is a game.
    fn round(&self) -> Option<&Round>;

    /// The table of the present game, or else the first of this kind.
    fn ranking(&self) -> Ranking;

    /// Lays out the board, or another page that only this game has.
    fn lay_out(&self, shell: &Shell, scene: &mut Scene);

    /// Adds a button for each level.
    fn levels(&self, column: &mut Column);

    fn help(&self, shell: &Shell, column: &mut Column);

    /// Draws a little sign of the game, three squares wide.
    fn emblem(&self, shell: &Shell, scene: &mut Scene, area: Rect);

    /// Adds the buttons that go with the board. The game menu takes those that have no room.
    fn tools(&self, shell: &Shell, tools: &mut Tools);

    /// Starts a game at the [`Target::Level`] or [`Target::Custom`] that was chosen.
    fn start(&mut self, shell: &mut Shell, choice: Target);

    fn act(&mut self, shell: &mut Shell, action: Action);

    fn elapse(&mut self, shell: &mut Shell, ms: u32);

    /// Does one slice of dealing.
    fn work(&mut self, shell: &mut Shell);

    /// The milliseconds until it needs a tick: 0 while it deals.
    fn due(&self, shell: &Shell) -> Option<u32>;

    /// The d-pad's cell.
    #[cfg(feature = "inspect")]
    fn cursor(&self) -> Spot;

    /// See [`CellPainter::refresh`](crate::paint::CellPainter::refresh).
    fn refresh(&mut self, shell: &Shell, pointed: &Pointed, spot: Spot) -> bool;

    /// See [`CellPainter::paint`](crate::paint::CellPainter::paint).
    fn paint(&self, shell: &Shell, lattice: &Lattice, strip: &mut Strip);

    /// Whether an animation is under way, which a snapshot would cut short.
    fn is_animating(&self) -> bool {
        false
    }

    /// Ends the animation at once.
    fn come_to_rest(&mut self, _: &mut Shell) {}

    /// Writes the unfinished game; nothing if there is none.
    fn write(&self, writer: &mut Writer);

    /// Checks what `write` wrote, and takes it over only if `keep`. `None` if it is not sound.
    fn read(&mut self, bytes: &[u8], keep: bool) -> Option<Loaded>;

    fn is_unfinished(&self) -> bool {
        self.round().is_some_and(|round| !round.over)
    }

    /// Whether replacing the game would lose some of the player's work.
    fn is_in_progress(&self) -> bool {
        self.round().is_some_and(|round| round.begun && !round.over)
    }
}

/// The games that the Cargo features let in. The menus ask this, and need no `cfg` of their own.
pub(crate) struct Games<'a> {
    #[cfg(feature = "sudoku-lean")]
    pub sudoku: super::sudoku::SudokuScreen,
    #[cfg(feature = "mines-lean")]
    pub mines: super::mines::MinesScreen<'a>,
    #[cfg(not(feature = "mines-lean"))]
    _slots: &'a mut [Slot],
}

impl<'a> Games<'a> {
    #[inline(always)]
    pub fn new(slots: &'a mut [Slot]) -> Self {
        Self {
            #[cfg(feature = "sudoku-lean")]
            sudoku: super::sudoku::SudokuScreen::new(),
            #[cfg(feature = "mines-lean")]
            mines: super::mines::MinesScreen::new(slots),
            #[cfg(not(feature = "mines-lean"))]
            _slots: slots,
        }
    }

    /// The most bytes that the games write, with this many slots.
    pub const fn saved_len(_slots: usize) -> usize {
        let mut len = 0;
        #[cfg(feature = "sudoku-lean")]
        {
            len += super::sudoku::SAVED_LEN;
        }
        #[cfg(feature = "mines-lean")]
        {
            len += super::mines::saved_len(_slots);
        }
        len
    }

    #[allow(unreachable_patterns)]
    pub fn get(&self, kind: GameKind) -> Option<&dyn Play> {
        match kind {
            #[cfg(feature = "sudoku-lean")]
            GameKind::Sudoku => Some(&self.sudoku),
            #[cfg(feature = "mines-lean")]
            GameKind::Mines => Some(&self.mines),
            _ => None,
        }
    }

    #[allow(unreachable_patterns)]
    pub fn get_mut(&mut self, kind: GameKind) -> Option<&mut dyn Play> {
        match kind {
            #[cfg(feature = "sudoku-lean")]
            GameKind::Sudoku => Some(&mut self.sudoku),
            #[cfg(feature = "mines-lean")]
            GameKind::Mines => Some(&mut self.mines),
            _ => None,
        }
    }
}

//! The one list of games. The shared pages ask it, and name no game themselves.

use super::play::{Placed, Play, Preview};
use super::shell::Shell;
use crate::profile::tag;
use crate::{GameKind, Slot};

pub(crate) struct Games<'a> {
    #[cfg(feature = "sudoku-lean")]
    pub sudoku: super::sudoku::SudokuScreen,
    #[cfg(feature = "mines-lean")]
    pub mines: super::mines::MinesScreen<'a>,
    #[cfg(not(feature = "mines-lean"))]
    _slots: &'a mut [Slot],
}

/// The game of this kind, borrowed as asked. `None` if the Cargo features leave it out.
macro_rules! game_of {
    ($kind:expr, $($games:tt)+) => {
        match $kind {
            #[cfg(feature = "sudoku-lean")]
            GameKind::Sudoku => Some($($games)+.sudoku),
            #[cfg(feature = "mines-lean")]
            GameKind::Mines => Some($($games)+.mines),
            #[allow(unreachable_patterns)]
            _ => None,
        }
    };
}

impl<'a> Games<'a> {
    /// The game that the shared pages are about until the player chooses one.
    pub const FIRST: GameKind = if cfg!(feature = "sudoku-lean") {
        GameKind::Sudoku
    } else {
        GameKind::Mines
    };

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

    #[inline(never)] // Measured: it takes less flash.
    pub fn get(&self, kind: GameKind) -> Option<&dyn Play> {
        game_of!(kind, &self)
    }

    #[inline(never)] // Measured: it takes less flash.
    pub fn get_mut(&mut self, kind: GameKind) -> Option<&mut dyn Play> {
        game_of!(kind, &mut self)
    }

    pub fn preview(&self, kind: GameKind) -> Option<&dyn Preview> {
        game_of!(kind, &self)
    }

    pub fn placed(&self, kind: GameKind) -> Option<&dyn Placed> {
        game_of!(kind, &self)
    }

    pub fn placed_mut(&mut self, kind: GameKind) -> Option<&mut dyn Placed> {
        game_of!(kind, &mut self)
    }

    /// Puts the player's own game aside for a classroom exercise, or brings it back.
    pub fn set_aside(&mut self, _aside: bool) {
        #[cfg(feature = "sudoku-lean")]
        self.sudoku.set_aside(_aside);
    }

    pub fn all(&self) -> impl Iterator<Item = &dyn Play> {
        GameKind::ALL.iter().filter_map(|&kind| self.get(kind))
    }

    /// The game that the present page is about.
    pub fn present(&self, shell: &Shell) -> Option<&dyn Play> {
        self.get(shell.view.game)
    }

    /// Whether this section only adds to a game that the build lacks. Losing it is worth no notice,
    /// as it holds no unfinished game.
    pub fn may_drop(&self, section: u8) -> bool {
        let whole = cfg!(all(feature = "sudoku-lean", feature = "mines-lean"));
        let lacks = |kind: &GameKind| {
            let place = section.wrapping_sub(tag::of_game(*kind as u8));
            self.get(*kind).is_none() && (1..16).contains(&place)
        };
        !whole && GameKind::ALL.iter().any(lacks)
    }
}

//! What the shared pages and the app need of a game.

use super::descriptor::Descriptor;
use super::layout::{Scene, Tools};
use super::next::Next;
use super::round::Round;
use super::shell::Shell;
use super::target::{Action, Target};
use crate::bytes::Writer;
#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::paint::{Lattice, Rect, Spot, Strip, Text};
use crate::profile::{Loaded, Sections};

/// The targets under the pointer.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pointed {
    pub hovered: Option<Target>,
    /// Held down, and not slid off.
    pub pressed: Option<Target>,
}

/// What a bookmark needs of a game. Apart from [`Play`], it costs flash only where a port uses it.
pub(crate) trait Placed {
    /// Its cursor's row and column, and then its view and its modes.
    fn place(&self) -> [u8; 5];

    /// Returns to a [`place`](Self::place), as far as these bytes suit the present game.
    fn set_place(&mut self, place: [u8; 5]);
}

/// What the main menu's card shows of a game. Likewise, only the editions with cards pay for it.
pub(crate) trait Preview {
    /// Draws the unfinished game small, or else a sample, in a square.
    fn miniature(&self, shell: &Shell, scene: &mut Scene, area: Rect);

    /// How much of the present game is done, in percent.
    fn progress(&self) -> u8;
}

/// A game's board. Whatever else the game shows is a [`Page`](super::page::Page).
pub(crate) trait Play {
    fn descriptor(&self) -> &'static Descriptor;

    /// `None` until there is a game.
    fn round(&self) -> Option<&Round>;
    fn round_mut(&mut self) -> Option<&mut Round>;
    /// The present game's place among the descriptor's tiers, or else the one to offer first.
    fn level(&self) -> u8;
    /// What a tier's button says. `None` if this host cannot play it.
    fn level_label(&self, shell: &Shell, level: u8, scene: &mut Scene) -> Option<Text>;
    /// Starts a game of this tier, without a question.
    fn start(&mut self, shell: &mut Shell, level: u8) -> Next;

    fn lay_out(&self, shell: &Shell, scene: &mut Scene);
    fn act(&mut self, shell: &mut Shell, action: Action) -> Next;
    /// Adds the buttons that go with the board. The game menu takes those that have no room.
    fn tools(&self, shell: &Shell, tools: &mut Tools);

    fn elapse(&mut self, shell: &mut Shell, ms: u32);
    /// Does one slice of its long work.
    fn work(&mut self, shell: &mut Shell);
    /// The milliseconds until it needs a tick: 0 while it has work to do.
    fn due(&self, shell: &Shell) -> Option<u32>;
    /// Whether an animation is under way, which a snapshot would cut short.
    fn is_animating(&self) -> bool {
        false
    }
    /// Ends the animation at once.
    fn come_to_rest(&mut self, _: &mut Shell) {}

    /// See [`CellPainter::refresh`](crate::paint::CellPainter::refresh).
    fn refresh(&mut self, shell: &Shell, pointed: &Pointed, spot: Spot) -> bool;
    /// See [`CellPainter::paint`](crate::paint::CellPainter::paint).
    fn paint(&self, shell: &Shell, lattice: &Lattice, strip: &mut Strip);
    /// See [`Page::cell`](super::page::Page::cell).
    #[cfg(feature = "full")]
    fn cell(&self, shell: &Shell, spot: Spot) -> Option<CellLook>;

    /// Writes its sections of a snapshot.
    fn write(&self, writer: &mut Writer);
    /// Checks its sections, and takes them over only if `keep`. `None` if they are not sound.
    /// By then the profile has been taken over.
    fn read(&mut self, shell: &mut Shell, sections: &Sections, keep: bool) -> Option<Loaded>;

    /// Whether there is a board that a link could hold.
    fn has_board(&self) -> bool {
        self.round().is_some()
    }
    /// Whether the board, as plain text, gives nothing away.
    fn may_copy(&self) -> bool {
        self.has_board()
    }
}

impl dyn Play + '_ {
    pub fn is_unfinished(&self) -> bool {
        self.round().is_some_and(|round| !round.over)
    }

    /// Whether replacing the game would lose some of the player's work.
    pub fn is_in_progress(&self) -> bool {
        self.round().is_some_and(|round| round.begun && !round.over)
    }
}

//! What every page is: some state of its own, a layout, and an answer to each action.

use super::games::Games;
use super::layout::Scene;
use super::next::Next;
use super::play::Pointed;
use super::shell::Shell;
use super::target::Action;
#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::paint::{Lattice, Spot, Strip};

/// The app holds one of each page in the [list](super::pages), for as long as it runs. So a page
/// keeps its state while others show, and only the one on show is called.
pub(crate) trait Page: Default {
    /// What scripts call its [fields](super::target::Target::Field).
    const FIELDS: &'static [&'static str] = &[];

    /// Gets ready to show, unless the player is coming back to it. `item` is that of
    /// [`Next::OpenAt`], or else 0.
    fn open(&mut self, _: &mut Shell, _: &mut Games, _item: u32) {}

    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene);

    fn act(&mut self, _: &mut Shell, _: &mut Games, _: Action) -> Next {
        Next::Pass
    }

    /// Lets time pass, for a page that animates.
    fn elapse(&mut self, _ms: u32) {}

    /// Does one slice of its long work.
    fn work(&mut self, _: &mut Shell, _: &mut Games) -> Next {
        Next::Stay
    }

    /// The milliseconds until it needs a tick: 0 while it has work to do.
    fn due(&self) -> Option<u32> {
        None
    }

    /// For a page with cells: see [`CellPainter::refresh`](crate::paint::CellPainter::refresh).
    fn refresh(&mut self, _: &Shell, _: &mut Games, _: &Pointed, _: Spot) -> bool {
        false
    }

    /// See [`CellPainter::paint`](crate::paint::CellPainter::paint).
    fn paint(&self, _: &Shell, _: &Games, _: &Lattice, _: &mut Strip) {}

    /// How a cell looks, in view or not, for a screen reader. `None` past the board's edge.
    #[cfg(feature = "full")]
    fn cell(&mut self, _: &Shell, _: &Games, _: Spot) -> Option<CellLook> {
        None
    }
}

/// How a page takes input and notices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Buttons to choose from.
    List,
    /// Mostly text, which the d-pad scrolls.
    Reading,
    /// Takes a name, so a space is a character and not a press.
    Typing,
    /// The game being played. It places notices itself.
    Board,
    /// A question about a file, which the next file withdraws.
    FileQuestion,
    /// A question or a message over another page. It shows no notice.
    Dialog,
}

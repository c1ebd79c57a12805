//! How a page answers an action.

use super::PageId;
use super::target::Target;
use crate::Request;
use crate::profile::Place;
use crate::text::Phrase;

/// What follows an action.
#[derive(Clone, Copy)]
#[must_use]
pub(crate) enum Next {
    /// The action means here what it means on every page, which for most is nothing.
    Pass,
    Stay,
    Back,
    /// A page that leads back to this one.
    Open(PageId),
    /// The same, on an item that the page knows by number, such as a lesson.
    OpenAt(PageId, u32),
    /// A page in place of this one.
    Swap(PageId),
    /// The same, on an item.
    SwapAt(PageId, u32),
    /// The game's board, with no way back.
    Board,
    /// The board, where this button is then pressed.
    PressOnBoard(Target),
    /// The main menu, or the end of a program that is only a classroom.
    MainMenu,
    /// Asks this question. A yes comes back as [`Action::Confirmed`](super::target::Action).
    Ask(Phrase, Target),
    /// The same, about giving up the game. If none is in progress, the yes comes at once.
    AskToReplace(Target),
    /// Goes back, and tells that page that the player said yes.
    Confirm(Target),
    /// Asks for the name of a winner.
    Sign(Place),
    /// Shows the table that a winner has just signed.
    Signed(Place),
    Request(Request),
}

//! How a page answers an action, and what sort of page it is.

use super::slug::Slug;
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
    /// The shared page that this button leads to.
    Open(Target),
    /// One of the game's own pages.
    OpenOwn(GamePage),
    /// The same, in place of the present page.
    SwapOwn(GamePage),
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

/// Names a page that belongs to one game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct GamePage {
    /// Tells it from the game's other pages.
    id: u8,
    pub role: Role,
    pub slug: Slug,
}

impl GamePage {
    /// The page that every game has. Scripts know it by the game's name.
    pub const BOARD: Self = Self::new(0, Role::Board, "");

    pub const fn new(id: u8, role: Role, slug: &'static str) -> Self {
        let slug = Slug::new(slug);
        Self { id, role, slug }
    }
}

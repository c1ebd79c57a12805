//! What is on show, in the player's language, for a screen reader.
//!
//! [`App::describe`](crate::App::describe) reads the same list of widgets that is drawn. A list is
//! described whole, and so is a board, however little of either is in view.
//!
//! ```
//! use embedded_graphics::geometry::Size;
//! use pixel_puzzles::{App, Host, Slot};
//!
//! let mut slots = [Slot::EMPTY; 81];
//! let mut app = App::new(&mut slots, Host::new(Size::new(640, 480)), 1);
//! let mut settings = None;
//! app.describe(
//!     &mut |item| settings = settings.or(item.handle.filter(|_| item.name == "Settings")),
//!     &mut |_cell| {},
//! );
//! app.press(settings.unwrap(), 0);
//! assert_eq!(app.describe(&mut |_| {}, &mut |_| {}).depth, 1);
//! ```

mod cell;

use embedded_graphics::primitives::Rectangle;

pub use cell::Cell;
pub(crate) use cell::CellLook;

use crate::GameKind;
use crate::paint::{Lattice, Spot};
use crate::screens::{PageId, Target};

/// The page as a whole.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Description {
    /// Which page it is.
    pub page: Page,
    /// It is a question or a message that must be answered.
    pub is_dialog: bool,
    /// Something is being dealt, worked out or animated, so this will soon be outdated.
    pub is_busy: bool,
    /// How many pages lie between this one and the main menu, itself included.
    pub depth: u8,
    /// What the keys act on. A board that is only there to be read has no cursor.
    pub focus: Option<Handle>,
    /// Its cells, if it has any.
    pub board: Option<Board>,
}

/// Tells one page from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page(pub(crate) PageId, pub(crate) GameKind);

/// Something to [focus](crate::App::focus) or [press](crate::App::press) on the page that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub(crate) Target);

impl Handle {
    /// A cell of the board, counted from 0.
    pub fn of_cell(row: u8, column: u8) -> Self {
        Self(Target::Cell(Spot { row, column }))
    }

    /// Its row and column, if it is a cell.
    pub fn cell(self) -> Option<(u8, u8)> {
        match self.0 {
            Target::Cell(Spot { row, column }) => Some((row, column)),
            _ => None,
        }
    }

    /// False for a button that keys have a quicker way to, such as those beside a number.
    pub fn is_tab_stop(self) -> bool {
        self.0.takes_focus()
    }
}

/// One thing on a page.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Item<'a> {
    /// What kind of thing it is.
    pub role: Role,
    /// Never empty.
    pub name: &'a str,
    /// Its present choice, figure or contents, or what else it says. Often empty.
    pub value: &'a str,
    /// `None` for what is only read.
    pub handle: Option<Handle>,
    /// `Some` for a switch.
    pub is_on: Option<bool>,
    /// False if there is nothing for it to do.
    pub is_enabled: bool,
    /// It is one of a list's rows.
    pub is_row: bool,
    /// Where it is on the display. `None` if it is out of view.
    pub area: Option<Rectangle>,
}

/// What kind of thing an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Of the page, or of what follows.
    Heading,
    /// A paragraph, or a line of a table.
    Text,
    /// Something to press.
    Button,
    /// Stands for the [`Description::board`].
    Board,
    /// A winner's name, which [`Text`](crate::Event::Text) adds to and
    /// [`Erase`](crate::Shortcut::Erase) shortens.
    NameField,
    /// Where a host [with text fields](crate::Host::with_text_fields) takes digits for the board.
    DigitsField,
    /// Where such a host takes a link or a puzzle, to open itself.
    LinkField,
}

/// A board, as it shows: a field that is turned has its rows and columns swapped.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Board {
    /// Whose cells these are.
    pub game: GameKind,
    /// All of them, in view or not.
    pub rows: u8,
    /// Likewise.
    pub columns: u8,
    pub(crate) lattice: Lattice,
}

impl Board {
    /// Where a cell is, or would be if the display reached that far.
    pub fn area_of(&self, row: u8, column: u8) -> Rectangle {
        self.lattice.cell(Spot { row, column }).into()
    }
}

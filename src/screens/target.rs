//! Names for all that can be pressed, and for what a screen is asked to do.

use embedded_graphics::geometry::Point;

use super::PageId;
#[cfg(feature = "mines-lean")]
use super::mines::MinesTarget;
#[cfg(feature = "sudoku-lean")]
use super::sudoku::SudokuTarget;
use crate::GameKind;
use crate::input::{Click, Shortcut};
use crate::paint::Spot;

/// Something that can be pressed. `inspect/name.rs` has what scripts call each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))] // A Cortex-M0 then copies it as a word, not byte by byte.
pub(crate) enum Target {
    #[default]
    Ok,
    Back,
    Menu,
    Resume,
    New,
    Home,
    Quit,
    FullScreen,
    /// Leads to a page.
    Open(PageId),
    /// Leads to a game's levels.
    Play(GameKind),
    Continue(GameKind),
    Clear,
    /// A game's lesson, from 0.
    Lesson(GameKind, u8),
    /// Another position to try.
    Try,
    /// The answer to it.
    Show,
    /// The next board of a file.
    Next,
    /// A game's tier, from 0.
    Level(u8),
    File,
    Share,
    Export,
    Import,
    /// A setting or a number, which left and right change.
    Field(u8),
    /// Changes a field by a step (±1) or a leap (±2).
    Adjust(u8, i8),
    /// A key for entering a name.
    Key(u8),
    /// A scroll bar; true for the upright one.
    Bar(bool),
    /// A notice, which a press dismisses.
    Notice,
    Cell(Spot),
    Hint,
    /// A digit of the picker in this cell.
    Pick(Spot, u8),
    Erase,
    Undo,
    Redo,
    Why,
    /// Gives up a search or a deal.
    Stop,
    /// The page before, in a proof.
    Previous,
    #[cfg(feature = "sudoku-lean")]
    Sudoku(SudokuTarget),
    #[cfg(feature = "mines-lean")]
    Mines(MinesTarget),
    /// A button that a page names itself, as scripts will know it: `Own("play")`.
    #[cfg(feature = "full")]
    Own(&'static str),
    /// Likewise, one of many: `Nth("game", 7)` is `game:7`.
    #[cfg(feature = "full")]
    Nth(&'static str, u32),
}

impl Target {
    /// Whether a right or middle click means something here.
    pub fn takes_any_click(self) -> bool {
        match self {
            Self::Cell(_) | Self::Pick(..) => true,
            #[cfg(feature = "sudoku-lean")]
            Self::Sudoku(SudokuTarget::Digit(_)) => true,
            _ => false,
        }
    }

    /// Whether the d-pad's cursor stops here. The others have a quicker way.
    pub fn takes_focus(self) -> bool {
        !matches!(
            self,
            Self::Adjust(..) | Self::Bar(_) | Self::Notice | Self::Cell(_) | Self::Pick(..)
        )
    }
}

/// What the player asks of a page.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Press(Target, Click),
    /// A mouse button went down on this target.
    Down(Target, Click),
    /// A click that began on no button has ended on this cell, which is not where it began.
    Slid(Spot, Click),
    /// A left click that began on a cell has ended on none.
    #[cfg(feature = "full")]
    SlidOff,
    /// The finger that held this target has lifted. What cannot be taken back waits for this.
    HoldLifted(Target),
    /// It has stopped counting instead, as a second one landed: what its hold did is taken back.
    HoldCancelled(Target),
    /// By so many steps, about a point of the display.
    Zoom(Point, i8),
    /// The mouse is over this target.
    Hover(Target),
    /// The d-pad, while the cursor is on the board.
    Step(Point),
    /// A knob, likewise: on to the next cell that is of use, or back.
    Turn(i8),
    A,
    B,
    Text(char),
    /// Shift and a digit.
    Note(u8),
    /// A number was typed into a field.
    Set(u8, u32),
    Scroll(Scroll),
    Shortcut(Shortcut),
    /// The menu's button or key.
    Menu,
    /// The player can no longer see the display.
    Hidden,
    /// The player has said yes to the question that this button raised.
    Confirmed(Target),
}

impl Action {
    pub const fn press(target: Target) -> Self {
        Self::Press(target, Click::Left)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Scroll {
    /// By cells or lines.
    By(Point),
    /// A finger moved this many pixels.
    Drag(Point),
    /// To 256ths of the way along a bar, which is upright or not.
    To(bool, u8),
}

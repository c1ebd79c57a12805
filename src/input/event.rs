//! What a host tells the core about its input devices.

use embedded_graphics::geometry::Point;

/// One thing that the player did. Points are display pixels, and may lie outside the display.
///
/// A host reports raw presses and releases; the core makes taps, holds, drags and repeats of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// A pad button went down.
    Press(Button),
    /// A pad button came up.
    Release(Button),
    /// A finger is on this point: it has just landed, or it has moved.
    Touch(Point),
    /// The finger has left the panel.
    Lift,
    /// The mouse is over this point.
    MouseMove(Point),
    /// A mouse button went down.
    MouseDown(Point, MouseButton, Modifiers),
    /// A mouse button came up.
    MouseUp(Point, MouseButton),
    /// The mouse has left the display.
    MouseLeave,
    /// The wheel turned by this many cells or lines; positive is right and down.
    Wheel(Point),
    /// A character was typed: a digit, a letter of a name, or a one-letter shortcut.
    Text(char),
    /// A keyboard shortcut.
    Shortcut(Shortcut),
    /// The player can no longer see the display, so a game pauses.
    Hidden,
    /// Shift and a digit from 1 to 9, which toggles that note.
    Note(u8),
    /// A rotary encoder turned by this many detents; positive is clockwise.
    Turn(i8),
    /// The finger on the panel no longer counts, as when a second one lands: no tap or hold follows,
    /// and the flag or note of a hold that it has made is taken back.
    TouchCancel,
    /// Two fingers, or the wheel with Ctrl, zoom about a point. It needs the feature `coach`.
    Zoom {
        /// What stays where it is.
        at: Point,
        /// Each makes the cells a quarter larger; below 0, smaller.
        steps: i8,
    },
    /// Two fingers moved together by this many pixels. It needs the feature `coach`.
    Pan(Point),
}

/// A button of the pad. The four directions, A and B reach everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Button {
    /// Moves the cursor up.
    Up,
    /// Moves the cursor down.
    Down,
    /// Moves the cursor left.
    Left,
    /// Moves the cursor right.
    Right,
    /// Chooses, digs or enters.
    A,
    /// Steps back, flags or erases. Held for a second, it is `Menu`.
    B,
    /// Opens the game menu, or leaves a menu.
    Menu,
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MouseButton {
    /// Chooses, digs or enters.
    Left,
    /// Flags or erases.
    Right,
    /// Opens the cells around a number.
    Middle,
}

/// The keys held during a click.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Modifiers {
    /// Makes a left click a right one.
    pub shift: bool,
    /// Makes a left click a middle one.
    pub ctrl: bool,
}

impl Modifiers {
    /// Whether Shift and Ctrl are held.
    pub const fn new(shift: bool, ctrl: bool) -> Self {
        Self { shift, ctrl }
    }
}

/// What a key or a key combination asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Shortcut {
    /// Delete or Backspace.
    Erase,
    /// Ctrl+Z.
    Undo,
    /// Ctrl+Y.
    Redo,
    /// F2.
    NewGame,
    /// Ctrl+O.
    OpenFile,
    /// F1.
    Help,
    /// Ctrl+C.
    Copy,
    /// Plus, Ctrl+wheel, or two fingers that spread.
    ZoomIn,
    /// Minus, Ctrl+wheel, or two fingers that pinch.
    ZoomOut,
    /// Tab: on to the next button, and from the last one to the board. It needs the feature `coach`.
    Next,
    /// Shift+Tab.
    Previous,
}

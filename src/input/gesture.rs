//! What the player means by raw presses and releases.

use embedded_graphics::geometry::Point;

use super::Shortcut;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Click {
    Left,
    /// The right button, or Shift.
    Right,
    /// The middle button, both buttons, or Ctrl.
    Middle,
    Tap,
    Hold,
}

#[derive(Clone, Copy)]
pub(crate) enum Gesture {
    Hover(Point),
    /// A mouse button went down, to begin this kind of click.
    Down(Point, Click),
    Click {
        from: Point,
        to: Point,
        kind: Click,
        lasted_ms: u32,
    },
    /// The finger of a hold has lifted, or else has stopped counting.
    HoldEnded {
        at: Point,
        lifted: bool,
    },
    /// A finger that landed at `from` has moved on from `last`.
    Drag {
        from: Point,
        last: Point,
        to: Point,
    },
    /// Two fingers moved this far.
    Pan(Point),
    Zoom(Point, i8),
    Wheel(Point),
    /// One step of the cursor, and how often it has repeated.
    Step(Point, u8),
    /// One detent of a knob: 1 or -1.
    Turn {
        by: i8,
        pushed: bool,
    },
    A,
    B,
    Menu,
    Text(char),
    Note(u8),
    Shortcut(Shortcut),
    Hidden,
}

impl Gesture {
    /// Whether a mouse or a finger made it.
    pub fn is_by_pointer(self) -> bool {
        matches!(
            self,
            Self::Hover(_)
                | Self::Down(..)
                | Self::Click { .. }
                | Self::HoldEnded { .. }
                | Self::Drag { .. }
                | Self::Pan(_)
                | Self::Zoom(..)
                | Self::Wheel(_)
        )
    }
}

//! SDL's mouse events, turned into those of the core's mouse or of a finger.

use embedded_graphics::geometry::Point;
use pixel_puzzles::{Event, Modifiers, MouseButton};
use sdl2::mouse::MouseButton as SdlButton;

/// What the window's mouse stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mouse {
    Itself,
    /// A finger, which touches the panel while the left button is down.
    Finger,
}

impl Mouse {
    pub(super) fn moved(self, to: Point, left_is_down: bool) -> Option<Event> {
        match self {
            Self::Itself => Some(Event::MouseMove(to)),
            Self::Finger => left_is_down.then_some(Event::Touch(to)),
        }
    }

    pub(super) fn pressed(self, at: Point, button: SdlButton, held: Modifiers) -> Option<Event> {
        match (self, core_button(button)?) {
            (Self::Itself, button) => Some(Event::MouseDown(at, button, held)),
            (Self::Finger, button) => (button == MouseButton::Left).then_some(Event::Touch(at)),
        }
    }

    pub(super) fn released(self, at: Point, button: SdlButton) -> Option<Event> {
        match (self, core_button(button)?) {
            (Self::Itself, button) => Some(Event::MouseUp(at, button)),
            (Self::Finger, button) => (button == MouseButton::Left).then_some(Event::Lift),
        }
    }

    pub(super) fn left_window(self) -> Option<Event> {
        (self == Self::Itself).then_some(Event::MouseLeave)
    }
}

/// SDL counts upwards. Shift turns the wheel sideways, unless the system has done so already.
pub(super) fn wheel(right: i32, up: i32, held: Modifiers) -> Event {
    Event::Wheel(if held.shift && right == 0 {
        Point::new(-up, 0)
    } else {
        Point::new(right, -up)
    })
}

fn core_button(button: SdlButton) -> Option<MouseButton> {
    match button {
        SdlButton::Left => Some(MouseButton::Left),
        SdlButton::Right => Some(MouseButton::Right),
        SdlButton::Middle => Some(MouseButton::Middle),
        SdlButton::X1 | SdlButton::X2 | SdlButton::Unknown => None,
    }
}

//! SDL's mouse events, turned into those of the core's mouse, of a finger or of a knob.

use embedded_graphics::geometry::Point;
use pixel_puzzles::{Button, Event, Modifiers, MouseButton};
use sdl2::mouse::MouseButton as SdlButton;

/// What the window's mouse stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mouse {
    Itself,
    /// A finger, which touches the panel while the left button is down.
    Finger,
    /// A knob, which the wheel turns and any button pushes.
    Knob,
}

impl Mouse {
    pub(super) fn moved(self, to: Point, left_is_down: bool) -> Option<Event> {
        match self {
            Self::Itself => Some(Event::MouseMove(to)),
            Self::Knob => None,
            Self::Finger => left_is_down.then_some(Event::Touch(to)),
        }
    }

    pub(super) fn pressed(self, at: Point, button: SdlButton, held: Modifiers) -> Option<Event> {
        match (self, core_button(button)?) {
            (Self::Itself, button) => Some(Event::MouseDown(at, button, held)),
            (Self::Finger, button) => (button == MouseButton::Left).then_some(Event::Touch(at)),
            (Self::Knob, _) => Some(Event::Press(Button::A)),
        }
    }

    pub(super) fn released(self, at: Point, button: SdlButton) -> Option<Event> {
        match (self, core_button(button)?) {
            (Self::Itself, button) => Some(Event::MouseUp(at, button)),
            (Self::Finger, button) => (button == MouseButton::Left).then_some(Event::Lift),
            (Self::Knob, _) => Some(Event::Release(Button::A)),
        }
    }

    /// SDL counts upwards. Shift turns the wheel sideways, unless the system has done so already.
    pub(super) fn wheel(self, at: Point, right: i32, up: i32, held: Modifiers) -> Option<Event> {
        Some(match up {
            0 if held.ctrl || self == Self::Knob => return None,
            _ if self == Self::Knob => Event::Turn(-up.clamp(-127, 127) as i8),
            _ if held.ctrl => Event::Zoom {
                at,
                steps: up.signum() as i8,
            },
            _ if held.shift && right == 0 => Event::Wheel(Point::new(-up, 0)),
            _ => Event::Wheel(Point::new(right, -up)),
        })
    }

    pub(super) fn left_window(self) -> Option<Event> {
        (self == Self::Itself).then_some(Event::MouseLeave)
    }
}

fn core_button(button: SdlButton) -> Option<MouseButton> {
    match button {
        SdlButton::Left => Some(MouseButton::Left),
        SdlButton::Right => Some(MouseButton::Right),
        SdlButton::Middle => Some(MouseButton::Middle),
        SdlButton::X1 | SdlButton::X2 | SdlButton::Unknown => None,
    }
}

//! Makes clicks, taps, holds, drags and repeats of raw presses and releases.

use embedded_graphics::geometry::Point;

use super::mouse::Mouse;
use super::{Button, Event, Shortcut};
use crate::timer::{Timer, sooner};

const HOLD_MS: u32 = 500;
const MENU_HOLD_MS: u32 = 1000;
const FIRST_REPEAT_MS: u32 = 400;
const REPEAT_MS: u32 = 90;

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
    Click {
        from: Point,
        to: Point,
        kind: Click,
    },
    /// A finger moved this far.
    Drag(Point),
    Wheel(Point),
    /// One step of the cursor, and how often it has repeated.
    Step(Point, u8),
    A,
    B,
    Menu,
    Text(char),
    Shortcut(Shortcut),
    Hidden,
}

/// What the mouse or the finger is doing now.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pointer {
    /// Where the mouse is. A finger never hovers.
    pub hover: Option<Point>,
    /// Where a click began that has not ended yet.
    pub press: Option<(Point, Click)>,
}

pub(crate) struct Gestures {
    pub pointer: Pointer,
    mouse: Mouse,
    /// Where the finger landed; once it drags, where it was last.
    finger: Option<Point>,
    dragging: bool,
    /// How far a finger may stray and still tap.
    wobble: i32,
    hold: Timer,
    held_direction: (Point, u8),
    repeat: Timer,
    b_hold: Timer,
}

/// Keeps arithmetic on a point far from overflow.
fn tame(point: Point) -> Point {
    Point::new(
        point.x.clamp(-32_000, 32_000),
        point.y.clamp(-32_000, 32_000),
    )
}

fn direction(button: Button) -> Point {
    match button {
        Button::Up => Point::new(0, -1),
        Button::Down => Point::new(0, 1),
        Button::Left => Point::new(-1, 0),
        Button::Right => Point::new(1, 0),
        _ => Point::zero(),
    }
}

impl Gestures {
    pub fn new(finger_size: u8) -> Self {
        Self {
            pointer: Pointer::default(),
            mouse: Mouse::default(),
            finger: None,
            dragging: false,
            wobble: (i32::from(finger_size) * 3 / 8).max(3),
            hold: Timer::OFF,
            held_direction: (Point::zero(), 0),
            repeat: Timer::OFF,
            b_hold: Timer::OFF,
        }
    }

    pub fn handle(&mut self, event: Event) -> Option<Gesture> {
        match event {
            Event::Press(Button::A) => return Some(Gesture::A),
            Event::Press(Button::Menu) => return Some(Gesture::Menu),
            Event::Press(Button::B) => self.b_hold = Timer::after(MENU_HOLD_MS),
            Event::Release(Button::B) => {
                let unspent = core::mem::replace(&mut self.b_hold, Timer::OFF).due();
                return unspent.map(|_| Gesture::B);
            }
            Event::Press(button) => {
                self.held_direction = (direction(button), 0);
                self.repeat = Timer::after(FIRST_REPEAT_MS);
                return Some(Gesture::Step(direction(button), 0));
            }
            Event::Release(button) if direction(button) == self.held_direction.0 => {
                self.repeat = Timer::OFF;
            }
            Event::Release(_) | Event::Note(_) | Event::Turn(_) => {}
            Event::Touch(at) => return self.touch(tame(at)),
            Event::Lift => {
                self.finger.take()?;
                return self.end_press(None, Click::Tap);
            }
            Event::TouchCancel => {
                self.finger.take()?;
                (self.pointer.press, self.hold) = (None, Timer::OFF);
            }
            Event::MouseMove(at) => {
                self.pointer.hover = Some(tame(at));
                return Some(Gesture::Hover(tame(at)));
            }
            Event::MouseDown(at, button, keys) => {
                let kind = self.mouse.press(button, keys);
                self.hold = Timer::OFF;
                self.pointer = Pointer {
                    hover: Some(tame(at)),
                    press: Some((tame(at), kind)),
                };
            }
            Event::MouseUp(at, button) => {
                self.pointer.hover = Some(tame(at));
                self.mouse.release(button).then_some(())?;
                return self.end_press(self.pointer.hover, self.pointer.press?.1);
            }
            Event::MouseLeave => self.pointer.hover = None,
            Event::Wheel(by) => return Some(Gesture::Wheel(tame(by))),
            Event::Text(character) => return Some(Gesture::Text(character)),
            Event::Shortcut(shortcut) => return Some(Gesture::Shortcut(shortcut)),
            Event::Hidden => {
                // The releases of whatever is held now may never arrive.
                (self.pointer, self.mouse, self.finger) = Default::default();
                (self.hold, self.repeat, self.b_hold) = (Timer::OFF, Timer::OFF, Timer::OFF);
                return Some(Gesture::Hidden);
            }
        }
        None
    }

    fn touch(&mut self, at: Point) -> Option<Gesture> {
        let Some(last) = self.finger else {
            self.pointer = Pointer {
                hover: None,
                press: Some((at, Click::Tap)),
            };
            (self.finger, self.dragging, self.hold) = (Some(at), false, Timer::after(HOLD_MS));
            return None;
        };
        let moved = at - last;
        self.dragging |= moved.x.abs().max(moved.y.abs()) > self.wobble;
        self.dragging.then(|| {
            (self.finger, self.pointer.press, self.hold) = (Some(at), None, Timer::OFF);
            Gesture::Drag(moved)
        })
    }

    /// A finger's click ends where it began, wherever it has wobbled to.
    fn end_press(&mut self, to: Option<Point>, kind: Click) -> Option<Gesture> {
        self.hold = Timer::OFF;
        let (from, _) = self.pointer.press.take()?;
        Some(Gesture::Click {
            from,
            to: to.unwrap_or(from),
            kind,
        })
    }

    /// Lets time pass, and returns the gestures that holding on makes.
    pub fn elapse(&mut self, ms: u32) -> [Option<Gesture>; 3] {
        let held = self
            .hold
            .elapse(ms)
            .then(|| self.end_press(None, Click::Hold));
        let repeated = self.repeat.elapse(ms).then(|| {
            let (direction, repeats) = &mut self.held_direction;
            (*repeats, self.repeat) = (repeats.saturating_add(1), Timer::after(REPEAT_MS));
            Gesture::Step(*direction, *repeats)
        });
        [
            held.flatten(),
            repeated,
            self.b_hold.elapse(ms).then_some(Gesture::Menu),
        ]
    }

    pub fn due(&self) -> Option<u32> {
        sooner(
            sooner(self.hold.due(), self.repeat.due()),
            self.b_hold.due(),
        )
    }
}

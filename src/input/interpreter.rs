//! Makes clicks, taps, holds and drags of raw presses and releases.

use embedded_graphics::geometry::Point;

use super::mouse::Mouse;
use super::pad::Buttons;
use super::{Click, Event, Gesture};
use crate::Host;
use crate::edition::{COACH, FEW_BUTTONS, KEYBOARD, POINTER};
use crate::timer::{Timer, sooner};

/// A hold shows its progress in so many steps.
const HOLD_STEPS: u32 = 8;

/// What the mouse or the finger is doing now.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pointer {
    hover: Option<Point>,
    press: Option<(Point, Click)>,
    /// How many eighths of a hold the finger has stayed for.
    pub held: u8,
}

impl Pointer {
    /// Where the mouse is. A finger never hovers.
    #[inline(always)]
    pub fn hover(&self) -> Option<Point> {
        self.hover.filter(|_| POINTER)
    }

    /// Where a click began that has not ended yet.
    #[inline(always)]
    pub fn press(&self) -> Option<(Point, Click)> {
        self.press.filter(|_| POINTER)
    }
}

pub(crate) struct Interpreter {
    pointer: Pointer,
    buttons: Buttons,
    mouse: Mouse,
    /// Where the finger landed; once it drags, where it was last.
    finger: Option<Point>,
    dragging: bool,
    /// Whether a finger shows on the display, and its hold is ticked through its steps.
    animated: bool,
    /// How far a finger may stray and still tap.
    wobble: i32,
    hold: Timer,
    /// The length of the hold under way.
    hold_ms: u16,
}

/// Keeps arithmetic on a point far from overflow.
fn tame(point: Point) -> Point {
    Point::new(
        point.x.clamp(-32_000, 32_000),
        point.y.clamp(-32_000, 32_000),
    )
}

impl Interpreter {
    pub fn new(host: &Host) -> Self {
        Self {
            pointer: Pointer::default(),
            buttons: Buttons::new(host.has_one_button()),
            mouse: Mouse::default(),
            finger: None,
            dragging: false,
            animated: !host.slow_panel,
            wobble: (i32::from(host.finger) * 3 / 8).max(3),
            hold: Timer::OFF,
            hold_ms: 0,
        }
    }

    /// What should show of it. On a slow panel a finger does not, as that flush would delay its lift.
    pub fn pointer(&self) -> Pointer {
        match POINTER && !self.animated && self.finger.is_some() {
            true => Pointer::default(),
            false => self.pointer,
        }
    }

    /// Whether a button is down whose meaning depends on when it comes up.
    pub fn is_timing_a_push(&self) -> bool {
        self.buttons.is_timing()
    }

    /// A finger that lands now must stay for `hold_ms` to hold. Of a turn, this takes one detent.
    pub fn handle(&mut self, event: Event, hold_ms: u16) -> Option<Gesture> {
        match event {
            Event::Press(button) => self.buttons.press(button),
            Event::Release(button) => self.buttons.release(button),
            Event::Turn(by) => FEW_BUTTONS.then(|| self.buttons.turn(by > 0)),
            Event::Text(character) => KEYBOARD.then_some(Gesture::Text(character)),
            Event::Note(digit) => KEYBOARD.then_some(Gesture::Note(digit)),
            Event::Shortcut(shortcut) => KEYBOARD.then_some(Gesture::Shortcut(shortcut)),
            Event::Hidden => {
                // The releases of whatever is held now may never arrive.
                (self.pointer, self.mouse, self.finger) = Default::default();
                self.hold = Timer::OFF;
                self.buttons.let_go();
                Some(Gesture::Hidden)
            }
            _ if POINTER => self.point(event, hold_ms),
            _ => None,
        }
    }

    fn point(&mut self, event: Event, hold_ms: u16) -> Option<Gesture> {
        match event {
            Event::Touch(at) => return self.touch(tame(at), hold_ms),
            Event::Lift => {
                self.finger.take()?;
                return self.end_press(None, Click::Tap);
            }
            Event::TouchCancel => {
                self.finger.take()?;
                self.end_press(None, Click::Tap);
            }
            Event::MouseMove(at) => {
                self.pointer.hover = Some(tame(at));
                return Some(Gesture::Hover(tame(at)));
            }
            Event::MouseDown(at, button, keys) => {
                let (at, kind) = (tame(at), self.mouse.press(button, keys));
                self.end_press(None, kind);
                (self.pointer.hover, self.pointer.press) = (Some(at), Some((at, kind)));
                return Some(Gesture::Down(at, kind));
            }
            Event::MouseUp(at, button) => {
                self.pointer.hover = Some(tame(at));
                self.mouse.release(button).then_some(())?;
                return self.end_press(self.pointer.hover, self.pointer.press?.1);
            }
            Event::MouseLeave => self.pointer.hover = None,
            Event::Wheel(by) => return Some(Gesture::Wheel(tame(by))),
            _ => {}
        }
        None
    }

    fn touch(&mut self, at: Point, hold_ms: u16) -> Option<Gesture> {
        let Some(last) = self.finger else {
            (self.pointer.hover, self.pointer.press) = (None, Some((at, Click::Tap)));
            (self.finger, self.dragging) = (Some(at), false);
            (self.hold, self.hold_ms) = (Timer::after(hold_ms.into()), hold_ms);
            return None;
        };
        let moved = at - last;
        self.dragging |= moved.x.abs().max(moved.y.abs()) > self.wobble;
        self.dragging.then(|| {
            self.finger = Some(at);
            self.end_press(None, Click::Tap);
            Gesture::Drag(moved)
        })
    }

    /// A finger's click ends where it began, wherever it has wobbled to.
    fn end_press(&mut self, to: Option<Point>, kind: Click) -> Option<Gesture> {
        (self.hold, self.pointer.held) = (Timer::OFF, 0);
        let (from, _) = self.pointer.press.take()?;
        Some(Gesture::Click {
            from,
            to: to.unwrap_or(from),
            kind,
        })
    }

    /// Lets time pass, and returns the gestures that holding on makes.
    pub fn elapse(&mut self, ms: u32) -> [Option<Gesture>; 2] {
        let held = (POINTER && self.hold.elapse(ms)).then(|| self.end_press(None, Click::Hold));
        if let Some((left, step)) = self.hold_steps() {
            self.pointer.held = HOLD_STEPS.saturating_sub(left.div_ceil(step)) as u8;
        }
        [held.flatten(), self.buttons.elapse(ms)]
    }

    /// What is left of a hold that shows its steps, and the length of one.
    fn hold_steps(&self) -> Option<(u32, u32)> {
        let left = self.hold.due().filter(|_| COACH && self.animated)?;
        Some((left, (u32::from(self.hold_ms) / HOLD_STEPS).max(1)))
    }

    /// The repeat of a held direction, if one is due.
    pub fn repeat(&mut self) -> Option<Gesture> {
        self.buttons.repeat()
    }

    pub fn due(&self) -> Option<u32> {
        let step = self.hold_steps();
        let step = step.map(|(left, step)| left.saturating_sub(1) % step + 1);
        sooner(step.or(self.hold.due()), self.buttons.due())
    }
}

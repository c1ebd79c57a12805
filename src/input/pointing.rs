//! Makes clicks, taps, holds and drags of a mouse's buttons and a finger.

use embedded_graphics::geometry::Point;

use super::mouse::Mouse;
use super::{Click, Event, Gesture};
use crate::Host;
use crate::edition::{COACH, POINTER};
use crate::timer::Timer;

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

#[derive(Clone, Copy)]
enum Finger {
    Off,
    /// It may yet tap or hold.
    Resting(Point),
    /// It has made a hold, and not strayed since.
    Holding(Point),
    Dragging {
        from: Point,
        last: Point,
    },
    /// It means nothing until it has left.
    Spent,
}

pub(super) struct Pointing {
    pointer: Pointer,
    mouse: Mouse,
    finger: Finger,
    /// Whether a finger shows on the display, and its hold is ticked through its steps.
    animated: bool,
    /// How far a finger may stray and still tap.
    wobble: i32,
    hold: Timer,
    /// The length of the hold under way.
    hold_ms: u16,
    /// How long the press under way has lasted.
    pressed_ms: u32,
}

/// Keeps arithmetic on a point far from overflow.
#[inline(never)] // Measured: it takes less flash.
fn tame(point: Point) -> Point {
    Point::new(
        point.x.clamp(-32_000, 32_000),
        point.y.clamp(-32_000, 32_000),
    )
}

impl Pointing {
    pub fn new(host: &Host) -> Self {
        Self {
            pointer: Pointer::default(),
            mouse: Mouse::default(),
            finger: Finger::Off,
            animated: !host.slow_panel,
            wobble: (i32::from(host.finger) * 3 / 8).max(3),
            hold: Timer::OFF,
            hold_ms: 0,
            pressed_ms: 0,
        }
    }

    /// What should show of it. On a slow panel a finger does not, as that flush would delay its lift.
    pub fn pointer(&self) -> Pointer {
        match self.animated || matches!(self.finger, Finger::Off) {
            true => self.pointer,
            false => Pointer::default(),
        }
    }

    /// Drops the press under way, as what it began on has moved.
    pub fn cancel(&mut self) {
        (self.pointer, self.hold) = (Pointer::default(), Timer::OFF);
        if !matches!(self.finger, Finger::Off) {
            self.finger = Finger::Spent;
        }
    }

    /// Takes everything for released, as those releases may never arrive.
    pub fn let_go(&mut self) {
        (self.mouse, self.finger) = (Mouse::default(), Finger::Off);
        self.cancel();
    }

    /// A finger that lands now must stay for `hold_ms` to hold.
    #[inline(never)] // Measured: it takes less flash.
    pub fn handle(&mut self, event: Event, hold_ms: u16) -> Option<Gesture> {
        match event {
            Event::Touch(at) => self.touch(tame(at), hold_ms),
            Event::Lift => self.lift(true),
            Event::TouchCancel => self.lift(false),
            Event::MouseMove(at) => {
                self.pointer.hover = Some(tame(at));
                Some(Gesture::Hover(tame(at)))
            }
            Event::MouseDown(at, button, keys) => {
                let (at, kind) = (tame(at), self.mouse.press(button, keys));
                self.begin_press(at, kind);
                self.pointer.hover = Some(at);
                Some(Gesture::Down(at, kind))
            }
            Event::MouseUp(at, button) => {
                self.pointer.hover = Some(tame(at));
                self.mouse.release(button).then_some(())?;
                self.end_press(self.pointer.hover, self.pointer.press?.1)
            }
            Event::MouseLeave => {
                self.pointer.hover = None;
                None
            }
            Event::Wheel(by) => Some(Gesture::Wheel(tame(by))),
            Event::Pan(by) if COACH => Some(Gesture::Pan(tame(by))),
            Event::Zoom { at, steps } if COACH => Some(Gesture::Zoom(tame(at), steps)),
            _ => None,
        }
    }

    fn touch(&mut self, at: Point, hold_ms: u16) -> Option<Gesture> {
        let strays = |from: Point| (at.x - from.x).abs().max((at.y - from.y).abs()) > self.wobble;
        let (from, last) = match self.finger {
            Finger::Off => {
                self.begin_press(at, Click::Tap);
                (self.finger, self.pointer.hover) = (Finger::Resting(at), None);
                (self.hold, self.hold_ms) = (Timer::after(hold_ms.into()), hold_ms);
                return None;
            }
            Finger::Resting(from) | Finger::Holding(from) if strays(from) => (from, from),
            Finger::Dragging { from, last } => (from, last),
            _ => return None,
        };
        self.end_press(None, Click::Tap);
        self.finger = Finger::Dragging { from, last: at };
        Some(Gesture::Drag { from, last, to: at })
    }

    /// The finger has either `lifted` or stopped counting.
    fn lift(&mut self, lifted: bool) -> Option<Gesture> {
        match core::mem::replace(&mut self.finger, Finger::Off) {
            Finger::Resting(_) => self.end_press(None, Click::Tap).filter(|_| lifted),
            Finger::Holding(at) => Some(Gesture::HoldEnded { at, lifted }),
            _ => None,
        }
    }

    fn begin_press(&mut self, at: Point, kind: Click) {
        (self.hold, self.pressed_ms) = (Timer::OFF, 0);
        (self.pointer.press, self.pointer.held) = (Some((at, kind)), 0);
    }

    /// A finger's click ends where it began, wherever it has wobbled to.
    fn end_press(&mut self, to: Option<Point>, kind: Click) -> Option<Gesture> {
        (self.hold, self.pointer.held) = (Timer::OFF, 0);
        let (from, _) = self.pointer.press.take()?;
        Some(Gesture::Click {
            from,
            to: to.unwrap_or(from),
            kind,
            lasted_ms: self.pressed_ms,
        })
    }

    /// Lets time pass, and returns the hold that this completes.
    pub fn elapse(&mut self, ms: u32) -> Option<Gesture> {
        self.pressed_ms = self.pressed_ms.saturating_add(ms);
        if self.hold.elapse(ms)
            && let Finger::Resting(at) = self.finger
        {
            self.finger = Finger::Holding(at);
            return self.end_press(None, Click::Hold);
        }
        if let Some((left, step)) = self.hold_steps() {
            self.pointer.held = HOLD_STEPS.saturating_sub(left.div_ceil(step)) as u8;
        }
        None
    }

    /// What is left of a hold that shows its steps, and the length of one.
    fn hold_steps(&self) -> Option<(u32, u32)> {
        let left = self.hold.due().filter(|_| COACH && self.animated)?;
        Some((left, (u32::from(self.hold_ms) / HOLD_STEPS).max(1)))
    }

    pub fn due(&self) -> Option<u32> {
        let step = self.hold_steps();
        let step = step.map(|(left, step)| left.saturating_sub(1) % step + 1);
        step.or(self.hold.due())
    }
}

//! Makes steps, repeats and long presses of a pad's buttons, and of a knob.

use embedded_graphics::geometry::Point;

use super::{Button, Gesture};
use crate::edition::FEW_BUTTONS;
use crate::timer::{Timer, sooner};

const MENU_HOLD_MS: u32 = 1000;
/// Where A is the only button, a push this long stands for B.
const LONG_PUSH_MS: u32 = 350;
const FIRST_REPEAT_MS: u32 = 400;
const REPEAT_MS: u32 = 90;

pub(super) struct Buttons {
    /// A is the only button.
    alone: bool,
    /// That button is down.
    pushed: bool,
    held_direction: (Point, u8),
    repeat: Timer,
    /// Runs while the button that opens the menu is down, until its press is spent.
    menu_hold: Timer,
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

impl Buttons {
    pub fn new(alone: bool) -> Self {
        Self {
            alone,
            pushed: false,
            held_direction: (Point::zero(), 0),
            repeat: Timer::OFF,
            menu_hold: Timer::OFF,
        }
    }

    pub fn press(&mut self, button: Button) -> Option<Gesture> {
        match button {
            Button::A if !(FEW_BUTTONS && self.alone) => return Some(Gesture::A),
            Button::Menu => return Some(Gesture::Menu),
            Button::A | Button::B => {
                (self.pushed, self.menu_hold) = (button == Button::A, Timer::after(MENU_HOLD_MS));
                return None;
            }
            _ => {}
        }
        self.held_direction = (direction(button), 0);
        self.repeat = Timer::after(FIRST_REPEAT_MS);
        Some(Gesture::Step(direction(button), 0))
    }

    pub fn release(&mut self, button: Button) -> Option<Gesture> {
        if button == Button::B || FEW_BUTTONS && button == Button::A && self.alone {
            self.pushed = false;
            let left = core::mem::replace(&mut self.menu_hold, Timer::OFF).due()?;
            let short = FEW_BUTTONS && button == Button::A && MENU_HOLD_MS - left < LONG_PUSH_MS;
            return Some(if short { Gesture::A } else { Gesture::B });
        }
        if direction(button) == self.held_direction.0 {
            self.repeat = Timer::OFF;
        }
        None
    }

    /// One detent. A turn spends the push that it is made under.
    pub fn turn(&mut self, forward: bool) -> Gesture {
        self.menu_hold = Timer::OFF;
        Gesture::Turn {
            by: if forward { 1 } else { -1 },
            pushed: self.pushed,
        }
    }

    pub fn is_timing(&self) -> bool {
        self.menu_hold.due().is_some()
    }

    pub fn let_go(&mut self) {
        *self = Self::new(self.alone);
    }

    /// Lets time pass, and tells whether the menu has been held for.
    pub fn elapse(&mut self, ms: u32) -> Option<Gesture> {
        self.repeat.run_down(ms);
        self.menu_hold.elapse(ms).then_some(Gesture::Menu)
    }

    /// The repeat that is due. Only a tick asks: after a slow flush, the release of a short press
    /// arrives late, and must not find that the press has repeated.
    pub fn repeat(&mut self) -> Option<Gesture> {
        self.repeat.elapse(0).then(|| {
            let (direction, repeats) = &mut self.held_direction;
            (*repeats, self.repeat) = (repeats.saturating_add(1), Timer::after(REPEAT_MS));
            Gesture::Step(*direction, *repeats)
        })
    }

    pub fn due(&self) -> Option<u32> {
        sooner(self.repeat.due(), self.menu_hold.due())
    }
}

//! Makes gestures of raw events, from whichever devices the edition has.

use super::pad::Buttons;
use super::pointing::{Pointer, Pointing};
use super::{Event, Gesture};
use crate::Host;
use crate::edition::{FEW_BUTTONS, KEYBOARD, Optional, POINTER};
use crate::timer::sooner;

pub(crate) struct Interpreter {
    buttons: Buttons,
    pointing: Optional<Pointing, { POINTER as usize }>,
}

impl Interpreter {
    pub fn new(host: &Host) -> Self {
        Self {
            buttons: Buttons::new(host.has_one_button()),
            pointing: Optional::of(|| Pointing::new(host)),
        }
    }

    pub fn pointer(&self) -> Pointer {
        self.pointing
            .get()
            .map(Pointing::pointer)
            .unwrap_or_default()
    }

    /// Whether a button is down whose meaning depends on when it comes up.
    pub fn is_timing_a_push(&self) -> bool {
        self.buttons.is_timing()
    }

    /// Drops a click or a tap that has begun.
    pub fn cancel_press(&mut self) {
        if let Some(pointing) = self.pointing.get_mut() {
            pointing.cancel();
        }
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
                self.buttons.let_go();
                if let Some(pointing) = self.pointing.get_mut() {
                    pointing.let_go();
                }
                Some(Gesture::Hidden)
            }
            _ => self.pointing.get_mut()?.handle(event, hold_ms),
        }
    }

    /// Lets time pass for a finger, and returns the hold that this completes.
    pub fn elapse_for_finger(&mut self, ms: u32) -> Option<Gesture> {
        self.pointing.get_mut()?.elapse(ms)
    }

    /// Likewise for the buttons.
    pub fn elapse_for_buttons(&mut self, ms: u32) -> Option<Gesture> {
        self.buttons.elapse(ms)
    }

    /// The repeat of a held direction, if one is due.
    pub fn repeat(&mut self) -> Option<Gesture> {
        self.buttons.repeat()
    }

    pub fn due(&self) -> Option<u32> {
        sooner(
            self.pointing.get().and_then(Pointing::due),
            self.buttons.due(),
        )
    }
}

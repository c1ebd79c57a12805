//! Makes clean presses and releases of the levels of bouncing switches.

use super::{Button, Event};
use crate::timer::sooner;

/// Longer than a worn switch bounces, and shorter than the quickest tap.
const SETTLE_MS: u8 = 20;

const BUTTONS: [Button; 7] = {
    use Button::{A, B, Down, Left, Menu, Right, Up};
    [Up, Down, Left, Right, A, B, Menu]
};

/// Turns the buttons that read as held into [`Event::Press`] and [`Event::Release`].
///
/// A change is reported at once, so it adds no lag and works at any rate of polling. That button is
/// then left to settle, for 20 ms unless told otherwise.
///
/// ```
/// use pixel_puzzles::{Button, Debouncer, Event};
///
/// let mut pad = Debouncer::new();
/// assert!(pad.poll([Button::A], 100).eq([Event::Press(Button::A)]));
/// assert!(pad.poll([], 101).eq([])); // a bounce
/// assert!(pad.poll([Button::A], 102).eq([]));
/// assert!(pad.poll([], 180).eq([Event::Release(Button::A)]));
/// ```
#[derive(Clone, Debug)]
pub struct Debouncer {
    /// In the order of `BUTTONS`.
    switches: [Switch; BUTTONS.len()],
    settle_ms: u8,
    /// The `now` of the last poll.
    then: u32,
}

#[derive(Clone, Copy, Debug)]
struct Switch {
    held: bool,
    reported: bool,
    settling_ms: u8,
}

impl Debouncer {
    /// Starts with no button held.
    pub const fn new() -> Self {
        let idle = Switch {
            held: false,
            reported: false,
            settling_ms: 0,
        };
        Self {
            switches: [idle; BUTTONS.len()],
            settle_ms: SETTLE_MS,
            then: 0,
        }
    }

    /// The switches bounce for up to this many milliseconds, not 20.
    #[must_use]
    pub const fn with_settle_ms(mut self, ms: u8) -> Self {
        self.settle_ms = ms;
        self
    }

    /// Takes the buttons that read as held, and yields the events for
    /// [`App::handle`](crate::App::handle). An event that is not taken waits for the next poll.
    ///
    /// A button may be named twice, if two switches stand for it. `now` is any clock in
    /// milliseconds, and may wrap around.
    pub fn poll(
        &mut self,
        held: impl IntoIterator<Item = Button>,
        now: u32,
    ) -> impl Iterator<Item = Event> {
        let since = now.wrapping_sub(core::mem::replace(&mut self.then, now));
        let since = u8::try_from(since).unwrap_or(u8::MAX);
        for switch in &mut self.switches {
            (switch.held, switch.settling_ms) = (false, switch.settling_ms.saturating_sub(since));
        }
        for button in held {
            if let Some(switch) = self.switches.get_mut(button as usize) {
                switch.held = true;
            }
        }
        let settle_ms = self.settle_ms;
        let switches = self.switches.iter_mut().zip(BUTTONS);
        switches.filter_map(move |(switch, button)| {
            (switch.due() == Some(0)).then(|| {
                (switch.reported, switch.settling_ms) = (switch.held, settle_ms);
                if switch.held {
                    Event::Press(button)
                } else {
                    Event::Release(button)
                }
            })
        })
    }

    /// The milliseconds from the last poll until the next is due, because a button changed while it
    /// settled. `None` if nothing will happen until a pin changes. Polling sooner does no harm.
    pub fn due(&self) -> Option<u32> {
        self.switches.iter().map(Switch::due).fold(None, sooner)
    }
}

impl Default for Debouncer {
    fn default() -> Self {
        Self::new()
    }
}

impl Switch {
    fn due(&self) -> Option<u32> {
        (self.held != self.reported).then_some(self.settling_ms.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Button::{A, B};
    use Event::{Press, Release};

    /// Polls once a millisecond; `#` is A held. Draws a press as `v` and a release as `^`.
    fn trace(start: u32, levels: &str) -> String {
        let mut pad = Debouncer::new().with_settle_ms(5);
        let draw = |(level, ms)| {
            let held = (level == '#').then_some(A);
            match pad.poll(held, start.wrapping_add(ms)).next() {
                Some(Press(_)) => 'v',
                Some(_) => '^',
                None => ' ',
            }
        };
        levels.chars().zip(0..).map(draw).collect()
    }

    #[test]
    fn bounces_are_dropped_also_as_the_clock_wraps() {
        for start in [0, u32::MAX - 2] {
            let levels = "_#_#_######_#_#_____#___________";
            let events = " v         ^        v    ^      ";
            assert_eq!(trace(start, levels), events);
        }
    }

    #[test]
    fn a_release_while_settling_is_due_later() {
        let mut pad = Debouncer::new();
        assert!(pad.poll([A], 1000).eq([Press(A)]));
        assert_eq!(pad.due(), None);
        assert!(pad.poll([], 1005).eq([]));
        assert_eq!(pad.due(), Some(15));
        assert!(pad.poll([], 1020).eq([Release(A)]));
        assert_eq!(pad.due(), None);
    }

    #[test]
    fn a_long_sleep_ends_the_settling() {
        let mut pad = Debouncer::new();
        assert!(pad.poll([A], 0).eq([Press(A)]));
        assert!(pad.poll([], 256).eq([Release(A)]));
    }

    #[test]
    fn each_button_settles_on_its_own() {
        let mut pad = Debouncer::new();
        for (button, now) in BUTTONS.into_iter().zip(0..) {
            assert!(pad.poll([button], now).eq([Press(button)]));
        }
    }

    #[test]
    fn two_switches_can_share_a_button() {
        let mut pad = Debouncer::new();
        assert!(pad.poll([A, A], 0).eq([Press(A)]));
        assert!(pad.poll([A], 100).eq([]));
    }

    #[test]
    fn an_event_that_is_not_taken_waits() {
        let mut pad = Debouncer::new();
        assert_eq!(pad.poll([A, B], 0).next(), Some(Press(A)));
        assert_eq!(pad.due(), Some(0));
        assert!(pad.poll([A, B], 0).eq([Press(B)]));
    }
}

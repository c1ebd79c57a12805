//! The whole product, as a host sees it: handle, tick, draw.

mod boards;
mod bookmark;
#[cfg(feature = "full")]
mod daily;
#[cfg(feature = "full")]
mod describe;
mod draw;
#[cfg(feature = "full")]
mod exercise;
#[cfg(feature = "full")]
mod journal;
mod memory;
mod saving;
#[cfg(feature = "full")]
mod shared_save;
#[cfg(feature = "full")]
mod situation;
mod strips;

use core::fmt;

use embedded_graphics::geometry::Size;

pub use bookmark::Bookmark;
pub use memory::AppMemory;
pub use saving::snapshot_capacity;
#[cfg(feature = "full")]
pub use situation::Situation;
pub use strips::Strips;

use crate::edition::{FEW_BUTTONS, FILES, SHARING};
use crate::input::{Event, Gesture, Interpreter};
use crate::paint::Painter;
use crate::screens::{Notice, PageId, Screens};
use crate::timer::sooner;
use crate::{Feedback, Host, Request, Settings, Slot};

/// Both games with their menus. See the [crate's documentation](crate) for a complete port.
///
/// It never blocks, reads no clock and owns no I/O. `now` is any clock in milliseconds; it may
/// wrap around, and a step backwards counts as no time.
// A Cortex-M0 reaches a struct's first bytes in one instruction and the rest in three. So here and
// in the other large structs the small, busy fields are held in front, which saves 2 KiB of flash.
#[repr(C)]
pub struct App<'a> {
    /// The `now` of the last call. `None` if the time since then should not count.
    then: Option<u32>,
    /// Time that the games have not been told of, so that nothing is redrawn.
    untold_ms: u32,
    input: Interpreter,
    pub(crate) screens: Screens<'a>,
    painter: Painter,
}

impl fmt::Debug for App<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shell = &self.screens.shell;
        f.debug_struct("App")
            .field("host", &shell.host)
            .field("settings", shell.settings())
            .field("game", &shell.view.game)
            .field("wants_saving", &self.wants_saving())
            .finish_non_exhaustive()
    }
}

impl<'a> App<'a> {
    /// Starts at the main menu.
    ///
    /// A minefield can have as many cells as there are `slots`: 32 × 32 allow every level.
    // Inlined, so that it is built where it will stay and never copied across the stack.
    #[inline(always)]
    pub fn new(slots: &'a mut [Slot], host: Host, seed: u64) -> Self {
        Self {
            screens: Screens::new(slots, host, seed),
            input: Interpreter::new(&host),
            painter: Painter::new(),
            then: None,
            untold_ms: 0,
        }
    }

    /// Takes one event from the player.
    ///
    /// `now` tells a tap from a hold, so it should be when the event happened. If a draw can take
    /// hundreds of milliseconds, queue events with their times, and handle them before the next tick.
    // Neither this nor `tick` is inlined: their locals would stay in the frame of the port's loop.
    #[inline(never)]
    pub fn handle(&mut self, event: Event, now: u32) {
        self.advance(now);
        self.screens.shell.stir(now);
        let times = match event {
            Event::Turn(detents) if FEW_BUTTONS => detents.unsigned_abs(),
            _ => 1,
        };
        for _ in 0..times {
            let hold_ms = self.screens.shell.settings().hold.ms();
            let gesture = self.input.handle(event, hold_ms);
            self.pass_on(gesture);
        }
        if matches!(event, Event::Lift | Event::TouchCancel) {
            self.screens.shell.end_drag();
        }
        self.keep_time();
    }

    fn pass_on(&mut self, gesture: Option<Gesture>) {
        self.screens.shell.pointer = self.input.pointer();
        if let Some(gesture) = gesture {
            self.tell_time();
            self.screens.handle(gesture);
        }
    }

    /// Runs clocks and animation, and does one slice of dealing or solving.
    ///
    /// Returns the milliseconds until the next tick is due: 0 while at work, `None` if nothing
    /// will happen before the next event. Ticking sooner does no harm.
    #[inline(never)]
    pub fn tick(&mut self, now: u32) -> Option<u32> {
        self.advance(now);
        self.keep_time();
        let repeat = self.input.repeat();
        self.pass_on(repeat);
        // The wait for a board must not be told to the clock that starts with it.
        if self.screens.due() == Some(0) {
            self.tell_time();
        }
        self.screens.work();
        let due = sooner(self.screens.shell.saver.due(), self.input.due());
        sooner(due, self.screens.due())
    }

    fn advance(&mut self, now: u32) {
        let since = self
            .then
            .replace(now)
            .map_or(0, |then| now.wrapping_sub(then));
        let ms = if since > i32::MAX as u32 { 0 } else { since };
        self.untold_ms = self.untold_ms.saturating_add(ms);
        self.screens.shell.saver.elapse(ms);
        let hold = self.input.elapse_for_finger(ms);
        self.pass_on(hold);
        let hold = self.input.elapse_for_buttons(ms);
        self.pass_on(hold);
    }

    /// Lets the clocks move on, unless a redraw is unwelcome. While a push is being timed, a slow
    /// flush would delay its release, and make a hold of it.
    fn keep_time(&mut self) {
        if !self.screens.shell.host.slow_panel && !self.input.is_timing_a_push() {
            self.tell_time();
        }
    }

    fn tell_time(&mut self) {
        self.screens.elapse(core::mem::take(&mut self.untold_ms));
    }

    /// For calls that change the screen without knowing the time: the wait before them must not go
    /// on a clock that they start.
    fn interrupt(&mut self) -> &mut Screens<'a> {
        self.tell_time();
        // A classroom's clock never pauses, so there the wait counts once the exercise has begun.
        let screens = &mut self.screens;
        if screens.shell.policy.may_pause()
            || screens.game().is_none_or(|game| game.round().is_none())
        {
            self.then = None;
        }
        screens
    }

    /// The next thing that the host is asked to do, if any. A host is asked only for what its
    /// [`Host`] says it has, and for the outcome of what it has begun itself.
    pub fn take_request(&mut self) -> Option<Request> {
        self.screens.shell.requests.pop_front()
    }

    /// The next thing worth a beep or a buzz, for a host [`with_feedback`](Host::with_feedback).
    /// The latest four are kept.
    pub fn take_feedback(&mut self) -> Option<Feedback> {
        self.screens.shell.feedback.pop_front()
    }

    /// The player wants to end the program by the host's own means, such as a window's close box.
    /// The app [requests](Request::Quit) that at once, or in a classroom exercise asks first.
    pub fn ask_to_quit(&mut self) {
        self.interrupt().ask_to_quit();
    }

    /// The display has a new size. The next [`draw`](Self::draw) paints all of it, and a click
    /// or a tap that has begun does nothing.
    pub fn resize(&mut self, size: Size) {
        if self.screens.resize(size) {
            self.input.cancel_press();
            self.screens.shell.pointer = self.input.pointer();
        }
        self.repaint();
    }

    /// The window has moved to a display of another [density](Host::with_pixel_ratio).
    pub fn set_pixel_ratio(&mut self, percent: u16) {
        self.screens.shell.host.pixel_ratio = percent;
    }

    /// The display has lost its picture, or the palette has changed.
    /// The next [`draw`](Self::draw) paints all of it.
    pub fn repaint(&mut self) {
        self.painter.forget();
    }

    /// The settings as they are now.
    pub fn settings(&self) -> Settings {
        *self.screens.shell.settings()
    }

    /// Changes the settings as if the player had. For defaults, see [`Host::with_settings`].
    pub fn set_settings(&mut self, settings: Settings) {
        self.screens.shell.set_settings(settings);
    }

    /// Shows a notice until the next press. It does not block play.
    ///
    /// The fonts have Latin-1 only, and a message over 200 bytes is cut short. A build without
    /// `files` shows none.
    pub fn notify(&mut self, message: &str) {
        let shell = &mut self.screens.shell;
        // A dialog that is up shares its memory with the notice, and matters more.
        if FILES && shell.view.page != PageId::Alert {
            shell.set_message(message);
            shell.notice = Some(Notice::Message);
        }
    }

    /// Like [`notify`](Self::notify), as a dialog that the player must dismiss.
    /// In the classroom, that ends the exercise.
    pub fn alert(&mut self, message: &str) {
        let screens = self.interrupt();
        screens.shell.set_message(message);
        screens.shell.notice = None;
        if FILES {
            screens.alert();
        }
    }

    /// Shows how far the host has come with reading a file, in percent, or puts that away.
    /// The player can [cancel](Request::Cancel) it. An [`offer`](Self::offer) or an
    /// [`alert`](Self::alert) puts it away too. It needs the feature `sharing`.
    pub fn show_progress(&mut self, percent: Option<u8>) {
        self.interrupt().show_progress(percent.filter(|_| SHARING));
    }
}

//! A place for an app to be built in.

use core::fmt;
use core::mem::MaybeUninit;

use super::App;
use crate::{Host, Slot};

/// Room for an [`App`] and its slots.
///
/// An app takes kilobytes, and each constructor that returns one by value may leave a copy on the
/// stack. [`start`](Self::start) returns a reference instead, which costs nothing to move or to keep
/// in a struct. In a `static`, the linker checks that it fits, and it takes no flash.
///
/// ```
/// use pixel_puzzles::{App, AppMemory, Host};
///
/// struct Console<'a> {
///     app: &'a mut App<'a>,
/// }
///
/// // On a chip: `static mut` in an `#[entry]` function, or in a `static_cell::ConstStaticCell`.
/// let mut memory = AppMemory::<{ 32 * 32 }>::new();
/// let console = Console { app: memory.start(Host::new(Host::MIN_SIZE).with_buttons(), 0) };
/// ```
pub struct AppMemory<'a, const SLOTS: usize> {
    slots: MaybeUninit<[Slot; SLOTS]>,
    app: MaybeUninit<App<'a>>,
}

impl<'a, const SLOTS: usize> AppMemory<'a, SLOTS> {
    /// Memory with no app in it yet.
    pub const fn new() -> Self {
        Self {
            slots: MaybeUninit::uninit(),
            app: MaybeUninit::uninit(),
        }
    }

    /// Builds the app here, as [`App::new`] would. It borrows the memory for good, so a `static` is
    /// started once: keep the app, and [restore](App::restore) it to start over.
    // Not inlined, so that whatever the compiler builds on the stack has left it before the app runs.
    #[inline(never)]
    pub fn start(&'a mut self, host: Host, seed: u64) -> &'a mut App<'a> {
        let slots = self.slots.write([Slot::EMPTY; SLOTS]);
        self.app.write(App::new(slots, host, seed))
    }
}

impl<const SLOTS: usize> Default for AppMemory<'_, SLOTS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const SLOTS: usize> fmt::Debug for AppMemory<'_, SLOTS> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("AppMemory").finish_non_exhaustive()
    }
}

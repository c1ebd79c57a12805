//! The app by names and roles, for those who cannot see or point at the picture.

use super::App;
use crate::describe::{Cell, Description, Handle, Item};

impl App<'_> {
    /// Visits the page's `items` in reading order, and all its board's `cells` row by row.
    ///
    /// It changes nothing. See [`describe`](crate::describe) for an example.
    pub fn describe(
        &mut self,
        items: &mut dyn FnMut(&Item),
        cells: &mut dyn FnMut(Cell),
    ) -> Description {
        self.screens.describe(items, cells)
    }

    /// Puts the cursor on something, and scrolls it into view. What the page lacks is passed over.
    pub fn focus(&mut self, handle: Handle) {
        self.screens.focus(handle.0);
    }

    /// Taps something. `now` is as for [`handle`](Self::handle).
    pub fn press(&mut self, handle: Handle, now: u32) {
        self.advance(now);
        self.tell_time();
        self.screens.press(handle.0);
    }

    /// A phone's Back: closes the page on show, or leaves a board for the main menu.
    pub fn go_back(&mut self, now: u32) {
        self.advance(now);
        self.tell_time();
        self.screens.go_back();
    }
}

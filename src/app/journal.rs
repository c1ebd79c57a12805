//! How a host keeps the [journal](crate::journal).

use super::App;
use crate::journal::{Journal, LocalTime, Log};

impl App<'_> {
    /// Tells what the player's clock and calendar show. Call it before each tick and event.
    pub fn set_local_time(&mut self, now: LocalTime) {
        self.screens.shell.journal.set_time(now);
    }

    /// Opens the review of a game from outside, such as another program's replay. No game in
    /// progress is disturbed. A classroom exercise shows none.
    pub fn review(&mut self, log: Log) {
        if self.screens.shell.policy.may_help() {
            self.interrupt().review(log);
        }
    }

    /// The log that was last under review, and when its game ended, or else the time now.
    pub fn reviewed_game(&self) -> Option<(Log<'_>, LocalTime)> {
        let (page, now) = (&self.screens.pages.review, self.screens.shell.journal.now());
        Some((page.buffer.log()?, page.ended.unwrap_or(now)))
    }

    /// Hands `append` the bytes that the journal has gained, in pieces, if there are any. Call it
    /// after each event, tick and [`snapshot`](Self::snapshot).
    ///
    /// They need not be stored before the next snapshot is; if they are stored just before it, a
    /// kill loses no more of the journal than of the save.
    pub fn take_records(&mut self, append: &mut dyn FnMut(&[u8])) {
        self.screens.shell.journal.take_records(append);
    }

    /// Whether the app is waiting for [`lend_journal`](Self::lend_journal). Ask after
    /// [`take_records`](Self::take_records), and tick again after the loan.
    pub fn wants_journal(&self) -> bool {
        self.screens.shell.journal.is_wanted()
    }

    /// Lets the app read the whole journal, with all the records taken so far.
    ///
    /// Call it once at the start, with no bytes if there is no journal yet: until then the app
    /// logs nothing and offers no history. Call it again after a [merge](crate::journal::merge),
    /// and whenever the app [wants](Self::wants_journal) it.
    ///
    /// ```
    /// # use pixel_puzzles::{App, Host, Slot};
    /// # let mut slots = [Slot::EMPTY; 64];
    /// # let mut app = App::new(&mut slots, Host::new(Host::MIN_SIZE).with_buttons(), 0);
    /// let mut journal = Vec::new(); // or the file's bytes
    /// app.lend_journal(&journal);
    /// // After each event, tick and snapshot:
    /// app.take_records(&mut |bytes| journal.extend_from_slice(bytes));
    /// if app.wants_journal() {
    ///     app.lend_journal(&journal);
    /// }
    /// ```
    pub fn lend_journal(&mut self, bytes: &[u8]) {
        self.screens.read_journal(Journal::new(bytes));
    }
}

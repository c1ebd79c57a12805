//! Where the player is, for a device that loses its RAM when it sleeps.

use super::App;

/// The screen on show and the cursor on it, in a few bytes. See [`App::bookmark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark([u8; Self::LEN]);

impl Bookmark {
    /// The number of its bytes.
    pub const LEN: usize = crate::screens::BOOKMARK_LEN;

    /// Bytes to keep with the snapshot, or in backup registers.
    pub const fn to_bytes(self) -> [u8; Self::LEN] {
        self.0
    }

    /// Any bytes are safe. Those that are no bookmark, as all zeros or all ones, lead to the main
    /// menu.
    pub const fn from_bytes(bytes: [u8; Self::LEN]) -> Self {
        Self(bytes)
    }
}

impl App<'_> {
    /// Where the player is. Store it with a [`snapshot`](Self::snapshot) before a deep sleep.
    ///
    /// A question, a form, a lesson or a game that is over is not kept: the bookmark is then the
    /// page that led there.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.screens.bookmark())
    }

    /// Returns to a [`bookmark`](Self::bookmark), after [`restore`](Self::restore).
    pub fn go_to(&mut self, bookmark: Bookmark) {
        self.interrupt().go_to(bookmark.0);
    }
}

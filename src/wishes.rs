//! What a host can do for players who see, hear or type in other ways.

use crate::{App, Host};

/// What the player has asked of their whole system. See [`App::set_wishes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wishes {
    /// Floods open at once, and a win has no wave.
    pub less_motion: bool,
    /// How large text should be, where 100 is the usual. It grows as far as the display has room.
    pub text_percent: u16,
    /// Likewise, the least height that it should have, in the display's pixels.
    pub least_text: u16,
}

impl Wishes {
    /// Nothing special.
    pub const NONE: Self = Self {
        less_motion: false,
        text_percent: 100,
        least_text: 0,
    };
}

impl Host {
    /// It plays a sound for [feedback](Self::with_feedback), while [`Settings::sounds`] is on.
    ///
    /// [`Settings::sounds`]: crate::Settings::sounds
    pub const fn with_sounds(mut self) -> Self {
        self.sounds = true;
        self.with_feedback()
    }

    /// It lays real text fields over those [described](crate::describe::Role::LinkField), which bring
    /// up a phone's own keyboard and take what is pasted.
    pub const fn with_text_fields(mut self) -> Self {
        self.text_fields = true;
        self
    }
}

impl App<'_> {
    /// Heeds the system's wishes from now on. For more contrast, draw with
    /// [`Palette::contrasting`](crate::Palette::contrasting).
    pub fn set_wishes(&mut self, wishes: Wishes) {
        let host = &mut self.screens.shell.host;
        let size = host.size;
        if core::mem::replace(&mut host.wishes, wishes) != wishes {
            self.resize(size);
        }
    }
}

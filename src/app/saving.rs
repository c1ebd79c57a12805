//! Snapshots: all that should survive a restart, as bytes.

use super::App;
use crate::profile::{Loaded, Profile, Sections, snapshot, tag};
use crate::screens::{Games, Screens, Setting};
use crate::text::words;
use crate::{BufferTooSmall, GameKind, RestoreError};

/// The most bytes that [`App::snapshot`] needs, for an app that was lent this many slots.
///
/// ```
/// let buffer = [0; pixel_puzzles::snapshot_capacity(32 * 32)];
/// assert!(buffer.len() <= 2048);
/// ```
pub const fn snapshot_capacity(slots: usize) -> usize {
    let settings = Sections::HEADER + Setting::SAVED_LEN;
    snapshot::OVERHEAD + settings + Profile::SAVED_LEN + Games::saved_len(slots)
}

impl App<'_> {
    /// Whether it is time to store a [`snapshot`](Self::snapshot): a game has ended or paused, a
    /// setting has changed, or a move is nearly half a minute old.
    pub fn wants_saving(&self) -> bool {
        let animating = self.screens.game().is_some_and(|game| game.is_animating());
        #[cfg(feature = "full")]
        let animating = animating || self.screens.is_filing();
        self.screens.shell.saver.is_wanted() && !animating
    }

    /// Writes the settings, the winners and the unfinished games into `buffer`. The bytes are the
    /// same on every target. Tell [`saved`](Self::saved) whether they were stored.
    ///
    /// # Errors
    /// Never with a buffer of [`snapshot_capacity`] bytes.
    pub fn snapshot<'b>(&mut self, buffer: &'b mut [u8]) -> Result<&'b [u8], BufferTooSmall> {
        self.tell_time();
        let Screens { shell, games, .. } = &mut self.screens;
        for kind in GameKind::ALL {
            if let Some(game) = games.get_mut(kind) {
                game.come_to_rest(shell);
            }
        }
        let bytes = snapshot::seal(buffer, &mut |writer| {
            Setting::write_all(shell.settings(), writer);
            shell.profile.write(writer);
            games.all().for_each(|game| game.write(writer));
        })?;
        shell.saver.on_snapshot();
        #[cfg(feature = "full")]
        if let Ok(sections) = snapshot::open(bytes) {
            self.screens.on_snapshot(&sections);
        }
        Ok(bytes)
    }

    /// Tells whether the last snapshot was stored. A failure is shown, and tried again later, so
    /// [`tick`](Self::tick) and draw once more before sleeping.
    pub fn saved(&mut self, stored: bool) {
        let shell = &mut self.screens.shell;
        if !stored {
            shell.saver.on_failure();
            // Each time, as a result or a dialog may have hidden the last notice.
            shell.announce(words::SAVE_FAILED);
        }
    }

    /// Takes up a snapshot of this or an earlier release, and goes to the main menu.
    ///
    /// `bytes` may be a whole page of flash: whatever follows the snapshot is ignored. What this
    /// edition lacks, or this host has too few slots for, is dropped with a notice.
    ///
    /// # Errors
    /// The player sees a notice, unless the page is [empty](RestoreError::Empty), and nothing else
    /// changes. The app still asks for saves: to spare a [newer](RestoreError::Newer) snapshot,
    /// store those elsewhere or not at all.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        let screens = self.interrupt();
        let checked = snapshot::open(bytes).and_then(|sections| {
            read(screens, &sections, false).ok_or(RestoreError::Damaged)?;
            Ok(sections)
        });
        let sections = checked.inspect_err(|error| match error {
            RestoreError::Damaged => screens.shell.announce(words::SAVE_DAMAGED),
            RestoreError::Newer => screens.shell.announce(words::SAVE_NEWER),
            RestoreError::Empty => {}
        })?;
        screens.show_main_menu();
        let shell = &mut screens.shell;
        shell.saver.on_snapshot();
        shell.profile.settings = shell.host.settings;
        shell.place_in_file.clear();
        Setting::read_all(&mut shell.profile.settings, &sections);
        #[cfg(feature = "full")]
        for game in GameKind::ALL {
            screens.on_restore(game, &sections);
        }
        if read(screens, &sections, true) != Some(Loaded::Whole) {
            screens.shell.announce(words::SAVE_UNFIT);
        }
        Ok(())
    }
}

/// Checks the winners and the games, and takes them over only if `keep`: a first pass checks, so
/// that a damaged snapshot changes nothing. `None` if they are not sound.
pub(super) fn read(screens: &mut Screens, sections: &Sections, keep: bool) -> Option<Loaded> {
    let Screens { shell, games, .. } = screens;
    shell.profile.read(sections, keep)?;
    let mut whole = sections.clone().all(|(tag, bytes)| {
        let known = tag == tag::SETTINGS || Profile::reads(tag);
        known
            || bytes.is_empty()
            || games.may_drop(tag)
            || games.all().any(|game| game.descriptor().reads(tag))
    });
    for kind in GameKind::ALL {
        if let Some(game) = games.get_mut(kind) {
            whole &= game.read(shell, sections, keep)? == Loaded::Whole;
        }
    }
    Some(if whole {
        Loaded::Whole
    } else {
        Loaded::Dropped
    })
}

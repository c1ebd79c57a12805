//! Snapshots: all that should survive a restart, as bytes.

use super::App;
use crate::bytes::Reader;
use crate::profile::{Profile, snapshot};
use crate::screens::{Games, Loaded, Page, Screens};
use crate::text::words;
use crate::{BufferTooSmall, GameKind, RestoreError};

/// The most bytes that [`App::snapshot`] needs, for an app that was lent this many slots.
///
/// ```
/// let buffer = [0; pixel_puzzles::snapshot_capacity(32 * 32)];
/// assert!(buffer.len() <= 2048);
/// ```
pub const fn snapshot_capacity(slots: usize) -> usize {
    snapshot::OVERHEAD + Profile::SAVED_LEN + 2 * GameKind::ALL.len() + Games::saved_len(slots)
}

impl App<'_> {
    /// Whether it is time to store a [`snapshot`](Self::snapshot): a game has ended or paused, a
    /// setting has changed, or a move is nearly half a minute old.
    pub fn wants_saving(&self) -> bool {
        let Screens { shell, games } = &self.screens;
        let animating = games
            .get(shell.screen.game)
            .is_some_and(|game| game.is_animating());
        shell.saver.is_wanted() && shell.classroom.is_none() && !animating
    }

    /// Writes the settings, the winners and the unfinished games into `buffer`. The bytes are the
    /// same on every target. Tell [`saved`](Self::saved) whether they were stored.
    ///
    /// # Errors
    /// Never with a buffer of [`snapshot_capacity`] bytes.
    pub fn snapshot<'b>(&mut self, buffer: &'b mut [u8]) -> Result<&'b [u8], BufferTooSmall> {
        self.tell_time();
        let Screens { shell, games } = &mut self.screens;
        for kind in GameKind::ALL {
            if let Some(game) = games.get_mut(kind) {
                game.come_to_rest(shell);
            }
        }
        let bytes = snapshot::seal(buffer, |writer| {
            shell.profile.write(writer);
            for kind in GameKind::ALL {
                writer.section(|writer| games.get(kind).map_or((), |game| game.write(writer)));
            }
        })?;
        shell.saver.on_snapshot();
        Ok(bytes)
    }

    /// Tells whether the last snapshot was stored. A failure is shown, and tried again later, so
    /// [`tick`](Self::tick) and draw once more before sleeping.
    pub fn saved(&mut self, stored: bool) {
        let shell = &mut self.screens.shell;
        if !stored {
            shell.saver.on_failure();
            // Each time, as a result or a dialog may have hidden the last notice.
            shell.say(words::SAVE_FAILED);
        }
    }

    /// Takes up a snapshot of this or an earlier release, and goes to the main menu.
    ///
    /// A saved game that this host has too few slots for is dropped, with a notice.
    ///
    /// # Errors
    /// The player sees a notice, and nothing else changes. The app still asks for saves: to spare a
    /// [newer](RestoreError::Newer) snapshot, store those elsewhere or not at all.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        let screens = self.interrupt();
        let checked = snapshot::open(bytes).and_then(|contents| {
            read(screens, contents.clone(), false)
                .map(|_| contents)
                .ok_or(RestoreError::Damaged)
        });
        let contents = checked.inspect_err(|error| {
            screens.shell.say(if *error == RestoreError::Newer {
                words::SAVE_NEWER
            } else {
                words::SAVE_DAMAGED
            });
        })?;
        screens.set_classroom(None);
        screens.shell.show(Page::Home, GameKind::Sudoku);
        screens.shell.saver.on_snapshot();
        if read(screens, contents, true) != Some(Loaded::Whole) {
            screens.shell.say(words::SAVE_UNFIT);
        }
        Ok(())
    }
}

/// Checks a snapshot's contents, and takes them over only if `keep`. `None` if they are not sound.
fn read(screens: &mut Screens, mut reader: Reader, keep: bool) -> Option<Loaded> {
    screens.shell.profile.read(&mut reader, keep)?;
    let mut loaded = Loaded::Whole;
    for kind in GameKind::ALL {
        let bytes = reader.section()?;
        let whole = match screens.games.get_mut(kind) {
            Some(game) => game.read(bytes, keep)? == Loaded::Whole,
            None => bytes.is_empty(),
        };
        if !whole {
            loaded = Loaded::Dropped;
        }
    }
    reader.is_empty().then_some(loaded)
}

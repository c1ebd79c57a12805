//! What a desktop and a browser each do in their own way.

use pixel_puzzles::Feedback;

/// The system around a [`Session`](crate::Session). What has a default is asked only of a host
/// that has told the core it can do it, or that has begun it.
pub trait Platform {
    /// Milliseconds, wrapping, on a clock that nobody can set. It may stop while the computer sleeps.
    fn steady_ms(&self) -> u32;

    /// Milliseconds since 1970 by the system's clock.
    fn wall_ms(&self) -> i64;

    /// The seconds by which the player's own clock is ahead of UTC.
    fn zone_seconds(&self) -> i32;

    /// If not, the app is lent no journal, as on a chip: it logs nothing, and offers no review.
    fn keeps_journal(&self) -> bool {
        true
    }

    /// Lets the player choose a file, which the host then [reads](crate::read).
    fn choose_file(&mut self);

    /// Enters or leaves full screen.
    fn toggle_full_screen(&mut self);

    /// Puts text on the clipboard. A host that fails says so with [`NotCopied`](crate::words::Word).
    fn copy(&mut self, text: String);

    /// What a link starts with, before its `#`.
    fn site(&self) -> String;

    /// Beeps or buzzes.
    fn feel(&mut self, feedback: Feedback);

    /// Plays these samples at [`RATE`](crate::sound::RATE), in place of any that are playing.
    fn play(&mut self, _samples: Vec<f32>) {}

    /// Tells the teacher how an exercise went. If it returns false, the screen does, at the end.
    fn report(&mut self, _outcome: &str) -> bool {
        false
    }

    /// Tells a pupil what there may be no screen for, as the program can end with the exercise.
    fn tell_pupil(&mut self, _text: &str) {}

    /// Lets the player choose a file for [`import_save`](crate::Session::import_save).
    fn choose_save(&mut self) {}

    /// Gives the player a file.
    fn download(&mut self, _name: &str, _bytes: Vec<u8>) {}

    /// Takes the link that was [followed](crate::Session::follow_link) out of the address.
    fn forget_link(&mut self) {}

    /// Stops reading the file whose progress shows.
    fn cancel_reading(&mut self) {}

    /// Ends the program.
    fn quit(&mut self) {}
}

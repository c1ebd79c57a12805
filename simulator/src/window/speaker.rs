//! Plays the session's sounds.

use pixel_puzzles_hosting::sound::RATE;
use sdl2::Sdl;
use sdl2::audio::{AudioQueue, AudioSpecDesired};

use crate::commands::complain;

/// The device is opened for the first sound, as most players never turn sounds on.
pub(super) struct Speaker {
    sdl: Sdl,
    /// `Some(None)` once opening it has failed.
    queue: Option<Option<AudioQueue<f32>>>,
}

impl Speaker {
    pub(super) fn new(sdl: Sdl) -> Self {
        Self { sdl, queue: None }
    }

    /// Cuts short whatever is playing.
    pub(super) fn play(&mut self, samples: &[f32]) {
        let say_why = |error: String| complain(format_args!("cannot play sounds: {error}"));
        let open = || open(&self.sdl).map_err(say_why).ok();
        if let Some(queue) = self.queue.get_or_insert_with(open) {
            queue.clear();
            queue.queue_audio(samples).unwrap_or_else(say_why);
        }
    }
}

fn open(sdl: &Sdl) -> Result<AudioQueue<f32>, String> {
    let spec = AudioSpecDesired {
        freq: Some(RATE as i32),
        channels: Some(1),
        samples: Some(512),
    };
    let queue = sdl.audio()?.open_queue(None, &spec)?;
    queue.resume();
    Ok(queue)
}

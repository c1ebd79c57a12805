//! Files, pasted texts and links, as the page hands them over.

use pixel_puzzles_hosting::words::{self, Word};
use wasm_bindgen::prelude::*;

use crate::Session;

#[wasm_bindgen]
impl Session {
    /// Opens a file. `text` is the same, as the browser decodes it.
    pub fn open(&mut self, bytes: &[u8], text: &str, name: &str) {
        let contents = match pixel_puzzles_formats::is_binary(bytes) {
            true => bytes,
            false => text.as_bytes(),
        };
        self.hosted.open(contents, Some(name));
    }

    /// Takes a pasted or dropped text.
    pub fn paste(&mut self, text: &str) {
        if !self.hosted.takes_paste(text) {
            self.hosted.open(text.as_bytes(), None);
        }
    }

    /// A file could not be read, or was too large to try.
    pub fn refuse_file(&mut self, name: &str, is_too_large: bool) {
        let word = match is_too_large {
            true => Word::TooLarge,
            false => Word::Unreadable,
        };
        if !self.hosted.refuses_during_exercise() {
            let message = words::about(name, &word.text(self.hosted.language()));
            self.hosted.app_mut().alert(&message);
        }
    }

    /// Follows the fragment of the page's address.
    pub fn follow_link(&mut self, fragment: &str) {
        self.hosted.follow_link(fragment);
    }

    /// Takes up a save that the player chose.
    pub fn import_save(&mut self, bytes: &[u8]) {
        self.hosted.import_save(bytes);
    }

    /// The browser has refused to copy.
    pub fn copy_failed(&mut self) {
        self.hosted.notify(&Word::NotCopied);
    }
}

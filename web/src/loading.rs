//! From a file, a pasted text or a link to a game, or to the reason why not.

use std::io::Cursor;

use pixel_puzzles::GameKind;
use pixel_puzzles_formats::{Contents, FileError, Link, Shelf, read_exercise};
use wasm_bindgen::prelude::*;

use crate::Session;
use crate::words::{self, Word};

/// What the app has been offered, and may ask for.
pub(crate) struct Offer {
    contents: Contents,
    /// The file's name, if it is one.
    name: Option<String>,
    /// The puzzles of a collection.
    shelf: Shelf<Cursor<Vec<u8>>>,
    /// One of those has been played, so the game on show leads to the next.
    is_in_play: bool,
}

impl Offer {
    fn of_link(link: Link) -> Self {
        Self {
            contents: link.into(),
            name: None,
            shelf: Shelf::new(Cursor::default()),
            is_in_play: false,
        }
    }
}

#[wasm_bindgen]
impl Session {
    /// Opens a file, or with no `name` a pasted text.
    pub fn open(&mut self, bytes: &[u8], name: Option<String>) {
        if self.refuses_during_exercise() {
            return;
        }
        let mut shelf = Shelf::new(Cursor::default());
        let contents = match shelf.read(bytes, name.as_deref().unwrap_or_default()) {
            link @ Ok(Contents::Exercise(_)) => link,
            _ if self.app.is_in_classroom() => read_exercise(bytes, name.as_deref())
                .and_then(|found| found.playable())
                .map(Contents::Exercise),
            contents => contents,
        };
        match contents {
            Ok(contents) => self.offer(Offer {
                contents,
                name,
                shelf,
                is_in_play: false,
            }),
            Err(error) => self.refuse(name.as_deref(), &error),
        }
    }

    /// A file could not be read, or was too large to try.
    pub fn refuse_file(&mut self, name: &str, is_too_large: bool) {
        if !self.refuses_during_exercise() {
            let word = if is_too_large {
                Word::TooLarge
            } else {
                Word::Unreadable
            };
            self.app.alert(&words::about(name, &self.say(&word)));
        }
    }

    /// Follows the fragment of the page's address. An unfinished game on its board goes on.
    pub fn follow_link(&mut self, fragment: &str) {
        if self.refuses_during_exercise() {
            return;
        }
        match Link::find(fragment) {
            Ok(Some(link)) if self.resume_board(&link) => {}
            Ok(Some(link)) => self.offer(Offer::of_link(link)),
            Ok(None) => self.app.alert(&self.say(&Word::NoBoardInLink)),
            Err(error) => {
                let reason = error.message(self.app.settings().language);
                self.app.alert(&self.say(&Word::BadLink(reason)));
            }
        }
    }
}

impl Session {
    fn resume_board(&mut self, link: &Link) -> bool {
        let (game, present) = match link {
            Link::Mines(_) => (GameKind::Mines, self.link(GameKind::Mines)),
            _ => (GameKind::Sudoku, self.link(GameKind::Sudoku)),
        };
        let is_same = match (link, present) {
            // Without a first cell in the link, the player has chosen one.
            (Link::Mines(field), Some(Link::Mines(mut present))) => {
                present.start = field.start;
                *field == present
            }
            (_, present) => present.as_ref() == Some(link),
        };
        is_same && self.app.resume(game)
    }

    fn offer(&mut self, offer: Offer) {
        // Only an exercise can start in the classroom, which may be waiting for a file.
        if self.app.is_in_classroom() && !matches!(offer.contents, Contents::Exercise(_)) {
            self.app.leave_classroom();
        }
        match &offer.contents {
            Contents::Exercise(grid) => return self.start_exercise(grid),
            Contents::Sudoku(_) => self.app.offer(GameKind::Sudoku, 1),
            Contents::Collection(count) => self.app.offer(GameKind::Sudoku, *count),
            Contents::Field(_) => self.app.offer(GameKind::Mines, 1),
        }
        self.offer = Some(offer);
        self.serve_requests();
    }

    /// Plays the board with this `number`, from 1.
    pub(crate) fn play_offer(&mut self, number: u32) {
        let Some(mut offer) = self.offer.take() else {
            return;
        };
        match &offer.contents {
            Contents::Sudoku(grid) | Contents::Exercise(grid) => {
                let played = self.app.play_grid(grid, None);
                played.expect("a grid that was read has a solution");
            }
            Contents::Field(field) => {
                let is_mine = |cell| field.is_mine(cell);
                let played = self
                    .app
                    .play_field(field.columns, field.rows, &is_mine, field.start);
                played.expect("a field that was read is within the limits");
            }
            Contents::Collection(count) => {
                match offer.shelf.puzzle(number) {
                    Ok(grid) => {
                        let played = self.app.play_grid(&grid, None);
                        played.expect("a grid that was read has a solution");
                        offer.is_in_play = true;
                    }
                    Err(error) => self.refuse(offer.name.as_deref(), &error),
                }
                // Also after a malformed puzzle, which would otherwise bar the way to the rest.
                if offer.is_in_play {
                    self.app.set_collection(number, *count);
                }
            }
        }
        self.offer = Some(offer);
    }

    fn refuse(&mut self, name: Option<&str>, error: &FileError) {
        let reason = error.message(self.app.settings().language);
        match name {
            Some(name) => self.app.alert(&words::about(name, &reason)),
            None => self.app.alert(&reason),
        }
    }
}

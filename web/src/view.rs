//! What is on show, for the parts of the page outside the canvas and for a reload.

use embedded_graphics::pixelcolor::IntoStorage;
use pixel_puzzles::{Bookmark, GameKind, Ink, Language};
use wasm_bindgen::prelude::*;

use crate::Session;

const GAMES: [(GameKind, &str); 2] = [(GameKind::Sudoku, "sudoku"), (GameKind::Mines, "mines")];

#[wasm_bindgen]
impl Session {
    /// The game that is being played, if only behind its menu.
    pub fn game(&self) -> Option<String> {
        let game = self.hosted.app().situation().game?;
        let (_, name) = GAMES.into_iter().find(|&(kind, _)| kind == game)?;
        Some(name.into())
    }

    /// The cursor, scrolling and zoom, if a board is on show.
    pub fn bookmark(&self) -> Option<Vec<u8>> {
        let app = self.hosted.app();
        let board = app.situation().board;
        board.map(|_| app.bookmark().to_bytes().into())
    }

    /// Goes back to this [`game`](Self::game). False if it is not unfinished.
    pub fn resume(&mut self, game: &str, bookmark: &[u8]) -> bool {
        let Some((game, _)) = GAMES.into_iter().find(|&(_, name)| name == game) else {
            return false;
        };
        let app = self.hosted.app_mut();
        if let Ok(bytes) = bookmark.try_into() {
            app.go_to(Bookmark::from_bytes(bytes));
        }
        app.resume(game)
    }

    /// The classroom exercise on show, which is in no save.
    pub fn exercise(&mut self) -> Option<String> {
        self.hosted.exercise_memo().map(str::to_owned)
    }

    /// Goes on with an [`exercise`](Self::exercise). False if it is none.
    pub fn resume_exercise(&mut self, exercise: &str) -> bool {
        self.hosted.resume_exercise(exercise)
    }

    /// The notice, hint, result or dialog, or nothing.
    pub fn notice(&self) -> String {
        let mut text = String::new();
        self.hosted.app().write_notice(&mut text).ok();
        text
    }

    /// The language's tag.
    pub fn language(&self) -> String {
        match self.hosted.language() {
            Language::Spanish => "es".into(),
            _ => "en".into(),
        }
    }

    /// The background's colour, for CSS.
    pub fn background(&self) -> String {
        let color = Ink::BACKGROUND.rgb(self.hosted.app().settings().theme);
        format!("#{:06x}", color.into_storage())
    }
}

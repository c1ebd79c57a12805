//! What is on show, for the parts of the page outside the canvas, and for tests.

use embedded_graphics::pixelcolor::IntoStorage;
use embedded_graphics::primitives::Rectangle;
use pixel_puzzles::{Bookmark, GameKind, Ink, Language, inspect};
use wasm_bindgen::prelude::*;

use crate::Session;

#[wasm_bindgen]
impl Session {
    /// The screen's name, as the simulator's `state` has it.
    pub fn screen(&self) -> String {
        inspect::screen(&self.app).into()
    }

    /// Where the player is: on a board, its cursor, scrolling and zoom.
    pub fn bookmark(&self) -> Vec<u8> {
        self.app.bookmark().to_bytes().into()
    }

    /// Goes back to the unfinished game that had this screen. False if there is none.
    pub fn resume(&mut self, screen: &str, bookmark: &[u8]) -> bool {
        let game = match screen {
            "sudoku" => GameKind::Sudoku,
            "mines" => GameKind::Mines,
            _ => return false,
        };
        if let Ok(bytes) = bookmark.try_into() {
            self.app.go_to(Bookmark::from_bytes(bytes));
        }
        self.app.resume(game)
    }

    /// The notice, hint, result or dialog, or nothing.
    pub fn notice(&self) -> String {
        inspect::notice(&self.app)
            .as_deref()
            .unwrap_or_default()
            .into()
    }

    /// The language's tag.
    pub fn language(&self) -> String {
        match self.app.settings().language {
            Language::Spanish => "es".into(),
            _ => "en".into(),
        }
    }

    /// The background's colour, for CSS.
    pub fn background(&self) -> String {
        let color = Ink::BACKGROUND.rgb(self.app.settings().theme);
        format!("#{:06x}", color.into_storage())
    }

    /// The x, y, width and height of a target, by its name in the simulator's scripts.
    pub fn area(&self, name: &str) -> Option<Vec<i32>> {
        let Rectangle { top_left, size } = self.target(name)?;
        Some(vec![
            top_left.x,
            top_left.y,
            size.width as i32,
            size.height as i32,
        ])
    }
}

impl Session {
    pub(crate) fn target(&self, name: &str) -> Option<Rectangle> {
        let mut found = None;
        inspect::targets(&self.app, &mut |target, area| {
            if target.to_string() == name {
                found = Some(area);
            }
        });
        found
    }
}

//! What the tests look at, by the names of the simulator's scripts. The shipped site lacks it.

use pixel_puzzles::inspect;
use wasm_bindgen::prelude::*;

use crate::Session;

#[wasm_bindgen]
impl Session {
    /// The screen's name.
    pub fn screen(&self) -> String {
        inspect::screen(self.hosted.app()).into()
    }

    /// The x, y, width and height of a target.
    pub fn area(&self, name: &str) -> Option<Vec<i32>> {
        let mut found = None;
        inspect::targets(self.hosted.app(), &mut |target, area| {
            if target.to_string() == name {
                let (corner, size) = (area.top_left, area.size);
                found = Some([corner.x, corner.y, size.width as i32, size.height as i32]);
            }
        });
        found.map(Vec::from)
    }
}

//! Which of a file's several boards is in play.

use super::layout::Scene;
use super::shell::Shell;
use crate::GameKind;
use crate::paint::Text;
use crate::text::{Arg, words};

#[derive(Clone, Copy)]
pub(crate) struct PlaceInFile {
    pub game: GameKind,
    /// From 1.
    pub number: u32,
    /// `u32::MAX` if it is not known.
    pub count: u32,
}

impl Shell {
    /// The place of the game at hand.
    fn place(&self) -> Option<PlaceInFile> {
        let place = self.place_in_file.get().copied();
        place.filter(|place| place.game == self.view.game)
    }

    /// The number of the board that follows the present one in its file.
    pub fn next_board(&self) -> Option<u32> {
        let PlaceInFile { number, count, .. } = self.place()?;
        (number < count).then(|| number + 1)
    }

    /// "2 of 12", if the file has several.
    pub fn say_place_in_file(&self, scene: &mut Scene) -> Option<Text> {
        let PlaceInFile { number, count, .. } = self.place()?;
        let blanks = [number, count].map(Arg::Number);
        match count {
            ..2 => None,
            u32::MAX => Some(scene.compose(b"#%1", &blanks)),
            _ => Some(scene.fill(words::PUZZLE_OF, &blanks)),
        }
    }
}

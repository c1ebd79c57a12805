//! Small pictures on buttons: five pixels square where room is short, outlines elsewhere.

use super::shapes::Pen;
use super::sprite::{Sprite, sheet};
use super::{Ink, Rect, Strip};
use crate::edition::COACH;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Menu,
    Back,
    Next,
    Undo,
    Redo,
    Erase,
    Pencil,
    Bulb,
    Cup,
    Flag,
    Tick,
    Eye,
    Tally,
    Dots,
    Percent,
}

const SPRITES: [Sprite; 15] = sheet([
    "##### ...#. .#... .#... ...#. #...# ...#. .###. ##### ####. ....# .###. .#.#. #.#.# ##..#",
    "..... ..#.. ..#.. ####. .#### .#.#. ..### #...# ##### ##### ....# #...# ##### ..... ##.#.",
    "##### .#... ...#. .#..# #..#. ..#.. .###. #...# .###. ####. ...#. #.#.# .#.#. #.#.# ..#..",
    "..... ..#.. ..#.. ....# #.... .#.#. #.#.. .#.#. ..#.. #.... #.#.. #...# ##### ..... .#.##",
    "##### ...#. .#... ..##. .##.. #...# ##... .###. .###. #.... .#... .###. .#.#. #.#.# #..##",
]);

const PATHS: [&[u8]; 15] = [
    b"12d2 17d7 1cdc",
    b"a247ac",
    b"42a74c",
    b"511559 1595~d5~dd9d6d",
    b"91d599 d555~15~1d5d8d",
    b"0742e2ec4c07 75b9 b579",
    b"1d29a1d45c1d 83b6",
    b"5a~27~20~c0~c79a5a 5d9d",
    b"31b1b4~b9~393431 797d 4dad 32~02~0747 b2~e2~e7a7",
    b"3d31c539",
    b"175bd3",
    // Only the coach's layouts have room for these.
    if COACH {
        b"07~7ee7~7007 67~7887~7667"
    } else {
        b""
    },
    if COACH { b"513d b19d 15e5 09d9" } else { b"" },
    if COACH {
        b"22 72 c2 27 77 c7 2c 7c cc"
    } else {
        b""
    },
    if COACH {
        b"c22c 13~1131~5153~5535~1513 9b~99b9~d9db~ddbd~9d9b"
    } else {
        b""
    },
];

impl Strip<'_> {
    pub(super) fn icon(&mut self, icon: Icon, area: &Rect, ink: Ink) {
        if !area.suits_paths(10) {
            self.sprite(&SPRITES[icon as usize], area, ink);
        } else {
            self.path(PATHS[icon as usize], &Pen::figure(area, 6, ink));
        }
    }
}

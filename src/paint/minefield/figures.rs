//! The artwork of the five styles: each figure as outlines, and as a sprite for tiny cells.

use super::stroke::{FILL, Figure, OWN, Stroke, figure};
use crate::paint::Ink;
use crate::paint::sprite::{Sprite, sheet};

const HEAD: Stroke = Stroke(Ink::SKIN, 52, b"77");
const EYES: Stroke = Stroke(Ink::FEATURE, 7, b"55 95");

pub(super) const SMILE: Figure = figure![HEAD, EYES, Stroke(Ink::FEATURE, 4, b"49~7ca9")];
pub(super) const GASP: Figure = figure![HEAD, EYES, Stroke(Ink::FEATURE, 14, b"7a")];
pub(super) const DEAD: Figure = figure![
    HEAD,
    Stroke(Ink::FEATURE, 4, b"4466 6446 84a6 a486 4b~78ab"),
];
pub(super) const COOL: Figure = figure![
    HEAD,
    Stroke(Ink::FEATURE, 13, b"4656 96a6"),
    Stroke(Ink::FEATURE, 4, b"25c5 4a~7caa"),
];

pub(super) const CROSS: Figure = figure![Stroke(Ink::ALERT, 7, b"22cc c22c")];

/// Flags and mines, in the order of `Style`.
pub(super) static FLAGS: [Figure; 5] = [
    figure![
        Stroke(Ink::ALERT, FILL, b"52c558"),
        Stroke(Ink::TEXT, 4, b"535b"),
        Stroke(Ink::TEXT, FILL, b"3a7aac2c"),
    ],
    figure![
        Stroke(Ink::ALERT, 52, b"77"),
        Stroke(Ink::ON_ACCENT, 7, b"55 95"),
        Stroke(Ink::ON_ACCENT, 4, b"4a~77aa"),
    ],
    figure![
        Stroke(Ink::ALERT, 48, b"77"),
        Stroke(Ink::ON_ACCENT, 9, b"47a7"),
    ],
    figure![
        Stroke(Ink::TEXT, 4, b"717d 32b2"),
        Stroke(Ink::ALERT, FILL, b"43a3a949"),
        Stroke(Ink::SKIN, 9, b"76"),
    ],
    figure![
        Stroke(Ink::ALERT, FILL, b"52c559"),
        Stroke(Ink::ALERT, 5, b"535c"),
    ],
];

pub(super) static MINES: [Figure; 5] = [
    figure![
        Stroke(OWN, 5, b"17d7 717d 33bb b33b"),
        Stroke(OWN, 35, b"77"),
        Stroke(Ink::PAPER, 7, b"66"),
    ],
    figure![
        Stroke(OWN, 52, b"77"),
        Stroke(Ink::PAPER, 4, b"4466 6446 84a6 a486 4b~78ab"),
    ],
    figure![
        Stroke(OWN, FILL, b"33b3bb3b"),
        Stroke(OWN, FILL, b"71d77d17"),
        Stroke(Ink::ALERT, 14, b"77"),
    ],
    figure![
        Stroke(OWN, 52, b"77"),
        Stroke(Ink::STONE, 42, b"77"),
        Stroke(Ink::FEATURE, 34, b"78"),
    ],
    figure![
        Stroke(OWN, 7, b"27c7 727c 44aa a44a"),
        Stroke(OWN, 28, b"77"),
        Stroke(Ink::PAPER, 11, b"77"),
    ],
];

/// The rays around the mine that went off.
pub(super) const BLAST: Figure = figure![Stroke(Ink::SKIN, 5, b"11dd d11d 40ae a04e 04ea 0ae4")];

pub(super) const CLOCK: Figure = figure![
    Stroke(Ink::MUTED, 48, b"78"),
    Stroke(Ink::PAPER, 37, b"78"),
    Stroke(Ink::MUTED, 5, b"5090 757899"),
];

pub(super) const DOT: Figure = figure![Stroke(Ink::SLATE, 34, b"77")];

/// A ring, two bars, and then as many corners as the number says.
pub(super) static SHAPES: [Figure; 8] = [
    figure![Stroke(OWN, 40, b"77"), Stroke(Ink::PAPER, 26, b"77")],
    figure![Stroke(OWN, 9, b"35b5 39b9")],
    figure![Stroke(OWN, FILL, b"71db1b")],
    figure![Stroke(OWN, FILL, b"33b3bb3b")],
    figure![Stroke(OWN, FILL, b"71d5bc3c15")],
    figure![Stroke(OWN, 6, b"42a2d7ac4c1742")],
    figure![
        Stroke(OWN, FILL, b"71c3d8ad4d1823"),
        Stroke(Ink::PAPER, 16, b"77"),
    ],
    figure![
        Stroke(OWN, 5, b"5292c5c99c5c292552"),
        Stroke(OWN, 12, b"77"),
    ],
];

pub(super) static PIPS: [Figure; 8] = [
    figure![Stroke(OWN, 14, b"77")],
    figure![Stroke(OWN, 13, b"a4 4a")],
    figure![Stroke(OWN, 12, b"b3 77 3b")],
    figure![Stroke(OWN, 13, b"44 a4 4a aa")],
    figure![Stroke(OWN, 12, b"33 b3 77 3b bb")],
    figure![Stroke(OWN, 12, b"43 a3 47 a7 4b ab")],
    figure![Stroke(OWN, 11, b"33 b3 37 77 b7 3b bb")],
    figure![Stroke(OWN, 11, b"33 73 b3 37 b7 3b 7b bb")],
];

pub(super) static NUMERALS: [Figure; 8] = [
    figure![Stroke(OWN, 5, b"737b 5393 5b9b")],
    figure![Stroke(OWN, 5, b"535b 939b 33b3 3bbb")],
    figure![Stroke(OWN, 5, b"434b 737b a3ab 23c3 2bcb")],
    figure![Stroke(OWN, 5, b"333b 639bc3")],
    figure![Stroke(OWN, 5, b"437ba3")],
    figure![Stroke(OWN, 5, b"235b83 b3bb")],
    figure![Stroke(OWN, 5, b"234b63 939b c3cb")],
    figure![Stroke(OWN, 4, b"133b53 737b a3ab d3db")],
];

/// A pole with a square cloth at its top would read as a P.
pub(super) static TINY_FLAGS: [Sprite; 5] = sheet([
    ".#... .###. .###. ##### .#...",
    ".###. #.#.# ##### .###. .###.",
    ".#### ##### ..... .###. .####",
    ".#... #...# ##### ..#.. .#...",
    "####. .###. .###. .###. ###..",
]);

pub(super) static TINY_MINES: [Sprite; 5] = sheet([
    "#.#.# ##### ..#.. .###. #.#.#",
    ".###. #.#.# ##### ##### .###.",
    "##### ##### ##.## ##### ##.##",
    ".###. .###. ##### ##### .###.",
    "#.#.# .#.#. ..#.. .###. #.#.#",
]);

/// Smile, gasp, dead and cool; then a cross and a dot.
pub(super) static TINY_SIGNS: [Sprite; 6] = sheet([
    "..... .#.#. ##.## ##### #...# .....",
    ".#.#. ..... ##.## ##.## .#.#. .###.",
    "..... .###. ..... ..... ..#.. .###.",
    "#...# .#.#. .###. #...# .#.#. .###.",
    ".###. .###. #...# .###. #...# .....",
]);

pub(super) static TINY_SHAPES: [Sprite; 8] = sheet([
    "..... ..... ..#.. ##### ..#.. .###. ..#.. .###.",
    "..#.. ##### ..#.. #...# .###. #...# ##### ##.##",
    ".#.#. ..... .###. #...# ##### #...# .###. #...#",
    "..#.. ##### .###. #...# ##### #...# .#.#. ##.##",
    "..... ..... ##### ##### .###. .###. #...# .###.",
]);

pub(super) static TINY_PIPS: [Sprite; 8] = sheet([
    "..... ..... ....# ..... #...# .#.#. #...# #.#.#",
    "..... ...#. ..... .#.#. ..... ..... ..... .....",
    "..#.. ..... ..#.. ..... ..#.. .#.#. #.#.# #...#",
    "..... .#... ..... .#.#. ..... ..... ..... .....",
    "..... ..... #.... ..... #...# .#.#. #...# #.#.#",
]);

/// From VII on, the strokes stand under the V.
pub(super) static TINY_NUMERALS: [Sprite; 8] = sheet([
    "..#.. .#.#. #.#.# #.#.# #...# #.#.# .#.#. .#.#.",
    "..#.. .#.#. #.#.# #.#.# #...# #.#.# ..#.. ..#..",
    "..#.. .#.#. #.#.# #.#.# .#.#. #.#.# ..... .....",
    "..#.. .#.#. #.#.# #.#.# .#.#. #.#.# .#.#. #.#.#",
    "..#.. .#.#. #.#.# #..#. ..#.. .#..# .#.#. #.#.#",
]);

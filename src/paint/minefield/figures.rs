//! The artwork of the five styles: each figure as outlines, and as a sprite for tiny cells.

use crate::paint::shapes::Pen;
use crate::paint::sprite::{Sprite, sheet};
use crate::paint::{Ink, Rect, Strip};

/// An ink, a line's weight in quarter steps, and a [path](crate::paint::shapes).
/// A weight of [`FILL`] makes the path a polygon.
pub(super) struct Stroke(Ink, u8, &'static [u8]);

pub(super) type Figure = &'static [Stroke];

const FILL: u8 = 0;
/// Stands for the ink that the figure is drawn with.
const OWN: Ink = Ink::BACKGROUND;

impl Strip<'_> {
    pub(super) fn figure(&mut self, figure: Figure, area: &Rect, own: Ink) {
        for &Stroke(ink, weight, path) in figure {
            let pen = Pen::figure(area, weight, if ink == OWN { own } else { ink });
            if weight == FILL {
                self.polygon(path, &pen);
                continue;
            }
            // With no shades a face is as pale as the ground, so it needs a rim.
            if self.two_tone() && ink == Ink::SKIN {
                let radius = pen.radius + 16 + pen.radius / 16;
                self.path(
                    path,
                    &Pen {
                        radius,
                        ink: Ink::FEATURE,
                        ..pen
                    },
                );
            }
            self.path(path, &pen);
        }
    }
}

const HEAD: Stroke = Stroke(Ink::SKIN, 52, b"77");
const EYES: Stroke = Stroke(Ink::FEATURE, 7, b"55 95");

pub(super) const SMILE: Figure = &[HEAD, EYES, Stroke(Ink::FEATURE, 4, b"49~7ca9")];
pub(super) const GASP: Figure = &[HEAD, EYES, Stroke(Ink::FEATURE, 14, b"7a")];
pub(super) const DEAD: Figure = &[
    HEAD,
    Stroke(Ink::FEATURE, 4, b"4466 6446 84a6 a486 4b~78ab"),
];
pub(super) const COOL: Figure = &[
    HEAD,
    Stroke(Ink::FEATURE, 13, b"4656 96a6"),
    Stroke(Ink::FEATURE, 4, b"25c5 4a~7caa"),
];

pub(super) const CROSS: Figure = &[Stroke(Ink::ALERT, 7, b"22cc c22c")];

/// Flags and mines, in the order of `Style`.
pub(super) static FLAGS: [Figure; 5] = [
    &[
        Stroke(Ink::ALERT, FILL, b"52c558"),
        Stroke(Ink::TEXT, 4, b"535b"),
        Stroke(Ink::TEXT, FILL, b"3a7aac2c"),
    ],
    &[
        Stroke(Ink::ALERT, 52, b"77"),
        Stroke(Ink::ON_ACCENT, 7, b"55 95"),
        Stroke(Ink::ON_ACCENT, 4, b"4a~77aa"),
    ],
    &[
        Stroke(Ink::ALERT, 48, b"77"),
        Stroke(Ink::ON_ACCENT, 9, b"47a7"),
    ],
    &[
        Stroke(Ink::TEXT, 4, b"717d 32b2"),
        Stroke(Ink::ALERT, FILL, b"43a3a949"),
        Stroke(Ink::SKIN, 9, b"76"),
    ],
    &[
        Stroke(Ink::ALERT, FILL, b"52c559"),
        Stroke(Ink::ALERT, 5, b"535c"),
    ],
];

pub(super) static MINES: [Figure; 5] = [
    &[
        Stroke(OWN, 5, b"17d7 717d 33bb b33b"),
        Stroke(OWN, 35, b"77"),
        Stroke(Ink::PAPER, 7, b"66"),
    ],
    &[
        Stroke(OWN, 52, b"77"),
        Stroke(Ink::PAPER, 4, b"4466 6446 84a6 a486 4b~78ab"),
    ],
    &[
        Stroke(OWN, FILL, b"33b3bb3b"),
        Stroke(OWN, FILL, b"71d77d17"),
        Stroke(Ink::ALERT, 14, b"77"),
    ],
    &[
        Stroke(OWN, 52, b"77"),
        Stroke(Ink::STONE, 42, b"77"),
        Stroke(Ink::FEATURE, 34, b"78"),
    ],
    &[
        Stroke(OWN, 7, b"27c7 727c 44aa a44a"),
        Stroke(OWN, 28, b"77"),
        Stroke(Ink::PAPER, 11, b"77"),
    ],
];

/// The rays around the mine that went off.
pub(super) const BLAST: Figure = &[Stroke(Ink::SKIN, 5, b"11dd d11d 40ae a04e 04ea 0ae4")];

pub(super) const CLOCK: Figure = &[
    Stroke(Ink::MUTED, 48, b"78"),
    Stroke(Ink::PAPER, 37, b"78"),
    Stroke(Ink::MUTED, 5, b"5090 757899"),
];

pub(super) const DOT: Figure = &[Stroke(Ink::SLATE, 34, b"77")];

/// A ring, two bars, and then as many corners as the number says.
pub(super) static SHAPES: [Figure; 8] = [
    &[Stroke(OWN, 40, b"77"), Stroke(Ink::PAPER, 26, b"77")],
    &[Stroke(OWN, 9, b"35b5 39b9")],
    &[Stroke(OWN, FILL, b"71db1b")],
    &[Stroke(OWN, FILL, b"33b3bb3b")],
    &[Stroke(OWN, FILL, b"71d5bc3c15")],
    &[Stroke(OWN, 6, b"42a2d7ac4c1742")],
    &[
        Stroke(OWN, FILL, b"71c3d8ad4d1823"),
        Stroke(Ink::PAPER, 16, b"77"),
    ],
    &[
        Stroke(OWN, 5, b"5292c5c99c5c292552"),
        Stroke(OWN, 12, b"77"),
    ],
];

pub(super) static PIPS: [Figure; 8] = [
    &[Stroke(OWN, 14, b"77")],
    &[Stroke(OWN, 13, b"a4 4a")],
    &[Stroke(OWN, 12, b"b3 77 3b")],
    &[Stroke(OWN, 13, b"44 a4 4a aa")],
    &[Stroke(OWN, 12, b"33 b3 77 3b bb")],
    &[Stroke(OWN, 12, b"43 a3 47 a7 4b ab")],
    &[Stroke(OWN, 11, b"33 b3 37 77 b7 3b bb")],
    &[Stroke(OWN, 11, b"33 73 b3 37 b7 3b 7b bb")],
];

pub(super) static NUMERALS: [Figure; 8] = [
    &[Stroke(OWN, 5, b"737b 5393 5b9b")],
    &[Stroke(OWN, 5, b"535b 939b 33b3 3bbb")],
    &[Stroke(OWN, 5, b"434b 737b a3ab 23c3 2bcb")],
    &[Stroke(OWN, 5, b"333b 639bc3")],
    &[Stroke(OWN, 5, b"437ba3")],
    &[Stroke(OWN, 5, b"235b83 b3bb")],
    &[Stroke(OWN, 5, b"234b63 939b c3cb")],
    &[Stroke(OWN, 4, b"133b53 737b a3ab d3db")],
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

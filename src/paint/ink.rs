//! The colours that the games paint with, named by their use.

use embedded_graphics::pixelcolor::Rgb888;

/// Dark marks on a light ground, or the reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// A colour, named by its use. A [`Palette`](super::Palette) says how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ink(pub(super) u8);

/// What an ink becomes on a display with no shades.
#[derive(Clone, Copy)]
pub(super) enum Tone {
    Paper,
    Pen,
    Alert,
}

const fn from_hex(color: u32) -> [u8; 3] {
    let [_, r, g, b] = color.to_be_bytes();
    [r, g, b]
}

macro_rules! inks {
    ($($(#[$doc:meta])* $name:ident $light:literal $dark:literal $tone:ident,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name,)* }

        impl Ink {
            $($(#[$doc])* pub const $name: Self = Self(Index::$name as u8);)*
        }

        const COLORS: &[[[u8; 3]; 2]] = &[$([from_hex($light), from_hex($dark)],)*];
        const TONES: &[Tone] = &[$(Tone::$tone,)*];
    };
}

inks! {
    /// Behind everything.
    BACKGROUND 0xf2f0eb 0x14171c Paper,
    /// Cards, and Sudoku cells.
    PAPER 0xffffff 0x20252d Paper,
    /// Text, givens and mines.
    TEXT 0x1b2028 0xe9edf3 Pen,
    /// Text of less weight.
    MUTED 0x545c67 0xbcc3cc Pen,
    /// Thin lines, and what cannot be pressed.
    LINE 0xb9bfc8 0x4a5361 Pen,
    /// A button.
    BUTTON 0xdfe1e4 0x2e3540 Paper,
    /// A button under the pointer.
    HOVER 0xc9d3e2 0x414b5b Paper,
    /// The player's digits, the cursor, and the main button.
    ACCENT 0x1553c2 0x9ec5ff Pen,
    /// Marks on `ACCENT` or `TEXT`.
    ON_ACCENT 0xffffff 0x0e1420 Paper,
    /// Cells in line with the selected one.
    PEER 0xe9eff8 0x2a323f Paper,
    /// Cells with the same digit as the selected one.
    TWIN 0xc6dafa 0x31486d Paper,
    /// Wrong digits, counts and flags.
    ALERT 0xba1725 0xff9a9a Alert,
    /// Behind a wrong digit or the fatal mine.
    ALERT_WASH 0xffcfcf 0x66262c Paper,
    /// Around what a hint points at.
    HINT 0x9c5e00 0xf0b83c Pen,
    /// Behind what a hint points at, and notices.
    HINT_WASH 0xffe9a3 0x54451a Paper,
    /// The houses that a hint speaks of.
    HINT_TINT 0xfff8e0 0x333126 Paper,
    /// A cell that is proven safe.
    SAFE 0x8fdc9b 0x1f6b3a Paper,
    /// The face of a classic cell.
    BEVEL 0xc4c4c4 0x555a62 Paper,
    /// The lit edge of a classic cell.
    BEVEL_LIGHT 0xffffff 0x868c96 Paper,
    /// The shaded edge of a classic cell.
    BEVEL_SHADE 0x7c7c7c 0x1c1f24 Pen,
    /// An open classic cell.
    SUNKEN 0xd2d2d2 0x2c3037 Paper,
    /// Behind a counter's digits.
    LED_BACK 0x120404 0x050202 Paper,
    /// A counter's unlit segments.
    LED_OFF 0x300a0a 0x240808 Paper,
    /// A counter's lit segments.
    LED_ON 0xff4638 0xff5548 Pen,
    /// A covered modern cell, and a geometric dot.
    SLATE 0x93abcc 0x4d6488 Pen,
    /// A covered Roman cell.
    STONE 0xcfa572 0x84653f Paper,
    /// An open Roman cell.
    SAND 0xf8efdc 0x2b251d Paper,
    /// A face.
    SKIN 0xffd23c 0xe8bb2c Paper,
    /// Eyes, mouths and holes.
    FEATURE 0x241c10 0x0a0805 Pen,
    /// The number 1 on a minefield.
    ONE 0x1546d8 0x87b8ff Pen,
    /// The number 2.
    TWO 0x0f6825 0x6fd884 Pen,
    /// The number 3.
    THREE 0xb21a1a 0xff9b94 Pen,
    /// The number 4.
    FOUR 0x3b1a8f 0xc5a7ff Pen,
    /// The number 5.
    FIVE 0x8a3a0c 0xffb160 Pen,
    /// The number 6.
    SIX 0x036469 0x55d8d8 Pen,
    /// The number 7.
    SEVEN 0x16181c 0xf4f4f4 Pen,
    /// The number 8.
    EIGHT 0x565a61 0xb0b6c0 Pen,
    /// Behind a blank that has been verified.
    ALERT_TINT 0xffebeb 0x2f262c Paper,
    /// The first colour that a player can give a Sudoku cell.
    GREEN_WASH 0xbfeab8 0x27502c Paper,
    /// The second.
    ORANGE_WASH 0xffd2a1 0x63401c Paper,
    /// The third.
    VIOLET_WASH 0xdccbff 0x45356e Paper,
    /// The fourth.
    PINK_WASH 0xffcdea 0x652a50 Paper,
    /// The fifth.
    TEAL_WASH 0xb3ecec 0x1a5256 Paper,
    /// The sixth.
    YELLOW_WASH 0xf7f08f 0x555214 Paper,
}

impl Ink {
    /// The colour that this ink has unless a palette says otherwise.
    pub fn rgb(self, theme: Theme) -> Rgb888 {
        let color = COLORS.get(usize::from(self.0));
        let &[r, g, b] = color.map_or(&[0; 3], |both| &both[theme as usize]);
        Rgb888::new(r, g, b)
    }

    pub(super) fn tone(self) -> Tone {
        *TONES.get(usize::from(self.0)).unwrap_or(&Tone::Pen)
    }
}

//! Colours for those who ask for more contrast, and the proof that all text can be read.

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};

use super::ink::Tone;
use super::{Ink, Palette, Theme};

impl<C: From<Rgb888>> Palette<C> {
    /// Like [`shades`](Self::shades), with text at 7 to 1 against its ground, and stronger lines.
    pub const fn contrasting() -> Self {
        Self::from_inks(contrasting)
    }
}

fn contrasting(ink: Ink, theme: Theme) -> Rgb888 {
    let color = ink.rgb(theme);
    let towards = |end: u8, percent: i32| {
        let part =
            |one: u8| (i32::from(one) + (i32::from(end) - i32::from(one)) * percent / 100) as u8;
        Rgb888::new(part(color.r()), part(color.g()), part(color.b()))
    };
    match (ink, ink.tone(), theme) {
        // These lie on a ground of their own, which is the same in both themes.
        (Ink::FEATURE | Ink::SKIN | Ink::LED_BACK | Ink::LED_OFF, ..) => color,
        (Ink::LED_ON, ..) => towards(u8::MAX, 40),
        // What tells a covered cell from an open one.
        (Ink::SLATE | Ink::BEVEL_LIGHT | Ink::BEVEL_SHADE | Ink::BEVEL | Ink::STONE, ..) => color,
        (_, Tone::Paper, Theme::Light) => color,
        (_, Tone::Paper, _) => towards(0, 25),
        (_, _, Theme::Light) => towards(0, 40),
        _ => towards(u8::MAX, 40),
    }
}

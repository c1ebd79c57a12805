//! Colours for those who ask for more contrast, and the test that all text can be read.

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};

use super::ink::Tone;
use super::{Ink, Palette, Theme};

impl<C: From<Rgb888>> Palette<C> {
    /// Like [`shades`](Self::shades), with text at 6 to 1 or more against its ground, and stronger lines.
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

#[cfg(test)]
mod tests {
    use super::*;

    const PAGES: &[Ink] = &[Ink::BACKGROUND, Ink::PAPER, Ink::HINT_TINT];
    const SQUARES: &[Ink] = &[
        Ink::PEER,
        Ink::TWIN,
        Ink::HINT_WASH,
        Ink::ALERT_TINT,
        Ink::BUTTON,
    ];
    const COLOURED: &[Ink] = &[
        Ink::GREEN_WASH,
        Ink::ORANGE_WASH,
        Ink::VIOLET_WASH,
        Ink::PINK_WASH,
        Ink::TEAL_WASH,
        Ink::YELLOW_WASH,
    ];
    const NUMBERS: &[Ink] = &[
        Ink::ONE,
        Ink::TWO,
        Ink::THREE,
        Ink::FOUR,
        Ink::FIVE,
        Ink::SIX,
        Ink::SEVEN,
        Ink::EIGHT,
    ];
    const WRITING: &[Ink] = &[Ink::TEXT, Ink::MUTED, Ink::ACCENT];

    /// Inks, and the grounds that they write on. `LINE` writes only on what cannot be pressed.
    const PAIRS: &[(&[Ink], &[Ink])] = &[
        (WRITING, PAGES),
        (WRITING, SQUARES),
        (WRITING, COLOURED),
        (
            &[Ink::TEXT],
            &[Ink::HOVER, Ink::SAFE, Ink::ALERT_WASH, Ink::BEVEL],
        ),
        (&[Ink::ALERT, Ink::HINT, Ink::TWO], PAGES),
        (&[Ink::ALERT], SQUARES),
        (&[Ink::ALERT], &[Ink::ALERT_WASH]),
        (&[Ink::ON_ACCENT], &[Ink::ACCENT, Ink::ALERT, Ink::HINT]),
        (&[Ink::ON_ACCENT], NUMBERS),
        (
            NUMBERS,
            &[
                Ink::SUNKEN,
                Ink::SAND,
                Ink::PAPER,
                Ink::HINT_WASH,
                Ink::TWIN,
            ],
        ),
        (&[Ink::LED_ON], &[Ink::LED_BACK]),
    ];

    /// As WCAG 2 defines it.
    fn ratio(one: Rgb888, other: Rgb888) -> f64 {
        let linear = |level: u8| match f64::from(level) / 255.0 {
            part @ ..=0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        };
        let [one, other] = [one, other].map(|color| {
            0.05 + 0.2126 * linear(color.r())
                + 0.7152 * linear(color.g())
                + 0.0722 * linear(color.b())
        });
        one.max(other) / one.min(other)
    }

    fn assert_legible(colors: fn(Ink, Theme) -> Rgb888, least: f64) {
        for theme in [Theme::Light, Theme::Dark] {
            for &(inks, grounds) in PAIRS {
                for (&ink, &ground) in inks
                    .iter()
                    .flat_map(|ink| grounds.iter().map(move |ground| (ink, ground)))
                {
                    let ratio = ratio(colors(ink, theme), colors(ground, theme));
                    assert!(ratio >= least, "{ink:?} on {ground:?}, {theme:?}: {ratio}");
                }
            }
        }
    }

    #[test]
    fn text_has_a_contrast_of_4_5_in_both_themes() {
        assert_legible(Ink::rgb, 4.5);
    }

    #[test]
    fn and_of_6_for_those_who_ask() {
        assert_legible(contrasting, 6.0);
    }
}

//! From inks to the colour type of a display.

use embedded_graphics::pixelcolor::{BinaryColor, Rgb888, RgbColor};

use super::ink::Tone;
use super::strip::{OPAQUE, StripPixel};
use super::{Ink, Theme};
use crate::edition::SHADES;

/// Maps each [`Ink`] to a display's colour type `C`.
///
/// ```
/// use embedded_graphics::pixelcolor::{Gray4, Rgb565, Rgb888};
/// use pixel_puzzles::{Ink, Palette};
///
/// let tft = Palette::<Rgb565>::shades();
/// let grey = Palette::<Gray4>::shades();
/// let oled = Palette::MONO;
///
/// #[derive(Clone, Copy)]
/// enum EPaper { White, Black, Red }
/// let e_paper = Palette::tones(EPaper::White, EPaper::Black, EPaper::Red);
///
/// let green = Palette::<Rgb565>::from_inks(|ink, theme| match ink {
///     Ink::ACCENT => Rgb888::new(0, 128, 64),
///     _ => ink.rgb(theme),
/// });
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Palette<C>(Mapping<C>);

#[derive(Clone, Copy, Debug)]
enum Mapping<C> {
    Shades {
        inks: fn(Ink, Theme) -> Rgb888,
        convert: fn(Rgb888) -> C,
    },
    Tones {
        light: C,
        dark: C,
        alert: Option<C>,
    },
}

impl Palette<BinaryColor> {
    /// For a monochrome display whose `On` pixels are the light ones.
    pub const MONO: Self = Self::two_tones(BinaryColor::On, BinaryColor::Off);
}

impl<C: From<Rgb888>> Palette<C> {
    /// The stock colours, with smooth edges, for a display that has colours or greys.
    /// A build without the `shades` feature draws in three of them, as with [`tones`](Self::tones).
    pub const fn shades() -> Self {
        Self::from_inks(Ink::rgb)
    }

    /// Like [`shades`](Self::shades), in colours of your own.
    pub const fn from_inks(inks: fn(Ink, Theme) -> Rgb888) -> Self {
        let convert = C::from;
        Self(Mapping::Shades { inks, convert })
    }
}

impl<C: Copy> Palette<C> {
    /// For a display with two colours. Outlines and patterns stand in for shades.
    pub const fn two_tones(light: C, dark: C) -> Self {
        let alert = None;
        Self(Mapping::Tones { light, dark, alert })
    }

    /// Like [`two_tones`](Self::two_tones), with a third colour for mistakes and flags.
    pub const fn tones(light: C, dark: C, alert: C) -> Self {
        let alert = Some(alert);
        Self(Mapping::Tones { light, dark, alert })
    }

    #[inline(never)]
    fn color(&self, pixel: StripPixel, theme: Theme) -> C {
        match self.0 {
            Mapping::Shades { inks, convert } if !SHADES => {
                let ink = match pixel.main_ink().tone() {
                    Tone::Paper => Ink::PAPER,
                    Tone::Pen => Ink::TEXT,
                    Tone::Alert => Ink::ALERT,
                };
                convert(inks(ink, theme))
            }
            Mapping::Shades { inks, convert } => convert(mix(pixel, inks, theme)),
            Mapping::Tones { light, dark, alert } => {
                let (paper, pen) = match theme {
                    Theme::Light => (light, dark),
                    Theme::Dark => (dark, light),
                };
                match pixel.main_ink().tone() {
                    Tone::Paper => paper,
                    Tone::Pen => pen,
                    Tone::Alert => alert.unwrap_or(pen),
                }
            }
        }
    }
}

const KNOWN_BITS: u32 = if SHADES { 5 } else { 3 };

/// A palette in one theme, with the colours that it has worked out. Mixing one takes as long as
/// sending ten pixels.
pub(crate) struct Mixer<'a, C> {
    palette: &'a Palette<C>,
    theme: Theme,
    known: &'a mut [(StripPixel, C); 1 << KNOWN_BITS],
}

impl<C: Copy> Mixer<'_, C> {
    /// Lends `work` a mixer.
    #[inline(always)]
    pub fn with<T>(palette: &Palette<C>, theme: Theme, work: impl FnOnce(&mut Mixer<C>) -> T) -> T {
        let known = &mut [(StripPixel::EMPTY, palette.color(StripPixel::EMPTY, theme)); _];
        work(&mut Mixer {
            palette,
            theme,
            known,
        })
    }

    pub(super) fn lacks_shades(&self) -> bool {
        matches!(self.palette.0, Mapping::Tones { .. })
    }

    /// The colours of `pixels`, in order.
    #[inline(always)]
    pub(super) fn colors(&mut self, pixels: &[StripPixel]) -> impl Iterator<Item = C> {
        // As a whole word, the last pixel stays in a register and needs no masking.
        let (mut last, mut color) = (u32::MAX, self.known[0].1);
        pixels.iter().map(move |&pixel| {
            if pixel.bits() != last {
                let mut known = &self.known[pixel.bucket(KNOWN_BITS)];
                if known.0 != pixel {
                    known = self.learn(pixel);
                }
                (last, color) = (known.0.bits(), known.1);
            }
            color
        })
    }

    #[cold]
    #[inline(never)]
    fn learn(&mut self, pixel: StripPixel) -> &(StripPixel, C) {
        let known = &mut self.known[pixel.bucket(KNOWN_BITS)];
        *known = (pixel, self.palette.color(pixel, self.theme));
        known
    }
}

fn mix(pixel: StripPixel, inks: fn(Ink, Theme) -> Rgb888, theme: Theme) -> Rgb888 {
    let over = inks(pixel.over(), theme);
    if pixel.cover() == OPAQUE {
        return over;
    }
    let under = inks(pixel.under(), theme);
    // Fifteenths become 256ths, to spare a division.
    let share = i32::from(pixel.cover()) * 17;
    let between =
        |a: u8, b: u8| (i32::from(a) + (((i32::from(b) - i32::from(a)) * share) >> 8)) as u8;
    Rgb888::new(
        between(under.r(), over.r()),
        between(under.g(), over.g()),
        between(under.b(), over.b()),
    )
}

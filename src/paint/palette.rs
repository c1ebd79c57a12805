//! From inks to the colour type of a display.

use embedded_graphics::pixelcolor::{BinaryColor, PixelColor, Rgb888, RgbColor, raw::RawData};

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
        /// The inks are not the port's own choice.
        stock: bool,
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
    ///
    /// A colour type with no greys between its black and white, such as an e-paper's, gets
    /// [`tones`](Self::tones) of white, black and red.
    pub const fn shades() -> Self {
        Self(Mapping::Shades {
            inks: Ink::rgb,
            convert: C::from,
            stock: true,
        })
    }

    /// Like [`shades`](Self::shades), in colours of your own.
    pub const fn from_inks(inks: fn(Ink, Theme) -> Rgb888) -> Self {
        Self(Mapping::Shades {
            inks,
            convert: C::from,
            stock: false,
        })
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
            Mapping::Shades { inks, convert, .. } if !SHADES => {
                let ink = match pixel.main_ink().tone() {
                    Tone::Paper => Ink::PAPER,
                    Tone::Pen => Ink::TEXT,
                    Tone::Alert => Ink::ALERT,
                };
                convert(inks(ink, theme))
            }
            Mapping::Shades { inks, convert, .. } => convert(mix(pixel, inks, theme)),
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

impl<C: PixelColor> Palette<C> {
    /// This palette, or tones where its colour type cannot show the stock shades.
    #[inline(always)]
    fn suited(self) -> Self {
        let Mapping::Shades {
            convert,
            stock: true,
            ..
        } = self.0
        else {
            return self;
        };
        let grey = |level| convert(Rgb888::new(level, level, level));
        if C::Raw::BITS_PER_PIXEL > 8
            || grey(0) != grey(85) && grey(85) != grey(170) && grey(170) != grey(255)
        {
            return self;
        }
        let (light, dark, red) = (grey(255), grey(0), convert(Rgb888::RED));
        let alert = (red != light && red != dark).then_some(red);
        Self(Mapping::Tones { light, dark, alert })
    }
}

const KNOWN_BITS: u32 = if SHADES { 5 } else { 1 };

/// A palette in one theme, with the colours that it has worked out. Mixing one takes as long as
/// sending ten pixels.
pub(crate) struct Mixer<C> {
    known: [(StripPixel, C); 1 << KNOWN_BITS],
    /// The last that gave way in `known`, so that two that share a place are not mixed over and over.
    ousted: (StripPixel, C),
    /// Takes the place of `known` in a build without shades: the colour of each ink.
    plain: [C; if SHADES { 0 } else { 64 }],
    palette: Palette<C>,
    theme: Theme,
}

impl<C: PixelColor> Mixer<C> {
    #[inline(always)]
    pub fn new(palette: &Palette<C>, theme: Theme) -> Self {
        let palette = palette.suited();
        let color = palette.color(StripPixel::EMPTY, theme);
        let mut plain = [color; _];
        for (ink, color) in (0..).map(Ink).zip(&mut plain) {
            *color = palette.color(StripPixel::solid(ink), theme);
        }
        Self {
            known: [(StripPixel::EMPTY, color); _],
            ousted: (StripPixel::EMPTY, color),
            plain,
            palette,
            theme,
        }
    }

    pub fn lacks_shades(&self) -> bool {
        matches!(self.palette.0, Mapping::Tones { .. })
    }

    /// The colours of `pixels`, in order.
    #[inline(always)]
    pub fn colors(&mut self, pixels: &[StripPixel]) -> impl ExactSizeIterator<Item = C> {
        // As a whole word, the last pixel stays in a register and needs no masking.
        let (mut last, mut color) = (u32::MAX, self.known[0].1);
        pixels.iter().map(move |&pixel| {
            if let Some(&color) = self.plain.get(usize::from(pixel.over().0)) {
                return color;
            }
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
        core::mem::swap(known, &mut self.ousted);
        if known.0 != pixel {
            *known = (pixel, self.palette.color(pixel, self.theme));
        }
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

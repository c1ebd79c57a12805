//! The glass of a panel with a size of its own: `embedded-graphics-simulator`'s display and themes.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics_simulator::{BinaryColorTheme, OutputSettingsBuilder, SimulatorDisplay};

use super::{Bgra, Glass, bgra};

/// What a two-tone panel is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Look {
    OledBlue,
    OledWhite,
    LcdGreen,
    LcdBlue,
    LcdWhite,
}

impl Look {
    /// Pixels of the picture from one dot of the panel to the next. The last of them is a gap.
    pub(super) const PITCH: u32 = 4;

    /// The picture of a panel of this size.
    pub(super) fn size(panel: Size) -> Size {
        panel * Self::PITCH - Size::new_equal(1)
    }

    fn theme(self) -> BinaryColorTheme {
        match self {
            Self::OledBlue => BinaryColorTheme::OledBlue,
            Self::OledWhite => BinaryColorTheme::OledWhite,
            Self::LcdGreen => BinaryColorTheme::LcdGreen,
            Self::LcdBlue => BinaryColorTheme::LcdBlue,
            Self::LcdWhite => BinaryColorTheme::LcdWhite,
        }
    }
}

impl<C: PixelColor + Into<Rgb888>> Glass for SimulatorDisplay<C> {
    fn picture(&self, area: Rectangle) -> Vec<Bgra> {
        let pixel = |point| bgra(self.get_pixel(point).into());
        area.points().map(pixel).collect()
    }

    fn themed(&self, look: Look) -> Option<Vec<Bgra>> {
        let settings = OutputSettingsBuilder::new()
            .theme(look.theme())
            .scale(Look::PITCH - 1)
            .pixel_spacing(1)
            .build();
        let output = self.to_rgb_output_image(&settings);
        let image = output.as_image_buffer();
        let pixels = image.as_raw().as_chunks().0.iter();
        Some(
            pixels
                .map(|&[r, g, b]| bgra(Rgb888::new(r, g, b)))
                .collect(),
        )
    }
}

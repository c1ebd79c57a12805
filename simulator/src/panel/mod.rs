//! A simulated panel: what the core draws, in the colour type of the device, kept as a picture.

mod meter;
mod target;

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use embedded_graphics::pixelcolor::{BinaryColor, Gray4, Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use pixel_puzzles::{App, Host, Palette, StripPixel};

pub(crate) use meter::Drawn;
use meter::Meter;
use target::Target;

/// The size of a panel that nothing else gives one: there is room for every button.
pub(crate) const DEFAULT_SIZE: Size = Size::new(800, 640);

/// The longest side of a panel: enough for an 8K monitor.
const MAX_SIDE: u32 = 8192;

/// Up to this many pixels, a metered panel is sent the same strips as one on a microcontroller.
const SMALL_PANEL: usize = 480 * 320;

/// Pixels in the strip that is lent for any other panel.
const LARGE_STRIP: usize = 64 * 1024;

/// Blue, green, red and opacity: the order that most screens have.
type Bgra = [u8; 4];

const BLANK: Bgra = [0, 0, 0, u8::MAX];

/// The colour type that the core draws in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Colors {
    Rgb888,
    Rgb565,
    Gray4,
    Mono,
}

pub(crate) struct Panel {
    colors: Colors,
    picture: Picture,
    strip: Vec<StripPixel>,
}

/// The part of a panel that is drawn on.
struct Picture {
    size: Size,
    pixels: Vec<Bgra>,
    meter: Option<Meter>,
}

impl Panel {
    /// A blank panel.
    pub(crate) fn new(size: Size, colors: Colors) -> Self {
        Self {
            colors,
            picture: Picture {
                size,
                pixels: vec![BLANK; area(size)],
                meter: None,
            },
            strip: vec![StripPixel::EMPTY; LARGE_STRIP],
        }
    }

    /// Counts what is drawn, which costs time for every pixel.
    pub(crate) fn metered(mut self) -> Self {
        self.picture.meter = Some(Meter::new(self.picture.pixels.len()));
        self
    }

    pub(crate) fn size(&self) -> Size {
        self.picture.size
    }

    /// Blanks the panel and gives it this size.
    pub(crate) fn reset(&mut self, size: Size) {
        self.picture.size = size;
        self.picture.pixels.clear();
        self.picture.pixels.resize(area(size), BLANK);
        if let Some(meter) = &mut self.picture.meter {
            meter.resize(area(size));
        }
    }

    /// Lets `app` draw, and returns the area that changed.
    pub(crate) fn draw(&mut self, app: &mut App) -> Option<Rectangle> {
        if let Some(meter) = &mut self.picture.meter {
            meter.start_frame();
        }
        match self.colors {
            Colors::Rgb888 => self.draw_in(app, &Palette::<Rgb888>::shades()),
            Colors::Rgb565 => self.draw_in(app, &Palette::<Rgb565>::shades()),
            Colors::Gray4 => self.draw_in(app, &Palette::<Gray4>::shades()),
            Colors::Mono => self.draw_in::<BinaryColor>(app, &Palette::MONO),
        }
    }

    fn draw_in<C>(&mut self, app: &mut App, palette: &Palette<C>) -> Option<Rectangle>
    where
        C: PixelColor + Into<Rgb888>,
    {
        let like_a_port = self.picture.meter.is_some() && area(self.size()) <= SMALL_PANEL;
        let mut target = Target::new(&mut self.picture);
        let Ok(changed) = if like_a_port {
            app.draw(&mut target, palette)
        } else {
            app.draw_with(&mut target, palette, &mut self.strip)
        };
        changed
    }

    /// What was drawn since the last call.
    pub(crate) fn take_drawn(&mut self) -> Drawn {
        let meter = self.picture.meter.as_mut();
        meter.map(Meter::take).unwrap_or_default()
    }

    /// The pixels of `area`, row by row, as blue, green, red and opacity.
    pub(crate) fn bgra(&self, area: Rectangle) -> Vec<u8> {
        let starts = area
            .rows()
            .filter_map(|y| self.picture.index(Point::new(area.top_left.x, y)));
        let row =
            |start: usize| self.picture.pixels[start..][..area.size.width as usize].as_flattened();
        starts.map(row).collect::<Vec<_>>().concat()
    }

    pub(crate) fn write_png(&self, path: &Path) -> io::Result<()> {
        let pixels = self.picture.pixels.iter();
        let rgb: Vec<[u8; 3]> = pixels.map(|&[b, g, r, _]| [r, g, b]).collect();
        let file = BufWriter::new(File::create(path)?);
        let mut encoder = png::Encoder::new(file, self.size().width, self.size().height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(rgb.as_flattened())?;
        Ok(writer.finish()?)
    }
}

impl Picture {
    fn index(&self, point: Point) -> Option<usize> {
        let (x, y) = <(u32, u32)>::try_from(point).ok()?;
        (x < self.size.width && y < self.size.height).then(|| (y * self.size.width + x) as usize)
    }
}

fn area(size: Size) -> usize {
    size.width as usize * size.height as usize
}

/// Reads a panel's size, such as `320x240`.
pub(crate) fn parse_size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X']);
    let (width, height) = sides
        .and_then(|(width, height)| Some((width.parse().ok()?, height.parse().ok()?)))
        .ok_or("a size is WIDTHxHEIGHT, such as 320x240")?;
    let (size, least) = (Size::new(width, height), Host::MIN_SIZE);
    if size != nearest_size(size) {
        return Err(format!(
            "a display is from {}x{} to {MAX_SIDE}x{MAX_SIDE} pixels",
            least.width, least.height
        ));
    }
    Ok(size)
}

/// The size nearest to `size` that a panel can have.
pub(crate) fn nearest_size(size: Size) -> Size {
    size.component_max(Host::MIN_SIZE)
        .component_min(Size::new_equal(MAX_SIDE))
}

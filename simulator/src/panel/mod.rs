//! A simulated panel: what the core draws, in the colour type of the device, kept as a picture.

mod canvas;
mod meter;
mod simulated;

use std::convert::Infallible;
use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use embedded_graphics::pixelcolor::{BinaryColor, Gray4, Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics_simulator::SimulatorDisplay;
use pixel_puzzles::{App, Host, Palette, StripPixel};

use canvas::Canvas;
pub(crate) use meter::Drawn;
use meter::{Meter, Metered};
pub(crate) use simulated::Look;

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

/// The colour type that the core draws in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Colors {
    Rgb888,
    Rgb565,
    Gray4,
    Mono,
}

/// A `DrawTarget` whose picture can be looked at.
trait Glass {
    /// The pixels of `area`, row by row.
    fn picture(&self, area: Rectangle) -> Vec<Bgra>;

    /// The whole picture with this look, if the glass has looks.
    fn themed(&self, _: Look) -> Option<Vec<Bgra>> {
        None
    }
}

/// A glass with its palette, of whatever colour type.
trait Screen {
    fn glass(&self) -> &dyn Glass;

    /// Without a `strip`, the app uses its own, as on a microcontroller.
    fn draw(
        &mut self,
        app: &mut App,
        meter: Option<&mut Meter>,
        strip: Option<&mut [StripPixel]>,
    ) -> Option<Rectangle>;
}

impl<G: Glass + DrawTarget<Error = Infallible>> Screen for (G, Palette<G::Color>) {
    fn glass(&self) -> &dyn Glass {
        &self.0
    }

    fn draw(
        &mut self,
        app: &mut App,
        meter: Option<&mut Meter>,
        strip: Option<&mut [StripPixel]>,
    ) -> Option<Rectangle> {
        let (mut target, palette) = (Metered(&mut self.0, meter), &self.1);
        let Ok(changed) = match strip {
            Some(strip) => app.draw_with(&mut target, palette, strip),
            None => app.draw(&mut target, palette),
        };
        changed
    }
}

/// What a panel is like, apart from its size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    pub(crate) colors: Colors,
    /// It stands for a device's panel, and does not follow the window.
    pub(crate) is_simulated: bool,
    pub(crate) look: Option<Look>,
}

impl Model {
    fn blank(self, size: Size) -> Box<dyn Screen> {
        match self.colors {
            Colors::Rgb888 => self.blank_in(size, Palette::<Rgb888>::shades()),
            Colors::Rgb565 => self.blank_in(size, Palette::<Rgb565>::shades()),
            Colors::Gray4 => self.blank_in(size, Palette::<Gray4>::shades()),
            Colors::Mono => self.blank_in::<BinaryColor>(size, Palette::MONO),
        }
    }

    fn blank_in<C>(self, size: Size, palette: Palette<C>) -> Box<dyn Screen>
    where
        C: PixelColor + From<BinaryColor> + Into<Rgb888> + 'static,
    {
        if self.is_simulated {
            Box::new((SimulatorDisplay::<C>::new(size), palette))
        } else {
            Box::new((Canvas::<C>::new(size), palette))
        }
    }

    /// Fails if the picture of a panel of this size would be too large.
    pub(crate) fn check(self, size: Size) -> Result<(), String> {
        let most = MAX_SIDE / Look::PITCH;
        if self.look.is_some() && size.width.max(size.height) > most {
            return Err(format!(
                "with --look, a display has at most {most}x{most} pixels"
            ));
        }
        Ok(())
    }
}

pub(crate) struct Panel {
    model: Model,
    size: Size,
    screen: Box<dyn Screen>,
    meter: Option<Meter>,
    strip: Vec<StripPixel>,
}

impl Panel {
    /// A blank panel.
    pub(crate) fn new(size: Size, model: Model) -> Self {
        Self {
            model,
            size,
            screen: model.blank(size),
            meter: None,
            strip: vec![StripPixel::EMPTY; LARGE_STRIP],
        }
    }

    /// Counts what is drawn, which costs time for every pixel.
    pub(crate) fn metered(mut self) -> Self {
        self.meter = Some(Meter::default());
        self
    }

    pub(crate) fn model(&self) -> Model {
        self.model
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Blanks the panel and gives it this size.
    pub(crate) fn reset(&mut self, size: Size) {
        (self.size, self.screen) = (size, self.model.blank(size));
    }

    /// Lets `app` draw, and returns the area of the picture that changed.
    pub(crate) fn draw(&mut self, app: &mut App) -> Option<Rectangle> {
        if let Some(meter) = &mut self.meter {
            meter.start_frame(self.size);
        }
        let like_a_port = self.meter.is_some() && area(self.size) <= SMALL_PANEL;
        let strip = (!like_a_port).then_some(&mut self.strip[..]);
        let changed = self.screen.draw(app, self.meter.as_mut(), strip)?;
        // A look is given to the picture as a whole.
        Some(self.model.look.map_or(changed, |_| self.picture_area()))
    }

    /// What was drawn since the last call.
    pub(crate) fn take_drawn(&mut self) -> Drawn {
        self.meter.as_mut().map(Meter::take).unwrap_or_default()
    }

    /// All of the picture, which a look makes larger than the panel.
    pub(crate) fn picture_area(&self) -> Rectangle {
        let size = self.model.look.map_or(self.size, |_| Look::size(self.size));
        Rectangle::new(Point::zero(), size)
    }

    /// The panel's pixel at this point of the picture.
    pub(crate) fn pixel_at(&self, point: Point) -> Point {
        let pitch = self.model.look.map_or(1, |_| Look::PITCH as i32);
        Point::new(point.x.div_euclid(pitch), point.y.div_euclid(pitch))
    }

    /// The pixels of an area that [`draw`](Self::draw) returned, or of the whole picture, row by row.
    pub(crate) fn picture(&self, area: Rectangle) -> Vec<Bgra> {
        let glass = self.screen.glass();
        let themed = self.model.look.and_then(|look| glass.themed(look));
        themed.unwrap_or_else(|| glass.picture(area))
    }

    pub(crate) fn write_png(&self, path: &Path) -> io::Result<()> {
        let area = self.picture_area();
        let pixels = self.picture(area).into_iter();
        let rgb: Vec<[u8; 3]> = pixels.map(|[b, g, r, _]| [r, g, b]).collect();
        let file = BufWriter::new(File::create(path)?);
        let mut encoder = png::Encoder::new(file, area.size.width, area.size.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(rgb.as_flattened())?;
        Ok(writer.finish()?)
    }
}

fn bgra(color: Rgb888) -> Bgra {
    [color.b(), color.g(), color.r(), u8::MAX]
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
            "a display is from {}x{} to {MAX_SIDE}x{MAX_SIDE} pixels, or as narrow as \
             {} if it has as many in all",
            least.width, least.height, least.height
        ));
    }
    Ok(size)
}

/// The size nearest to `size` that a panel can have.
pub(crate) fn nearest_size(size: Size) -> Size {
    let least = if Host::fits(size) {
        size
    } else {
        Host::MIN_SIZE
    };
    size.component_max(least)
        .component_min(Size::new_equal(MAX_SIDE))
}

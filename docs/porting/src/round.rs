//! A round panel.

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use pixel_puzzles::{App, Palette};

/// The largest square in a circle of 240 pixels. The host is `Host::new(INSET.size)`.
pub const INSET: Rectangle = Rectangle::new(Point::new(36, 36), Size::new(168, 168));

pub fn show<D: DrawTarget<Color = Rgb565>>(app: &mut App, display: &mut D) -> Result<(), D::Error> {
    let inset = &mut display.cropped(&INSET);
    app.draw(inset, &Palette::shades()).map(drop)
}

#[cfg(test)]
mod tests {
    use embedded_graphics::primitives::Circle;
    use embedded_graphics_simulator::SimulatorDisplay;
    use pixel_puzzles::Host;

    use super::*;

    #[test]
    fn it_fills_the_inset_which_is_all_on_the_glass() {
        let mut display =
            SimulatorDisplay::with_default_color(Size::new(240, 240), Rgb565::MAGENTA);
        let mut app = App::new(&mut [], Host::new(INSET.size).with_buttons(), 0);
        let Ok(()) = show(&mut app, &mut display);
        for point in display.bounding_box().points() {
            let drawn = display.get_pixel(point) != Rgb565::MAGENTA;
            assert_eq!(drawn, INSET.contains(point));
            assert!(!drawn || Circle::new(Point::zero(), 240).contains(point));
        }
    }
}

//! Where in the window the panel is shown.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

#[derive(Clone, Copy, Debug)]
pub(super) struct Viewport {
    /// The window in the units of mouse events. On a HiDPI screen each is several pixels.
    pub(super) points: Size,
    /// The window in the screen's pixels.
    pub(super) pixels: Size,
    pub(super) panel: Size,
}

impl Viewport {
    /// The pixels of the window that show the panel: in the middle, and as large as fits.
    pub(super) fn area(&self) -> Rectangle {
        let size = fit(self.panel, self.pixels);
        Rectangle::new(Point::zero() + (self.pixels - size) / 2, size)
    }

    /// The pixels of the window that show `part` of the panel. A shrunk panel has no such parts.
    pub(super) fn enlarge(&self, part: Rectangle) -> Option<Rectangle> {
        let area = self.area();
        let steps = area.size.width / self.panel.width;
        let corner = area.top_left + part.top_left * steps as i32;
        (area.size == self.panel * steps).then(|| Rectangle::new(corner, part.size * steps))
    }

    /// The pixel of the panel under the mouse. In the border, it lies outside the panel.
    pub(super) fn locate(&self, x: i32, y: i32) -> Point {
        let area = self.area();
        let pixel = rescale(Point::new(x, y), self.points, self.pixels);
        rescale(pixel - area.top_left, area.size, self.panel)
    }
}

/// `panel` enlarged by whole steps, which keep it sharp, or shrunk if it is larger than `room`.
pub(super) fn fit(panel: Size, room: Size) -> Size {
    match (room.width / panel.width).min(room.height / panel.height) {
        0 => Size::new(
            panel.width * room.height / panel.height,
            panel.height * room.width / panel.width,
        )
        .component_min(room),
        steps => panel * steps,
    }
}

/// Rounds down, so that a point just left of an area does not land in its first column.
fn rescale(point: Point, from: Size, to: Size) -> Point {
    let scale = |value: i32, from: u32, to: u32| {
        value
            .saturating_mul(to as i32)
            .div_euclid(from.max(1) as i32)
    };
    Point::new(
        scale(point.x, from.width, to.width),
        scale(point.y, from.height, to.height),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_is_enlarged_by_whole_steps_within_a_border() {
        let viewport = Viewport {
            points: Size::new(400, 300),
            pixels: Size::new(400, 300),
            panel: Size::new(128, 64),
        };
        let area = Rectangle::new(Point::new(8, 54), Size::new(384, 192));
        assert_eq!(viewport.area(), area);
        let part = Rectangle::new(Point::new(1, 2), Size::new(3, 4));
        let enlarged = Rectangle::new(Point::new(11, 60), Size::new(9, 12));
        assert_eq!(viewport.enlarge(part), Some(enlarged));
        assert_eq!(viewport.locate(8, 54), Point::zero());
        assert_eq!(viewport.locate(7, 53), Point::new(-1, -1));
        assert_eq!(viewport.locate(391, 245), Point::new(127, 63));
        assert_eq!(viewport.locate(392, 246), Point::new(128, 64));
    }

    #[test]
    fn on_hidpi_a_point_is_several_pixels() {
        let viewport = Viewport {
            points: Size::new(800, 640),
            pixels: Size::new(1600, 1280),
            panel: Size::new(1600, 1280),
        };
        assert_eq!(viewport.area().size, viewport.pixels);
        assert_eq!(viewport.locate(100, 639), Point::new(200, 1278));
    }

    #[test]
    fn a_panel_larger_than_the_window_keeps_its_shape() {
        let shown = fit(Size::new(3840, 2160), Size::new(960, 1000));
        assert_eq!(shown, Size::new(960, 540));
    }
}

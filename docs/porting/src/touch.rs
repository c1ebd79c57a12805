//! A touch panel.

use embedded_graphics::prelude::*;
use pixel_puzzles::Event;

pub struct TouchPanel {
    /// The controller's readings at the picture's top left and bottom right pixels.
    pub corners: [Point; 2],
    /// The picture is turned by 90 or 270 degrees, so the controller's x runs along its y.
    pub turned: bool,
    pub size: Size,
    pub last: Option<Point>,
}

impl TouchPanel {
    /// Takes the controller's reading, or `None` while nothing touches it.
    pub fn event(&mut self, reading: Option<Point>) -> Option<Event> {
        let point = reading.map(|reading| self.pixel(reading));
        let changed = core::mem::replace(&mut self.last, point) != point;
        changed.then(|| point.map_or(Event::Lift, Event::Touch))
    }

    fn pixel(&self, reading: Point) -> Point {
        let [first, last] = self.corners;
        let upright = |p: Point| if self.turned { Point::new(p.y, p.x) } else { p };
        upright(reading - first)
            .component_mul(Point::new(-1, -1) + self.size)
            .component_div(upright(last - first))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_and_mirrored_panel_gives_pixels() {
        let mut panel = TouchPanel {
            corners: [Point::new(3800, 300), Point::new(200, 3900)],
            turned: true,
            size: Size::new(320, 240),
            last: None,
        };
        let touch = |x, y| Some(Event::Touch(Point::new(x, y)));
        assert_eq!(panel.event(None), None);
        assert_eq!(panel.event(Some(Point::new(3800, 300))), touch(0, 0));
        assert_eq!(panel.event(Some(Point::new(3800, 3900))), touch(319, 0));
        assert_eq!(panel.event(Some(Point::new(200, 3900))), touch(319, 239));
        assert_eq!(panel.event(Some(Point::new(200, 3900))), None);
        assert_eq!(panel.event(None), Some(Event::Lift));
    }
}

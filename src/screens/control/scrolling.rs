//! Scrolls a page that is a list.

use embedded_graphics::geometry::Point;

use crate::edition::COACH;
use crate::edition::FULL;
use crate::screens::layout::Scene;
use crate::screens::target::{Action, Scroll};
use crate::screens::{Screens, Target};

impl Screens<'_> {
    /// Any other page is asked to scroll itself.
    pub(super) fn scroll(&mut self, scene: &mut Scene, scroll: Scroll) -> Option<Action> {
        // A list has no bar that lies across.
        let lies_across = FULL && matches!(scroll, Scroll::To(false, _));
        let Some(extent) = scene.extent.filter(|_| !lies_across) else {
            return Some(Action::Scroll(scroll));
        };
        let rows = match scroll {
            Scroll::By(by) => by.y,
            Scroll::Drag(by) => {
                let row = scene.metrics.page.h.checked_div(extent.shown + 1)?;
                self.shell.drag(by, Point::new_equal(row)).y
            }
            Scroll::To(_, share) => {
                // Rows differ in height, so how many are in view there is known only on arrival.
                self.scroll_list(
                    scene,
                    extent.first_around(share) - i32::from(self.shell.view.top),
                );
                scene.extent?.first_around(share) - i32::from(self.shell.view.top)
            }
        };
        self.scroll_list(scene, rows);
        None
    }

    /// Scrolls until `target` is in view. False if it already was.
    pub(in crate::screens) fn reveal(&mut self, scene: &mut Scene, target: Target) -> bool {
        let (top, hidden) = (self.shell.view.top, scene.way_to(target) != 0);
        // The first row may have text above it, and the way back stands above that.
        if Some(target) == scene.first_focus && top > 0 || target == Target::Back {
            self.scroll_list(scene, -i32::from(top));
        }
        // Each step lays the page out, so the coach's long lists are crossed in strides.
        while COACH
            && let rows @ (..-1 | 2..) = scene.widgets_to(target) / 2
            && self.scroll_list(scene, rows)
        {}
        let way = scene.way_to(target);
        while scene.way_to(target) == way && self.scroll_list(scene, way) {}
        hidden
    }

    /// False if the list cannot move that way.
    pub(super) fn scroll_list(&mut self, scene: &mut Scene, rows: i32) -> bool {
        let (extent, top) = (
            scene.extent.unwrap_or_default(),
            i32::from(self.shell.view.top),
        );
        let new_top = (top + rows)
            .min(top.max(extent.total - extent.shown))
            .clamp(0, 255);
        self.shell.view.top = new_top as u8;
        self.lay_out(scene);
        new_top != top
    }
}

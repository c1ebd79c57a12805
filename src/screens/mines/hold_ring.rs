//! The ring that shows how far a finger has come with a hold.

use crate::paint::minefield::Fixture;
use crate::paint::{Look, Rect};
use crate::screens::layout::Scene;
use crate::screens::shell::Shell;

/// A tap is over before so many eighths of a hold.
const FIRST_SHOWN: u8 = 2;

pub(super) fn lay_out(shell: &Shell, scene: &mut Scene) {
    let (held, display) = (shell.pointer.held, scene.metrics.display);
    if let Some((point, _)) = shell.pointer.press()
        && held >= FIRST_SHOWN
        && scene.picture.lattice.area.contains(point)
    {
        let side = (2 * i32::from(shell.host.finger.max(16))).min(display.short_side());
        let start = |middle: i32, length: i32| (middle - side / 2).min(length - side).max(0);
        let (x, y) = (start(point.x, display.w), start(point.y, display.h));
        let ring = Look::Mines(Fixture::Hold(held));
        scene.put(Rect::new(x, y, side, side), ring, None);
    }
}

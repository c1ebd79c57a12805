//! The raised and sunken blocks of the classic style, lit from the top left.

use crate::paint::{Ink, Rect, Strip};

/// A raised block whose edge suits its size.
pub(super) fn bevel(area: Rect, face: Ink, strip: &mut Strip) {
    let depth = (area.short_side() * 7 / 64).max(1);
    relief(area, depth, face, strip);
}

/// A block that is raised by `depth` pixels, or sunken if that is negative.
pub(super) fn relief(area: Rect, depth: i32, face: Ink, strip: &mut Strip) {
    let (near, far) = if depth > 0 {
        (Ink::BEVEL_LIGHT, Ink::BEVEL_SHADE)
    } else {
        (Ink::BEVEL_SHADE, Ink::BEVEL_LIGHT)
    };
    let Rect { x, y, w, h } = area;
    let depth = depth.abs();
    strip.fill(area.inset(depth), face);
    strip.fill(Rect::new(x, y + h - depth, w, depth), far);
    strip.fill(Rect::new(x + w - depth, y, depth, h), far);
    for step in 0..depth {
        strip.fill(Rect::new(x, y + step, w - step - 1, 1), near);
        strip.fill(Rect::new(x + step, y, 1, h - step - 1), near);
    }
}

//! Figures made of strokes, and how they are kept and drawn.

use crate::paint::shapes::Pen;
use crate::paint::{Ink, Rect, Strip};

/// An ink, a line's weight in quarter steps, and a [path](crate::paint::shapes).
/// A weight of [`FILL`] makes the path a polygon.
pub(super) struct Stroke(pub Ink, pub u8, pub &'static [u8]);

/// Strokes, each as its ink, its weight, the length of its path, and the path. With pointers to
/// their paths they would take twice the flash.
pub(super) type Figure = &'static [u8];

pub(super) const FILL: u8 = 0;
/// Stands for the ink that the figure is drawn with.
pub(super) const OWN: Ink = Ink::BACKGROUND;

/// Packs [`Stroke`]s into a [`Figure`] as the program is compiled.
macro_rules! figure {
    ($($stroke:expr),+ $(,)?) => {{
        const BYTES: [u8; 0 $(+ 3 + $stroke.2.len())+] = super::stroke::pack(&[$($stroke),+]);
        &BYTES
    }};
}
pub(super) use figure;

pub(super) const fn pack<const N: usize>(mut strokes: &[Stroke]) -> [u8; N] {
    let mut bytes = [0; N];
    let mut free = bytes.as_mut_slice();
    while let [Stroke(ink, weight, path), others @ ..] = strokes {
        let (head, rest) = free.split_at_mut(3);
        let (body, rest) = rest.split_at_mut(path.len());
        head.copy_from_slice(&[ink.0, *weight, path.len() as u8]);
        body.copy_from_slice(path);
        (strokes, free) = (others, rest);
    }
    bytes
}

impl Strip<'_> {
    pub(super) fn figure(&mut self, mut figure: Figure, area: &Rect, own: Ink) {
        while let &[ink, weight, length, ref rest @ ..] = figure
            && let Some((path, others)) = rest.split_at_checked(length.into())
        {
            figure = others;
            let ink = Ink(ink);
            let pen = Pen::figure(area, weight, if ink == OWN { own } else { ink });
            if weight == FILL {
                self.polygon(path, &pen);
                continue;
            }
            // With no shades a face is as pale as the ground, so it needs a rim.
            if self.two_tone() && ink == Ink::SKIN {
                let radius = pen.radius + 16 + pen.radius / 16;
                self.path(
                    path,
                    &Pen {
                        radius,
                        ink: Ink::FEATURE,
                        ..pen
                    },
                );
            }
            self.path(path, &pen);
        }
    }
}

//! Pictures of a few pixels, for where an outline would be a blur and too slow to draw.

use super::{Ink, Rect, Strip};

/// A byte a row, lowest bit leftmost.
pub(super) type Sprite = [u8; 5];

/// Pictures drawn side by side in `#` and `.`, a space apart.
pub(super) const fn sheet<const N: usize, const H: usize>(rows: [&str; H]) -> [[u8; H]; N] {
    let mut sprites = [[0; H]; N];
    let pitch = (rows[0].len() + 1) / N;
    let mut at = 0;
    while at < H * N * pitch {
        let (row, x) = (at / (N * pitch), at % (N * pitch));
        assert!(rows[row].len() == N * pitch - 1);
        if x % pitch < pitch - 1 && rows[row].as_bytes()[x] == b'#' {
            sprites[x / pitch][row] |= 1 << (x % pitch);
        }
        at += 1;
    }
    sprites
}

impl Strip<'_> {
    /// A sprite five pixels wide in the middle of `area`; twice the size if there is room.
    pub(super) fn sprite(&mut self, sprite: &Sprite, area: &Rect, ink: Ink) {
        if area.short_side() < 11 {
            let at = area.centered(5, 5);
            return self.blit(sprite, at.x, at.y, false, ink);
        }
        let at = area.centered(10, 10);
        self.blit_enlarged(sprite, at.x, at.y, 2, ink);
    }

    /// Like [`blit`](Self::blit), with `zoom` pixels each way for a bit.
    pub(super) fn blit_enlarged(&mut self, rows: &[u8], x: i32, y: i32, zoom: i32, ink: Ink) {
        let mut dot = Rect::new(x, y, zoom, zoom);
        for &(mut bits) in rows {
            while bits != 0 {
                if bits & 1 != 0 {
                    self.fill(dot, ink);
                }
                (bits, dot.x) = (bits >> 1, dot.x + zoom);
            }
            (dot.x, dot.y) = (x, dot.y + zoom);
        }
    }
}

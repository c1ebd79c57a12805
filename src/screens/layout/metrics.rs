//! The sizes that follow from the display's.

use core::ops::Deref;

use crate::Host;
use crate::edition::{ANY_SIZE, COACH, POINTER};
use crate::paint::{Font, Rect};

/// The [`Sizes`] for a host. A build without `any-size` has those of the smallest display, whatever
/// the host's, and as constants: the compiler then works out most of each layout.
#[derive(Clone, Copy)]
pub(crate) struct Metrics {
    sizes: [Sizes; ANY_SIZE as usize],
    too_small: bool,
    touch_only: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub display: Rect,
    /// The display less its margin.
    pub page: Rect,
    pub font: Font,
    /// The height of a button.
    pub row: i32,
    /// The space between buttons.
    pub gap: i32,
}

impl Metrics {
    #[cfg_attr(feature = "any-size", inline(never))] // Measured: it takes less flash.
    pub fn new(host: &Host) -> Self {
        let size = host.size;
        let finger = if host.has_touch() { host.finger } else { 0 };
        let sizes = Sizes::new(Rect::of_display(size), finger as i32);
        #[cfg(feature = "full")]
        let sizes = sizes.enlarged(host.wishes);
        Self {
            sizes: [sizes; _],
            touch_only: host.has_touch() && !host.has_mouse(),
            too_small: !Host::fits(size),
        }
    }

    /// Whether the layout is for fingers alone, on a display with room for them.
    pub fn is_for_thumbs(&self) -> bool {
        POINTER && self.touch_only && self.is_roomy()
    }

    pub fn is_too_small(&self) -> bool {
        self.too_small
    }
}

impl Deref for Metrics {
    type Target = Sizes;

    #[inline(always)]
    fn deref(&self) -> &Sizes {
        const SMALLEST: Sizes = Sizes::new(Rect::of_display(Host::MIN_SIZE), 0);
        self.sizes.first().unwrap_or(&SMALLEST)
    }
}

impl Sizes {
    const fn new(display: Rect, finger: i32) -> Self {
        // Text needs width more than height.
        let scale = min(display.w * 3 / 4, display.h);
        let (font, row, gap, margin) = match scale {
            // A narrow panel spends its height on taller rows.
            ..100 if matches!(display.w, 120..128) && display.h >= 200 => (10, 16, 2, 1),
            ..100 if display.w < 128 && display.h >= 160 => (8, 12, 2, 0),
            ..100 if display.w < 128 && display.h > 90 => (8, 12, 1, 0),
            ..100 => (8, 10, 1, 0),
            100..170 => (10, 14, 2, 1),
            170..320 => (13, 21, 2, 2),
            _ => {
                let font = max(scale / 27, 18);
                (font, font * 7 / 4, font / 4, scale / 48)
            }
        };
        // A fingertip makes the buttons taller where there is room, and their words with them.
        let touchable = min(finger, min(display.w / 8, display.h / 7));
        let legible = min(touchable / 2, display.w / 19);
        let (font, gap) = if COACH && legible > font && legible >= 16 {
            (legible, legible / 3)
        } else {
            (font, gap)
        };
        Self {
            display,
            page: display.inset(if COACH && font >= 16 {
                max(margin, gap)
            } else {
                margin
            }),
            font: Font::up_to(font),
            row: max(row, touchable),
            gap,
        }
    }

    /// With larger text, as far as every page still has room for its words.
    #[cfg(feature = "full")]
    fn enlarged(self, wishes: crate::Wishes) -> Self {
        let (usual, display) = (self.font.height(), self.display);
        let wanted = max(
            usual * i32::from(wishes.text_percent) / 100,
            wishes.least_text.into(),
        );
        let font = min(wanted, min(display.w / 16, display.h / 19));
        if font <= usual || !self.is_roomy() {
            return self;
        }
        Self {
            font: Font::up_to(font),
            row: max(self.row, font * 7 / 4),
            ..self
        }
    }

    /// Whether text is smooth, and there is room for more than what is needed. The looks that
    /// follow from that are too large for any edition but the coach.
    #[inline]
    pub fn is_roomy(&self) -> bool {
        COACH && self.font.height() >= 16
    }

    /// Whether the display is narrower than a lean edition's, so that labels may need two lines.
    #[inline]
    pub fn is_narrow(&self) -> bool {
        ANY_SIZE && self.display.w < Host::MIN_SIZE.width as i32
    }

    /// Whether the display is held upright, like a phone.
    #[inline]
    pub fn is_tall(&self) -> bool {
        COACH && 2 * self.display.h >= 3 * self.display.w
    }

    /// A font for remarks: smaller, where that stays of the same kind.
    #[inline]
    pub fn small(&self) -> Font {
        match self.is_roomy() {
            true => Font::up_to((self.font.height() * 7 / 8).max(16)),
            false => self.font,
        }
    }

    /// A font for headings: larger, where there is room.
    #[inline]
    pub fn heading(&self) -> Font {
        Font::up_to(self.font.height() * 5 / 4).bold(true)
    }
}

// `Ord`'s own are not yet allowed in constants.

const fn min(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

const fn max(a: i32, b: i32) -> i32 {
    if a > b { a } else { b }
}

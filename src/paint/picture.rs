//! A description of all that is on the display: widgets from back to front.

use core::hash::{Hash, Hasher};

use heapless::Vec;

use super::rect::SmallRect;
use super::{Attention, Font, Lattice, Look, Rect};
use crate::edition::{ANY_SIZE, COACH, FILES, FULL, POINTER, SPANISH};

/// The most widgets in a picture.
pub(crate) const WIDGETS: usize = if FULL {
    200
} else if COACH {
    88
} else if ANY_SIZE || POINTER {
    52
} else {
    50
};
/// The most bytes of composed text in a picture.
const COMPOSED: usize = if FULL {
    2400
} else if COACH {
    640
} else if ANY_SIZE || FILES || SPANISH {
    320
} else {
    224
};

/// A piece of text, in [codes](crate::text::letters): fixed in the program, or composed for one picture and kept in it.
#[derive(Clone, Copy)]
pub(crate) enum Text {
    Fixed(&'static [u8]),
    Composed { start: u16, end: u16 },
}

impl Text {
    pub const NONE: Self = Self::Fixed(b"");

    /// The part between two byte offsets.
    pub fn slice(self, from: usize, to: usize) -> Self {
        match self {
            Self::Fixed(text) => Self::Fixed(text.get(from..to).unwrap_or_default()),
            Self::Composed { start, .. } => Self::Composed {
                start: start + from as u16,
                end: start + to as u16,
            },
        }
    }
}

pub(super) struct Widget {
    pub area: SmallRect,
    pub look: Look,
    pub attention: Attention,
    pub font: Font,
    pub text: Text,
}

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Picture {
    /// The cells of the one [`Look::Cells`]; empty if there is none.
    pub lattice: Lattice,
    pub(super) widgets: Vec<Widget, WIDGETS>,
    pub composed: Vec<u8, COMPOSED>,
}

impl Picture {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            widgets: Vec::new(),
            composed: Vec::new(),
            lattice: Lattice::EMPTY,
        }
    }

    /// Adds a widget in front, unless there are [`WIDGETS`] already.
    pub fn push(&mut self, area: Rect, look: Look, font: Font, text: Text) {
        let (area, attention) = (area.into(), Attention::None);
        self.widgets
            .push(Widget {
                area,
                look,
                attention,
                font,
                text,
            })
            .ok();
    }

    pub fn len(&self) -> usize {
        self.widgets.len()
    }

    #[inline(never)] // Measured: it takes less flash.
    pub fn area(&self, index: usize) -> Rect {
        self.widgets
            .get(index)
            .map_or(Rect::default(), |widget| widget.area.get())
    }

    #[cfg(feature = "full")]
    pub fn contents(&self, index: usize) -> Option<(Look, Font, Text)> {
        let widget = self.widgets.get(index)?;
        Some((widget.look, widget.font, widget.text))
    }

    /// Changes how the pointer or the cursor shows on a widget.
    pub fn attend(&mut self, index: usize, attention: Attention) {
        for (nth, widget) in self.widgets.iter_mut().skip(index).enumerate() {
            if nth > 0 && !(ANY_SIZE && matches!(widget.look, Look::Caption(_))) {
                break;
            }
            widget.attention = attention;
        }
    }

    /// Takes the widgets that `area` overlaps out of view, so that none shows in part. A board and
    /// what belongs to it stay.
    pub fn make_room(&mut self, area: &Rect) {
        for widget in &mut self.widgets {
            if !widget.look.is_board() && widget.area.get().overlaps(area) {
                widget.area = Rect::default().into();
            }
        }
    }

    /// Puts the last widget behind the others.
    pub fn send_back(&mut self) {
        if let Some(last) = self.widgets.pop() {
            self.widgets.insert(0, last).ok();
        }
    }

    /// Moves every widget down.
    pub fn lower(&mut self, by: i32) {
        for widget in &mut self.widgets {
            let area = widget.area.get();
            widget.area = Rect {
                y: area.y + by,
                ..area
            }
            .into();
        }
    }

    pub fn clear(&mut self) {
        self.widgets.clear();
        self.composed.clear();
        self.lattice = Lattice::EMPTY;
    }

    /// Gives back the room of the last text that was composed, as it will not be shown.
    pub fn forget(&mut self, text: &mut Text) {
        if let Text::Composed { start, .. } = core::mem::replace(text, Text::NONE) {
            self.composed.truncate(start.into());
        }
    }

    pub fn read(&self, text: Text) -> &[u8] {
        match text {
            Text::Fixed(text) => text,
            Text::Composed { start, end } => self
                .composed
                .get(start.into()..end.into())
                .unwrap_or_default(),
        }
    }

    /// Stands for where a widget is and how it looks, in a tenth of the RAM that keeping its text would take.
    pub(super) fn fingerprint(&self, widget: &Widget) -> u32 {
        let mut hasher = Fnv(0x811c_9dc5);
        (
            widget.look,
            widget.attention,
            widget.font,
            self.read(widget.text),
        )
            .hash(&mut hasher);
        widget.area.get().hash(&mut hasher);
        if let Look::Cells(_) = widget.look {
            self.lattice.hash(&mut hasher);
        }
        hasher.0
    }
}

/// FNV-1a, a number at a time. Inputs of one length that differ in a single number never collide.
struct Fnv(u32);

impl Hasher for Fnv {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u8(byte));
    }

    fn write_u8(&mut self, number: u8) {
        self.write_u32(number.into());
    }

    fn write_u16(&mut self, number: u16) {
        self.write_u32(number.into());
    }

    fn write_u32(&mut self, number: u32) {
        self.0 = (self.0 ^ number).wrapping_mul(0x0100_0193);
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u32(number as u32);
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}

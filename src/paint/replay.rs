//! The controls of a replay: its keys, and a timeline with the moments marked.

use super::shapes::Pen;
use super::{Attention, Emphasis, Ink, Rect, Strip};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Control {
    Key(Key, Emphasis),
    /// How far the replay has come. The widget's text is its [marks](Flavour::mark).
    Timeline(Share),
    /// Beside a moment's row.
    Badge(Flavour),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    MomentBefore,
    MoveBefore,
    Play,
    Pause,
    MoveAfter,
    MomentAfter,
}

/// A part of the timeline's length, where `u16::MAX` is all of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Share(u16);

impl Share {
    pub fn of(part: u32, whole: u32) -> Self {
        let share = (u64::from(part.min(whole)) * u64::from(u16::MAX)).checked_div(whole.into());
        Self(share.map_or(u16::MAX, |share| share as u16))
    }

    /// Where the knob goes for a press at `x` on a `timeline`.
    pub fn at(x: i32, timeline: Rect) -> Self {
        let track = track(timeline);
        Self::of((x - track.x).max(0) as u32, track.w.max(0) as u32)
    }

    pub fn times(self, whole: u32) -> u32 {
        (u64::from(self.0) * u64::from(whole) / u64::from(u16::MAX)) as u32
    }
}

/// What sort of moment a mark stands for. Each has a shape as well as a colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Flavour {
    /// A mistake, or a needless guess: a red square.
    Fault,
    /// A stall: an amber bar.
    Stall,
    /// An aid, or a forced guess: a blue dot.
    Remark,
    /// What is about the puzzle, and has no place on the timeline: a grey frame.
    Timeless,
}

impl Flavour {
    /// The bytes of a mark that reaches `from` one place of the timeline `to` another.
    pub fn mark(self, from: Share, to: Share) -> [u8; 5] {
        let ([a, b], [c, d]) = (from.0.to_le_bytes(), to.0.to_le_bytes());
        [self as u8, a, b, c, d]
    }

    fn paint(self, area: Rect, strip: &mut Strip) {
        match self {
            Self::Fault => strip.plate(area, area.h / 6, Ink::ALERT),
            Self::Stall => strip.fill(area.centered(area.w, (area.h + 1) / 2), Ink::HINT),
            Self::Remark => strip.plate(area, area.h / 2, Ink::ACCENT),
            Self::Timeless => strip.frame(area, (area.h / 5).max(1), Ink::MUTED),
        }
    }
}

/// The part of a timeline that its knob runs along.
fn track(timeline: Rect) -> Rect {
    timeline.centered(timeline.w - timeline.h * 2 / 3, timeline.h)
}

impl Control {
    pub(super) fn paint(self, area: Rect, marks: &[u8], attention: Attention, strip: &mut Strip) {
        match self {
            Self::Key(key, emphasis) => {
                let ink = strip.button(area, emphasis, attention);
                let side = (area.short_side() / 2).max(6);
                key.paint(&Pen::figure(&area.centered(side, side), 6, ink), strip);
            }
            Self::Timeline(at) => timeline(area, at, marks, attention, strip),
            Self::Badge(flavour) => flavour.paint(area, strip),
        }
    }
}

impl Key {
    fn paint(self, pen: &Pen, strip: &mut Strip) {
        let (solid, lines): (&[u8], &[u8]) = match self {
            Self::MomentBefore => (b"c2cc57", b"222c"),
            Self::MoveBefore => (b"", b"a247ac"),
            Self::Play => (b"30e73e", b""),
            Self::Pause => (b"", b"313d 414d a1ad b1bd"),
            Self::MoveAfter => (b"", b"42a74c"),
            Self::MomentAfter => (b"22972c", b"c2cc"),
        };
        if !solid.is_empty() {
            strip.polygon(solid, pen);
        }
        strip.path(lines, pen);
    }
}

fn timeline(area: Rect, at: Share, marks: &[u8], attention: Attention, strip: &mut Strip) {
    let mut line = track(area);
    let (left, length) = (line.x, line.w.max(0) as u32);
    let x = |share: Share| left + share.times(length) as i32;
    let side = (area.h / 4).max(2);
    let above = line.cut_top(side + area.h / 12, 0).cut_bottom(side, 0);
    // The faults go last, over whatever shares their place.
    for flavour in [Flavour::Stall, Flavour::Remark, Flavour::Fault] {
        let marks = marks.as_chunks().0.iter();
        for &[_, a, b, c, d] in marks.filter(|mark| mark[0] == flavour as u8) {
            let [from, to] = [[a, b], [c, d]].map(|end| x(Share(u16::from_le_bytes(end))));
            flavour.paint(
                Rect::new(from - side / 2, above.y, to - from + side, side),
                strip,
            );
        }
    }
    let rail = line.centered(line.w, (area.h / 8).max(1));
    strip.plate(rail, rail.h / 2, Ink::LINE);
    let w = x(at) - left;
    strip.plate(Rect { w, ..rail }, rail.h / 2, Ink::ACCENT);
    let knob = Rect::new(x(at), line.y, 0, line.h).centered(area.h / 2, area.h / 2);
    if attention != Attention::None {
        let ring = knob.inset(-(area.h / 16).max(1));
        strip.plate(ring, ring.h / 2, Ink::TEXT);
    }
    strip.plate(knob, knob.h / 2, Ink::ACCENT);
}

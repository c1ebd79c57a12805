//! The rows of a list on a narrow display, where a label takes as many lines as it needs.

use super::{Column, Scene, wrap};
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Rect, Text};
use crate::screens::target::Target;
use crate::text::find;

type Lines = heapless::Vec<Text, 4>;

/// Fills `lines`, and returns the largest font up to `font` that breaks no word. A tab ends a line too.
fn break_up(scene: &Scene, text: Text, mut font: Font, width: i32, lines: &mut Lines) -> Font {
    let codes = scene.picture.read(text);
    loop {
        let (mut start, mut is_broken) = (0, false);
        lines.clear();
        while let Some(rest) = codes.get(start..).filter(|rest| !rest.is_empty()) {
            let part = rest.get(..find(rest, b'\t').unwrap_or(rest.len()));
            let part = part.unwrap_or_default();
            let (end, next, in_word) = wrap::line(part, 0, font, width);
            is_broken |= in_word | lines.push(text.slice(start, start + end)).is_err();
            start += next + usize::from(next == part.len());
        }
        match font.smaller() {
            Some(smaller) if is_broken => font = smaller,
            _ => return font,
        }
    }
}

impl Column<'_, '_> {
    /// Whether `text` needs more than one line in `width`.
    #[inline(never)] // Measured: it takes less flash.
    pub(super) fn must_wrap(&self, text: Text, font: Font, width: i32) -> bool {
        self.scene.metrics.is_narrow() && self.scene.width(text, font) > width
    }

    /// A button at least `least_lines` tall.
    pub(super) fn wrapped_button(
        &mut self,
        target: Target,
        mut text: Text,
        emphasis: Emphasis,
        least_lines: usize,
    ) -> Rect {
        let metrics = self.scene.metrics;
        let mut lines = Lines::new();
        let font = break_up(self.scene, text, metrics.font, self.width() - 3, &mut lines);
        let more = lines.len().max(least_lines) as i32 - 1;
        let area = self.row(metrics.row + more * metrics.font.height(), metrics.gap);
        self.scene.button(area, target, Text::NONE, None, emphasis);
        if area.is_empty() {
            self.scene.picture.forget(&mut text);
            return area;
        }
        let ink = if emphasis == Emphasis::Main {
            Ink::ON_ACCENT
        } else {
            Ink::TEXT
        };
        let mut room = area.centered(area.w, lines.len() as i32 * font.height());
        for &line in &lines {
            let place = room.cut_top(font.height(), 0);
            let place = place.centered(self.scene.width(line, font), place.h);
            self.scene.caption(place, line, font, ink);
        }
        area
    }

    /// Text in as many rows as it needs.
    pub(super) fn wrapped_lines(&mut self, text: Text, font: Font, ink: Ink, align: Align) {
        let mut lines = Lines::new();
        let font = break_up(self.scene, text, font, self.width(), &mut lines);
        for &line in &lines {
            let area = self.row(font.height(), 0);
            self.scene.label(area, line, font, ink, align);
        }
    }

    /// The value above its two buttons, as there is no room between them.
    pub(super) fn stacked_stepper(&mut self, field: u8, text: Text) {
        let (row, gap) = (self.scene.metrics.row, self.scene.metrics.gap);
        // Always two lines, so that the buttons stay where they are.
        self.wrapped_button(Target::Field(field), text, Emphasis::Row, 2);
        let line = self.row(row, 2 * gap);
        for (index, steps, icon) in [(0, -1, Icon::Back), (1, 1, Icon::Next)] {
            let area = line.part(2, 1, index, gap);
            self.scene
                .icon_button(area, Target::Adjust(field, steps), icon);
        }
    }
}

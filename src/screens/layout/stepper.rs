//! A row with a value between the buttons that change it.

use super::Column;
use crate::edition::ANY_SIZE;
use crate::paint::{Emphasis, Icon, Rect, Text};
use crate::screens::target::Target;
use crate::text::Arg;

impl Column<'_, '_> {
    /// A number that goes up to `most` also gets buttons for leaps, where there is room.
    pub fn stepper(&mut self, field: u8, text: Text, most: Option<u32>) {
        let (row, gap) = (self.scene.metrics.row, self.scene.metrics.gap);
        self.scene.first_focus.get_or_insert(Target::Field(field));
        if self.scene.metrics.is_narrow() {
            return self.stacked_stepper(field, text);
        }
        let mut line = self.row(row, gap);
        if !line.is_empty() {
            if let Some(most) = most.filter(|&most| ANY_SIZE && most > 20) {
                self.leap_buttons(field, text, most, &mut line);
            }
            let (less, more) = (line.cut_left(row, gap), line.cut_right(row, gap));
            self.scene
                .icon_button(less, Target::Adjust(field, -1), Icon::Back);
            self.scene
                .icon_button(more, Target::Adjust(field, 1), Icon::Next);
        }
        self.scene
            .button(line, Target::Field(field), text, None, Emphasis::Row);
    }

    /// Cuts them from the ends of `line`, if `text` still fits between them.
    fn leap_buttons(&mut self, field: u8, text: Text, most: u32, line: &mut Rect) {
        let (metrics, scene) = (self.scene.metrics, &mut *self.scene);
        let width = metrics.row * if leap(most) > 10 { 8 } else { 6 } / 4 + 2;
        let label = scene.button_width(text, metrics.font, false);
        // A long label in a smooth font may shrink, so that the rows of a page stay alike.
        let needed = label - i32::from(metrics.is_roomy()) * label / 4
            + 2 * (width + metrics.row)
            + 4 * metrics.gap;
        if line.w < needed.max(15 * metrics.font.height() + 20) {
            return;
        }
        for (area, sign, steps) in [
            (line.cut_left(width, metrics.gap), b"-%1", -2),
            (line.cut_right(width, metrics.gap), b"+%1", 2),
        ] {
            let text = scene.compose(sign, &[Arg::Number(leap(most))]);
            scene.button(
                area,
                Target::Adjust(field, steps),
                text,
                None,
                Emphasis::Plain,
            );
        }
    }
}

/// The size of a leap for a number that goes up to `most`.
fn leap(most: u32) -> u32 {
    match most {
        ..=1100 => 10,
        1101..=20_000 => 100,
        _ => 1000,
    }
}

/// `value` after a [`Target::Adjust`], within 1 to `most`.
pub(crate) fn adjusted(value: u32, steps: i8, most: u32) -> u32 {
    let size = if steps.abs() > 1 { leap(most) } else { 1 };
    let value = if steps < 0 {
        value.saturating_sub(size)
    } else {
        value.saturating_add(size)
    };
    value.min(most).max(1)
}

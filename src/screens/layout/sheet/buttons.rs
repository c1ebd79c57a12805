//! How a sheet's buttons are arranged: beside its text or under it, in one row or in several.

use super::Sheet;
use crate::edition::{ANY_SIZE, COACH};
use crate::paint::{Emphasis, Font, Rect};
use crate::screens::layout::Scene;
use crate::text::Phrase;

pub(super) struct Bar {
    pub is_beside: bool,
    /// What the buttons would like. Under the text, they take its width instead.
    pub width: i32,
    pub height: i32,
    columns: i32,
    rows: i32,
    font: Font,
}

fn width_of(scene: &Scene, label: Phrase, font: Font) -> i32 {
    (scene.button_width(scene.say(label), font, false) + font.padding()).max(scene.metrics.row)
}

impl Bar {
    /// `None` if they fit `zone` in no way. `inside` is the zone less the card's padding.
    pub fn plan(
        scene: &Scene,
        sheet: &Sheet,
        font: Font,
        zone: &Rect,
        inside: &Rect,
    ) -> Option<Self> {
        let (row, gap) = (scene.metrics.row, scene.metrics.gap);
        let count = sheet.buttons.len() as i32;
        let (mut widest, mut in_a_row) = (0, 0);
        for &(_, label) in sheet.buttons {
            let width = width_of(scene, label, font);
            (widest, in_a_row) = (widest.max(width), in_a_row + width + gap);
        }
        let one_row = Self {
            is_beside: false,
            width: in_a_row - gap,
            height: row,
            columns: count,
            rows: 1,
            font,
        };

        let is_low = ANY_SIZE && gap > 1 && zone.h < 3 * row;
        if is_low && count > 0 && 2 * zone.w > 5 * in_a_row.min(2 * widest) {
            let beside = Self {
                is_beside: true,
                ..one_row
            };
            return Some(match COACH && count > 2 && inside.h >= 2 * row + gap {
                true => Self {
                    width: (count + 1) / 2 * (widest + gap) - gap,
                    ..beside.in_columns((count + 1) / 2, row, gap)
                },
                false => beside,
            });
        }
        // A row of many buttons gives up its padding only where there is no height for a second.
        let keeps_padding = scene.metrics.is_roomy() && count > 3 && zone.h > zone.w;
        let squeeze = if keeps_padding {
            0
        } else {
            count * 2 * font.padding()
        };
        if in_a_row - squeeze <= inside.w {
            return Some(one_row);
        }
        let in_pairs = count > 2 && inside.w >= 2 * (widest - font.padding());
        (ANY_SIZE && inside.w >= widest - 2 * font.padding())
            .then(|| one_row.in_columns(if in_pairs { 2 } else { 1 }, row, gap))
    }

    /// The buttons of one row, in as many rows of this length as they need.
    fn in_columns(self, columns: i32, row: i32, gap: i32) -> Self {
        let rows = (self.columns + columns - 1) / columns;
        Self {
            columns,
            rows,
            height: rows * (row + gap) - gap,
            ..self
        }
    }

    /// Cuts the buttons from `room`, with `air` above them.
    pub fn lay_out(&self, scene: &mut Scene, sheet: &Sheet, room: &mut Rect, air: i32) {
        let Some(&(first, _)) = sheet.buttons.first() else {
            return;
        };
        if !sheet.remark {
            scene.first_focus = Some(first);
        }
        let gap = scene.metrics.gap;
        let mut bar = match self.is_beside {
            true => room
                .cut_right(self.width, gap)
                .centered(self.width, self.height),
            false => room.cut_bottom(self.height, gap + air),
        };
        // The buttons of one row share what they have too much or too little of.
        let spare = (bar.w - self.width).checked_div(self.columns).unwrap_or(0);
        for (index, &(target, label)) in (0..).zip(sheet.buttons) {
            let area = match ANY_SIZE && self.rows > 1 {
                true => bar.part(self.columns, self.rows, index, gap),
                false => bar.cut_left((width_of(scene, label, self.font) + spare).min(bar.w), gap),
            };
            let emphasis = Emphasis::Main.when(target == first);
            scene.button(area, target, scene.say(label), None, emphasis);
        }
    }
}

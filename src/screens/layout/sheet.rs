//! A card with wrapped text and perhaps buttons: notices, results and dialogs.

use super::{Scene, wrap};
use crate::paint::{Align, Emphasis, Font, Ink, Look, Rect, Text};
use crate::screens::target::Target;
use crate::text::Phrase;

pub(crate) struct Sheet<'a> {
    pub text: Text,
    /// None makes it a notice. The first has the cursor.
    pub buttons: &'a [(Target, Phrase)],
    /// What a press on the card itself does.
    pub target: Target,
    /// In the middle of its zone, not at the display's edge.
    pub centered: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(text: Text, buttons: &'a [(Target, Phrase)]) -> Self {
        Self {
            text,
            buttons,
            target: Target::Notice,
            centered: false,
        }
    }
}

impl Scene {
    /// A question or a message in the middle of the display.
    pub fn dialog(&mut self, text: Text, buttons: &[(Target, Phrase)]) {
        let page = self.metrics.page;
        let zone = page.centered(page.w.min(20 * self.metrics.font.height()), page.h);
        self.sheet(
            &Sheet {
                centered: true,
                ..Sheet::new(text, buttons)
            },
            &[zone],
        );
    }

    /// Shows `sheet` in the first of `zones` where it reads well, or else wherever it fits.
    pub fn sheet(&mut self, sheet: &Sheet, zones: &[Rect]) {
        let everywhere = [self.metrics.page];
        let shown = self.try_sheet(sheet, zones, true)
            || self.try_sheet(sheet, zones, false)
            || self.try_sheet(sheet, &everywhere, false);
        self.cramped |= !shown;
    }

    /// False if no zone has room, or none for a font near the usual size if `well`.
    pub fn try_sheet(&mut self, sheet: &Sheet, zones: &[Rect], well: bool) -> bool {
        let least = self.metrics.font.height() * if well { 11 } else { 5 } / 16;
        zones.iter().any(|zone| {
            let fonts = core::iter::successors(Some(self.metrics.font), |font| font.smaller());
            let mut fonts = fonts.take_while(|font| font.height() > least + i32::from(well));
            fonts.any(|font| self.place_sheet(sheet, zone, font))
        })
    }

    fn place_sheet(&mut self, sheet: &Sheet, zone: &Rect, font: Font) -> bool {
        let metrics = self.metrics;
        // A dialog on a large display can afford some air.
        let air = i32::from(sheet.centered && metrics.gap > 2) * font.height() / 2;
        let (pad, gap) = (1 + font.height() / 4 + air, metrics.gap);
        let pad_x = if font.height() < 10 {
            2
        } else {
            font.height() / 2 + air / 2
        };
        let width_of = |scene: &Self, label| {
            scene.button_width(scene.say(label), font, false) + font.padding()
        };
        let buttons_w: i32 = sheet
            .buttons
            .iter()
            .map(|&(_, label)| width_of(self, label) + gap)
            .sum();
        // In a low, wide zone the buttons stand beside the text.
        let beside = buttons_w > 0 && zone.w > 3 * buttons_w && zone.h < 3 * metrics.row;
        let text_w = zone.w - 2 * pad_x - if beside { buttons_w } else { 0 };
        let least_w = buttons_w - sheet.buttons.len() as i32 * 2 * font.padding();
        if text_w < least_w.max(4 * font.height()) {
            return false;
        }
        let (lines, whole) = wrap::measure(self.picture.read(sheet.text), font, text_w);
        let text_h = lines * font.height();
        let height = 2 * pad
            + match sheet.buttons {
                [] => text_h,
                _ if beside => text_h.max(metrics.row),
                _ => text_h + gap + air + metrics.row,
            };
        // Only a word that no zone could hold, such as a file's name, is broken.
        if height > zone.h || !whole && zone.w < metrics.page.w.min(16 * metrics.font.height()) {
            return false;
        }

        // A card keeps to the display's edge that its zone is nearer to.
        let low = 2 * zone.y + zone.h >= metrics.display.h;
        let mut card = Rect {
            y: if low { zone.bottom() - height } else { zone.y },
            h: height,
            ..*zone
        };
        if sheet.centered {
            card = zone.centered(zone.w, height);
        }
        let ink = if sheet.buttons.is_empty() {
            Ink::HINT_TINT
        } else {
            Ink::PAPER
        };

        for (index, target) in self.targets.iter_mut().enumerate() {
            if self.picture.area(index).overlaps(&card) {
                self.hides_buttons |= target.is_some_and(Target::takes_focus);
                target.take_if(|target| matches!(target, Target::Bar(_)));
            }
        }
        self.picture.make_room(&card);
        self.put(card, Look::Card(ink), Some(sheet.target));
        self.notice = Some(sheet.text);

        let mut room = card.centered(card.w - 2 * pad_x, card.h - 2 * pad);
        if let Some(&(first, _)) = sheet.buttons.first() {
            self.first_focus = Some(first);
            let mut bar = if beside {
                room.cut_right(buttons_w - gap, gap)
                    .centered(buttons_w - gap, metrics.row)
            } else {
                room.cut_bottom(metrics.row, gap + air)
            };
            // The buttons share what they have too much or too little of.
            let spare = (bar.w + gap - buttons_w)
                .checked_div(sheet.buttons.len() as i32)
                .unwrap_or(0);
            for &(target, label) in sheet.buttons {
                let area = bar.cut_left((width_of(self, label) + spare).min(bar.w), gap);
                let emphasis = if target == first {
                    Emphasis::Main
                } else {
                    Emphasis::Plain
                };
                self.button(area, target, self.say(label), None, emphasis);
            }
        }
        let (mut room, mut start) = (room.centered(room.w, text_h), 0);
        for _ in 0..lines {
            let (end, next) = wrap::line(self.picture.read(sheet.text), start, font, text_w);
            let align = if lines == 1 && !beside {
                Align::Center
            } else {
                Align::Left
            };
            let line = sheet.text.slice(start, end);
            // A result's first line is its heading.
            let heading = start == 0
                && !sheet.buttons.is_empty()
                && self.picture.read(sheet.text).as_bytes().get(end) == Some(&b'\n');
            let look = Look::Label(if heading { Ink::ACCENT } else { Ink::TEXT }, align);
            self.push(room.cut_top(font.height(), 0), look, font, line, None);
            start = next;
        }
        true
    }
}

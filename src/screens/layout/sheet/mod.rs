//! A card with wrapped text and perhaps buttons: notices, results and dialogs.

mod buttons;
mod lines;

use buttons::Bar;
use lines::Lines;

use super::Scene;
use crate::paint::{Font, Ink, Look, Rect, Text};
use crate::screens::target::Target;
use crate::text::Phrase;

#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub text: Text,
    /// The first has the cursor, unless the sheet is a remark.
    pub buttons: &'a [(Target, Phrase)],
    /// What a press on the card itself does.
    pub target: Target,
    /// In the middle of its zone, not at the display's edge.
    pub centered: bool,
    /// A notice or a hint, which is tinted and leaves the cursor where it is.
    pub remark: bool,
    /// How many of the text's first lines stand out: a headline, and then a large figure.
    pub heads: u8,
}

impl<'a> Sheet<'a> {
    pub fn new(text: Text, buttons: &'a [(Target, Phrase)]) -> Self {
        Self {
            text,
            buttons,
            target: Target::Notice,
            centered: false,
            remark: buttons.is_empty(),
            heads: 0,
        }
    }

    pub fn headed(self, heads: u8) -> Self {
        Self { heads, ..self }
    }
}

impl Scene<'_> {
    /// A question or a message in the middle of the display.
    pub fn dialog(&mut self, text: Text, buttons: &[(Target, Phrase)]) {
        let page = self.metrics.page;
        let zone = page.centered(page.w.min(20 * self.metrics.font.height()), page.h);
        let sheet = Sheet {
            centered: true,
            ..Sheet::new(text, buttons)
        };
        self.sheet(&sheet, &[zone]);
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
        let near = if self.metrics.is_roomy() { 12 } else { 11 };
        let least = self.metrics.font.height() * if well { near } else { 5 } / 16;
        for zone in zones.iter().filter(|zone| !zone.is_empty()) {
            let mut next = Some(self.metrics.font);
            while let Some(font) = next.filter(|font| font.height() > least + i32::from(well)) {
                if self.place_sheet(sheet, zone, font) {
                    return true;
                }
                next = font.smaller();
            }
        }
        false
    }

    /// False, with nothing laid out, if `sheet` does not fit `zone` in this font.
    #[inline(never)] // Measured: it takes less flash.
    fn place_sheet(&mut self, sheet: &Sheet, zone: &Rect, font: Font) -> bool {
        let metrics = self.metrics;
        // A dialog on a large display can afford some air.
        let air = match sheet.centered && metrics.gap > 2 {
            true => font.height() / 2,
            false => 0,
        };
        let pad_y = 1 + font.height() / 4 + air;
        let pad_x = match font.height() {
            ..10 => 2,
            height => height / 2 + air / 2,
        };
        let inside = zone.centered(zone.w - 2 * pad_x, zone.h - 2 * pad_y);
        let Some(bar) = Bar::plan(self, sheet, font, zone, &inside) else {
            return false;
        };
        let width = inside.w
            - if bar.is_beside {
                bar.width + metrics.gap
            } else {
                0
            };
        if width < 4 * font.height() {
            return false;
        }
        let lines = Lines { sheet, font, width };
        let text = lines.measure(self);
        let height = match sheet.buttons {
            [] => text.height,
            _ if bar.is_beside => text.height.max(bar.height),
            _ => text.height + metrics.gap + air + bar.height,
        };
        // Only a word that no zone could hold, such as a file's name, is broken.
        let is_wide = zone.w >= metrics.page.w.min(16 * metrics.font.height());
        if height > inside.h || text.is_broken && !is_wide {
            return false;
        }

        let card = self.card_in(sheet, *zone, height + 2 * pad_y);
        self.lay_card(sheet, card);
        let mut room = card.centered(inside.w, height);
        bar.lay_out(self, sheet, &mut room, air);
        let centered = text.count == 1 && !bar.is_beside;
        lines.lay_out(self, room.centered(room.w, text.height), centered);
        true
    }

    /// Unless it is centred, a card keeps to the display's edge that its zone is nearer to.
    fn card_in(&self, sheet: &Sheet, mut zone: Rect, height: i32) -> Rect {
        let is_low = 2 * zone.y + zone.h >= self.metrics.display.h;
        match (sheet.centered, is_low) {
            (true, _) => zone.centered(zone.w, height),
            (false, true) => zone.cut_bottom(height, 0),
            (false, false) => zone.cut_top(height, 0),
        }
    }

    /// Lays the blank card over whatever is in its place.
    fn lay_card(&mut self, sheet: &Sheet, card: Rect) {
        for (index, target) in self.targets.iter_mut().enumerate() {
            if self.picture.area(index).overlaps(&card) {
                self.hides_buttons |= target.is_some_and(Target::takes_focus);
                target.take_if(|target| matches!(target, Target::Bar(_)));
            }
        }
        self.picture.make_room(&card);
        let ink = if sheet.remark {
            Ink::HINT_TINT
        } else {
            Ink::PAPER
        };
        self.put(card, Look::Card(ink), Some(sheet.target));
        self.notice = Some(sheet.text);
    }
}

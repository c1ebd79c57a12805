//! A card with wrapped text and perhaps buttons: notices, results and dialogs.

use super::{Scene, wrap};
use crate::edition::{ANY_SIZE, COACH};
use crate::paint::{Align, Emphasis, Font, Ink, Look, Rect, Text};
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

/// A line of a sheet.
struct TextLine {
    text: Text,
    font: Font,
    /// Its place among the heads, if it is one.
    head: Option<u8>,
    /// Where the next line starts, and how many newlines lie before that.
    next: (usize, u8),
    /// It ends within a word.
    broken: bool,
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

    /// The line of `sheet` that starts `at` this byte, after so many newlines.
    fn line_of(
        &self,
        sheet: &Sheet,
        at: (usize, u8),
        mut font: Font,
        width: i32,
    ) -> Option<TextLine> {
        let (text, (start, newlines)) = (self.picture.read(sheet.text), at);
        (start < text.len()).then_some(())?;
        let rest = text.get(start..).unwrap_or_default();
        let paragraph = rest.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let head = (newlines < sheet.heads).then_some(newlines);
        if COACH && head.is_some() && font.height() >= 13 {
            let quarters = match (sheet.remark, newlines) {
                (true, _) => 4,
                (false, 0) if sheet.heads > 1 || font.height() < 16 => 5,
                (false, 0) => 6,
                (false, _) => 8,
            };
            let usual = font;
            font = Font::up_to(font.height() * quarters / 4).bold(true);
            while font.height() > usual.height() && font.width(paragraph) > width {
                font = font.smaller().unwrap_or(usual);
            }
        }
        let (end, next, in_word) = wrap::line(text, start, font, width);
        let ended = next > end;
        Some(TextLine {
            text: sheet.text.slice(start, end),
            font,
            head,
            next: (next, newlines.saturating_add(ended.into())),
            // A figure is not parted from its name either.
            broken: in_word || COACH && !ended && end < text.len() && paragraph.contains(&b'\t'),
        })
    }

    #[inline(never)] // Measured: it takes less flash.
    fn place_sheet(&mut self, sheet: &Sheet, zone: &Rect, font: Font) -> bool {
        let (metrics, count) = (self.metrics, sheet.buttons.len() as i32);
        let (row, gap) = (metrics.row, metrics.gap);
        // A dialog on a large display can afford some air.
        let air = i32::from(sheet.centered && gap > 2) * font.height() / 2;
        let pad = 1 + font.height() / 4 + air;
        let pad_x = if font.height() < 10 {
            2
        } else {
            font.height() / 2 + air / 2
        };
        let width_of = |scene: &Self, label| {
            (scene.button_width(scene.say(label), font, false) + font.padding()).max(row)
        };
        let (mut widest, mut buttons_w) = (0, 0);
        for &(_, label) in sheet.buttons {
            widest = widest.max(width_of(self, label));
            buttons_w += width_of(self, label) + gap;
        }
        // In a low, wide zone the buttons stand beside the text. In a narrow one they go in pairs,
        // or one under the other.
        let mut text_w = zone.w - 2 * pad_x;
        let low = ANY_SIZE && gap > 1 && zone.h < 3 * row;
        let beside = low && count > 0 && 2 * zone.w > 5 * buttons_w.min(2 * widest);
        let mut across = count.max(1);
        // A row of many buttons gives up its padding only where there is no height for a second.
        let airy = metrics.is_roomy() && count > 3 && zone.h > zone.w;
        let squeeze = if airy { 0 } else { count * 2 * font.padding() };
        if beside {
            if COACH && count > 2 && zone.h >= 2 * (row + pad) + gap {
                (across, buttons_w) = (2, 2 * (widest + gap));
            }
            text_w -= buttons_w;
        } else if text_w < buttons_w - squeeze {
            across = 1 + i32::from(count > 2 && text_w >= 2 * (widest - font.padding()));
            if !COACH || text_w < widest - 2 * font.padding() {
                return false;
            }
        }
        if text_w < 4 * font.height() {
            return false;
        }
        let down = if COACH {
            (count + across - 1) / across
        } else {
            1
        };
        let bar_h = down * (row + gap) - gap;

        let (mut text_h, mut lines, mut broken, mut at) = (0, 0, false, (0, 0));
        while let Some(line) = self.line_of(sheet, at, font, text_w) {
            (text_h, lines, at) = (text_h + line.font.height(), lines + 1, line.next);
            broken |= line.broken;
        }
        let height = 2 * pad
            + match count {
                0 => text_h,
                _ if beside => text_h.max(bar_h),
                _ => text_h + gap + air + bar_h,
            };
        // Only a word that no zone could hold, such as a file's name, is broken.
        if height > zone.h || broken && zone.w < metrics.page.w.min(16 * metrics.font.height()) {
            return false;
        }
        // A card keeps to the display's edge that its zone is nearer to.
        let low = 2 * zone.y + zone.h >= metrics.display.h;
        let card = match (sheet.centered, low) {
            (true, _) => zone.centered(zone.w, height),
            (false, true) => { *zone }.cut_bottom(height, 0),
            (false, false) => { *zone }.cut_top(height, 0),
        };
        self.lay_card(sheet, card);

        let mut room = card.centered(card.w - 2 * pad_x, card.h - 2 * pad);
        if let Some(&(first, _)) = sheet.buttons.first() {
            if !sheet.remark {
                self.first_focus = Some(first);
            }
            let mut bar = match beside {
                true => room
                    .cut_right(buttons_w - gap, gap)
                    .centered(buttons_w - gap, bar_h),
                false => room.cut_bottom(bar_h, gap + air),
            };
            // The buttons of one row share what they have too much or too little of.
            let spare = (bar.w + gap - buttons_w) / count;
            for (index, &(target, label)) in (0..).zip(sheet.buttons) {
                let area = match down {
                    _ if !COACH || down == 1 => {
                        bar.cut_left((width_of(self, label) + spare).min(bar.w), gap)
                    }
                    _ => bar.part(across, down, index, gap),
                };
                let emphasis = Emphasis::Main.when(target == first);
                self.button(area, target, self.say(label), None, emphasis);
            }
        }
        let (mut room, mut at) = (room.centered(room.w, text_h), (0, 0));
        while let Some(line) = self.line_of(sheet, at, font, text_w) {
            let centered = lines == 1 && !beside || COACH && line.head.is_some() && sheet.heads > 1;
            let ink = match line.head {
                Some(0) if COACH && sheet.remark => Ink::HINT,
                Some(0) => Ink::ACCENT,
                _ => Ink::TEXT,
            };
            let look = Look::Label(ink, if centered { Align::Center } else { Align::Left });
            let area = room.cut_top(line.font.height(), 0);
            self.push(area, look, line.font, line.text, None);
            at = line.next;
        }
        true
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

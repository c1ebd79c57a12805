//! The one list that drawing, pointer hits, the d-pad's cursor and scripts all use.

use core::ops::Range;

use embedded_graphics::geometry::Point;
use heapless::Vec;

use super::{Metrics, Tool};
use crate::edition::{FULL, POINTER};
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Lattice, Look, Picture, Rect, Text, WIDGETS};
use crate::screens::target::Target;
use crate::text::{Arg, Composed, Language, Phrase, compose, find};

/// How much of a list is in view, in rows.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub shown: i32,
    pub total: i32,
}

impl Extent {
    /// The first row of a view whose middle is `share` 256ths of the way down.
    pub fn first_around(self, share: u8) -> i32 {
        ((self.total * i32::from(share)) >> 8) - self.shown / 2
    }
}

/// A screen as it is now: a picture, and what each of its widgets does when pressed.
#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Scene<'a> {
    language: Language,
    /// A card hides some buttons.
    pub hides_buttons: bool,
    /// Something did not fit. Tests see to it that no finished scene is so.
    pub cramped: bool,
    /// Where the cursor is until the player moves it.
    pub first_focus: Option<Target>,
    /// The widgets of a list's rows in view. Those before and after them are scrolled away.
    pub(super) in_view: Range<u8>,
    pub metrics: Metrics,
    /// `Some` on a page that is a list.
    pub extent: Option<Extent>,
    /// The text of the notice, result or dialog.
    pub notice: Option<Text>,
    /// Borrowed, so that it can be painted once the rest has left the stack.
    pub picture: &'a mut Picture,
    pub(super) targets: Vec<Option<Target>, WIDGETS>,
    #[cfg(feature = "full")]
    pub(super) names: super::names::Names,
}

impl<'a> Scene<'a> {
    #[inline(always)]
    pub fn new(picture: &'a mut Picture, metrics: Metrics, language: Language) -> Self {
        Self {
            picture,
            targets: Vec::new(),
            metrics,
            language,
            first_focus: None,
            extent: None,
            in_view: 0..0,
            notice: None,
            cramped: false,
            hides_buttons: false,
            #[cfg(feature = "full")]
            names: Default::default(),
        }
    }

    #[inline(never)]
    pub fn clear(&mut self) {
        self.picture.clear();
        self.targets.clear();
        #[cfg(feature = "full")]
        self.names.clear();
        (self.first_focus, self.extent, self.notice) = (None, None, None);
    }

    #[cfg(feature = "full")]
    pub fn language(&self) -> Language {
        self.language
    }

    #[inline(never)]
    pub fn say(&self, phrase: Phrase) -> Text {
        Text::Fixed(phrase.in_language(self.language))
    }

    pub fn compose(&mut self, template: &[u8], args: &[Arg]) -> Text {
        let start = self.picture.composed.len() as u16;
        self.cramped |= !compose(&mut self.picture.composed, self.language, template, args);
        Text::Composed {
            start,
            end: self.picture.composed.len() as u16,
        }
    }

    /// The text that `write` appends.
    pub fn compose_with(&mut self, write: &dyn Fn(Language, &mut Composed)) -> Text {
        let start = self.picture.composed.len() as u16;
        write(self.language, &mut self.picture.composed);
        self.cramped |= self.picture.composed.len() + 2 > self.picture.composed.capacity();
        let end = self.picture.composed.len() as u16;
        Text::Composed { start, end }
    }

    #[inline(never)]
    pub fn fill(&mut self, phrase: Phrase, args: &[Arg]) -> Text {
        self.compose(phrase.in_language(self.language), args)
    }

    #[inline(never)]
    pub fn width(&self, text: Text, font: Font) -> i32 {
        font.width(self.picture.read(text))
    }

    /// The largest font up to `font` in which `text` fits `area`.
    pub fn fit(&mut self, text: Text, font: Font, area: &Rect) -> Font {
        self.fit_padded(text, font, area, 0)
    }

    fn fit_padded(&mut self, text: Text, mut font: Font, area: &Rect, pads: i32) -> Font {
        // The gap after the last letter may stick out.
        while self.width(text, font) + pads * font.padding() > area.w + 1 || font.height() > area.h
        {
            let Some(smaller) = font.smaller() else {
                self.cramped = true;
                break;
            };
            font = smaller;
        }
        font
    }

    pub fn push(&mut self, area: Rect, look: Look, font: Font, text: Text, target: Option<Target>) {
        let display = self.metrics.display;
        self.cramped |= !area.is_empty() && display.envelope(&area) != display;
        self.cramped |= self.targets.push(target).is_err();
        self.picture.push(area, look, font, text);
    }

    /// A widget with no text.
    #[inline(never)]
    pub fn put(&mut self, area: Rect, look: Look, target: Option<Target>) {
        self.push(area, look, self.metrics.font, Text::NONE, target);
    }

    /// The game's cells.
    #[inline(never)]
    pub fn board(&mut self, lattice: Lattice, area: Rect, variant: u16) {
        self.picture.lattice = lattice;
        self.put(
            area,
            Look::Cells(variant),
            Some(Target::Cell(lattice.first)),
        );
    }

    /// The same, behind all that has been laid out.
    pub fn board_behind(&mut self, lattice: Lattice, area: Rect, variant: u16) {
        self.board(lattice, area, variant);
        if let Some(last) = self.targets.pop() {
            self.targets.insert(0, last).ok();
        }
        self.picture.send_back();
        if FULL && self.extent.is_some() {
            self.in_view = self.in_view.start.saturating_add(1)..self.in_view.end.saturating_add(1);
        }
    }

    pub fn label(&mut self, area: Rect, text: Text, font: Font, ink: Ink, align: Align) {
        if !area.is_empty() {
            let font = self.fit(text, font, &area);
            self.push(area, Look::Label(ink, align), font, text, None);
        }
    }

    /// A label that is left out where it could not be read.
    pub fn remark(&mut self, area: Rect, text: Text, align: Align) {
        let font = self.metrics.small();
        if self.width(text, Font::up_to(font.height() * 2 / 3)) <= area.w {
            self.label(area, text, font, Ink::MUTED, align);
        }
    }

    /// A label on a button, which is reversed with it on a display with no shades.
    pub fn caption(&mut self, area: Rect, text: Text, font: Font, ink: Ink) {
        let font = self.fit(text, font, &area);
        self.push(area, Look::Caption(ink), font, text, None);
    }

    /// The width that a button needs in `font`.
    pub fn button_width(&self, text: Text, font: Font, icon: bool) -> i32 {
        self.width(text, font)
            + 2 * font.padding()
            + i32::from(icon) * (font.icon_side() + font.padding())
    }

    /// A button. Where room is short it drops the icon beside its text, then shrinks the text.
    pub fn button(
        &mut self,
        area: Rect,
        target: Target,
        text: Text,
        icon: Option<Icon>,
        emphasis: Emphasis,
    ) {
        self.button_in(self.metrics.font, area, target, text, icon, emphasis);
    }

    /// The same, in `font` or a smaller one.
    pub fn button_in(
        &mut self,
        mut font: Font,
        area: Rect,
        target: Target,
        text: Text,
        icon: Option<Icon>,
        emphasis: Emphasis,
    ) {
        let bare = self.picture.read(text).is_empty();
        let icon = icon.filter(|_| bare || self.button_width(text, font, true) <= area.w);
        if !area.is_empty() && !bare {
            // Text that is centred needs less of a margin than text that is pushed to both ends.
            let split = find(self.picture.read(text), b'\t').is_some();
            font = self.fit_padded(text, font, &area, 1 + i32::from(split));
        }
        self.push(area, Look::Button(emphasis, icon), font, text, Some(target));
    }

    #[inline(never)]
    pub fn icon_button(&mut self, area: Rect, target: Target, icon: Icon) {
        self.button(area, target, Text::NONE, Some(icon), Emphasis::Plain);
    }

    /// A tool's label, with its price.
    pub fn tool_text(&mut self, tool: &Tool) -> Text {
        let label = Arg::Phrase(tool.label);
        match (tool.price, tool.choice) {
            (0, Some(&choice)) if POINTER => self.compose(b"%1\t%2", &[label, Arg::Phrase(choice)]),
            (0, _) => self.say(tool.label),
            (price, _) => self.compose(b"%1\t-%2", &[label, Arg::Number(price.into())]),
        }
    }

    /// A tool with its label where that fits beside its icon.
    pub fn snug_tool(&mut self, area: Rect, tool: &Tool) {
        let text = self.say(tool.label);
        let fits = self.button_width(text, self.metrics.small(), true) <= area.w;
        let font = match self.button_width(text, self.metrics.font, true) <= area.w {
            true => self.metrics.font,
            false => self.metrics.small(),
        };
        let text = if fits { text } else { Text::NONE };
        self.button_in(font, area, tool.target, text, tool.icon, tool.emphasis);
    }

    #[inline(never)]
    pub fn tool(&mut self, area: Rect, tool: &Tool, text: Text) {
        self.button(area, tool.target, text, tool.icon, tool.emphasis);
    }

    /// The target of a widget and its area, unless it is out of view.
    pub fn target(&self, index: usize) -> Option<(Target, Rect)> {
        let (target, area) = ((*self.targets.get(index)?)?, self.picture.area(index));
        (!area.is_empty()).then_some((target, area))
    }

    /// The widget that shows `wanted`.
    pub fn find(&self, wanted: Target) -> Option<usize> {
        (0..self.picture.len()).find(|&index| {
            self.target(index)
                .is_some_and(|(target, _)| target == wanted)
        })
    }

    /// What a press on `point` reaches.
    #[inline(never)] // Measured: it takes less flash.
    pub fn target_at(&self, point: Point) -> Option<Target> {
        self.hit(point).map(|(target, _)| target)
    }

    /// The same, with its area. A scroll bar is thin, so it also takes what just misses it.
    pub fn hit(&self, point: Point) -> Option<(Target, Rect)> {
        let mut hit = None;
        for index in 0..self.picture.len() {
            let Some((target, area)) = self.target(index) else {
                continue;
            };
            let reach = match target {
                Target::Bar(_) if hit.is_none() => self.metrics.row / 2,
                _ => 0,
            };
            if area.inset(-reach).contains(point) {
                hit = Some((target, area));
            }
        }
        match hit? {
            (Target::Cell(_), area) => {
                Some((Target::Cell(self.picture.lattice.spot_at(point)?), area))
            }
            other => Some(other),
        }
    }
}

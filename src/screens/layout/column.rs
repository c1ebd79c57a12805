//! A page that is a list: a heading, and under it rows that scroll if they must.

use super::scene::Extent;
use super::{Scene, Tool, wrap};
use crate::Host;
use crate::edition::ANY_SIZE;
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Look, Rect, Text, WIDGETS};
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, find, words};

/// Widgets kept free for the buttons that are out of view, the scroll bar and a notice.
const SPARE_WIDGETS: usize = 12;
const _: () = assert!(WIDGETS < u8::MAX as usize, "a `Scene` counts them in bytes");

pub(crate) struct Column<'a, 'b> {
    pub scene: &'a mut Scene<'b>,
    /// Where rows go, and what is left of it.
    body: Rect,
    rest: Rect,
    top: i32,
    extent: Extent,
    /// A row has found no room, so none after it is shown.
    is_full: bool,
}

impl<'a, 'b> Column<'a, 'b> {
    /// The width of a menu, in font heights.
    pub const MENU_EMS: i32 = 17;

    /// A list at most `ems` font heights wide, scrolled down by `top` rows.
    #[inline(never)]
    pub fn new(scene: &'a mut Scene<'b>, ems: i32, top: u8) -> Self {
        let metrics = scene.metrics;
        let room = metrics.page.w - 2 * (metrics.gap + 1);
        let mut body = metrics
            .page
            .centered(room.min(ems * metrics.font.height()), metrics.page.h);
        // On the narrowest displays only the side with the scroll bar keeps a margin.
        if metrics.page.x == 0 && body.w == room {
            body = Rect {
                x: 0,
                w: room + 1,
                ..body
            };
        }
        scene.in_view = u8::MAX..u8::MAX;
        Self {
            scene,
            body,
            rest: body,
            top: top.into(),
            extent: Extent::default(),
            is_full: false,
        }
    }

    /// A list that fills `area` of a page with more on it. It ends with [`Self::finish_in_place`].
    #[cfg(feature = "full")]
    pub fn within(scene: &'a mut Scene<'b>, area: Rect, top: u8) -> Self {
        let w = area.w - scene.metrics.gap.max(2) * 4 / 3 - 1;
        let (body, column) = (Rect { w, ..area }, Self::new(scene, 0, top));
        Self {
            body,
            rest: body,
            ..column
        }
    }

    /// The heading, which never scrolls, with a way back if `back`.
    pub fn heading(&mut self, title: Text, back: bool) {
        let metrics = self.scene.metrics;
        let air = match metrics.gap {
            1 => 0,
            2 => 2,
            gap => 2 * gap,
        };
        let mut line = self.body.cut_top(metrics.row, air);
        self.rest = self.body;
        if back {
            let (area, icon) = (line.cut_left(metrics.row, 0), Some(Icon::Back));
            self.scene
                .button(area, Target::Back, Text::NONE, icon, Emphasis::Quiet);
            // The title is centred on the page, unless it needs the room opposite the button.
            line.w -= if metrics.is_narrow() { 0 } else { metrics.row };
        }
        match self.must_wrap(title, Font::SMALLEST, line.w) {
            true => self.wrapped_lines(title, metrics.font, Ink::TEXT, Align::Center),
            false => self
                .scene
                .label(line, title, metrics.heading(), Ink::TEXT, Align::Center),
        }
    }

    pub fn width(&self) -> i32 {
        self.body.w
    }

    /// The next row, which is empty if it is out of view.
    pub fn row(&mut self, height: i32, gap: i32) -> Rect {
        let (extent, widgets) = (&mut self.extent, self.scene.picture.len());
        extent.total += 1;
        if extent.total <= self.top || self.is_full {
            return Rect::default();
        }
        if extent.shown == 0 {
            self.scene.in_view.start = widgets as u8;
        }
        if height > self.rest.h || widgets + SPARE_WIDGETS >= WIDGETS {
            (self.is_full, self.scene.in_view.end) = (true, widgets as u8);
            return Rect::default();
        }
        extent.shown += 1;
        self.rest.cut_top(height, gap)
    }

    /// Leaves this much room under the rows so far, once any is in view.
    #[inline(never)] // Measured: it takes less flash.
    pub fn skip(&mut self, height: i32) {
        if self.extent.shown > 0 {
            self.rest.cut_top(height, 0);
        }
    }

    /// Some air between groups of rows, unless the display is tiny.
    #[inline(never)]
    pub fn space(&mut self) {
        self.skip(2 * self.scene.metrics.gap - 2);
    }

    pub fn button(&mut self, target: Target, text: Text, emphasis: Emphasis) -> Rect {
        self.tall_button(self.scene.metrics.row, target, text, emphasis)
    }

    pub fn tall_button(
        &mut self,
        height: i32,
        target: Target,
        mut text: Text,
        emphasis: Emphasis,
    ) -> Rect {
        let metrics = self.scene.metrics;
        self.scene.first_focus.get_or_insert(target);
        let emphasis = match emphasis {
            Emphasis::Plain => Emphasis::Row,
            other => other,
        };
        if self.must_wrap(text, metrics.font, self.body.w - 2 * metrics.font.padding()) {
            return self.wrapped_button(target, text, emphasis, 1);
        }
        let area = self.row(height, metrics.gap);
        if area.is_empty() {
            self.scene.picture.forget(&mut text);
        }
        self.scene.button(area, target, text, None, emphasis);
        area
    }

    #[inline(never)]
    pub fn item(&mut self, target: Target, label: Phrase) {
        self.button(target, self.scene.say(label), Emphasis::Plain);
    }

    #[inline(never)]
    pub fn quiet_item(&mut self, target: Target, label: Phrase) {
        self.button(target, self.scene.say(label), Emphasis::Quiet);
    }

    /// The name of the rows that follow.
    pub fn group(&mut self, name: Phrase) {
        self.space();
        let font = self.scene.metrics.small().bold(true);
        let mut area = self.row(font.height(), self.scene.metrics.gap);
        // The small fonts have no bold, and their panels often no colour.
        let (text, align) = if font.height() < 13 {
            (
                self.scene.compose(b"- %1 -", &[Arg::Phrase(name)]),
                Align::Center,
            )
        } else {
            area.cut_left(font.padding(), 0);
            (self.scene.say(name), Align::Left)
        };
        self.scene.label(area, text, font, Ink::ACCENT, align);
    }

    #[inline(never)]
    pub fn main_item(&mut self, target: Target, label: Phrase) {
        self.button(target, self.scene.say(label), Emphasis::Main);
    }

    #[inline(never)]
    pub fn tool(&mut self, tool: &Tool) {
        let text = match tool.in_menu {
            #[cfg(feature = "coach")]
            super::InMenu::Repeats(steps @ 1..) => {
                let args = [Arg::Phrase(tool.label), Arg::Number(steps.into())];
                self.scene.compose(b"%1 (%2)", &args)
            }
            _ => self.scene.tool_text(tool),
        };
        self.button(tool.target, text, tool.emphasis);
    }

    /// The buttons for what the host can do on any menu.
    pub fn host_items(&mut self, host: &Host) {
        if ANY_SIZE && host.full_screen {
            self.quiet_item(Target::FullScreen, words::FULL_SCREEN);
        }
        if host.quit {
            self.quiet_item(Target::Quit, words::QUIT);
        }
    }

    pub fn line(&mut self, text: Text, font: Font, ink: Ink, align: Align) {
        if self.must_wrap(text, font.smaller().unwrap_or(font), self.body.w + 1) {
            return self.wrapped_lines(text, font, ink, align);
        }
        let area = self.row(font.height(), font.height() / 12);
        self.scene.label(area, text, font, ink, align);
    }

    /// Wrapped text. A first line that ends in a newline is a heading, with some air above it.
    pub fn paragraph(&mut self, text: Text) {
        let headed = find(self.scene.picture.read(text), b'\n').is_some();
        if headed {
            self.space();
        }
        let (font, mut start) = (self.scene.metrics.font, 0);
        while start < self.scene.picture.read(text).len() {
            let (end, next, _) =
                wrap::line(self.scene.picture.read(text), start, font, self.body.w);
            let heading = headed && start == 0;
            let ink = if heading { Ink::ACCENT } else { Ink::TEXT };
            let align = if heading && font.height() < 13 {
                Align::Center
            } else {
                Align::Left
            };
            self.line(text.slice(start, end), font.bold(heading), ink, align);
            start = next;
        }
    }

    /// Adds a scroll bar if the rows need one. If not, the page is no list.
    #[cfg(feature = "full")]
    pub fn finish_in_place(self) {
        if self.extent.shown < self.extent.total {
            self.finish();
        }
    }

    /// Adds a scroll bar if the rows need one, or else moves them towards the middle.
    pub fn finish(self) {
        let Extent { shown, total } = self.extent;
        if shown < total {
            let gap = self.scene.metrics.gap;
            let bar = Rect {
                x: self.body.right() + 1 + gap / 3,
                w: gap.max(2),
                ..self.body
            };
            self.scene.scroll_bar(bar, self.top, shown, total);
        } else if self.rest.h > 0 {
            // On a phone the rows go down to the thumb.
            let near = self.scene.metrics.is_for_thumbs() && self.scene.metrics.is_tall();
            self.scene
                .picture
                .lower(self.rest.h * if near { 4 } else { 2 } / 5);
        }
        self.scene.extent = Some(self.extent);
        self.scene.first_focus.get_or_insert(Target::Back);
    }
}

impl Scene<'_> {
    /// Shows which `shown` of `total` rows or columns are in view, from `first` on.
    pub fn scroll_bar(&mut self, area: Rect, first: i32, shown: i32, total: i32) {
        let share = |rows: i32| (rows * 255).checked_div(total).unwrap_or(0).min(255) as u8;
        // It is too thin for a finger, which drags instead.
        let target = (!self.metrics.is_for_thumbs()).then_some(Target::Bar(area.h >= area.w));
        self.put(area, Look::Bar(share(first), share(first + shown)), target);
    }
}

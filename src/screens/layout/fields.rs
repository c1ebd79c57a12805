//! The buttons that a host lays a real text field over, to bring up a phone's own keyboard.

use super::{Column, Scene};
use crate::Host;
use crate::describe::Role;
use crate::paint::{Emphasis, Rect, Text};
use crate::screens::target::Target;
use crate::text::words;

impl Column<'_, '_> {
    pub fn link_field(&mut self) {
        let text = self.scene.say(words::PASTE_LINK);
        if !self
            .button(Target::Own("paste"), text, Emphasis::Quiet)
            .is_empty()
        {
            self.scene
                .text_field(Role::LinkField, words::PASTE_LINK, Text::NONE);
        }
    }
}

impl Scene<'_> {
    /// Puts it at the right end of `line`, if the host has such fields. Returns the rest.
    pub fn digits_field(&mut self, host: &Host, mut line: Rect) -> Rect {
        if host.text_fields {
            let (text, font) = (self.say(words::TYPE_DIGITS), self.metrics.small());
            let width = self.button_width(text, font, false).min(line.w / 3);
            let area = line.cut_right(width, self.metrics.gap);
            self.button_in(font, area, Target::Own("type"), text, None, Emphasis::Plain);
            self.text_field(Role::DigitsField, words::TYPE_DIGITS, Text::NONE);
        }
        line
    }
}

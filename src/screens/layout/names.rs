//! What a page tells a screen reader beyond the words that it shows.

use heapless::Vec;

use super::Scene;
use crate::describe::Role;
use crate::paint::{Font, Look, Rect, Text, WIDGETS};
use crate::screens::target::Target;
use crate::text::Phrase;

#[derive(Default)]
pub(super) struct Names {
    buttons: Vec<(Target, Text), WIDGETS>,
    field: Option<TextField>,
}

impl Names {
    pub fn clear(&mut self) {
        self.buttons.clear();
        self.field = None;
    }
}

/// A widget that a host may lay a real text field over.
#[derive(Clone, Copy)]
pub(crate) struct TextField {
    widget: usize,
    pub role: Role,
    pub name: Phrase,
    pub value: Text,
}

/// All that a scene knows of one widget.
#[derive(Clone, Copy)]
pub(crate) struct Widget {
    pub area: Rect,
    pub look: Look,
    pub font: Font,
    pub text: Text,
    pub target: Option<Target>,
    pub field: Option<TextField>,
}

impl Scene<'_> {
    /// Names a button that shows no words, or too few. What follows a tab is its value.
    pub fn name(&mut self, target: Target, text: Text) {
        self.cramped |= self.names.buttons.push((target, text)).is_err();
    }

    pub fn name_of(&self, wanted: Target) -> Option<Text> {
        let mut names = self.names.buttons.iter();
        names.find(|one| one.0 == wanted).map(|one| one.1)
    }

    /// Makes a text field of the last widget.
    pub fn text_field(&mut self, role: Role, name: Phrase, value: Text) {
        self.names.field = Some(TextField {
            widget: self.picture.len().saturating_sub(1),
            role,
            name,
            value,
        });
    }

    pub fn widget(&self, index: usize) -> Option<Widget> {
        let (look, font, text) = self.picture.contents(index)?;
        Some(Widget {
            area: self.picture.area(index),
            look,
            font,
            text,
            target: *self.targets.get(index)?,
            field: self.names.field.filter(|field| field.widget == index),
        })
    }

    /// The widgets of a list's rows in view.
    pub fn rows(&self) -> core::ops::Range<usize> {
        usize::from(self.in_view.start)..usize::from(self.in_view.end).min(self.picture.len())
    }
}

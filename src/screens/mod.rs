//! The screens: each lays itself out as a [`Scene`], and turns input into moves.

mod control;
pub(crate) mod layout;
#[cfg(feature = "mines-lean")]
pub(crate) mod mines;
mod pages;
mod play;
mod round;
mod saver;
mod shell;
#[cfg(feature = "sudoku-lean")]
pub(crate) mod sudoku;
mod target;

use layout::{Scene, Sheet};
pub(crate) use play::{Games, Loaded, Play, Pointed};
pub(crate) use shell::{Classroom, Notice, Page, Shell};
pub(crate) use target::Target;

use crate::paint::{Align, Attention, Font, Ink, Text};
use crate::text::{Arg, words};

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Screens<'a> {
    pub shell: Shell,
    pub games: Games<'a>,
}

impl Screens<'_> {
    /// The game that the present screen is about.
    pub fn game(&self) -> Option<&dyn Play> {
        self.games.get(self.shell.screen.game)
    }

    /// An empty scene for [`lay_out`](Self::lay_out), made in the caller's frame as it is large.
    #[inline(always)]
    pub fn blank_scene(&self) -> Scene {
        Scene::new(self.shell.metrics, self.shell.settings().language)
    }

    /// Describes the present screen.
    pub fn lay_out(&self, scene: &mut Scene) -> Pointed {
        let shell = &self.shell;
        scene.clear();
        if shell.metrics.is_too_small() {
            let display = shell.metrics.display;
            scene.label(
                display,
                scene.say(words::TOO_SMALL),
                Font::SMALLEST,
                Ink::TEXT,
                Align::Center,
            );
            return Pointed::default();
        }
        pages::lay_out(self, scene);
        // A board knows better where its notice should go, and a dialog is notice enough.
        if !matches!(
            shell.screen.page,
            Page::Board | Page::Alert | Page::Confirm(_)
        ) && let Some(text) = shell.notice_text(scene)
        {
            let mut page = shell.metrics.page;
            page = page.centered(page.w.min(34 * shell.metrics.font.height()), page.h);
            scene.sheet(&Sheet::new(text, &[]), &[page.cut_bottom(page.h / 2, 0)]);
        }

        let reach = |point| scene.hit(point).map(|(target, _)| target);
        let hovered = shell.pointer.hover.and_then(reach);
        let pressed = shell.pointer.press.and_then(|(point, _)| reach(point));
        let pressed = pressed.filter(|_| pressed == hovered || shell.pointer.hover.is_none());
        let focused = scene.focus(shell.screen.focus).filter(|_| shell.by_keys);
        for (target, attention) in [
            (hovered, Attention::Hovered),
            (focused, Attention::Focused),
            (pressed, Attention::Pressed),
        ] {
            if let Some(index) = target
                .filter(|target| !matches!(target, Target::Cell(_) | Target::Notice))
                .and_then(|target| scene.find(target))
            {
                scene.picture.attend(index, attention);
            }
        }
        Pointed { hovered, pressed }
    }
}

impl Shell {
    /// The notice, unless it is a hint's sentence, which only its game can compose.
    fn notice_text(&self, scene: &mut Scene) -> Option<Text> {
        match self.notice? {
            Notice::Words(phrase) => Some(scene.say(phrase)),
            Notice::Message => Some(scene.compose("%1", &[Arg::Str(self.message())])),
            Notice::Hint => None,
        }
    }
}

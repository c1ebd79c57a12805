//! The screens: each lays itself out as a [`Scene`], and turns input into moves.
//!
//! Imports run one way: this module, `control` and `navigation` → `pages` → `games` → each game's
//! folder → the rest.

mod bookmark;
mod classroom;
mod control;
mod descriptor;
mod games;
pub(crate) mod layout;
mod lesson;
#[cfg(feature = "mines-lean")]
pub(crate) mod mines;
mod navigation;
mod next;
mod pages;
mod play;
#[cfg(feature = "full")]
mod readers;
mod round;
mod saver;
mod setting;
mod shell;
mod slug;
#[cfg(feature = "sudoku-lean")]
pub(crate) mod sudoku;
mod target;

use embedded_graphics::geometry::Size;
use heapless::Vec;
use layout::Scene;

pub(crate) use bookmark::BOOKMARK_LEN;
pub(crate) use classroom::Policy;
pub(crate) use games::Games;
pub(crate) use next::{Next, Role};
pub(crate) use pages::Page;
pub(crate) use play::{Play, Pointed};
pub(crate) use setting::Setting;
pub(crate) use shell::{Notice, Shell, View};
pub(crate) use target::Target;

use crate::edition::FILES;
use crate::paint::{Align, Attention, Font, Ink, Picture, Rect};
use crate::text::words;
use crate::{Host, Slot};

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Screens<'a> {
    pub page: Page,
    /// The digits typed into a field since the last other input.
    typed: u32,
    pub shell: Shell,
    /// The pages that lead to this one, the nearest last.
    pub way_back: Vec<(Page, View), 6, u8>,
    pub games: Games<'a>,
}

impl<'a> Screens<'a> {
    #[inline(always)]
    pub fn new(slots: &'a mut [Slot], host: Host, seed: u64) -> Self {
        Self {
            page: Page::MainMenu(pages::MainMenu),
            typed: 0,
            shell: Shell::new(host, seed, Games::FIRST),
            way_back: Vec::new(),
            games: Games::new(slots),
        }
    }

    /// The game that the present page is about.
    pub fn game(&self) -> Option<&dyn Play> {
        self.games.present(&self.shell)
    }

    pub fn role(&self) -> Role {
        self.page.role(&self.shell.view)
    }

    pub fn resize(&mut self, size: Size) {
        if self.shell.resize(size) {
            self.shell.view.top = 0;
            self.way_back.iter_mut().for_each(|(_, view)| view.top = 0);
        }
    }

    /// An empty scene for [`lay_out`](Self::lay_out).
    #[inline(always)]
    pub fn blank_scene<'p>(&self, picture: &'p mut Picture) -> Scene<'p> {
        Scene::new(picture, self.shell.metrics, self.shell.settings().language)
    }

    /// Like [`lay_out`](Self::lay_out), for the picture alone.
    #[inline(never)]
    pub fn depict(&self, picture: &mut Picture) -> Pointed {
        self.lay_out(&mut self.blank_scene(picture))
    }

    /// Describes the present screen.
    pub fn lay_out(&self, scene: &mut Scene) -> Pointed {
        let shell = &self.shell;
        scene.clear();
        if shell.metrics.is_too_small() {
            let (display, text) = (
                Rect::of_display(shell.host.size),
                scene.say(words::TOO_SMALL),
            );
            scene.label(display, text, Font::SMALLEST, Ink::TEXT, Align::Center);
            return Pointed::default();
        }
        self.page.lay_out(shell, &self.games, scene);
        if !matches!(self.role(), Role::Board | Role::Dialog) {
            shell.lay_notice(scene);
            // A full page leaves too little text or too few widgets for a long message: it gives way.
            if FILES && scene.cramped && matches!(shell.notice, Some(Notice::Message)) {
                scene.clear();
                scene.cramped = false;
                shell.lay_notice(scene);
            }
        }

        let reach = |point| scene.hit(point).map(|(target, _)| target);
        let hovered = shell.pointer.hover().and_then(reach);
        let pressed = shell.pointer.press().and_then(|(point, _)| {
            match (reach(point), hovered) {
                // A press slides from cell to cell.
                (None | Some(Target::Cell(_)), Some(Target::Cell(_))) => hovered,
                (began, _) => began.filter(|_| began == hovered || shell.pointer.hover().is_none()),
            }
        });
        let focused = scene.focus(shell.view.focus).filter(|_| shell.by_keys);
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

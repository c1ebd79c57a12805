//! The screens: each lays itself out as a [`Scene`], and turns input into moves.
//!
//! Imports run one way: this module, `control` and `navigation` → `pages`, and each game's own →
//! `games` → each game's folder → the rest. Only names go the other way: any file may name a page
//! by its [`PageId`], and [`Target`] lists each game's buttons.

mod bookmark;
mod classroom;
mod control;
#[cfg(feature = "full")]
mod daily;
#[cfg(feature = "full")]
mod describe;
mod descriptor;
#[cfg(feature = "full")]
mod filing;
mod games;
#[cfg(feature = "full")]
mod history;
pub(crate) mod layout;
#[cfg(feature = "coach")]
mod lesson;
mod level_list;
#[cfg(feature = "mines-lean")]
pub(crate) mod mines;
mod navigation;
mod next;
mod page;
mod pages;
mod place_in_file;
mod play;
#[cfg(feature = "full")]
mod readers;
#[cfg(feature = "full")]
pub(crate) mod review;
mod round;
mod saver;
mod setting;
mod shell;
mod slug;
#[cfg(feature = "sudoku-lean")]
pub(crate) mod sudoku;
mod target;

use control::LastPress;
use embedded_graphics::geometry::Size;
use heapless::Vec;
use layout::Scene;

pub(crate) use bookmark::BOOKMARK_LEN;
pub(crate) use classroom::Policy;
pub(crate) use games::Games;
pub(crate) use next::Next;
pub(crate) use page::Role;
pub(crate) use pages::{PageId, Pages};
pub(crate) use place_in_file::PlaceInFile;
pub(crate) use play::{Play, Pointed};
pub(crate) use setting::Setting;
pub(crate) use shell::{Notice, Shell, View};
pub(crate) use target::Target;

use crate::edition::{FILES, Optional, POINTER};
use crate::paint::{Align, Attention, Font, Ink, Picture, Rect};
use crate::text::words;
use crate::timer::sooner;
use crate::{GameKind, Host, Slot};

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Screens<'a> {
    /// The digits typed into a field since the last other input.
    typed: u32,
    last_press: Optional<LastPress, { POINTER as usize }>,
    pub shell: Shell,
    /// The pages that lead to this one, the nearest last.
    pub way_back: Vec<View, 6, u8>,
    pub pages: Pages,
    pub games: Games<'a>,
}

impl<'a> Screens<'a> {
    #[inline(always)]
    pub fn new(slots: &'a mut [Slot], host: Host, seed: u64) -> Self {
        Self {
            typed: 0,
            last_press: Optional::of(LastPress::long_ago),
            shell: Shell::new(host, seed, Games::FIRST),
            way_back: Vec::new(),
            pages: Pages::default(),
            games: Games::new(slots),
        }
    }

    /// The game that the present page is about.
    pub fn game(&self) -> Option<&dyn Play> {
        self.games.present(&self.shell)
    }

    pub fn role(&self) -> Role {
        self.shell.view.page.role()
    }

    /// Lets time pass for the page on show, and for every game.
    pub fn elapse(&mut self, ms: u32) {
        if let Some(press) = self.last_press.get_mut() {
            press.elapse(ms);
        }
        self.pages.elapse(&self.shell, ms);
        for kind in GameKind::ALL {
            if let Some(game) = self.games.get_mut(kind) {
                game.elapse(&mut self.shell, ms);
            }
        }
    }

    /// Lets the page on show, and every game, do one slice of its long work.
    pub fn work(&mut self) {
        #[cfg(feature = "full")]
        self.pages.review.work_on_filing(&mut self.shell);
        let next = self.pages.work(&mut self.shell, &mut self.games);
        self.follow(self.shell.view.game, next);
        for kind in GameKind::ALL {
            if let Some(game) = self.games.get_mut(kind) {
                game.work(&mut self.shell);
            }
        }
    }

    /// The milliseconds until any of them needs a tick: 0 while there is work to do.
    pub fn due(&self) -> Option<u32> {
        #[cfg(feature = "full")]
        if self.is_filing() {
            return Some(0);
        }
        let games = self.games.all().map(|game| game.due(&self.shell));
        games.fold(self.pages.due(&self.shell), sooner)
    }

    /// False if the size is as it was.
    pub fn resize(&mut self, size: Size) -> bool {
        let changed = self.shell.resize(size);
        if changed {
            self.shell.view.top = 0;
            self.way_back.iter_mut().for_each(|view| view.top = 0);
        }
        changed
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
        self.pages.lay_out(shell, &self.games, scene);
        if !matches!(self.role(), Role::Board | Role::Dialog) {
            shell.lay_notice(scene);
            // A full page leaves too little text or too few widgets for a long message: it gives way.
            if FILES && scene.cramped && matches!(shell.notice, Some(Notice::Message)) {
                scene.clear();
                scene.cramped = false;
                shell.lay_notice(scene);
            }
        }

        let reach = |point| scene.target_at(point);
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

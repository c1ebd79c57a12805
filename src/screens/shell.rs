//! What all screens share: the host, the profile, the way back, and the notice.

use embedded_graphics::geometry::{Point, Size};
use heapless::{String, Vec};

use super::layout::Metrics;
use super::saver::Saver;
use super::target::Target;
use crate::input::Pointer;
use crate::profile::{Name, Profile, Ranking, Settings};
use crate::text::Phrase;
use crate::{GameKind, Host, Request};

/// The most bytes of a host's message.
const MESSAGE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)] // A plain tag is compared in fewer instructions, and a page is compared often.
pub(crate) enum Page {
    Home,
    Levels,
    Board,
    Menu,
    Settings,
    Help,
    /// A table, and perhaps a place in it to point out.
    Winners(Ranking, Option<u8>),
    /// Renames this place of this table.
    Name(Ranking, u8),
    Collection,
    /// Asks before doing what the target says.
    Confirm(Target),
    /// Shows the host's message.
    Alert,
    /// The size of a custom field.
    Custom,
    /// The level to make of a solved grid.
    AnswerKey,
    Dealing,
    /// Waits for the teacher's file.
    Classroom,
}

#[derive(Clone, Copy)]
pub(crate) struct Screen {
    pub page: Page,
    /// The game that the page is about, if it is about one.
    pub game: GameKind,
    /// `None` is the page's own choice, which on a board is the cursor's cell.
    pub focus: Option<Target>,
    /// The rows that are scrolled out of view.
    pub top: u8,
}

#[derive(Clone, Copy)]
pub(crate) enum Notice {
    Words(Phrase),
    /// The host's message.
    Message,
    /// The game's sentence for its hint.
    Hint,
}

/// Where a classroom exercise leads when it ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Classroom {
    ToHome,
    ToQuit,
}

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Shell {
    pub screen: Screen,
    pub classroom: Option<Classroom>,
    /// The keys were used more lately than the pointer, so the cursor shows.
    pub by_keys: bool,
    /// The set of characters on the name screen's keys.
    pub key_set: u8,
    /// A notice hid some of the board's buttons at the last input there.
    pub buttons_hidden: bool,
    pub host: Host,
    /// Stays until the next press.
    pub notice: Option<Notice>,
    pub metrics: Metrics,
    pub saver: Saver,
    pub pointer: Pointer,
    /// Oldest first.
    requests: [Option<Request>; 2],
    /// The number of boards in the file on offer, and the one that is chosen.
    pub offer: (u32, u32),
    /// The name being entered; `None` while the offered one stands.
    pub new_name: Option<Name>,
    /// The digits typed into a field since the last other input.
    pub typed: u32,
    /// The pixels that a finger has dragged short of a whole step.
    dragged: Point,
    seeds: [u64; 2],
    pub profile: Profile,
    way_back: Vec<Screen, 6, u8>,
    message: String<MESSAGE, u8>,
}

impl Screen {
    fn new(page: Page, game: GameKind) -> Self {
        Self {
            page,
            game,
            focus: None,
            top: 0,
        }
    }
}

impl Shell {
    #[inline(always)]
    pub fn new(host: Host, seed: u64) -> Self {
        Self {
            host,
            metrics: Metrics::new(&host),
            profile: Profile::new(host.settings),
            saver: Saver::new(),
            screen: Screen::new(Page::Home, GameKind::Sudoku),
            way_back: Vec::new(),
            pointer: Pointer::default(),
            by_keys: !host.mouse && !host.touch,
            notice: None,
            message: String::new(),
            classroom: None,
            requests: [None; _],
            offer: (1, 1),
            new_name: None,
            key_set: 0,
            buttons_hidden: false,
            typed: 0,
            dragged: Point::zero(),
            seeds: [seed; 2],
        }
    }

    pub fn resize(&mut self, size: Size) {
        if core::mem::replace(&mut self.host.size, size) != size {
            self.metrics = Metrics::new(&self.host);
            self.screen.top = 0;
            self.way_back.iter_mut().for_each(|screen| screen.top = 0);
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if core::mem::replace(&mut self.profile.settings, settings) != settings {
            self.saver.now();
        }
    }

    /// Shows a page with no way back.
    #[inline(never)]
    pub fn show(&mut self, page: Page, game: GameKind) {
        self.way_back.clear();
        self.screen = Screen::new(page, game);
    }

    /// Shows a page that leads back to the present one.
    pub fn open(&mut self, page: Page, game: GameKind) {
        if self.screen.page == Page::Board && self.classroom.is_none() {
            self.saver.on_pause();
        }
        // Should the way be full, back skips the present page.
        self.way_back.push(self.screen).ok();
        self.screen = Screen::new(page, game);
    }

    #[inline(never)]
    pub fn go(&mut self, page: Page) {
        self.open(page, self.screen.game);
    }

    /// False if there is no way back.
    #[inline(never)]
    pub fn back(&mut self) -> bool {
        self.way_back
            .pop()
            .map(|screen| self.screen = screen)
            .is_some()
    }

    /// Closes whatever an earlier file opened, before another one is dealt with.
    pub fn close_file_pages(&mut self) {
        use Page::{Alert, AnswerKey, Collection, Confirm};
        while matches!(
            self.screen.page,
            Alert | AnswerKey | Collection | Confirm(_)
        ) && self.back()
        {}
    }

    /// The page on show, or the one behind a dialog.
    #[cfg(feature = "inspect")]
    pub fn main_screen(&self) -> Screen {
        let mut screens = self.way_back.iter().chain([&self.screen]);
        *screens
            .rfind(|screen| !matches!(screen.page, Page::Alert | Page::Confirm(_)))
            .unwrap_or(&self.screen)
    }

    #[inline(never)]
    pub fn is_playing(&self, game: GameKind) -> bool {
        self.screen.page == Page::Board && self.screen.game == game && !self.metrics.is_too_small()
    }

    /// Something has changed that should be saved before long.
    #[inline(never)]
    pub fn note_move(&mut self) {
        if self.classroom.is_none() {
            self.saver.on_move();
        }
    }

    #[inline(never)]
    pub fn say(&mut self, words: Phrase) {
        self.notice = Some(Notice::Words(words));
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    pub fn set_message(&mut self, text: &str) {
        self.message.clear();
        let cut = text.len() > MESSAGE;
        for character in text.chars() {
            if cut && self.message.len() + character.len_utf8() > MESSAGE - 3 {
                self.message.push_str("...").ok();
                break;
            }
            self.message
                .push(if character.is_control() {
                    ' '
                } else {
                    character
                })
                .ok();
        }
    }

    /// A host that takes no requests loses the oldest.
    pub fn request(&mut self, request: Request) {
        self.requests = match self.requests {
            [None, _] => [Some(request), None],
            [older, None] | [_, older] => [older, Some(request)],
        };
    }

    pub fn take_request(&mut self) -> Option<Request> {
        let [oldest, next] = self.requests;
        self.requests = [next, None];
        oldest
    }

    /// Mixes the moment of some input into the seeds, unless they are pinned.
    pub fn stir(&mut self, now: u32) {
        if !self.host.pinned_seed {
            for seed in &mut self.seeds {
                *seed = seed.rotate_left(7).wrapping_add(now.into());
            }
        }
    }

    #[inline(never)]
    pub fn next_seed(&mut self, game: GameKind) -> u64 {
        let seed = &mut self.seeds[game as usize];
        core::mem::replace(seed, seed.wrapping_add(1))
    }

    /// The whole steps to scroll, now that a finger has moved `by` more pixels.
    pub fn drag(&mut self, by: Point, step: Point) -> Point {
        self.dragged -= by;
        let whole = |pixels: i32, step: i32| pixels.checked_div(step).unwrap_or(0);
        let steps = Point::new(whole(self.dragged.x, step.x), whole(self.dragged.y, step.y));
        self.dragged -= steps.component_mul(step);
        steps
    }

    pub fn end_drag(&mut self) {
        self.dragged = Point::zero();
    }
}

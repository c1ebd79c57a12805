//! What every page can reach: the host, the profile, the cursor and the notice.

use embedded_graphics::geometry::{Point, Size};
use heapless::{Deque, Vec};

use super::PageId;
use super::classroom::Policy;
use super::layout::{Metrics, Scene, Sheet};
use super::place_in_file::PlaceInFile;
use super::saver::Saver;
use super::target::Target;
use crate::chance::Seed;
use crate::edition::{FILES, Optional, SHARING};
use crate::input::Pointer;
use crate::paint::Text;
use crate::profile::{Profile, Settings};
use crate::text::{Arg, Phrase};
use crate::{Feedback, GameKind, Host, Request};

/// The most bytes of a host's message.
const MESSAGE: usize = if FILES { 200 } else { 0 };

/// Where the player is.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub page: PageId,
    /// The game that the page is about, if it is about one.
    pub game: GameKind,
    /// `None` is the page's own choice, which on a board is the cursor's cell.
    pub focus: Option<Target>,
    /// The rows that are scrolled out of view.
    pub top: u8,
}

impl View {
    pub const fn new(page: PageId, game: GameKind) -> Self {
        Self {
            page,
            game,
            focus: None,
            top: 0,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Notice {
    Words(Phrase),
    /// The host's message.
    Message,
    /// The game's sentence for its hint.
    Hint,
}

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Shell {
    pub view: View,
    pub policy: Policy,
    /// The keys were used more lately than the pointer, so the cursor shows.
    pub by_keys: bool,
    /// The input at hand is A, or a key that stands for it.
    pub a_pressed: bool,
    /// The mouse has moved since the cursor last did.
    pub mouse_moved_last: bool,
    /// A notice hid some of the board's buttons at the last input there.
    pub buttons_hidden: bool,
    pub host: Host,
    /// Stays until the next press.
    pub notice: Option<Notice>,
    pub metrics: Metrics,
    pub saver: Saver,
    pub pointer: Pointer,
    pub place_in_file: Optional<PlaceInFile, { SHARING as usize }>,
    pub requests: Deque<Request, 2>,
    pub feedback: Deque<Feedback, 4>,
    /// The pixels that a finger has dragged short of a whole step.
    dragged: Point,
    seeds: [Seed; GameKind::ALL.len()],
    pub profile: Profile,
    message: Vec<u8, MESSAGE, u8>,
    #[cfg(feature = "full")]
    pub journal: crate::journal::Recorder,
    /// The game whose board showed last, since the program started.
    #[cfg(feature = "full")]
    pub last_board: Option<GameKind>,
    #[cfg(feature = "full")]
    pub days: super::daily::Days,
    /// The right cells and the blanks of the exercise that was left last.
    #[cfg(feature = "full")]
    pub exercise_marks: Option<(u8, u8)>,
}

impl Shell {
    #[inline(always)]
    pub fn new(host: Host, seed: u64, game: GameKind) -> Self {
        Self {
            host,
            metrics: Metrics::new(&host),
            profile: Profile::new(host.settings),
            saver: Saver::new(host.save_pace),
            view: View::new(PageId::MainMenu, game),
            pointer: Pointer::default(),
            by_keys: !host.has_mouse() && !host.has_touch(),
            a_pressed: false,
            mouse_moved_last: false,
            notice: None,
            message: Vec::new(),
            policy: Policy::Free,
            place_in_file: Optional::NONE,
            requests: Deque::new(),
            feedback: Deque::new(),
            buttons_hidden: false,
            dragged: Point::zero(),
            seeds: [Seed(seed); _],
            #[cfg(feature = "full")]
            journal: crate::journal::Recorder::new(),
            #[cfg(feature = "full")]
            last_board: None,
            #[cfg(feature = "full")]
            days: Default::default(),
            #[cfg(feature = "full")]
            exercise_marks: None,
        }
    }

    /// False if the size is as it was.
    pub fn resize(&mut self, size: Size) -> bool {
        let changed = core::mem::replace(&mut self.host.size, size) != size;
        self.metrics = Metrics::new(&self.host);
        changed
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if core::mem::replace(&mut self.profile.settings, settings) != settings {
            self.saver.now();
        }
    }

    /// Whether the player can see this game's board.
    pub fn is_playing(&self, game: GameKind) -> bool {
        self.view.page == PageId::Board && self.view.game == game && !self.metrics.is_too_small()
    }

    /// Shows a notice until the next press.
    #[inline(never)] // Measured: it takes less flash.
    pub fn announce(&mut self, words: Phrase) {
        self.notice = Some(Notice::Words(words));
    }

    /// The notice, unless it is a hint's sentence, which only its game can compose.
    pub fn notice_text(&self, scene: &mut Scene) -> Option<Text> {
        match self.notice? {
            Notice::Words(phrase) => Some(scene.say(phrase)),
            Notice::Message => FILES.then(|| self.message(scene)),
            Notice::Hint => None,
        }
    }

    /// The game's menu lays the board out to learn which buttons it lacks, and has the notice itself.
    pub fn notice_on_board(&self, scene: &mut Scene) -> Option<Text> {
        match self.view.page {
            PageId::Pause => None,
            _ => self.notice_text(scene),
        }
    }

    /// Lays the notice over the foot of a page.
    pub fn lay_notice(&self, scene: &mut Scene) {
        if let Some(text) = self.notice_text(scene) {
            let mut page = self.metrics.page;
            page = page.centered(page.w.min(34 * self.metrics.font.height()), page.h);
            scene.sheet(&Sheet::new(text, &[]), &[page.cut_bottom(page.h / 2, 0)]);
        }
    }

    pub fn message(&self, scene: &mut Scene) -> Text {
        scene.compose(b"%1", &[Arg::Latin1(&self.message)])
    }

    pub fn set_message(&mut self, text: &str) {
        self.message.clear();
        let room = if text.len() > MESSAGE {
            MESSAGE.saturating_sub(3)
        } else {
            MESSAGE
        };
        for (at, character) in text.char_indices() {
            if at + character.len_utf8() > room {
                self.message.extend_from_slice(b"...").ok();
                break;
            }
            let code = u8::try_from(character).unwrap_or(b'?');
            self.message
                .push(if character.is_control() { b' ' } else { code })
                .ok();
        }
    }

    pub fn takes_files(&self) -> bool {
        FILES && self.host.files
    }

    /// A host that takes no requests loses the oldest.
    #[inline(never)] // Measured: it takes less flash.
    pub fn request(&mut self, request: Request) {
        push_over(&mut self.requests, request);
    }

    /// Tells the host what has happened, if it has asked to know.
    #[inline(never)] // Measured: it takes less flash.
    pub fn tell(&mut self, feedback: Feedback) {
        if self.host.feedback {
            push_over(&mut self.feedback, feedback);
        }
    }

    /// Mixes the moment of some input into the seeds, unless they are pinned.
    pub fn stir(&mut self, now: u32) {
        if !self.host.pinned_seed {
            for seed in &mut self.seeds {
                seed.0 = seed.0.rotate_left(7).wrapping_add(now.into());
            }
        }
    }

    pub fn next_seed(&mut self, game: GameKind) -> u64 {
        let seed = &mut self.seeds[game as usize];
        core::mem::replace(seed, Seed(seed.0.wrapping_add(1))).0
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

/// Adds `item` to a queue, which drops its oldest if it is full.
fn push_over<T, const N: usize>(queue: &mut Deque<T, N>, item: T) {
    if queue.is_full() {
        queue.pop_front();
    }
    queue.push_back(item).ok();
}

//! One run of the games: the app, its time, and the answers to its requests.

use pixel_puzzles::journal::LocalTime;
use pixel_puzzles::mines::Spec;
use pixel_puzzles::{App, AppMemory, Event, Host, Language, Request};
use pixel_puzzles_formats::Link;

use crate::clock::Clock;
use crate::collection::Collections;
use crate::exercise::Exercise;
use crate::journal::Journal;
use crate::offer::Offer;
use crate::saver::Saver;
use crate::words::Word;
use crate::{Platform, Storage};

/// Enough for the largest field.
pub(crate) const SLOTS: usize = (Spec::MAX_SIDE as usize).pow(2);

/// Room for an app, which takes half a megabyte.
#[inline(never)] // Or a copy of it would stay on the stack while the app is built.
pub(crate) fn memory<'a>() -> Box<AppMemory<'a, SLOTS>> {
    Box::default()
}

/// The app, with all that it needs of a host but input and a display.
pub struct Session<P> {
    pub(crate) app: &'static mut App<'static>,
    pub(crate) platform: P,
    clock: Clock,
    pub(crate) saver: Saver,
    pub(crate) journal: Journal,
    pub(crate) offer: Option<Offer>,
    pub(crate) collections: Collections,
    pub(crate) exercise: Option<Exercise>,
    /// The link that is in the page's address.
    pub(crate) followed: Option<Link>,
}

impl<P: Platform> Session<P> {
    /// Takes up the save, and starts at the main menu. Without `storage`, nothing is kept.
    ///
    /// A program starts one session, so the app's memory is never freed.
    pub fn start(host: Host, seed: u64, platform: P, storage: Option<Box<dyn Storage>>) -> Self {
        let app = Box::leak(memory()).start(host, seed);
        let mut session = Self {
            saver: Saver::new(app, host, storage),
            journal: Journal::new(platform.keeps_journal()),
            app,
            clock: Clock::new(&platform),
            platform,
            offer: None,
            collections: Collections::default(),
            exercise: None,
            followed: None,
        };
        session.now();
        session.restore();
        session
    }

    /// To look at.
    pub fn app(&self) -> &App<'static> {
        self.app
    }

    /// To draw, to resize, and to start what the command line names.
    pub fn app_mut(&mut self) -> &mut App<'static> {
        self.app
    }

    /// The host's own part.
    pub fn platform(&self) -> &P {
        &self.platform
    }

    /// Likewise.
    pub fn platform_mut(&mut self) -> &mut P {
        &mut self.platform
    }

    /// The player's language.
    pub fn language(&self) -> Language {
        self.app.settings().language
    }

    /// Requests are answered at once: a browser opens a chooser or the clipboard only during input.
    pub fn handle(&mut self, event: Event) {
        // A tab that was frozen has missed the others' saves, and must not play on an old board.
        if !matches!(event, Event::MouseMove(_)) && self.catch_up() {
            return;
        }
        let now = self.now();
        self.app.handle(event, now);
        self.settle();
    }

    /// Like [`handle`](Self::handle), for input that is a call of the app. `act` gets the time too.
    pub fn act(&mut self, act: impl FnOnce(&mut App, u32)) {
        if !self.catch_up() {
            let now = self.now();
            act(self.app, now);
            self.settle();
        }
    }

    /// Does what is due, and returns the milliseconds until more is.
    pub fn tick(&mut self) -> Option<u32> {
        let retry = self.try_to_take_over();
        let now = self.now();
        let delay = self.app.tick(now).into_iter().chain(retry).min();
        // An answer may start something, so the delay no longer holds.
        if self.settle() { Some(0) } else { delay }
    }

    /// The player has closed the window. An exercise asks first.
    pub fn ask_to_quit(&mut self) {
        self.tick();
        self.app.ask_to_quit();
        self.settle();
    }

    /// Shows a notice until the next press.
    pub fn notify(&mut self, word: &Word) {
        self.app.notify(&word.text(self.language()));
    }

    pub(crate) fn alert(&mut self, word: &Word) {
        self.app.alert(&word.text(self.language()));
    }

    /// Also tells the app the date.
    fn now(&mut self) -> u32 {
        let local = self.platform.wall_ms() / 1000 + i64::from(self.platform.zone_seconds());
        self.app.set_local_time(LocalTime::from_seconds(local));
        let counts_sleep = self.is_exercising();
        self.clock.now(&self.platform, counts_sleep)
    }

    /// Answers the app, and follows where it has gone. Returns whether it had asked for anything.
    pub(crate) fn settle(&mut self) -> bool {
        let mut has_asked = false;
        while let Some(request) = self.app.take_request() {
            has_asked = true;
            self.answer(request);
        }
        let mut last = None;
        while let Some(feedback) = self.app.take_feedback() {
            self.platform.feel(*last.insert(feedback));
        }
        // The move that wins sounds as a win.
        if let Some(feedback) = last.filter(|_| self.app.settings().sounds) {
            self.platform.play(crate::sound::samples(feedback));
        }
        has_asked |= self.journal.exchange(self.app);
        self.offer.take_if(|_| !self.app.situation().is_asking);
        self.track_exercise();
        self.track_collection();
        self.track_link();
        has_asked
    }

    fn answer(&mut self, request: Request) {
        match request {
            Request::Board(number) => self.play_board(number),
            Request::Copy(game) => self.copy(game),
            Request::Share(game) => self.share(game),
            Request::ReportTime { seconds } => self.report(&Word::Solved(seconds)),
            Request::ReportUnsolved { seconds } => self.report_unsolved(seconds),
            Request::ShareDaily => self.share_daily(),
            Request::ShareExercise => self.share_exercise(),
            Request::ExportSave => self.export_save(),
            Request::ExportReplay => {
                if let Some((log, ended)) = self.app.reviewed_game()
                    && let Some(bytes) = pixel_puzzles_formats::write_evf(log, ended)
                {
                    self.platform
                        .download(&format!("minesweeper-{}.evf", ended.date()), bytes);
                }
            }
            Request::ImportSave => self.platform.choose_save(),
            Request::ChooseFile => self.platform.choose_file(),
            Request::Cancel => self.platform.cancel_reading(),
            Request::ToggleFullScreen => self.platform.toggle_full_screen(),
            Request::Quit => self.platform.quit(),
            _ => {}
        }
    }
}

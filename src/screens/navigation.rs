//! Carries out what pages answer, and keeps the way back.

use super::next::{GamePage, Next, Role};
use super::pages::{self, Page};
use super::target::{Action, Target};
use super::{Play, Policy, Screens, View};
use crate::edition::{ANY_SIZE, FILES};
use crate::input::{Click, Shortcut};
use crate::text::words;
use crate::{GameKind, Request};

impl Screens<'_> {
    pub fn act(&mut self, action: Action) {
        // Buttons take no right or middle clicks.
        if matches!(action, Action::Press(target, Click::Right | Click::Middle) if !target.takes_any_click())
        {
            return;
        }
        let next = match self.page.act(&mut self.shell, &mut self.games, action) {
            Next::Pass => self.act_as_everywhere(action),
            next => next,
        };
        self.follow(self.shell.view.game, next);
    }

    /// What an action means on a page that has no meaning of its own for it.
    #[inline(never)] // Measured: it takes less flash.
    fn act_as_everywhere(&mut self, action: Action) -> Next {
        let shell = &mut self.shell;
        let (target, confirmed) = match action {
            Action::Menu | Action::B => {
                self.act(Action::press(Target::Back));
                return Next::Stay;
            }
            Action::Shortcut(Shortcut::OpenFile) if shell.takes_files() => (Target::File, false),
            Action::Press(target, _) => (target, false),
            Action::Confirmed(target) => (target, true),
            _ => return Next::Stay,
        };
        let game = shell.policy.reports().then(|| self.games.present(shell));
        let exercise = game
            .flatten()
            .and_then(Play::round)
            .filter(|round| !round.over);
        match (target, exercise) {
            (Target::Home | Target::Quit, Some(_)) if !confirmed => {
                return Next::Ask(words::ASK_LEAVE, target);
            }
            (Target::Home | Target::Quit, Some(round)) => {
                let seconds = round.seconds();
                shell.request(Request::ReportUnsolved { seconds });
            }
            _ => {}
        }
        match target {
            Target::Back => Next::Back,
            Target::Resume => Next::Board,
            Target::Home => Next::MainMenu,
            Target::Quit => Next::Request(Request::Quit),
            Target::FullScreen if ANY_SIZE => Next::Request(Request::ToggleFullScreen),
            Target::File if FILES && confirmed => Next::Request(Request::Board(1)),
            Target::File if FILES && shell.policy.may_restart() => {
                shell.request(Request::ChooseFile);
                // The chooser hides the board.
                match self.role() {
                    Role::Board => Next::Open(Target::Menu),
                    _ => Next::Stay,
                }
            }
            Target::Continue(game) => {
                self.follow(game, Next::Board);
                Next::Stay
            }
            Target::Classroom if FILES => {
                self.enter_classroom(Policy::Classroom);
                Next::Stay
            }
            _ => Next::Open(target),
        }
    }

    /// Lets each game do one slice of its long work.
    pub fn work(&mut self) {
        for kind in GameKind::ALL {
            if let Some(game) = self.games.get_mut(kind) {
                let next = game.work(&mut self.shell);
                self.follow(kind, next);
            }
        }
    }

    pub fn ask_to_quit(&mut self) {
        // A second request must not pile a question on the first.
        if matches!(self.page, Page::Confirm(_)) {
            self.back();
        }
        let next = self.act_as_everywhere(Action::press(Target::Quit));
        self.follow(self.shell.view.game, next);
    }

    /// Carries out an answer that is about `game`.
    pub fn follow(&mut self, game: GameKind, next: Next) {
        match next {
            Next::Pass | Next::Stay => {}
            Next::Back => _ = self.back(),
            Next::Open(target) => {
                let game = if let Target::Play(game) = target {
                    game
                } else {
                    game
                };
                if let Some(page) = self
                    .games
                    .get(game)
                    .and_then(|game| Page::behind(target, game))
                {
                    self.open(page, View::new(game, None));
                }
            }
            Next::OpenOwn(own) if self.shell.shows(game, own) => {}
            Next::OpenOwn(own) => self.open(Page::Own(pages::Own), View::new(game, Some(own))),
            Next::SwapOwn(own) => {
                self.back();
                self.follow(game, Next::OpenOwn(own));
            }
            Next::Board => self.show_own(game, GamePage::BOARD),
            Next::PressOnBoard(target) => {
                self.show_own(game, GamePage::BOARD);
                self.act(Action::press(target));
            }
            Next::MainMenu if self.shell.policy.has_main_menu() => self.show_main_menu(),
            Next::MainMenu => self.shell.request(Request::Quit),
            Next::Ask(question, about) => {
                let page = pages::Confirm { question, about };
                self.open(Page::Confirm(page), View::new(game, None));
            }
            Next::AskToReplace(target) => match self.games.get(game) {
                Some(play) if play.is_in_progress() => {
                    self.follow(game, Next::Ask(words::ASK_REPLACE, target));
                }
                _ => self.act(Action::Confirmed(target)),
            },
            Next::Confirm(target) => {
                self.back();
                self.act(Action::Confirmed(target));
            }
            Next::Sign(place) => {
                let page = pages::NameEntry::new(place);
                self.open(Page::NameEntry(page), View::new(game, None));
            }
            Next::Signed(place) => {
                self.page = Page::Winners(pages::Winners::at(place));
                self.shell.view.focus = Some(Target::Back);
            }
            Next::Request(request) => self.shell.request(request),
        }
    }

    /// Shows a page that leads back to the present one.
    pub fn open(&mut self, page: Page, view: View) {
        if self.role() == Role::Board {
            self.shell.saver.on_pause();
        }
        // Should the way be full, back skips the present page.
        self.way_back.push((self.page, self.shell.view)).ok();
        (self.page, self.shell.view) = (page, view);
    }

    /// Shows a page with no way back.
    fn show(&mut self, page: Page, view: View) {
        self.way_back.clear();
        (self.page, self.shell.view) = (page, view);
    }

    fn show_own(&mut self, game: GameKind, own: GamePage) {
        self.show(Page::Own(pages::Own), View::new(game, Some(own)));
    }

    /// Ends a classroom exercise, if one is on.
    pub fn show_main_menu(&mut self) {
        self.set_policy(Policy::Free);
        let view = View::new(self.shell.view.game, None);
        self.show(Page::MainMenu(pages::MainMenu), view);
    }

    /// False if there is no way back.
    pub fn back(&mut self) -> bool {
        let last = self.way_back.pop();
        last.map(|last| (self.page, self.shell.view) = last)
            .is_some()
    }

    /// Closes whatever an earlier file opened, before another one is dealt with.
    pub fn close_file_pages(&mut self) {
        while matches!(self.role(), Role::Dialog | Role::FileQuestion) && self.back() {}
    }

    /// Asks which of a file's `count` boards to play, and whether to replace the game.
    pub fn offer(&mut self, game: GameKind, count: u32) {
        self.close_file_pages();
        self.shell.next_board = None;
        if count > 1 {
            let page = pages::Collection::new(count);
            self.open(Page::Collection(page), View::new(game, None));
        } else {
            self.follow(game, Next::AskToReplace(Target::File));
        }
    }

    /// Shows the host's message as a dialog.
    pub fn alert(&mut self) {
        self.show_progress(None);
        if !matches!(self.page, Page::Alert(_)) {
            self.open(
                Page::Alert(pages::Alert),
                View::new(self.shell.view.game, None),
            );
        }
    }

    pub fn show_progress(&mut self, percent: Option<u8>) {
        match (&mut self.page, percent) {
            (Page::Progress(page), Some(percent)) => page.percent = percent,
            (Page::Progress(_), None) => _ = self.back(),
            (_, Some(percent)) => {
                let view = View::new(self.shell.view.game, None);
                self.open(Page::Progress(pages::Progress { percent }), view);
            }
            (_, None) => {}
        }
    }

    pub fn enter_classroom(&mut self, policy: Policy) {
        if let Some(game) = self.games.with_classroom().map(Play::descriptor)
            && let Some(page) = game.classroom
        {
            self.set_policy(policy);
            self.show_own(game.kind, page);
        }
    }

    fn set_policy(&mut self, policy: Policy) {
        if !FILES {
            return;
        }
        for kind in GameKind::ALL {
            if let Some(game) = self.games.get_mut(kind) {
                game.set_aside(policy.is_classroom());
            }
        }
        self.shell.policy = policy;
        self.shell.saver.suspended = !policy.may_save();
    }
}

//! Carries out what pages answer, and keeps the way back.

use super::next::Next;
use super::pages::{Confirm, NameEntry, Winners};
use super::target::{Action, Target};
use super::{PageId, Play, Policy, Role, Screens, View};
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
        let next = match self.pages.act(&mut self.shell, &mut self.games, action) {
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
                #[cfg(feature = "full")]
                {
                    shell.exercise_marks = self.games.sudoku.mark();
                }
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
                    Role::Board => Next::Open(PageId::Pause),
                    _ => Next::Stay,
                }
            }
            Target::Continue(game) => {
                self.follow(game, Next::Board);
                Next::Stay
            }
            Target::Play(game) => {
                self.follow(game, Next::Open(PageId::Levels));
                Next::Stay
            }
            Target::Open(PageId::Classroom) if FILES => {
                self.enter_classroom(Policy::Classroom);
                Next::Stay
            }
            Target::Open(page) => Next::Open(page),
            Target::Menu => Next::Open(PageId::Pause),
            _ => Next::Stay,
        }
    }

    pub fn ask_to_quit(&mut self) {
        // A second request must not pile a question on the first.
        if self.shell.view.page == PageId::Confirm {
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
            Next::Open(page) => self.open(page, game, 0),
            Next::OpenAt(page, item) => self.open(page, game, item),
            Next::Swap(page) => self.follow(game, Next::SwapAt(page, 0)),
            Next::SwapAt(page, item) => {
                self.back();
                self.open(page, game, item);
            }
            Next::Board => self.show(PageId::Board, game),
            Next::PressOnBoard(target) => {
                self.show(PageId::Board, game);
                self.act(Action::press(target));
            }
            Next::MainMenu if self.shell.policy.has_main_menu() => self.show_main_menu(),
            Next::MainMenu => self.shell.request(Request::Quit),
            Next::Ask(question, about) => {
                self.pages.confirm = Confirm { question, about };
                self.open(PageId::Confirm, game, 0);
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
                self.pages.name_entry = NameEntry::new(place);
                self.open(PageId::NameEntry, game, 0);
            }
            Next::Signed(place) => {
                if let Some(round) = self.games.get_mut(game).and_then(Play::round_mut) {
                    round.sign();
                }
                self.pages.winners = Winners::at(place);
                self.shell.view.page = PageId::Winners;
                self.shell.view.focus = Some(Target::Back);
            }
            Next::Request(request) => self.shell.request(request),
        }
    }

    /// Shows a page that leads back to the present one, if the edition has it.
    fn open(&mut self, page: PageId, game: GameKind, item: u32) {
        if !page.is_built() {
            return;
        }
        if self.role() == Role::Board {
            self.shell.saver.on_pause();
        }
        if self.shell.view.page != page {
            // Should the way be full, back skips the present page.
            self.way_back.push(self.shell.view).ok();
        }
        self.shell.view = View::new(page, game);
        self.pages.open(&mut self.shell, &mut self.games, item);
    }

    /// Shows a page with no way back.
    fn show(&mut self, page: PageId, game: GameKind) {
        self.way_back.clear();
        #[cfg(feature = "full")]
        if page == PageId::Board {
            self.shell.last_board = Some(game);
        }
        self.shell.view = View::new(page, game);
    }

    /// Ends a classroom exercise, if one is on.
    pub fn show_main_menu(&mut self) {
        self.set_policy(Policy::Free);
        self.show(PageId::MainMenu, self.shell.view.game);
    }

    /// False if there is no way back.
    pub fn back(&mut self) -> bool {
        let last = self.way_back.pop();
        last.map(|last| self.shell.view = last).is_some()
    }

    /// Closes whatever an earlier file opened, before another one is dealt with.
    pub fn close_file_pages(&mut self) {
        while matches!(self.role(), Role::Dialog | Role::FileQuestion) && self.back() {}
    }

    /// Asks which of a file's `count` boards to play, and whether to replace the game.
    pub fn offer(&mut self, game: GameKind, count: u32) {
        self.close_file_pages();
        self.shell.place_in_file.clear();
        if count > 1 {
            self.open(PageId::Collection, game, count);
        } else {
            self.follow(game, Next::AskToReplace(Target::File));
        }
    }

    /// Shows the host's message as a dialog.
    pub fn alert(&mut self) {
        self.show_progress(None);
        self.open(PageId::Alert, self.shell.view.game, 0);
    }

    pub fn show_progress(&mut self, percent: Option<u8>) {
        match percent {
            Some(percent) => self.open(PageId::Progress, self.shell.view.game, percent.into()),
            None if self.shell.view.page == PageId::Progress => _ = self.back(),
            None => {}
        }
    }

    pub fn enter_classroom(&mut self, policy: Policy) {
        if PageId::Classroom.is_built() {
            self.set_policy(policy);
            self.show(PageId::Classroom, GameKind::Sudoku);
        }
    }

    fn set_policy(&mut self, policy: Policy) {
        if PageId::Classroom.is_built() {
            self.games.set_aside(policy.is_classroom());
            #[cfg(feature = "full")]
            if self.shell.policy.is_classroom() {
                self.shell.policy = policy;
                self.recall(GameKind::Sudoku);
            }
            self.shell.policy = policy;
            self.shell.saver.suspended = !policy.may_save();
        }
    }
}

//! Where each button leads.

use super::{name, settings, winners};
use crate::input::Click;
use crate::profile::Table;
use crate::screens::layout::adjusted;
use crate::screens::target::Action;
use crate::screens::{Classroom, Page, Screens, Target};
use crate::{GameKind, Request};

pub(crate) fn act(screens: &mut Screens, action: Action) {
    let shell = &mut screens.shell;
    match (shell.screen.page, action) {
        // Buttons take no right or middle clicks; cells do.
        (_, Action::Press(target, Click::Right | Click::Middle))
            if !matches!(target, Target::Cell(_) | Target::Pick(..)) => {}
        // An exercise that is under way cannot be restarted, or its clock would prove nothing.
        (_, Action::Press(Target::File | Target::New, _))
            if shell.classroom.is_some() && shell.screen.page != Page::Classroom => {}
        (page, Action::Press(Target::File, _)) => {
            // The chooser hides the board.
            if page == Page::Board {
                shell.go(Page::Menu);
            }
            shell.request(Request::ChooseFile);
        }
        (Page::Name(ranking, place), _) => name::act(shell, action, ranking, place),
        (Page::Settings, Action::Press(Target::Field(field), _)) => {
            settings::change(shell, field, true)
        }
        (Page::Settings, Action::Press(Target::Adjust(field, steps), _)) => {
            settings::change(shell, field, steps > 0)
        }
        (Page::Winners(ranking, _), Action::Press(Target::Field(_), _)) => {
            winners::turn(screens, ranking, true)
        }
        (Page::Winners(ranking, _), Action::Press(Target::Adjust(_, steps), _)) => {
            winners::turn(screens, ranking, steps > 0)
        }
        (Page::Collection, Action::Set(_, number)) => {
            shell.offer.1 = adjusted(number.saturating_add(1), -1, shell.offer.0)
        }
        (Page::Collection, Action::Press(Target::Adjust(_, steps), _)) => {
            shell.offer.1 = adjusted(shell.offer.1, steps, shell.offer.0)
        }
        (Page::Collection, Action::Press(Target::Field(_), _)) if !shell.by_keys => {}
        (Page::Collection, Action::Press(Target::Ok | Target::Field(_), _)) => {
            screens.replace_game(Target::File)
        }
        (Page::Confirm(choice), Action::Press(Target::Ok, _)) => {
            shell.back();
            screens.carry_out(choice);
        }
        (Page::Alert | Page::Dealing, Action::Press(Target::Ok | Target::Back, _))
            if shell.classroom.is_some() =>
        {
            screens.go_home()
        }
        (Page::Alert, Action::Press(Target::Ok, _)) => _ = shell.back(),
        (Page::Board, Action::Press(Target::Ok, _)) if shell.classroom.is_some() => {
            screens.go_home()
        }
        (Page::Custom, Action::Press(Target::Ok, _)) => screens.replace_game(Target::Custom),
        (_, Action::Press(target, _)) if screens.follow(target) => {}
        _ => screens.tell_game(action),
    }
}

impl Screens<'_> {
    /// Follows a button that means the same on every page. False for any other.
    fn follow(&mut self, target: Target) -> bool {
        let (page, in_class) = (self.shell.screen.page, self.shell.classroom);
        let shell = &mut self.shell;
        match target {
            Target::Back if page == Page::Classroom => {
                if in_class == Some(Classroom::ToHome) {
                    self.go_home();
                }
            }
            Target::Back => _ = shell.back(),
            Target::Menu => shell.go(Page::Menu),
            Target::Settings => shell.go(Page::Settings),
            Target::Help => shell.go(Page::Help),
            Target::Custom => shell.go(Page::Custom),
            Target::Clear => shell.go(Page::Confirm(target)),
            Target::Quit => shell.request(Request::Quit),
            Target::FullScreen => shell.request(Request::ToggleFullScreen),
            Target::Play(kind) => shell.open(Page::Levels, kind),
            Target::Continue(kind) => shell.show(Page::Board, kind),
            Target::Resume => shell.show(Page::Board, shell.screen.game),
            Target::New if page == Page::Classroom => shell.request(Request::ChooseFile),
            Target::New if page == Page::Menu => shell.go(Page::Levels),
            Target::Home if in_class.is_some() => self.replace_game(target),
            Target::Home => self.go_home(),
            Target::Winners => winners::open(self),
            Target::Level(_) if page == Page::AnswerKey => self.carry_out(target),
            Target::Level(_) => self.replace_game(target),
            Target::Classroom => self.enter_classroom(Classroom::ToHome),
            _ => return false,
        }
        true
    }

    fn tell_game(&mut self, action: Action) {
        let shell = &mut self.shell;
        // A tool in the game menu acts and resumes.
        if shell.screen.page == Page::Menu
            && matches!(action, Action::Press(target, _) if target.takes_focus())
        {
            shell.show(Page::Board, shell.screen.game);
        }
        if matches!(shell.screen.page, Page::Board | Page::Custom)
            && let Some(game) = self.games.get_mut(shell.screen.game)
        {
            game.act(shell, action);
        }
    }

    /// Does what `choice` says, asking first if that would lose a game in progress.
    fn replace_game(&mut self, choice: Target) {
        if self.game().is_some_and(|game| game.is_in_progress()) {
            self.shell.go(Page::Confirm(choice));
        } else {
            self.carry_out(choice);
        }
    }

    fn carry_out(&mut self, choice: Target) {
        let shell = &mut self.shell;
        match choice {
            Target::File => shell.request(Request::Board(shell.offer.1)),
            Target::Home => self.go_home(),
            Target::Clear => {
                shell.profile.tables.fill(Table::EMPTY);
                shell.saver.now();
            }
            _ => {
                if let Some(game) = self.games.get_mut(shell.screen.game) {
                    game.start(shell, choice);
                }
            }
        }
    }

    /// Asks which of a file's `count` boards to play, and whether to replace the game.
    pub fn offer(&mut self, kind: GameKind, count: u32) {
        let shell = &mut self.shell;
        shell.close_file_pages();
        shell.offer = (count.max(1), 1);
        if count > 1 {
            shell.open(Page::Collection, kind);
        } else if self
            .games
            .get(kind)
            .is_some_and(|game| game.is_in_progress())
        {
            shell.open(Page::Confirm(Target::File), kind);
        } else {
            self.carry_out(Target::File);
        }
    }

    pub fn enter_classroom(&mut self, end: Classroom) {
        self.set_classroom(Some(end));
        self.shell.show(Page::Classroom, GameKind::Sudoku);
    }

    /// Goes to the main menu, or ends a program that is only a classroom.
    pub fn go_home(&mut self) {
        if self.shell.classroom == Some(Classroom::ToQuit) {
            return self.shell.request(Request::Quit);
        }
        self.set_classroom(None);
        self.shell.show(Page::Home, self.shell.screen.game);
    }

    pub fn set_classroom(&mut self, classroom: Option<Classroom>) {
        #[cfg(feature = "sudoku-lean")]
        self.games.sudoku.set_aside(classroom.is_some());
        self.shell.classroom = classroom;
    }
}

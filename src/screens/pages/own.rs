//! A page that the game itself lays out: its board, or another of its own.

use crate::Request;
use crate::edition::SHARING;
use crate::input::Shortcut;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::{GamePage, Next};
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

#[derive(Clone, Copy)]
pub(crate) struct Own;

impl Own {
    pub fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        if let (Some(game), Some(page)) = (games.present(shell), shell.view.own) {
            game.lay_out(page, shell, scene);
        }
    }

    pub fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        let (Some(game), Some(page)) = (games.get_mut(shell.view.game), shell.view.own) else {
            return Next::Pass;
        };
        // These mean the same on every board.
        let action = match action {
            _ if page != GamePage::BOARD => action,
            Action::Menu | Action::Hidden => return Next::Open(Target::Menu),
            Action::Shortcut(Shortcut::Help) => return Next::Open(Target::Help),
            Action::Shortcut(Shortcut::Copy) if SHARING && shell.host.clipboard => {
                if !game.may_copy() {
                    shell.announce(words::NOT_COPIED);
                    return Next::Stay;
                }
                shell.announce(words::COPIED);
                return Next::Request(Request::Copy(shell.view.game));
            }
            Action::Press(Target::Next, _) if SHARING && let Some(number) = shell.next_board => {
                return Next::Request(Request::Board(number));
            }
            Action::Shortcut(Shortcut::Undo) => Action::press(Target::Undo),
            Action::Shortcut(Shortcut::Redo) => Action::press(Target::Redo),
            Action::Shortcut(Shortcut::NewGame) if shell.policy.may_restart() => {
                Action::press(Target::New)
            }
            Action::Press(Target::Ok, _) if shell.policy.reports() => return Next::MainMenu,
            _ => action,
        };
        game.act(page, shell, action)
    }
}

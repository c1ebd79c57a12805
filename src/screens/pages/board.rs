//! The game being played. It lays itself out, and takes all but the keys that every board has.

use crate::Request;
#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::edition::SHARING;
use crate::input::Shortcut;
use crate::paint::{Lattice, Spot, Strip};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Pointed;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

#[derive(Default)]
pub(crate) struct BoardPage;

impl Page for BoardPage {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        if let Some(game) = games.present(shell) {
            game.lay_out(shell, scene);
        }
    }

    fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        let Some(game) = games.get_mut(shell.view.game) else {
            return Next::Pass;
        };
        let action = match action {
            Action::Menu | Action::Hidden => return Next::Open(PageId::Pause),
            Action::Shortcut(Shortcut::Help) => return Next::Open(PageId::Help),
            Action::Shortcut(Shortcut::Copy) if SHARING && shell.host.clipboard => {
                if !game.may_copy() {
                    shell.announce(words::NOT_COPIED);
                    return Next::Stay;
                }
                shell.announce(words::COPIED);
                return Next::Request(Request::Copy(shell.view.game));
            }
            Action::Press(Target::Next, _) if let Some(number) = shell.next_board() => {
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
        game.act(shell, action)
    }

    fn refresh(&mut self, shell: &Shell, games: &mut Games, pointed: &Pointed, spot: Spot) -> bool {
        let game = games.get_mut(shell.view.game);
        game.is_some_and(|game| game.refresh(shell, pointed, spot))
    }

    #[cfg(feature = "full")]
    fn cell(&mut self, shell: &Shell, games: &Games, spot: Spot) -> Option<CellLook> {
        games.present(shell)?.cell(shell, spot)
    }

    fn paint(&self, shell: &Shell, games: &Games, lattice: &Lattice, strip: &mut Strip) {
        if let Some(game) = games.present(shell) {
            game.paint(shell, lattice, strip);
        }
    }
}

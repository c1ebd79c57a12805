//! The classroom's opening page, which waits for the teacher's file.

use crate::Request;
use crate::input::Shortcut;
use crate::paint::{Align, Ink, Text};
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

/// A valid file, a line every 17 bytes.
const EXAMPLE: &str = concat!(
    "1 0 3 0 5 0 7 0 9",
    "0 5 0 7 0 9 0 2 0",
    "7 0 9 0 2 0 4 0 6",
    "0 3 0 5 0 4 0 9 0",
    "5 0 4 0 9 0 2 0 1",
    "0 9 0 2 0 1 0 6 0",
    "3 0 2 0 4 0 9 0 8",
    "0 4 0 9 0 8 0 1 0",
    "9 0 8 0 1 0 6 0 5",
);

#[derive(Default)]
pub(crate) struct Lobby;

impl Page for Lobby {
    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let (font, has_way_back) = (scene.metrics.font, shell.policy.has_main_menu());
        let mut column = Column::new(scene, 20, shell.view.top);
        column.heading(column.scene.say(words::CLASSROOM), has_way_back);
        column.main_item(Target::New, words::NEW_GAME);
        #[cfg(feature = "full")]
        if shell.host.links {
            column.item(
                Target::Open(crate::screens::PageId::SetExercise),
                words::SET_EXERCISE,
            );
        }
        column.space();
        column.paragraph(column.scene.say(words::CLASSROOM_FILE));
        column.space();
        for start in (0..9).map(|line| 17 * line) {
            let line = Text::Fixed(EXAMPLE.as_bytes()).slice(start, start + 17);
            column.line(line, font, Ink::MUTED, Align::Center);
        }
        if !has_way_back && shell.host.quit {
            column.space();
            column.item(Target::Quit, words::QUIT);
        }
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::New, _) | Action::Shortcut(Shortcut::NewGame) => {
                Next::Request(Request::ChooseFile)
            }
            Action::Shortcut(Shortcut::OpenFile) if shell.takes_files() => {
                Next::Request(Request::ChooseFile)
            }
            Action::Press(Target::Back, _) if shell.policy.has_main_menu() => Next::MainMenu,
            _ => Next::Pass,
        }
    }
}

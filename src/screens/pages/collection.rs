//! Asks which board of a file to play.

use crate::Request;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene, adjusted};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};

#[derive(Default)]
pub(crate) struct Collection {
    count: u32,
    /// From 1.
    chosen: u32,
}

impl Page for Collection {
    const FIELDS: &'static [&'static str] = &["puzzle"];

    /// Opens on the first of `count` boards.
    fn open(&mut self, _: &mut Shell, _: &mut Games, count: u32) {
        *self = Self { count, chosen: 1 };
    }

    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let mut column = Column::new(scene, 20, shell.view.top);
        column.heading(column.scene.say(words::WHICH_PUZZLE), true);
        let numbers = [Arg::Number(self.chosen), Arg::Number(self.count)];
        let text = column.scene.fill(words::PUZZLE_OF, &numbers);
        column.stepper(0, text, Some(self.count));
        column.space();
        column.main_item(Target::Ok, words::PLAY);
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Set(_, number) => self.chosen = number.min(self.count).max(1),
            Action::Press(Target::Adjust(_, steps), _) => {
                self.chosen = adjusted(self.chosen, steps, self.count);
            }
            Action::Press(Target::Field(_), _) if !shell.by_keys => {}
            Action::Press(Target::Ok | Target::Field(_), _) => {
                return Next::AskToReplace(Target::Ok);
            }
            Action::Confirmed(Target::Ok) => return Next::Request(Request::Board(self.chosen)),
            _ => return Next::Pass,
        }
        Next::Stay
    }
}

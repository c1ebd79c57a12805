//! The page that sets a custom field's size.

use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene, adjusted};
use crate::screens::mines::MOST_CELLS;
use crate::screens::mines::custom::Custom;
use crate::screens::mines::descriptor::CUSTOM;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Play;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};

#[derive(Default)]
pub(crate) struct CustomForm {
    size: Custom,
}

impl Page for CustomForm {
    const FIELDS: &'static [&'static str] = &["columns", "rows", "mines"];

    /// Opens on the custom size that was last played.
    fn open(&mut self, _: &mut Shell, games: &mut Games, _: u32) {
        self.size = games.mines.custom;
    }

    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let capacity = games.mines.game.capacity();
        let mut column = Column::new(scene, 20, shell.view.top);
        column.heading(column.scene.say(words::CUSTOM), true);
        let names = [words::COLUMN_COUNT, words::ROW_COUNT, words::MINE_COUNT];
        for ((field, name), (value, most)) in (0..).zip(names).zip(self.size.limits(capacity)) {
            let text = column
                .scene
                .compose(b"%1\t%2", &[Arg::Phrase(name), Arg::Number(value)]);
            column.stepper(field, text, Some(most));
        }
        column.space();
        column.main_item(Target::Ok, words::PLAY);
        column.finish();
    }

    #[inline(never)] // Measured: it takes less flash.
    fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        let capacity = games.mines.game.capacity();
        let (field, value) = match action {
            Action::Set(field, value) => (field, value),
            Action::Press(Target::Adjust(field, steps), _) => {
                let (value, most) = self.size.limits(capacity)[usize::from(field) % 3];
                (field, adjusted(value, steps, most))
            }
            // Enter goes on to the next one.
            Action::Press(Target::Field(field), _) if shell.by_keys => {
                shell.view.focus = Some(if field < 2 {
                    Target::Field(field + 1)
                } else {
                    Target::Ok
                });
                return Next::Stay;
            }
            Action::Press(Target::Ok, _) => return Next::AskToReplace(Target::Ok),
            Action::Confirmed(Target::Ok) => {
                games.mines.custom = self.size;
                return games.mines.start(shell, CUSTOM);
            }
            _ => return Next::Pass,
        };
        self.size.0[usize::from(field) % 3] = value.min(MOST_CELLS as u32) as u16;
        Next::Stay
    }
}

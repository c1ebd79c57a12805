//! The list of lessons.

use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

#[derive(Clone, Copy)]
pub(crate) struct Learn;

impl Learn {
    pub fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let mut column = Column::new(scene, Column::MENU_EMS, shell.view.top);
        column.heading(column.scene.say(words::LEARN), true);
        column.item(Target::Primer, words::PRIMER);
        for game in games.all() {
            let descriptor = game.descriptor();
            column.group(descriptor.name);
            for (lesson, name) in
                (0..).map_while(|lesson| Some((lesson, game.lesson_name(lesson)?)))
            {
                column.item(Target::Lesson(descriptor.kind, lesson), name);
            }
        }
        column.finish();
    }

    pub fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Lesson(kind, lesson), _) => {
                shell.view.game = kind;
                games
                    .get_mut(kind)
                    .map_or(Next::Stay, |game| game.teach(lesson))
            }
            _ => Next::Pass,
        }
    }
}

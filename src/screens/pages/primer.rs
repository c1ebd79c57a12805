//! How to read a hint, and so a lesson.

use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::Action;
use crate::text::words;

#[derive(Clone, Copy)]
pub(crate) struct Primer;

impl Primer {
    pub fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let mut column = Column::new(scene, 32, shell.view.top);
        column.heading(column.scene.say(words::PRIMER), true);
        for paragraph in [
            words::PRIMER_CELLS,
            words::PRIMER_NOTES,
            words::PRIMER_LINES,
            words::PRIMER_MINES,
        ] {
            column.paragraph(column.scene.say(paragraph));
        }
        column.finish();
    }

    pub fn act(&mut self, _: &mut Shell, _: &mut Games, _: Action) -> Next {
        Next::Pass
    }
}

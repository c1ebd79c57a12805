//! How to read a hint, and so a lesson.

use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::text::words;

#[derive(Default)]
pub(crate) struct Primer;

impl Page for Primer {
    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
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
}

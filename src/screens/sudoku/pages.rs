//! The two pages that lead to a Sudoku: the wait for a deal, and the classroom's opening.

use crate::paint::{Align, Ink, Text};
use crate::screens::layout::{Column, Scene};
use crate::screens::{Classroom, Shell, Target};
use crate::text::words;

pub(super) fn dealing(scene: &mut Scene) {
    let text = scene.say(words::DEALING);
    let mut column = Column::new(scene, 10, 0);
    column.heading(text, false);
    column.item(Target::Back, words::CANCEL);
    column.finish();
}

pub(super) fn classroom(shell: &Shell, scene: &mut Scene) {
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
    let font = scene.metrics.font;
    let mut column = Column::new(scene, 20, shell.screen.top);
    column.heading(
        column.scene.say(words::CLASSROOM),
        shell.classroom == Some(Classroom::ToHome),
    );
    column.main_item(Target::New, words::NEW_GAME);
    column.space();
    column.paragraph(column.scene.say(words::CLASSROOM_FILE), false);
    for start in (0..9).map(|line| 17 * line) {
        column.line(
            Text::Fixed(EXAMPLE).slice(start, start + 17),
            font,
            Ink::MUTED,
            Align::Center,
        );
    }
    if shell.classroom == Some(Classroom::ToQuit) && shell.host.quit {
        column.space();
        column.item(Target::Quit, words::QUIT);
    }
    column.finish();
}

//! The path through the lessons, by game and difficulty.

#[cfg(feature = "full")]
mod practise;
#[cfg(feature = "full")]
mod progress;
#[cfg(feature = "full")]
mod shortcut;

#[cfg(feature = "full")]
pub(super) use practise::Practise;

use crate::GameKind;
use crate::paint::{Align, Emphasis, Ink, Text};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::lesson::{Course, Unit};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, Phrase, words};

const COURSES: &[Course] = &[
    #[cfg(feature = "sudoku-lean")]
    super::sudoku::COURSE,
    #[cfg(feature = "mines-lean")]
    super::mines::COURSE,
];

fn course_of(game: GameKind) -> Option<&'static Course> {
    COURSES.iter().find(|course| course.game == game)
}

#[derive(Default)]
pub(crate) struct Learn {
    #[cfg(feature = "full")]
    pub progress: progress::Progress,
}

impl Page for Learn {
    #[cfg(feature = "full")]
    fn open(&mut self, shell: &mut Shell, _: &mut Games, _: u32) {
        self.progress.follow(&mut shell.journal);
    }

    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let mut column = Column::new(scene, Column::MENU_EMS + 4, shell.view.top);
        column.heading(column.scene.say(words::LEARN), true);
        #[cfg(feature = "full")]
        if shell.journal.is_kept() {
            column.main_item(Target::Open(PageId::Practise), words::PRACTISE);
        }
        #[cfg(feature = "full")]
        shortcut::lay_out_with_primer(&mut column);
        #[cfg(not(feature = "full"))]
        column.item(Target::Open(PageId::Primer), words::PRIMER);
        for course in COURSES {
            for &Unit(title, lessons) in course.units {
                heading(&mut column, [course.title, title]);
                for &lesson in lessons {
                    if let Some(name) = (course.name_of)(lesson) {
                        let text = self.row(column.scene, course.game, lesson, name);
                        column.button(Target::Lesson(course.game, lesson), text, Emphasis::Plain);
                    }
                }
            }
        }
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        #[cfg(feature = "full")]
        if let Action::Press(shortcut::TO_MINES, _) = action {
            shortcut::scroll_to_mines(shell);
            return Next::Stay;
        }
        let Action::Press(Target::Lesson(game, lesson), _) = action else {
            return Next::Pass;
        };
        shell.view.game = game;
        course_of(game).map_or(Next::Stay, |course| {
            Next::OpenAt(course.page, lesson.into())
        })
    }
}

/// The game and the difficulty of the rows that follow.
fn heading(column: &mut Column, names: [Phrase; 2]) {
    let font = column.scene.metrics.small().bold(true);
    // The small fonts have no bold, and their panels often no colour.
    let template: &[u8] = if font.height() < 13 {
        b"- %1: %2 -"
    } else {
        b"%1: %2"
    };
    let text = column.scene.compose(template, &names.map(Arg::Phrase));
    column.space();
    column.line(text, font, Ink::ACCENT, Align::Center);
    column.skip(column.scene.metrics.gap);
}

impl Learn {
    /// A lesson's name, and how far the player is with it.
    fn row(&self, scene: &mut Scene, _game: GameKind, _lesson: u8, name: Phrase) -> Text {
        #[cfg(feature = "full")]
        if let Some(mastery) = self.progress.mastery(_game, _lesson) {
            let word = match mastery {
                progress::Mastery::New => words::IS_NEW,
                progress::Mastery::Practised => words::IS_PRACTISED,
                progress::Mastery::Mastered => words::IS_MASTERED,
            };
            // A small panel has room for a mark only.
            let mark = [&b""[..], b" +", b" ++"][mastery as usize];
            return match scene.metrics.is_roomy() {
                true => scene.compose(b"%1\t%2", &[name, word].map(Arg::Phrase)),
                false => scene.compose(b"%1%2", &[Arg::Phrase(name), Arg::Latin1(mark)]),
            };
        }
        scene.say(name)
    }
}

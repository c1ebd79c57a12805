//! The list of lessons.

use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::lesson::Course;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

const COURSES: &[Course] = &[
    #[cfg(feature = "sudoku-lean")]
    super::sudoku::COURSE,
    #[cfg(feature = "mines-lean")]
    super::mines::COURSE,
];

#[derive(Default)]
pub(crate) struct Learn;

impl Page for Learn {
    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let mut column = Column::new(scene, Column::MENU_EMS, shell.view.top);
        column.heading(column.scene.say(words::LEARN), true);
        column.item(Target::Open(PageId::Primer), words::PRIMER);
        for course in COURSES {
            column.group(course.title);
            let lessons = (0..).map_while(|lesson| Some((lesson, (course.name_of)(lesson)?)));
            for (lesson, name) in lessons {
                column.item(Target::Lesson(course.game, lesson), name);
            }
        }
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Lesson(kind, lesson), _) => {
                shell.view.game = kind;
                let course = COURSES.iter().find(|course| course.game == kind);
                course.map_or(Next::Stay, |course| {
                    Next::OpenAt(course.page, lesson.into())
                })
            }
            _ => Next::Pass,
        }
    }
}

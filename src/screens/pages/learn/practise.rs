//! A few minutes on what this player needs today.

use super::course_of;
use super::progress::{Plan, Progress, Reason, Task};
use crate::paint::{Align, Emphasis, Ink};
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::lesson::Assignment;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, Phrase, words};

/// How many exercises of each lesson make a day's practice.
const PRACTISED_A_DAY: u8 = 3;

const START: Target = Target::Own("start");
const TASK: &str = "practise";

#[derive(Default)]
pub(crate) struct Practise {
    plan: Plan,
}

impl Practise {
    pub fn take_plan(&mut self, progress: &Progress) {
        self.plan.clone_from(&progress.plan);
    }

    fn first_unfinished(&self) -> Option<&Task> {
        self.plan.iter().find(|task| task.done < PRACTISED_A_DAY)
    }
}

impl Page for Practise {
    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let mut column = Column::new(scene, Column::MENU_EMS + 4, shell.view.top);
        column.heading(column.scene.say(words::PRACTISE), true);
        let small = column.scene.metrics.small();
        match self.first_unfinished() {
            Some(_) if self.plan.iter().any(|task| task.done > 0) => {
                column.main_item(START, words::CONTINUE)
            }
            Some(_) => column.main_item(START, words::START_PRACTICE),
            None => column.paragraph(column.scene.say(words::PRACTICE_DONE)),
        }
        for (task, number) in self.plan.iter().zip(1..) {
            let Some(course) = course_of(task.game) else {
                continue;
            };
            let Some(name) = (course.name_of)(task.lesson) else {
                continue;
            };
            let [done, of] = [task.done.min(PRACTISED_A_DAY), PRACTISED_A_DAY]
                .map(|count| Arg::Number(count.into()));
            column.space();
            // A small panel has no room for the count beside a long name.
            let is_roomy = column.scene.metrics.is_roomy();
            let template: &[u8] = if is_roomy { b"%1\t%2/%3" } else { b"%1" };
            let text = column
                .scene
                .compose(template, &[Arg::Phrase(name), done, of]);
            column.button(Target::Nth(TASK, number), text, Emphasis::Plain);
            let (phrase, count) = reason(task);
            let blanks = [Arg::Phrase(course.title), Arg::Number(count.into())];
            let template: &[u8] = if is_roomy { b"%1" } else { b"%2/%3. %1" };
            let reason = column
                .scene
                .compose(template, &[Arg::Filled(phrase, &blanks), done, of]);
            if is_roomy && column.scene.width(reason, small) <= column.width() {
                column.line(reason, small, Ink::MUTED, Align::Center);
            } else {
                column.paragraph(reason);
            }
        }
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        let task = match action {
            Action::Press(START, _) => self.first_unfinished(),
            Action::Press(Target::Nth(TASK, number), _) => self.plan.get(number as usize - 1),
            _ => None,
        };
        let Some((task, course)) = task.and_then(|task| Some((task, course_of(task.game)?))) else {
            return Next::Pass;
        };
        shell.view.game = task.game;
        let assignment = Assignment {
            lesson: task.lesson,
            is_known: !task.is_new || task.done > 0,
            exercises: PRACTISED_A_DAY.saturating_sub(task.done).max(1),
        };
        Next::OpenAt(course.page, assignment.item())
    }
}

/// The words for it, and the number of games that they speak of.
fn reason(task: &Task) -> (&'static Phrase, u8) {
    match task.reason {
        Reason::Missed(games) if games.0 == 1 => (&words::MISSED_ONCE, 1),
        Reason::Missed(games) => (&words::MISSED_OFTEN, games.0),
        Reason::Due(_) => (&words::DUE_AGAIN, 0),
        Reason::Next => (&words::NEXT_ON_PATH, 0),
        Reason::Soon(_) => (&words::KEEP_FRESH, 0),
    }
}

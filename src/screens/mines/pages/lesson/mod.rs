//! A lesson on one pattern: a worked position, and then others to try.

mod drawing;
mod exercise;
mod patterns;
#[cfg(feature = "full")]
mod setter;
#[cfg(test)]
mod tests;

use embedded_graphics::geometry::Point;

#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::edition::FULL;
use crate::input::Click;
use crate::paint::minefield::TileLook;
use crate::paint::{Lattice, Spot, Strip, Text};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::lesson::{self, Course, Stage, Unit};
use crate::screens::mines::descriptor::KIND;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Pointed;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};
use drawing::{Drawing, SIDE, at, at_mut};
use exercise::Exercise;
use patterns::{PATTERNS, Pattern};

pub(crate) const COURSE: Course = Course {
    game: KIND,
    title: words::MINES,
    page: PageId::MinesLesson,
    name_of: |lesson| Some(PATTERNS.get(usize::from(lesson))?.name),
    units: &[
        Unit(words::ONE_NUMBER, &[0, 1]),
        Unit(words::TWO_NUMBERS, &[2, 3, 4, 5]),
        Unit(words::HARD, &[6, 7]),
    ],
};

#[derive(Default)]
pub(crate) struct LessonPage {
    lesson: u8,
    /// How many positions have been tried.
    tries: u8,
    /// How many Practise has asked for, if it opened the lesson.
    assigned: Option<u8>,
    cursor: Spot,
    exercise: Exercise,
    drawn: [[u8; SIDE]; SIDE],
}

impl Page for LessonPage {
    fn open(&mut self, _shell: &mut Shell, _: &mut Games, item: u32) {
        (self.lesson, self.tries, self.assigned) = (item as u8, 0, None);
        let worked = Drawing::read(self.pattern().positions[0]);
        self.exercise = Exercise::new(worked, Stage::Example);
        #[cfg(feature = "full")]
        if let Some(assignment) = lesson::Assignment::of_item(item) {
            self.assigned = Some(assignment.exercises);
            if assignment.is_known {
                self.ask(_shell);
            }
        }
    }

    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let Exercise { drawing, stage, .. } = &self.exercise;
        let is_done = !stage.is_open() && self.assigned.is_some_and(|count| self.tries >= count);
        let buttons = [(Target::Resume, words::CONTINUE), stage.button()];
        let buttons = if is_done { &buttons } else { &buttons[1..] };
        let text = self.sentence(scene);
        let room = lesson::lay_out(scene, self.pattern().name, text, buttons, stage.is_open());
        let (columns, rows) = (i32::from(drawing.columns), i32::from(drawing.rows));
        let fitting = (room.w / columns.max(1)).min(room.h / rows.max(1));
        let cell = fitting.min(2 * scene.metrics.row).max(1);
        let lattice = Lattice {
            area: room.centered(cell * columns, cell * rows),
            cell_w: cell,
            cell_h: cell,
            ..Lattice::EMPTY
        };
        let variant = shell.settings().style as u16 | 1 << 7;
        scene.board_behind(lattice, lattice.area, variant);
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Try, _) => self.ask(shell),
            Action::Press(Target::Resume, _) => return Next::Back,
            _ if self.exercise.stage.is_open() => return self.act_on_question(shell, action),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn elapse(&mut self, ms: u32) {
        self.exercise.ms = self.exercise.ms.saturating_add(ms);
    }

    fn refresh(&mut self, shell: &Shell, _: &mut Games, _: &Pointed, spot: Spot) -> bool {
        let TileLook(look) = self.look(shell, spot);
        core::mem::replace(at_mut(&mut self.drawn, spot), look) != look
    }

    #[cfg(feature = "full")]
    fn cell(&mut self, shell: &Shell, _: &Games, spot: Spot) -> Option<CellLook> {
        let Drawing { columns, rows, .. } = self.exercise.drawing;
        let is_inside = spot.row < rows && spot.column < columns;
        is_inside.then(|| CellLook::Tile(self.look(shell, spot), None))
    }

    fn paint(&self, shell: &Shell, _: &Games, lattice: &Lattice, strip: &mut Strip) {
        lattice.each(&strip.clip(), &mut |spot, area| {
            strip.clip_to(&area);
            TileLook(at(&self.drawn, spot)).paint(area, shell.settings().style, strip);
        });
    }
}

impl LessonPage {
    fn pattern(&self) -> &'static Pattern {
        &PATTERNS[usize::from(self.lesson) % PATTERNS.len()]
    }

    /// Sets the next exercise.
    fn ask(&mut self, shell: &mut Shell) {
        self.tries = self.tries.wrapping_add(1);
        self.exercise = Exercise::new(self.next_position(shell), Stage::Asked);
        (self.cursor, shell.view.focus) = (Spot::default(), None);
    }

    /// A chip has no time to deal a position, so it turns a stored one.
    fn next_position(&self, _shell: &mut Shell) -> Drawing {
        #[cfg(feature = "full")]
        if let Some(fresh) = setter::deal(self.pattern().skill, _shell.next_seed(KIND)) {
            return fresh;
        }
        let stored = self.pattern().positions[1 + usize::from(self.tries % 2)];
        Drawing::read(stored).turned(self.tries / 2)
    }

    fn act_on_question(&mut self, shell: &mut Shell, action: Action) -> Next {
        let Drawing { columns, rows, .. } = self.exercise.drawing;
        let is_last = self.cursor.row + 1 == rows;
        match action {
            Action::Press(Target::Show, _) => self.exercise.stage = Stage::Shown,
            // Past the last row the cursor goes to "Show me", and B brings it back.
            Action::Step(Point { x: 0, y: 1 }) if is_last => shell.view.focus = Some(Target::Show),
            Action::Turn(1) if is_last && self.cursor.column + 1 == columns => {
                (self.cursor, shell.view.focus) = (Spot::default(), Some(Target::Show));
            }
            Action::B if shell.view.focus.take().is_some() => {}
            Action::Step(direction) => self.cursor = self.cursor.stepped(direction, columns, rows),
            Action::Turn(by) => {
                let next = self.cursor.seek(by, columns, rows, &|_| true);
                self.cursor = next.unwrap_or_default();
            }
            Action::Press(Target::Cell(_), Click::Middle) => {}
            Action::Press(Target::Cell(spot), click) => {
                (self.cursor, shell.view.focus) = (spot, None);
                self.answer(shell, matches!(click, Click::Right | Click::Hold));
            }
            Action::A => self.answer(shell, false),
            Action::B | Action::Text('f' | 'F') => self.answer(shell, true),
            _ => return Next::Pass,
        }
        #[cfg(feature = "full")]
        if !self.exercise.stage.is_open() {
            let Exercise { ms, misses, .. } = self.exercise;
            let solved = self.exercise.stage == Stage::Solved;
            (shell.journal).add_drill(KIND, self.lesson, ms, misses, solved);
        }
        Next::Stay
    }

    fn answer(&mut self, shell: &mut Shell, flags: bool) {
        if let Some(feedback) = self.exercise.answer(self.cursor, flags) {
            shell.tell(feedback);
        }
    }

    fn look(&self, shell: &Shell, spot: Spot) -> TileLook {
        let (face, light) = self.exercise.look(spot);
        let has_keys = self.exercise.stage.is_open() && shell.by_keys && shell.view.focus.is_none();
        TileLook::new(face, light, has_keys && spot == self.cursor)
    }

    /// What the last answer was worth, then the question or the lesson, and the mine counter.
    fn sentence(&self, scene: &mut Scene) -> Text {
        let (exercise, nothing) = (&self.exercise, Arg::Latin1(b""));
        let opening = match exercise.stage {
            Stage::Missed => Arg::Phrase(words::NOT_PROVED),
            Stage::Asked if exercise.was_aside => Arg::Phrase(words::TRUE_BUT_ASIDE),
            _ => nothing,
        };
        let to_find = [Arg::Number(exercise.to_find())];
        let body = match exercise.stage {
            Stage::Asked | Stage::Missed => Arg::Filled(&words::DIG_AND_FLAG, &to_find),
            Stage::Solved if exercise.misses == 0 => Arg::Phrase(words::WELL_FOUND),
            Stage::Solved => Arg::Phrase(words::FOUND_AT_LAST),
            Stage::Example | Stage::Shown => Arg::Phrase(self.pattern().about),
        };
        let left = exercise
            .mines_left()
            .filter(|_| FULL)
            .map(|left| [Arg::Number(left)]);
        let counter = match &left {
            Some(left) if exercise.stage != Stage::Solved => {
                Arg::Filled(&words::COUNTER_SAYS, left)
            }
            _ => nothing,
        };
        scene.compose(b"%1%2%3", &[opening, body, counter])
    }
}

//! A lesson on one technique: a worked position, and then others to try.

mod answering;
#[cfg(feature = "full")]
mod fresh;
mod marks;
mod view;

use super::syllabus::{SYLLABUS, Topic};
#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::narration::name_of;
use crate::paint::{Lattice, Spot, Strip};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::lesson::{Course, Stage, Unit};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Pointed;
use crate::screens::shell::Shell;
use crate::screens::sudoku::descriptor::KIND;
use crate::screens::sudoku::drawn::Drawn;
use crate::screens::sudoku::walk::{Tutor, Walk};
use crate::screens::target::{Action, Target};
use crate::sudoku::{Grid, Position, Prover, Symmetry};
use crate::text::words;
use answering::Attempt;

/// A lesson's number is that of its method.
pub(crate) const COURSE: Course = Course {
    game: KIND,
    title: words::SUDOKU,
    page: PageId::SudokuLesson,
    name_of: |lesson| Some(name_of(SYLLABUS.get(usize::from(lesson))?.method)),
    units: &[
        Unit(words::EASY, &[0, 1]),
        Unit(words::HARD, &[2, 3, 4, 5, 6, 7, 8, 9]),
        Unit(words::EXPERT, &[10, 11, 12, 13, 14]),
        Unit(words::MORE_PATTERNS, &[15, 16, 17, 18, 19, 20, 25, 26, 27]),
        Unit(words::BEYOND, &[21, 22, 23]),
        Unit(words::BEYOND_EXTREME, &[28, 29, 30, 31, 24]),
    ],
};

#[derive(Default)]
pub(crate) struct LessonPage {
    pub lesson: Option<Lesson>,
    drawn: Drawn,
    #[cfg(feature = "full")]
    fresh: fresh::Fresh,
}

impl Page for LessonPage {
    fn open(&mut self, _shell: &mut Shell, _: &mut Games, item: u32) {
        let topic = &SYLLABUS[usize::from(item as u8) % SYLLABUS.len()];
        let (grid, position) = topic.worked.position(&Symmetry::NONE);
        self.lesson = Some(Lesson::on(topic, Stage::Example, grid, position));
        #[cfg(feature = "full")]
        self.fresh.open(_shell, topic, item);
    }

    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let Some(lesson) = &self.lesson else { return };
        #[cfg(feature = "full")]
        self.fresh.lay_out(lesson, shell, scene);
        #[cfg(not(feature = "full"))]
        lesson.lay_out(shell, scene, &[lesson.stage.button()]);
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        let Some(lesson) = &mut self.lesson else {
            return Next::Pass;
        };
        #[cfg(feature = "full")]
        return self.fresh.act(lesson, shell, action);
        #[cfg(not(feature = "full"))]
        lesson.act(shell, action)
    }

    fn elapse(&mut self, ms: u32) {
        if let Some(lesson) = &mut self.lesson {
            lesson.attempt.ms = lesson.attempt.ms.saturating_add(ms);
        }
    }

    fn work(&mut self, _shell: &mut Shell, _games: &mut Games) -> Next {
        let Some(lesson) = &mut self.lesson else {
            return Next::Stay;
        };
        lesson.work();
        #[cfg(feature = "full")]
        return self.fresh.work(lesson, _shell, _games);
        #[cfg(not(feature = "full"))]
        Next::Stay
    }

    fn due(&self) -> Option<u32> {
        #[cfg(feature = "full")]
        if self.fresh.is_busy() {
            return Some(0);
        }
        self.lesson.as_ref()?.tutor.walk().is_none().then_some(0)
    }

    fn refresh(&mut self, _: &Shell, _: &mut Games, _: &Pointed, spot: Spot) -> bool {
        let lesson = self.lesson.as_ref();
        lesson.is_some_and(|lesson| self.drawn.refresh(spot, |cell| lesson.look(cell)))
    }

    #[cfg(feature = "full")]
    fn cell(&mut self, _: &Shell, _: &Games, spot: Spot) -> Option<CellLook> {
        let cell = crate::screens::sudoku::cell_at(spot)?;
        Some(CellLook::Square(self.lesson.as_ref()?.look(cell)))
    }

    fn paint(&self, _: &Shell, _: &Games, lattice: &Lattice, strip: &mut Strip) {
        self.drawn.paint(lattice, strip);
    }
}

/// One position of a lesson.
pub(crate) struct Lesson {
    topic: &'static Topic,
    stage: Stage,
    /// The words are the proof's, not the technique's.
    walking: bool,
    pub grid: Grid,
    position: Position,
    attempt: Attempt,
    pub tutor: Tutor,
}

impl Lesson {
    fn on(topic: &'static Topic, stage: Stage, grid: Grid, position: Position) -> Self {
        Self {
            topic,
            stage,
            walking: false,
            grid,
            attempt: Attempt::NEW,
            tutor: Tutor::Seeking(Prover::new(&position)),
            position,
        }
    }

    fn work(&mut self) {
        if let Tutor::Seeking(prover) = &mut self.tutor
            && prover.step()
            && let Some(proof) = prover.proof()
        {
            self.tutor = Tutor::Showing(Walk::new(proof.clone()));
        }
    }

    /// The proof, unless the player is yet to find it.
    fn shown(&self) -> Option<&Walk> {
        self.tutor.walk().filter(|_| !self.stage.is_open())
    }

    fn act(&mut self, shell: &mut Shell, action: Action) -> Next {
        if self.stage.is_open() {
            return self.act_on_question(shell, action);
        }
        let Tutor::Showing(walk) = &mut self.tutor else {
            return Next::Pass;
        };
        match action {
            // A chip has no time to deal a position, so it disguises a stored one.
            #[cfg(not(feature = "full"))]
            Action::Press(Target::Try, _) => {
                let symmetry = Symmetry::new(shell.next_seed(KIND));
                let (grid, position) = self.topic.exercise.position(&symmetry);
                *self = Self::on(self.topic, Stage::Asked, grid, position);
                shell.view.focus = None;
            }
            Action::Press(Target::Why, _) | Action::Text('w' | 'W') => {
                // The worked position starts with the technique's words, not with the summary.
                if walk.has_more() && (self.stage != Stage::Example || self.walking) {
                    walk.turn(true);
                }
                self.walking = true;
            }
            Action::Press(Target::Previous, _) => walk.turn(false),
            Action::B if walk.page > 0 && shell.host.has_pad() => walk.turn(false),
            _ => return Next::Pass,
        }
        Next::Stay
    }
}

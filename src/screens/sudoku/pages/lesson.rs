//! A lesson on one technique: a worked position, and then another to try, in a new disguise each time.

use super::syllabus::{SYLLABUS, Topic};
use crate::narration::name_of;
use crate::paint::square::{Square, outline};
use crate::paint::{Lattice, Spot, Strip};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::lesson::{self, Course, Stage};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Pointed;
use crate::screens::shell::Shell;
use crate::screens::sudoku::arrangement::lattice_in;
use crate::screens::sudoku::descriptor::KIND;
use crate::screens::sudoku::drawn::Drawn;
use crate::screens::sudoku::parts::rulers;
use crate::screens::sudoku::walk::{Tutor, Walk};
use crate::screens::sudoku::{cell_at, spot_of};
use crate::screens::target::{Action, Target};
use crate::sudoku::{Cell, Digit, Grid, Position, Prover, Symmetry};
use crate::text::words;
use crate::{Feedback, GameKind};

pub(crate) const COURSE: Course = Course {
    game: GameKind::Sudoku,
    title: words::SUDOKU,
    page: PageId::SudokuLesson,
    name_of: |lesson| Some(name_of(SYLLABUS.get(usize::from(lesson))?.method)),
};

#[derive(Default)]
pub(crate) struct LessonPage {
    pub lesson: Option<Lesson>,
    drawn: Drawn,
}

impl Page for LessonPage {
    fn open(&mut self, _: &mut Shell, _: &mut Games, lesson: u32) {
        self.lesson = Some(Lesson::new(lesson as u8));
    }

    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        if let Some(lesson) = &self.lesson {
            lesson.lay_out(shell, scene);
        }
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        let lesson = self.lesson.as_mut();
        lesson.map_or(Next::Pass, |lesson| lesson.act(shell, action))
    }

    fn work(&mut self, _: &mut Shell, _: &mut Games) -> Next {
        if let Some(lesson) = &mut self.lesson {
            lesson.work();
        }
        Next::Stay
    }

    fn due(&self) -> Option<u32> {
        self.lesson.as_ref()?.is_busy().then_some(0)
    }

    fn refresh(&mut self, shell: &Shell, _: &mut Games, _: &Pointed, spot: Spot) -> bool {
        let lesson = self.lesson.as_ref();
        lesson.is_some_and(|lesson| self.drawn.refresh(spot, |cell| lesson.look(shell, cell)))
    }

    fn paint(&self, _: &Shell, _: &Games, lattice: &Lattice, strip: &mut Strip) {
        self.drawn.paint(lattice, strip);
    }
}

pub(crate) struct Lesson {
    topic: &'static Topic,
    stage: Stage,
    /// The words are the proof's, not the technique's.
    walking: bool,
    cursor: Spot,
    grid: Grid,
    position: Position,
    pub tutor: Tutor,
}

impl Lesson {
    fn new(lesson: u8) -> Self {
        Self::on(
            &SYLLABUS[usize::from(lesson) % SYLLABUS.len()],
            &Symmetry::NONE,
            Stage::Example,
        )
    }

    fn on(topic: &'static Topic, symmetry: &Symmetry, stage: Stage) -> Self {
        let setup = match stage {
            Stage::Example => &topic.worked,
            _ => &topic.exercise,
        };
        let (grid, position) = setup.position(symmetry);
        Self {
            topic,
            stage,
            walking: false,
            cursor: Spot { row: 4, column: 4 },
            grid,
            tutor: Tutor::Seeking(Prover::new(&position)),
            position,
        }
    }

    fn is_busy(&self) -> bool {
        self.tutor.walk().is_none()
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

    fn look(&self, shell: &Shell, cell: Cell) -> Square {
        let digit = self.grid.get(cell);
        // A single is found on a bare board.
        let noted = !self.topic.places_a_digit();
        let notes = if noted {
            self.position.candidates(cell).bits()
        } else {
            0
        };
        let mut square = match (self.shown(), digit) {
            (Some(walk), _) => walk.look(cell, digit, notes),
            (None, Some(digit)) => Square::with_digit(Digit::get(digit)),
            (None, None) => Square::with_notes(notes, 0, 0),
        };
        square.mark(Square::GIVEN, true);
        let pointed = shell.by_keys || self.stage == Stage::Missed;
        square.mark(
            Square::CURSOR,
            self.stage.is_open() && pointed && spot_of(cell) == self.cursor,
        );
        square
    }

    fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        let text = match (self.shown(), self.stage) {
            (Some(walk), _) if self.walking => walk.text(scene, false, false),
            (_, Stage::Example | Stage::Shown) => scene.say(self.topic.about),
            (_, Stage::Asked) if self.topic.places_a_digit() => scene.say(words::FIND_SINGLE),
            (_, Stage::Asked) => scene.say(words::FIND_REMOVAL),
            (_, Stage::Missed) => Stage::try_again(scene, shell, words::NOT_THAT_STEP),
            (_, Stage::Solved) => scene.say(words::WELL_FOUND),
        };
        let (title, on) = (name_of(self.topic.method), self.stage.button());
        let room = match self.shown() {
            Some(walk) if !self.walking || walk.has_more() => {
                let why = (
                    Target::Why,
                    if self.walking {
                        words::NEXT
                    } else {
                        words::WHY
                    },
                );
                lesson::lay_out(scene, title, text, &[why, on], false)
            }
            _ => lesson::lay_out(scene, title, text, &[on], self.stage.is_open()),
        };
        let lattice = lattice_in(&scene.metrics, room, true);
        scene.board_behind(lattice, outline(&lattice), 2);
        if let Some(walk) = self.shown() {
            rulers::lay_out(scene, &lattice, walk.named());
            walk.lay_out_links(scene, &lattice);
        }
    }

    fn act(&mut self, shell: &mut Shell, action: Action) -> Next {
        match action {
            Action::Press(Target::Try, _) => {
                let symmetry = Symmetry::new(shell.next_seed(KIND));
                (*self, shell.view.focus) = (Self::on(self.topic, &symmetry, Stage::Asked), None);
            }
            Action::Press(Target::Why, _) => {
                if let Tutor::Showing(walk) = &mut self.tutor
                    && core::mem::replace(&mut self.walking, true)
                {
                    walk.turn(true);
                }
            }
            _ if !self.stage.is_open() => return Next::Pass,
            Action::B if self.stage == Stage::Asked => return Next::Pass,
            Action::Press(Target::Show, _) | Action::B => {
                (self.stage, self.walking) = (Stage::Shown, true)
            }
            Action::Step(direction) => self.cursor = self.cursor.stepped(direction, 9, 9),
            Action::Turn(by) => {
                self.cursor = self.cursor.seek(by, 9, 9, &|_| true).unwrap_or_default()
            }
            Action::Press(Target::Cell(spot), _) => {
                self.cursor = spot;
                self.judge(shell);
            }
            Action::A => self.judge(shell),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn judge(&mut self, shell: &mut Shell) {
        let (Some(walk), Some(cell)) = (self.tutor.walk(), cell_at(self.cursor)) else {
            return;
        };
        let mut right = walk.proof.changes().contains(cell);
        // A position that has one chain has many, and the player's own is as good as any.
        if !right
            && let Some(proof) = Prover::against(&self.position, self.topic.method, cell).proof()
        {
            (right, self.tutor) = (true, Tutor::Showing(Walk::new(proof.clone())));
        }
        let (stage, feedback) = match right {
            true => (Stage::Solved, Feedback::Move),
            false => (Stage::Missed, Feedback::Refused),
        };
        self.stage = stage;
        shell.tell(feedback);
    }
}

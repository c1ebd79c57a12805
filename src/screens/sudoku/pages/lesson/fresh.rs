//! What a lesson gains where there is time to deal: fresh exercises, whole puzzles, and a record.

use super::Lesson;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::lesson::{Assignment, Stage};
use crate::screens::next::Next;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::sudoku::descriptor::KIND;
use crate::screens::sudoku::pages::syllabus::Topic;
use crate::screens::sudoku::walk::{Tutor, Walk};
use crate::screens::target::{Action, Target};
use crate::sudoku::{Method, Setter, Wish, clearest_use};
use crate::text::{Arg, words};

const PLAY: Target = Target::Own("play");

/// A few milliseconds' worth.
const ATTEMPTS_A_SLICE: u32 = 8;
/// A search that is over within so many attempts does not interrupt the picture.
const UNSEEN_ATTEMPTS: u32 = 160;

#[derive(Default)]
pub(super) struct Fresh {
    search: Option<Search>,
    /// If Practise has sent the player here, how many more exercises it asks for.
    to_do: Option<u8>,
}

struct Search {
    setter: Setter,
    attempts: u32,
    /// For a puzzle to play, not a position to try.
    is_for_play: bool,
}

impl Fresh {
    pub fn open(&mut self, shell: &mut Shell, topic: &Topic, item: u32) {
        let assignment = Assignment::of_item(item);
        (self.search, self.to_do) = (None, assignment.map(|one| one.exercises));
        if assignment.is_some_and(|one| one.is_known) {
            self.seek(shell, topic.method, false);
            // The worked position is not to flash by.
            self.search
                .iter_mut()
                .for_each(|search| search.attempts = UNSEEN_ATTEMPTS);
        }
    }

    fn seek(&mut self, shell: &mut Shell, method: Method, is_for_play: bool) {
        self.search = Some(Search {
            setter: Setter::new(Wish::Technique(method), shell.next_seed(KIND)),
            attempts: 0,
            is_for_play,
        });
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    pub fn lay_out(&self, lesson: &Lesson, shell: &Shell, scene: &mut Scene) {
        if let Some(search) = self
            .search
            .as_ref()
            .filter(|one| one.attempts >= UNSEEN_ATTEMPTS)
        {
            let text = match shell.host.slow_panel {
                true => scene.say(words::DEALING),
                false => scene.fill(words::PUZZLES_TRIED, &[Arg::Number(search.attempts)]),
            };
            return scene.dialog(text, &[(Target::Stop, words::CANCEL)]);
        }
        let on = lesson.stage.button();
        let buttons: &[_] = match self.to_do {
            _ if lesson.stage.is_open() => &[on],
            Some(0) => &[(Target::Resume, words::CONTINUE), on],
            Some(_) => &[on],
            None if scene.metrics.is_roomy() => &[on, (PLAY, words::PLAY_ONE)],
            None => &[on, (PLAY, words::PLAY)],
        };
        lesson.lay_out(shell, scene, buttons);
    }

    pub fn act(&mut self, lesson: &mut Lesson, shell: &mut Shell, action: Action) -> Next {
        let (method, was_open) = (lesson.topic.method, lesson.stage.is_open());
        match action {
            Action::Press(Target::Stop, _) | Action::B if self.is_busy() => self.search = None,
            _ if self.is_busy() => return Next::Pass,
            Action::Press(Target::Try, _) => self.seek(shell, method, false),
            Action::Press(Target::Resume, _) => return Next::Back,
            Action::Press(PLAY, _) => return Next::AskToReplace(PLAY),
            Action::Confirmed(PLAY) => self.seek(shell, method, true),
            _ => {
                let next = lesson.act(shell, action);
                if was_open && !lesson.stage.is_open() {
                    let (attempt, solved) = (&lesson.attempt, lesson.stage == Stage::Solved);
                    (shell.journal).add_drill(
                        KIND,
                        method.number(),
                        attempt.ms,
                        attempt.misses,
                        solved,
                    );
                    self.to_do = self.to_do.map(|left| left.saturating_sub(1));
                }
                return next;
            }
        }
        Next::Stay
    }

    pub fn work(&mut self, lesson: &mut Lesson, shell: &mut Shell, games: &mut Games) -> Next {
        let Some(search) = &mut self.search else {
            return Next::Stay;
        };
        search.attempts = search.attempts.saturating_add(ATTEMPTS_A_SLICE);
        let Some(puzzle) = (0..ATTEMPTS_A_SLICE).find_map(|_| search.setter.step()) else {
            return Next::Stay;
        };
        if self.search.take().is_some_and(|search| search.is_for_play) {
            // The player has been told its hardest step.
            return games.sudoku.begin(shell, &puzzle, Standing::Hinted);
        }
        if let Some(proof) = clearest_use(&puzzle, lesson.topic.method) {
            *lesson = Lesson::on(lesson.topic, Stage::Asked, proof.grid(), proof.position());
            (lesson.tutor, shell.view.focus) = (Tutor::Showing(Walk::new(proof)), None);
        }
        Next::Stay
    }
}

//! Less than a hint: the name of the next technique, and then where to look for it.

use crate::narration::name_of;
use crate::paint::{Emphasis, Icon};
use crate::screens::layout::{Scene, Tool};
use crate::screens::shell::{Notice, Shell};
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::aids::Aid;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::hint::Hint;
use crate::screens::sudoku::pieces::cards::{self, Room};
use crate::screens::target::{Action, Target};
use crate::sudoku::{Cell, CellSet, Game, House, Method, Score, Technique};
use crate::text::{Arg, words};

const NUDGE: Target = Target::Sudoku(SudokuTarget::Nudge);

pub(crate) struct Nudge {
    pub method: Method,
    /// Where to look.
    place: CellSet,
    /// The player has asked for that too.
    placed: bool,
}

impl Nudge {
    pub(crate) fn towards(hint: &Hint, game: &Game) -> Self {
        // One cell would be the answer, so it hides in a house.
        let house = |cell: Cell| {
            let houses = [House::Box(0), House::Row(0), House::Column(0)];
            let houses = houses.map(|kind| kind.alike_through(cell).cells());
            let has_one_place = |house: &CellSet| {
                let digit = hint.places().map(|(_, digit)| digit);
                let fits = |one| digit.is_some_and(|digit| game.candidates(one).contains(digit));
                house.iter().filter(|&one| fits(one)).count() == 1
            };
            houses.into_iter().find(has_one_place).unwrap_or(houses[0])
        };
        let lone = hint.places().map(|(cell, _)| cell).or(hint.cells().only());
        Self {
            method: hint.method(),
            place: lone.map_or(hint.cells(), house),
            placed: false,
        }
    }

    /// The cells that it lights: none until the second press.
    pub fn cells(&self) -> CellSet {
        match self.placed {
            true => self.place,
            false => CellSet::EMPTY,
        }
    }
}

impl Board {
    pub fn nudge(&self) -> Option<&Nudge> {
        self.advice.nudge()
    }

    pub(super) fn nudge_tool(&self) -> Option<Tool> {
        let tool = match self.nudge() {
            _ if self.hint().is_some() => return None,
            Some(nudge) => Tool::new(NUDGE, words::WHERE).looking(Emphasis::Dim.when(nudge.placed)),
            None => {
                let paid = Score::HINT - self.game.hint_price();
                Tool::new(NUDGE, words::NUDGE).priced(Score::NUDGE.saturating_sub(paid))
            }
        };
        Some(tool.with(Icon::Next))
    }

    pub(super) fn act_on_nudge(&mut self, shell: &mut Shell, action: Action) -> bool {
        let asked = matches!(action, Action::Press(NUDGE, _) | Action::Text('u' | 'U'));
        if asked {
            let hinted = self.hint().is_some();
            match self.advice.nudge_mut() {
                Some(nudge) => nudge.placed = true,
                None if hinted => {}
                None => self.ask_for(Aid::Nudge),
            }
            shell.notice = Some(Notice::Hint);
        }
        asked
    }

    pub(super) fn lay_out_nudge(&self, shell: &Shell, scene: &mut Scene, room: &Room) {
        let Some(nudge) = self.nudge() else { return };
        let sentence = match nudge.method {
            Method::Basic(Technique::Mistake) if nudge.placed => words::MISTAKE_IS_LIT,
            Method::Basic(Technique::Mistake) => words::FIND_MISTAKE,
            Method::Basic(Technique::Reveal) => words::NOTHING_TO_FIND,
            _ if nudge.placed => words::STEP_IS_LIT,
            _ => words::FIND_STEP,
        };
        let words = [name_of(nudge.method), sentence].map(Arg::Phrase);
        let text = scene.compose(b"%1\n%2", &words);
        let hint = match self.game.hint_price() {
            0 => (Target::Hint, words::HINT),
            _ => (Target::Hint, words::REST_OF_HINT),
        };
        // The first button stays, so that one press too many buys no hint.
        let first = match nudge.placed {
            true => (Target::Stop, words::OK),
            false => (NUDGE, words::WHERE),
        };
        cards::remark(shell, scene, room, (text, true), &[first, hint]);
    }
}

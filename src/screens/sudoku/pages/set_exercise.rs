//! A teacher's page: it deals a puzzle at a level, and gives its link.

use crate::Request;
use crate::paint::square::Piece;
use crate::paint::{Emphasis, Look};
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::sudoku::descriptor::{KIND, SUDOKU};
use crate::screens::target::{Action, Target};
use crate::sudoku::{Cell, Grid, Level, Setter, Wish};
use crate::text::{Arg, words};

#[derive(Default)]
pub(crate) struct SetExercise {
    tier: Option<u8>,
    setter: Option<Setter>,
    /// The last puzzle, which stays on show until the next is dealt.
    pub puzzle: Option<Grid>,
}

impl Page for SetExercise {
    fn open(&mut self, _: &mut Shell, _: &mut Games, _: u32) {
        *self = Self::default();
    }

    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let mut column = Column::new(scene, 20, shell.view.top);
        match self.tier.and_then(|tier| SUDOKU.tier(tier)) {
            Some(tier) => {
                column.heading(column.scene.say(tier.name), true);
                self.lay_out_puzzle(&mut column);
            }
            None => {
                column.heading(column.scene.say(words::SET_EXERCISE), true);
                let tiers = (0..).zip(SUDOKU.tiers);
                for (level, tier) in tiers.filter(|(_, tier)| tier.form.is_none()) {
                    column.item(Target::Level(level), tier.name);
                }
            }
        }
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        let Action::Press(target, _) = action else {
            return Next::Pass;
        };
        match (target, self.tier) {
            (Target::Level(tier), _) => {
                (shell.view.focus, shell.view.top) = (None, 0);
                self.deal(shell, tier);
            }
            (Target::New, Some(tier)) => self.deal(shell, tier),
            (Target::Share, _) if self.setter.is_none() => {
                shell.announce(words::LINK_COPIED);
                return Next::Request(Request::ShareExercise);
            }
            (Target::Back, Some(tier)) => {
                (shell.view.focus, shell.view.top) = (Some(Target::Level(tier)), 0);
                *self = Self::default();
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn work(&mut self, _: &mut Shell, _: &mut Games) -> Next {
        if let Some(puzzle) = self.setter.as_mut().and_then(Setter::step) {
            (self.puzzle, self.setter) = (Some(*puzzle.givens()), None);
        }
        Next::Stay
    }

    fn due(&self) -> Option<u32> {
        self.setter.as_ref().map(|_| 0)
    }
}

impl SetExercise {
    fn deal(&mut self, shell: &mut Shell, tier: u8) {
        let level = Level::ALL.get(usize::from(tier));
        let wish = level.map_or(Wish::Extreme, |&level| Wish::Level(level));
        self.setter = Some(Setter::new(wish, shell.next_seed(KIND)).symmetric());
        self.tier = Some(tier);
    }

    fn lay_out_puzzle(&self, column: &mut Column) {
        let metrics = column.scene.metrics;
        if metrics.is_roomy() {
            let side = column.width().min(metrics.page.h * 2 / 5);
            let area = column.row(side, 2 * metrics.gap);
            if let Some(puzzle) = self.puzzle.filter(|_| !area.is_empty()) {
                let digit = |cell| puzzle.get(cell).map_or(b'0', |digit| b'0' + digit.get());
                let codes: heapless::Vec<u8, 81> = Cell::all().map(digit).collect();
                let text = column.scene.compose(b"%1", &[Arg::Latin1(&codes)]);
                let (area, look) = (area.centered(side, side), Look::Sudoku(Piece::Miniature));
                column.scene.push(area, look, metrics.font, text, None);
            }
        }
        let (label, emphasis) = match self.setter {
            Some(_) => (words::DEALING, Emphasis::Dim),
            None => (words::SET_EXERCISE_COPY, Emphasis::Main),
        };
        column.button(Target::Share, column.scene.say(label), emphasis);
        column.item(Target::New, words::SET_EXERCISE_ANOTHER);
        column.space();
        column.paragraph(column.scene.say(words::SET_EXERCISE_ABOUT));
    }
}

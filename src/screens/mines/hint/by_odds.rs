//! Beyond the rules, on a chip: the odds find a safe cell and the numbers that prove it, but no steps.

use heapless::Vec;

use super::{Explanation, Grounds, Hint, Search, conclusion};
use crate::mines::{Cell, Game, Odds};
use crate::paint::Text;
use crate::paint::minefield::Light;
use crate::screens::layout::Scene;
use crate::screens::mines::MinesScreen;
use crate::screens::mines::cells::is_open;
use crate::screens::shell::Shell;
use crate::text::words;

/// The numbers of a proof and the mines beside them, as far as there is room. There are none if it
/// takes the mine counter.
pub(crate) struct Numbers(Vec<Cell, 40, u8>);

impl Numbers {
    fn of(odds: &Odds) -> Self {
        let mut cells = Vec::new();
        for number in odds.proof() {
            cells.push(number).ok();
            for row in number.row.saturating_sub(1)..number.row + 2 {
                for column in number.column.saturating_sub(1)..number.column + 2 {
                    let cell = Cell::new(row, column);
                    if odds.is_plain_mine(cell) && !cells.contains(&cell) {
                        cells.push(cell).ok();
                    }
                }
            }
        }
        Self(cells)
    }
}

impl Explanation for Numbers {
    fn next_question(&self, _: &Hint, _: &Game) -> Option<Cell> {
        None
    }

    fn each_lit(&self, visit: &mut dyn FnMut(Cell)) {
        self.0.iter().for_each(|&cell| visit(cell));
    }

    fn light(&self, hint: &Hint, game: &Game, cell: Cell) -> Light {
        match self.0.contains(&cell) {
            _ if cell == hint.cell => Light::Safe,
            true if is_open(game, cell) => Light::Lit,
            true => Light::Mined,
            false => Light::None,
        }
    }

    fn sentence(&self, hint: &Hint, game: &Game, scene: &mut Scene) -> Text {
        let phrase = match self.0.is_empty() {
            true => words::BY_NUMBERS_AND_COUNTER,
            false => words::BY_NUMBERS,
        };
        scene.fill(phrase, &[conclusion(game, hint.cell)])
    }
}

impl MinesScreen<'_> {
    /// Sets out to find a safe cell. It proves no `given` one.
    pub(super) fn start_reasoning(&mut self, given: Option<Cell>) -> Search {
        match given {
            None => Search::Reasoning,
            Some(_) => Search::Done,
        }
    }

    pub(super) fn reason(&mut self, shell: &mut Shell) -> Search {
        self.call_advisor();
        let Some(advisor) = self.advisor.get_mut() else {
            return Search::Done;
        };
        if advisor.is_unfinished() {
            advisor.work_on_odds(&mut self.game);
            return self.search;
        }
        // Even odds that are not all known may have found a cell that is safe.
        let Some(safe) = advisor.odds.safe_cells().next() else {
            return self.take_guess(shell);
        };
        if self.search == Search::Reasoning {
            advisor.odds.prove(safe);
            return Search::Narrowing;
        }
        let numbers = Numbers::of(&advisor.odds);
        self.take_hint(shell, safe, Grounds::Numbers(numbers))
    }
}

//! A hint: the cell that it points at, its grounds, and the page of "Why?" that shows.
//!
//! [`search`] finds one: by the rules, or else by as much reasoning as the edition has room for.

#[cfg(all(feature = "coach", not(feature = "full")))]
mod by_odds;
#[cfg(feature = "full")]
mod by_prover;
#[cfg(feature = "coach")]
mod guess;
pub(crate) mod proof;
mod rule;
mod search;

pub(super) use search::Search;

use super::cells::touches;
use crate::edition::{FULL, Optional};
use crate::mines::{self, Cell, Game, Proof, Tile};
use crate::paint::Text;
use crate::paint::minefield::Light;
use crate::screens::layout::Scene;
use crate::text::{Arg, Phrase, words};

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Hint {
    /// The cell to dig.
    pub cell: Cell,
    /// The corners of a box around all that the present page is about.
    pub bounds: (Cell, Cell),
    /// The cell that "Why?" has come to: the hint's own, or a mine that it relies on.
    question: Option<Cell>,
    pub grounds: Grounds,
    /// The proof that answers the question, and the step of it that shows.
    answer: Optional<(Proof, usize), { FULL as usize }>,
}

#[cfg_attr(
    feature = "full",
    expect(clippy::large_enum_variant, reason = "there is no heap")
)]
pub(crate) enum Grounds {
    /// One number, a pair, or the counter.
    Rule(mines::Hint),
    /// More numbers than the rules take together.
    #[cfg(feature = "full")]
    Proof(Proof),
    /// The same, without the steps.
    #[cfg(all(feature = "coach", not(feature = "full")))]
    Numbers(by_odds::Numbers),
    /// No cell is safe, and none has a lower percentage than this one's.
    #[cfg(feature = "coach")]
    Guess(guess::Guess),
}

/// What one kind of [`Grounds`] shows of a `hint`, before any question is answered.
trait Explanation {
    /// The cell that "Why?" comes to after the hint's present question.
    fn next_question(&self, hint: &Hint, game: &Game) -> Option<Cell>;
    /// Visits the cells that are lit, besides the hint's own.
    fn each_lit(&self, visit: &mut dyn FnMut(Cell));
    fn light(&self, hint: &Hint, game: &Game, cell: Cell) -> Light;
    fn sentence(&self, hint: &Hint, game: &Game, scene: &mut Scene) -> Text;
}

impl Hint {
    fn new(cell: Cell, grounds: Grounds) -> Self {
        Self {
            cell,
            bounds: (cell, cell),
            question: None,
            grounds,
            answer: Optional::NONE,
        }
    }

    #[inline(always)] // Where there is one kind, it is then called directly.
    fn explanation(&self) -> &dyn Explanation {
        match &self.grounds {
            Grounds::Rule(rule) => rule,
            #[cfg(feature = "full")]
            Grounds::Proof(proof) => proof,
            #[cfg(all(feature = "coach", not(feature = "full")))]
            Grounds::Numbers(numbers) => numbers,
            #[cfg(feature = "coach")]
            Grounds::Guess(guess) => guess,
        }
    }

    fn next_question(&self, game: &Game) -> Option<Cell> {
        self.explanation().next_question(self, game)
    }

    fn has_next_step(&self) -> bool {
        let answer = self.answer.get();
        answer.is_some_and(|(proof, step)| step + 1 < proof.steps().len())
    }

    /// What the button that turns the page says. `None` on the last.
    pub fn next_label(&self, game: &Game) -> Option<Phrase> {
        match self.has_next_step() {
            true => Some(words::NEXT),
            false => self.next_question(game).map(|_| words::WHY),
        }
    }

    /// Whether there is more than one page.
    pub fn has_pages(&self, game: &Game) -> bool {
        self.question.is_some() || self.next_label(game).is_some()
    }

    /// Goes to the next page, or from the last to the first. Returns the cell whose proof that page
    /// is waiting for, if it is.
    fn turn_page(&mut self, game: &Game) -> Option<Cell> {
        if self.has_next_step() {
            self.answer.get_mut()?.1 += 1;
            return None;
        }
        self.answer.clear();
        self.question = self.next_question(game);
        let question = self.question?;
        match &self.grounds {
            _ if question != self.cell => game.witness(question).is_none().then_some(question),
            Grounds::Rule(_) => Some(question),
            #[cfg(feature = "full")]
            Grounds::Proof(proof) => {
                self.answer.set(|| (proof.clone(), 0));
                None
            }
            #[cfg(feature = "coach")]
            _ => None,
        }
    }

    /// The mine that is being explained.
    fn mine(&self) -> Option<Cell> {
        self.question.filter(|&question| question != self.cell)
    }

    /// Works out the [`bounds`](Self::bounds) of the present page.
    fn measure(&mut self, game: &Game) {
        let (mut first, mut last) = (Cell::new(u8::MAX, u8::MAX), Cell::default());
        let take_in = &mut |Cell { row, column }| {
            first = Cell::new(first.row.min(row), first.column.min(column));
            last = Cell::new(last.row.max(row), last.column.max(column));
        };
        if self.answer.get().is_none() {
            take_in(self.cell);
        }
        match (self.answer.get(), self.mine()) {
            (Some((proof, step)), _) => proof::each_lit_in(proof, *step, take_in),
            (_, Some(mine)) => {
                take_in(mine);
                take_in(game.witness(mine).unwrap_or(mine));
            }
            _ => self.explanation().each_lit(take_in),
        }
        self.bounds = (first, last);
    }

    /// Whether `cell` is within the bounds, or next to them.
    fn is_near(&self, Cell { row, column }: Cell) -> bool {
        let (first, last) = self.bounds;
        (first.row..last.row + 3).contains(&(row + 1))
            && (first.column..last.column + 3).contains(&(column + 1))
    }

    pub fn light(&self, game: &Game, cell: Cell) -> Light {
        match (self.answer.get(), self.mine()) {
            _ if !self.is_near(cell) => Light::None,
            (Some((proof, step)), _) => proof::light(proof, Some(*step), cell),
            (_, Some(mine)) => match cell {
                _ if cell == self.cell => Light::Safe,
                _ if cell == mine => Light::Mined,
                _ if touches(cell, mine) && game.witness(mine) == Some(cell) => Light::Lit,
                _ => Light::None,
            },
            _ => self.explanation().light(self, game, cell),
        }
    }

    pub fn sentence(&self, game: &Game, scene: &mut Scene) -> Text {
        match (self.answer.get(), self.mine()) {
            (Some((proof, step)), _) => proof::sentence(proof, Some(*step), game, scene),
            (_, Some(mine)) => match game.witness(mine) {
                Some(witness) => scene.fill(words::MINE_OF_FULL, &[number_in(game, witness)]),
                None => scene.say(words::MINE_OF_OTHERS),
            },
            _ => self.explanation().sentence(self, game, scene),
        }
    }
}

/// The cell that follows `present`, or with `None` the first.
fn after(present: Option<Cell>, mut cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    if present.is_some() {
        cells.find(|&cell| Some(cell) == present);
    }
    cells.next()
}

/// The number that an open `cell` shows.
fn number_in(game: &Game, cell: Cell) -> Arg<'static> {
    match game.tile(cell) {
        Tile::Open(number) => Arg::Number(number.into()),
        _ => Arg::Number(0),
    }
}

/// The words that end a sentence about a `safe` cell.
fn conclusion(game: &Game, safe: Cell) -> Arg<'static> {
    Arg::Phrase(match game.is_flagged(safe) {
        true => words::FLAG_IS_WRONG,
        false => words::IS_SAFE,
    })
}

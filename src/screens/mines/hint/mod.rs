//! A hint: the cell that it points at, its grounds, and the page of "Why?" that shows.
//!
//! [`search`] finds one: by the rules, or else by as much reasoning as the edition has room for.

#[cfg(all(feature = "coach", not(feature = "full")))]
mod by_odds;
#[cfg(feature = "full")]
mod by_prover;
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
    Guess(u8),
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

    /// The question that follows the present one.
    fn next_question(&self, _game: &Game) -> Option<Cell> {
        match &self.grounds {
            Grounds::Rule(rule) => after(self.question, rule::questions(rule)),
            #[cfg(feature = "full")]
            Grounds::Proof(proof) => after(self.question, proof::questions(proof, _game)),
            #[cfg(all(feature = "coach", not(feature = "full")))]
            Grounds::Numbers(_) => None,
            #[cfg(feature = "coach")]
            Grounds::Guess(_) => after(self.question, [self.cell].into_iter()),
        }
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
        match (self.answer.get(), self.mine(), &self.grounds) {
            (Some((proof, step)), ..) => proof::each_lit_in(proof, *step, take_in),
            (_, Some(mine), _) => {
                take_in(mine);
                take_in(game.witness(mine).unwrap_or(mine));
            }
            (.., Grounds::Rule(rule)) => rule::each_lit(rule, take_in),
            #[cfg(feature = "full")]
            (.., Grounds::Proof(proof)) => proof::each_lit(proof, take_in),
            #[cfg(all(feature = "coach", not(feature = "full")))]
            (.., Grounds::Numbers(numbers)) => numbers.each_lit(take_in),
            #[cfg(feature = "coach")]
            (.., Grounds::Guess(_)) => {}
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
        match (self.answer.get(), self.mine(), &self.grounds) {
            _ if !self.is_near(cell) => Light::None,
            (Some((proof, step)), ..) => proof::light(proof, Some(*step), cell),
            (_, Some(mine), _) => match cell {
                _ if cell == self.cell => Light::Safe,
                _ if cell == mine => Light::Mined,
                _ if touches(cell, mine) && game.witness(mine) == Some(cell) => Light::Lit,
                _ => Light::None,
            },
            (.., Grounds::Rule(rule)) => rule::light(rule, game, cell),
            #[cfg(feature = "full")]
            (.., Grounds::Proof(proof)) => proof::light(proof, None, cell),
            #[cfg(all(feature = "coach", not(feature = "full")))]
            (.., Grounds::Numbers(_)) if cell == self.cell => Light::Safe,
            #[cfg(all(feature = "coach", not(feature = "full")))]
            (.., Grounds::Numbers(numbers)) => numbers.light(game, cell),
            #[cfg(feature = "coach")]
            (.., Grounds::Guess(_)) if cell == self.cell => Light::Lit,
            #[cfg(feature = "coach")]
            (.., Grounds::Guess(_)) => Light::None,
        }
    }

    pub fn sentence(&self, game: &Game, scene: &mut Scene) -> Text {
        match (self.answer.get(), self.mine(), &self.grounds) {
            (Some((proof, step)), ..) => proof::sentence(proof, Some(*step), game, scene),
            (_, Some(mine), _) => match game.witness(mine) {
                Some(witness) => scene.fill(words::MINE_OF_FULL, &[number_in(game, witness)]),
                None => scene.say(words::MINE_OF_OTHERS),
            },
            (.., Grounds::Rule(rule)) => rule::sentence(rule, game, scene),
            #[cfg(feature = "full")]
            (.., Grounds::Proof(proof)) => proof::sentence(proof, None, game, scene),
            #[cfg(all(feature = "coach", not(feature = "full")))]
            (.., Grounds::Numbers(numbers)) => numbers.sentence(game, self.cell, scene),
            #[cfg(feature = "coach")]
            (.., &Grounds::Guess(percent)) => {
                let phrase = self
                    .question
                    .map_or(words::BEST_GUESS, |_| words::WHY_GUESS);
                scene.fill(phrase, &[Arg::Number(percent.into())])
            }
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

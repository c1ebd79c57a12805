//! A hint: the next step, and as much of its reason as the edition can give.

mod proof;
mod sentence;
mod step;

use core::task::Poll;

use super::walk::Walk;
use crate::edition::FILES;
use crate::paint::Text;
use crate::paint::square::Square;
use crate::screens::layout::Scene;
use crate::sudoku::{CandidateSet, Cell, CellSet, Command, Digit, Game, Method, Technique};
use crate::text::{Arg, words};

/// A proof to walk through.
#[cfg(feature = "coach")]
type EditionReason = Walk;
/// One sentence.
#[cfg(not(feature = "coach"))]
type EditionReason = crate::sudoku::Step;

/// What an edition knows of a step.
trait Reason: Sized {
    /// What is kept between the slices of a search for one.
    type Progress;

    fn begin(game: &Game) -> Self::Progress;
    /// Does a slice of the search. There is no step on a board that is solved.
    fn seek(progress: &mut Self::Progress, game: &Game) -> Poll<Option<Self>>;
    fn percent(_: &Self::Progress) -> Option<u8> {
        None
    }

    fn method(&self) -> Method;
    fn cells(&self) -> CellSet;
    fn places(&self) -> Option<(Cell, Digit)>;
    fn losses(&self) -> CandidateSet;
    /// Whether it can be followed only with the true candidates in view.
    fn rests_on_candidates(&self, game: &Game) -> bool;

    /// Those of a cell's `notes` that it strikes out.
    fn struck(&self, cell: Cell, notes: u16) -> u16;
    fn look(&self, cell: Cell, digit: Option<Digit>, notes: u16) -> Square;
    fn text(&self, scene: &mut Scene, titled: bool) -> Text;

    fn walk(&self) -> Option<&Walk> {
        None
    }
    fn walk_mut(&mut self) -> Option<&mut Walk> {
        None
    }
}

/// The search for a hint.
pub(super) struct Search(<EditionReason as Reason>::Progress);

impl Search {
    #[allow(clippy::unit_arg, reason = "below the coach a search keeps nothing")]
    pub fn new(game: &Game) -> Self {
        Self(EditionReason::begin(game))
    }

    pub fn step(&mut self, game: &Game) -> Poll<Option<Hint>> {
        let hint = |reason: EditionReason| Hint {
            shows_candidates: reason.rests_on_candidates(game),
            is_choice: FILES
                && !game.is_unique()
                && Reason::method(&reason) == Method::Basic(Technique::Reveal),
            reason,
        };
        EditionReason::seek(&mut self.0, game).map(|reason| reason.map(hint))
    }

    pub fn percent(&self) -> Option<u8> {
        EditionReason::percent(&self.0)
    }
}

pub(crate) struct Hint {
    /// The true candidates take the place of the player's notes.
    pub(super) shows_candidates: bool,
    /// Nothing can be proved, as the grid has several solutions.
    is_choice: bool,
    reason: EditionReason,
}

impl Hint {
    pub fn method(&self) -> Method {
        Reason::method(&self.reason)
    }

    /// The cells that make the step work.
    pub fn cells(&self) -> CellSet {
        Reason::cells(&self.reason)
    }

    pub fn places(&self) -> Option<(Cell, Digit)> {
        Reason::places(&self.reason)
    }

    /// The candidates that the step rules out.
    pub fn losses(&self) -> CandidateSet {
        Reason::losses(&self.reason)
    }

    pub fn walk(&self) -> Option<&Walk> {
        self.reason.walk()
    }

    pub(super) fn walk_mut(&mut self) -> Option<&mut Walk> {
        self.reason.walk_mut()
    }

    /// What carries the step out. One that neither places nor rules out is about a mistake.
    pub(super) fn command(&self) -> Command {
        match (self.places(), self.losses()) {
            (Some((cell, digit)), _) => Command::Enter(cell, digit),
            (None, losses) if losses.is_empty() => Command::Erase(self.cells()),
            (None, losses) => Command::CrossOut(losses),
        }
    }

    /// Those of a cell's `notes` that the step strikes out.
    pub(super) fn struck(&self, cell: Cell, notes: u16) -> u16 {
        Reason::struck(&self.reason, cell, notes)
    }

    /// How `cell` looks, with its `digit` or else these `notes`.
    pub(super) fn look(&self, cell: Cell, digit: Option<Digit>, notes: u16) -> Square {
        Reason::look(&self.reason, cell, digit, notes)
    }

    /// Under the technique's name, if it is `titled`.
    pub(super) fn text(&self, scene: &mut Scene, titled: bool) -> Text {
        let Some((_, digit)) = self.places().filter(|_| self.is_choice) else {
            return Reason::text(&self.reason, scene, titled);
        };
        let digit = [Arg::Number(digit.get().into())];
        let title = Arg::Phrase(words::SEVERAL_SOLUTIONS);
        let template: &[u8] = if titled { b"%1\n%2" } else { b"%1. %2" };
        scene.compose(template, &[title, Arg::Filled(&words::CHOICE, &digit)])
    }
}

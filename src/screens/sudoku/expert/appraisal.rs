//! A puzzle's rating, which is worked out in slices.

use crate::screens::round::Standing;
use crate::screens::sudoku::board::Board;
use crate::sudoku::{Method, Puzzle, Rater, Rating, Technique};

#[derive(Default)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
pub(crate) enum Appraisal {
    #[default]
    Unasked,
    Working(Rater),
    Known(Rating),
}

impl Appraisal {
    /// A puzzle with several solutions has no rating.
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle.is_unique() {
            true => Self::Working(Rater::new(puzzle)),
            false => Self::Unasked,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self, Self::Working(_))
    }

    pub fn work(&mut self) {
        if let Self::Working(rater) = self
            && let Some(rating) = rater.step()
        {
            *self = Self::Known(rating);
        }
    }

    pub fn rating(&self) -> Option<Rating> {
        match *self {
            Self::Known(rating) => Some(rating),
            _ => None,
        }
    }
}

impl Board {
    /// The result shows the rating, and a file's puzzle beyond the levels takes its title from it.
    pub(crate) fn awaits_rating(&self) -> bool {
        let untitled = self.game.level().is_none() && self.round.standing == Standing::File;
        (self.round.over || untitled) && self.game.is_unique() && self.appraisal.rating().is_none()
    }

    /// Does a slice of the rating, if that is awaited.
    pub(crate) fn appraise(&mut self) {
        if self.awaits_rating() && !self.appraisal.is_working() {
            self.appraisal = Appraisal::of(self.game.puzzle());
        }
        self.appraisal.work();
    }

    /// Whether the puzzle is known to yield to the coach without a net.
    pub(crate) fn needs_no_net(&self) -> bool {
        let beyond = [Method::ForcingNet, Method::Basic(Technique::Reveal)];
        (self.appraisal.rating()).is_some_and(|rating| !beyond.contains(&rating.method()))
    }
}

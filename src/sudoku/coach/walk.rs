//! A proof as pages, a link to a page, for a reader who asks why.

use super::{Argument, Candidate, Link, Proof, Subject};
use crate::sudoku::{Cell, DigitSet};

/// One page of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    /// The whole of it at a glance.
    Summary,
    /// What a net supposes, or the danger in a rectangle or a grave.
    Opening,
    /// The link with this index.
    Link(usize, Link),
    /// The way out: of a rectangle or a grave, or of a swordfish by its fin.
    Escape,
    /// The almost locked set of the stride with this index.
    #[cfg(feature = "full")]
    Set(usize, crate::sudoku::CellSet),
    /// The stride with this index.
    #[cfg(feature = "full")]
    Stride(usize, super::Stride),
    /// Why the step follows.
    Conclusion,
}

impl Proof {
    /// How many pages explain the step, after its summary. A mistake and a reveal have none.
    pub fn pages(&self) -> usize {
        match self.argument {
            Argument::Given(_) => 0,
            Argument::Single(_) => 1,
            Argument::Lock(_) | Argument::Chain(..) => self.links.len() + 1,
            Argument::Net(_) | Argument::Finned(_) => self.links.len() + 2,
            Argument::Rectangle(_) | Argument::Grave(_) => 3,
            #[cfg(feature = "full")]
            Argument::Groups(..) => self.stride_pages().count() + 1,
        }
    }

    /// The page with that `number`. The summary is 0.
    pub(crate) fn page(&self, number: usize) -> Passage {
        let link = |index: usize| match self.links.get(index) {
            Some(&link) => Passage::Link(index, link),
            None => Passage::Conclusion,
        };
        match (self.argument, number) {
            (_, 0) | (Argument::Given(_), _) => Passage::Summary,
            _ if number >= self.pages() => Passage::Conclusion,
            (Argument::Net(_) | Argument::Rectangle(_) | Argument::Grave(_), 1) => Passage::Opening,
            (Argument::Rectangle(_) | Argument::Grave(_), _) => Passage::Escape,
            (Argument::Finned(_), _) if number > self.links.len() => Passage::Escape,
            #[cfg(feature = "full")]
            (Argument::Groups(..), _) => self
                .stride_pages()
                .nth(number - 1)
                .unwrap_or(Passage::Conclusion),
            (Argument::Net(_), _) => link(number - 2),
            _ => link(number - 1),
        }
    }

    /// What the last link asks for: a single's one need, or the one that a net leaves unmet.
    pub(crate) fn last_subject(&self) -> Option<Subject> {
        self.links.last().map(|link| link.need.subject())
    }

    /// The other ways in which blanks might have met a single's need, each with a digit on the
    /// board that blocks it, or with none if an earlier step ruled it out.
    pub(crate) fn blocked(&self) -> impl Iterator<Item = (Candidate, Option<Cell>)> {
        let all = self
            .links
            .iter()
            .flat_map(|link| link.need.each(DigitSet::ALL.bits()));
        all.filter(|&other| Some(other) != self.places() && self.board.open().contains(other.cell))
            .map(|other| {
                let blockers = self.board.holders(other.digit) & other.cell.peers();
                (other, blockers.first())
            })
    }

    /// The options of a chain's or a net's link that are ruled out by the time it is reached.
    pub(crate) fn ruled_out(&self, link: Link) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let options = self.options(link.need);
        options.filter(move |&option| Some(option) != link.forced)
    }

    /// The latest candidate before the link at `index` that rules out `option`. A chain's first link
    /// has none, as it supposes its option false.
    pub(crate) fn culprit(&self, index: usize, option: Candidate) -> Option<Candidate> {
        let supposed = match self.argument {
            Argument::Net(supposed) => Some(supposed),
            _ => None,
        };
        let earlier = self.links.get(..index)?.iter().rev();
        let mut forced = earlier.filter_map(|link| link.forced).chain(supposed);
        forced.find(|culprit| culprit.rivals(option))
    }
}

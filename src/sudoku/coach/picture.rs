//! What each page of a proof picks out on the board.

use super::{Argument, Candidate, CandidateSet, Link, Method, Passage, Proof, Subject};
#[cfg(feature = "full")]
use super::{Bond, Group, Stride};
use crate::edition::FULL;
use crate::sudoku::CellSet;

/// More links than this at once would hide the board.
pub(crate) const MOST_LINES: usize = 12;

/// The marks of one page.
pub(crate) struct Picture {
    /// The candidates that make the argument.
    pub lit: CandidateSet,
    /// Those that are true, as far as the page has come. Of a group, one is.
    pub supposed: CandidateSet,
    pub struck: CandidateSet,
    /// The cells that the page speaks of.
    pub cells: CellSet,
    /// The houses that it speaks of.
    pub houses: CellSet,
    /// Cells set apart from the rest: the digits that block a single's other options, or a fin.
    pub apart: CellSet,
}

impl Picture {
    pub const BLANK: Self = Self {
        lit: CandidateSet::EMPTY,
        supposed: CandidateSet::EMPTY,
        struck: CandidateSet::EMPTY,
        cells: CellSet::EMPTY,
        houses: CellSet::EMPTY,
        apart: CellSet::EMPTY,
    };

    /// Becomes the picture of a `page` of `proof`.
    pub fn show(&mut self, proof: &Proof, page: Passage) {
        *self = Self::BLANK;
        let is_end = matches!(page, Passage::Summary | Passage::Conclusion);
        match proof.argument {
            _ if is_end => self.struck = proof.removes().clone(),
            Argument::Net(supposed) => self.supposed.insert(supposed),
            _ => {}
        }
        match (proof.argument, page) {
            (Argument::Net(supposed), Passage::Opening) => self.cells = CellSet::of(supposed.cell),
            (Argument::Net(supposed), _) if is_end && proof.method() == Method::ForcingNet => {
                self.ends_of_net(proof, supposed);
            }
            (_, Passage::Link(index, link)) => self.link(proof, index, link),
            #[cfg(feature = "full")]
            (_, Passage::Set(index, cells)) => self.set(proof, index, cells),
            #[cfg(feature = "full")]
            (_, Passage::Stride(index, stride)) => self.stride(proof, index, &stride),
            _ => self.whole(proof, page),
        }
    }

    /// Where a net starts, and the need that it leaves unmet.
    fn ends_of_net(&mut self, proof: &Proof, supposed: Candidate) {
        if let Some(last) = proof.links.last() {
            (self.lit, self.houses) = (proof.options(last.need).collect(), house_of(last));
        }
        self.cells = self.lit.cells() | CellSet::of(supposed.cell);
    }

    fn whole(&mut self, proof: &Proof, page: Passage) {
        (self.lit, self.cells) = (proof.premises(), proof.cells());
        let forced = proof.links.iter().filter_map(|link| link.forced);
        (forced.chain(proof.places())).for_each(|one| self.supposed.insert(one));
        let houses = (proof.links.iter()).fold(CellSet::EMPTY, |all, link| all | house_of(link));
        match proof.argument {
            Argument::Single(placed) => {
                self.apart = proof.blocked().filter_map(|(_, blocker)| blocker).collect();
                self.houses = match houses.is_empty() {
                    true => placed.cell.peers(),
                    false => houses,
                };
            }
            Argument::Lock(_) => self.houses = houses,
            Argument::Finned(fins) if FULL => {
                (self.houses, self.apart, self.cells) = (houses, fins, self.cells - fins);
                if let Some(digit) = self.lit.digits().first() {
                    // One page supposes the fin false.
                    let marks = match page {
                        Passage::Escape => &mut self.struck,
                        _ => &mut self.supposed,
                    };
                    marks.insert_all(fins, digit);
                }
            }
            Argument::Grave(extra) if FULL => {
                (self.houses, self.cells) = (houses, CellSet::of(extra.cell));
                self.supposed.insert(extra);
            }
            Argument::Rectangle(_) if page == Passage::Escape => self.houses = houses,
            #[cfg(feature = "full")]
            Argument::Groups(..) => self.all_strides(proof),
            _ => {}
        }
    }

    fn link(&mut self, proof: &Proof, index: usize, link: Link) {
        let so_far = proof.links.iter().take(index + 1);
        (so_far.filter_map(|link| link.forced)).for_each(|one| self.supposed.insert(one));
        (self.lit, self.houses) = (proof.options(link.need).collect(), house_of(&link));
        self.cells = self.lit.cells();
        if let Argument::Chain(..) | Argument::Net(_) = proof.argument {
            for option in proof.ruled_out(link) {
                self.struck.insert(option);
                if let Some(culprit) = proof.culprit(index, option) {
                    self.cells.insert(culprit.cell);
                }
            }
        }
    }
}

#[cfg(feature = "full")]
impl Picture {
    /// Every other set is set apart, so that neighbours can be told from each other.
    fn all_strides(&mut self, proof: &Proof) {
        for (index, stride) in proof.strides.iter().enumerate() {
            stride.to.add_to(&mut self.supposed);
            if index % 2 == 1 {
                self.apart = self.apart | stride.cells();
            }
        }
        self.cells = self.cells - self.apart;
    }

    fn set(&mut self, proof: &Proof, index: usize, cells: CellSet) {
        self.cells = cells;
        proof.add_candidates_of(cells, &mut self.lit);
        if let Some(cause) = proof.group_before(index) {
            cause.add_to(&mut self.supposed);
        }
    }

    fn stride(&mut self, proof: &Proof, index: usize, stride: &Stride) {
        proof.add_premises_of(stride, &mut self.lit);
        self.cells = stride.cells();
        stride.from.add_to(&mut self.struck);
        stride.to.add_to(&mut self.supposed);
        if let Some(cause) = proof.group_before(index) {
            cause.add_to(&mut self.supposed);
            self.apart = cause.cells;
        }
        if let Bond::House(house) = stride.bond {
            self.houses = house.cells();
        }
    }
}

/// Draws a line between two candidates: of which one is true if the flag is set, or else rivals.
pub(crate) type Draw<'a> = dyn FnMut(Candidate, Candidate, bool) + 'a;

impl Proof {
    /// Draws the links of a chain or a small net: all of them if they are few, or else the page's own.
    pub(crate) fn draw_lines(&self, page: Passage, draw: &mut Draw) {
        let shown = match (self.argument, page) {
            #[cfg(feature = "full")]
            (Argument::Groups(..), _) => return self.draw_strides(page, draw),
            (Argument::Chain(..) | Argument::Net(_), Passage::Link(index, _)) => index..index + 1,
            (_, Passage::Opening) => return,
            _ if self.links.len() > MOST_LINES || self.method() == Method::ForcingNet => return,
            (Argument::Chain(..) | Argument::Net(_), _) => 0..self.links.len(),
            _ => return,
        };
        for (index, &link) in (self.links.iter().enumerate())
            .take(shown.end)
            .skip(shown.start)
        {
            let alone = self.ruled_out(link).count() == 1;
            for option in self.ruled_out(link) {
                if let Some(culprit) = self.culprit(index, option) {
                    draw(culprit, option, false);
                }
                if let Some(forced) = link.forced.filter(|_| alone) {
                    draw(option, forced, true);
                }
            }
        }
    }

    #[cfg(feature = "full")]
    fn draw_strides(&self, page: Passage, draw: &mut Draw) {
        for (index, stride) in self.strides.iter().enumerate() {
            let is_shown = match page {
                Passage::Stride(own, _) => own == index,
                Passage::Set(..) => false,
                _ => self.strides.len() <= MOST_LINES,
            };
            let cause = self
                .group_before(index)
                .map(|cause| (cause, stride.from, false));
            for (from, to, strong) in cause.into_iter().chain([(stride.from, stride.to, true)]) {
                if is_shown && let Some((from, to)) = nearest(from, to) {
                    draw(from, to, strong);
                }
            }
        }
    }
}

/// The candidate of each group that is nearest the other.
#[cfg(feature = "full")]
fn nearest(one: Group, other: Group) -> Option<(Candidate, Candidate)> {
    let pairs = (one.cells.iter()).flat_map(|a| other.cells.iter().map(move |b| (a, b)));
    let (a, b) =
        pairs.min_by_key(|(a, b)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()))?;
    Some((Candidate::new(a, one.digit), Candidate::new(b, other.digit)))
}

/// The cells of the house that `link` is about, if it is about one.
fn house_of(link: &Link) -> CellSet {
    match link.need.subject() {
        Subject::Digit(house, _) => house.cells(),
        Subject::Cell(_) => CellSet::EMPTY,
    }
}

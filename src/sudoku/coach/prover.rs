//! The search for the simplest step, a slice at a time.

use heapless::Vec;

use super::chains::{self, Tree};
use super::hunt::Hunt;
use super::need::Options;
use super::nets::Net;
use super::proof::MOST_LINKS;
use super::{
    Candidate, CandidateSet, Link, Method, Position, Proof, basic, fins, grave, patterns,
    rectangles,
};
use crate::edition::FULL;
use crate::sudoku::{CellSet, Technique, techniques};

/// The methods, simplest first, and how far along a whole search is when it comes to each.
pub(super) const LADDER: &[(Method, u8)] = &[
    (Method::Basic(Technique::HiddenSingle), 0),
    (Method::Skyscraper, 4),
    (Method::TwoStringKite, 6),
    (Method::UniqueRectangle, 8),
    (Method::WWing, 10),
    (Method::FinnedXWing, 11),
    (Method::EmptyRectangle, 12),
    #[cfg(feature = "full")]
    (Method::HiddenRectangle, 13),
    #[cfg(feature = "full")]
    (Method::BugPlusOne, 14),
    #[cfg(feature = "full")]
    (Method::FinnedSwordfish, 15),
    (Method::XChain, 16),
    (Method::XyChain, 24),
    (Method::Aic, 32),
    #[cfg(feature = "full")]
    (Method::GroupedAic, 52),
    #[cfg(feature = "full")]
    (Method::AlsXz, 53),
    #[cfg(feature = "full")]
    (Method::AlsXyWing, 54),
    #[cfg(feature = "full")]
    (Method::AlsChain, 55),
    (Method::ForcingNet, 56),
];

/// How many candidates a slice may follow up: about a million instructions on a Cortex-M0.
const WORK_A_SLICE: u32 = 1000;

/// Finds the simplest step from a position, and the shortest of its kind.
///
/// The work comes in slices, so a program can show progress between them, or stop by dropping the
/// prover. The outcome is the same on every target.
///
/// ```
/// use pixel_puzzles::sudoku::{Level, Position, Prover, deal};
///
/// let mut position = Position::new(&deal(Level::Expert, 7));
/// while !position.is_solved() {
///     let mut prover = Prover::new(&position);
///     while !prover.step() {
///         println!("{}%", prover.percent());
///     }
///     position.apply(prover.proof().unwrap());
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Prover {
    position: Position,
    /// The place in [`LADDER`] of the method being tried.
    rung: usize,
    hunt: Hunt,
    /// The best so far, by the method being tried.
    best: Option<Proof>,
    /// Once the best net is known, the candidates that it is yet to be tried against.
    bystanders: Option<CandidateSet>,
}

/// Gives the links that refute a candidate, if it takes fewer than so many.
type Refute<'a> = dyn FnMut(Candidate, usize, &mut Hunt) -> Option<Vec<Link, MOST_LINKS>> + 'a;

impl Position {
    /// The first use of a `method` that has a shape to look for, as chains and nets have not.
    pub(super) fn pattern(&self, method: Method) -> Option<Proof> {
        let Self { board, unique } = self;
        match method {
            Method::Basic(technique) => {
                basic::proof_of(board, &techniques::find(board, technique)?)
            }
            Method::UniqueRectangle | Method::HiddenRectangle | Method::BugPlusOne if !unique => {
                None
            }
            Method::UniqueRectangle => rectangles::find(board),
            Method::HiddenRectangle if FULL => rectangles::find_hidden(board),
            Method::BugPlusOne if FULL => grave::find(board),
            Method::FinnedSwordfish if FULL => fins::swordfish(board),
            Method::WWing => patterns::w_wing(board),
            Method::Skyscraper
            | Method::TwoStringKite
            | Method::FinnedXWing
            | Method::EmptyRectangle => patterns::two_houses(board, method),
            _ => None,
        }
    }
}

impl Prover {
    /// Starts on `position`.
    pub fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            rung: if position.is_solved() {
                LADDER.len()
            } else {
                0
            },
            hunt: Hunt::new(position),
            best: None,
            bystanders: None,
        }
    }

    /// A chain or a net of this `method` against `suspect`, of at most `longest` links. With one
    /// suspect the search is over at once.
    #[cfg(feature = "coach")]
    pub(super) fn against(
        position: &Position,
        method: Method,
        suspect: Candidate,
        longest: usize,
    ) -> Option<Proof> {
        let mut prover = Self::new(position);
        prover.hunt.suspects = [suspect].into_iter().collect();
        prover.hunt.to_beat = 2 * (longest + 1);
        // Only the suspect is of interest.
        prover.bystanders = Some(CandidateSet::EMPTY);
        while prover.hunt_by(method) == Some(false) {}
        prover.best
    }

    /// Does a slice of the work, and tells whether the search is over.
    pub fn step(&mut self) -> bool {
        let Some(method) = self.method() else {
            return true;
        };
        let exhausted = self
            .hunt_by(method)
            .unwrap_or_else(|| self.look_for(method));
        if exhausted && self.best.is_some() {
            self.rung = LADDER.len();
        } else if exhausted {
            (self.rung, self.hunt) = (self.rung + 1, Hunt::new(&self.position));
        }
        self.method().is_none()
    }

    /// The step, once the search is over. There is none if the position is solved, or beyond
    /// every method.
    pub fn proof(&self) -> Option<&Proof> {
        self.best.as_ref().filter(|_| self.method().is_none())
    }

    /// How much is done of the longest that the search could take, from 0 to 100. It never falls.
    pub fn percent(&self) -> u8 {
        let mark = |rung: usize| LADDER.get(rung).map_or(100, |&(_, percent)| percent);
        let (from, to) = (mark(self.rung), mark(self.rung + 1));
        let Hunt {
            suspects, total, ..
        } = &self.hunt;
        let share = (usize::from(to - from) * (total - suspects.len())).checked_div(*total);
        from + share.unwrap_or(0) as u8
    }

    /// The method being tried, until the search is over.
    pub(in crate::sudoku) fn method(&self) -> Option<Method> {
        LADDER.get(self.rung).map(|&(method, _)| method)
    }

    /// Does a slice, and tells whether it was the last; unless `method` is a pattern, which has no suspects.
    fn hunt_by(&mut self, method: Method) -> Option<bool> {
        match method {
            Method::XChain | Method::XyChain | Method::Aic => Some(self.hunt_chains(method)),
            Method::ForcingNet if self.hunt.suspects.is_empty() => Some(self.tighten_net()),
            Method::ForcingNet => {
                self.hunt_nets();
                Some(false)
            }
            #[cfg(feature = "full")]
            Method::GroupedAic | Method::AlsXz | Method::AlsXyWing | Method::AlsChain => {
                self.best = super::groups::find(&self.position.board, method, &mut self.hunt);
                Some(true)
            }
            _ => None,
        }
    }

    #[inline(never)] // These three keep their large locals off each other's stack.
    fn look_for(&mut self, method: Method) -> bool {
        self.best = match method {
            Method::Basic(_) => basic::find(&self.position.board),
            _ => self.position.pattern(method),
        };
        true
    }

    #[inline(never)]
    fn hunt_chains(&mut self, method: Method) -> bool {
        let options = &Options::new(&self.position.board);
        let mut tree = Tree::new(options, method);
        self.hunt(method, options, &mut |suspect, limit, hunt| {
            tree.refute(suspect, limit, hunt)
        })
    }

    #[inline(never)]
    fn hunt_nets(&mut self) -> bool {
        let options = &Options::new(&self.position.board);
        let mut net = Net::new(options);
        self.hunt(Method::ForcingNet, options, &mut |suspect, limit, hunt| {
            net.refute(suspect, limit, hunt)
        })
    }

    /// Does a slice of making the most of the best net, and tells whether it was the last.
    fn tighten_net(&mut self) -> bool {
        let Some(net) = &mut self.best else {
            return true;
        };
        let Some(bystanders) = &mut self.bystanders else {
            net.drop_spare_links();
            self.bystanders = Some(Hunt::new(&self.position).suspects);
            return false;
        };
        let mut work = 0;
        while work < 4 * WORK_A_SLICE
            && let Some(suspect) = bystanders.pop()
        {
            work += net.try_against(suspect);
        }
        bystanders.is_empty()
    }

    /// Tries suspects for a slice, and tells whether that was the last of them.
    fn hunt(&mut self, method: Method, options: &Options, refute: &mut Refute) -> bool {
        let (board, hunt) = (&self.position.board, &mut self.hunt);
        hunt.work = 0;
        while hunt.work < WORK_A_SLICE {
            let Some(suspect) = hunt.suspects.pop() else {
                return true;
            };
            // Of two proofs as long, the one that lets a digit be placed is worth more.
            let idle = usize::from(!options.frees_a_single(suspect));
            hunt.work += 2;
            if let Some(links) = &refute(suspect, (hunt.to_beat + 1 - idle) / 2, hunt) {
                hunt.to_beat = 2 * links.len() + idle;
                self.best = if method == Method::ForcingNet {
                    let target = (CellSet::of(suspect.cell), suspect.digit);
                    Proof::net(method, board, target, links)
                } else {
                    chains::proof(method, board, links)
                };
            }
        }
        false
    }
}

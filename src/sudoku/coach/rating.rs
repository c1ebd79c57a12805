//! How hard a step is, and a puzzle by its hardest step, on the scale of Sukaku Explainer.

use core::fmt;

use super::{Method, Position, Proof, Prover, Subject};
use crate::sudoku::{Digit, House, Puzzle, Technique};

/// An estimate of what Sukaku Explainer would say: from 1.0 for a house's last blank, through about
/// 4 for wings and 7 for chains, to 10.0 for whatever is beyond the coach.
///
/// ```
/// use pixel_puzzles::sudoku::{Level, deal};
///
/// let rating = deal(Level::Expert, 1).rating().unwrap();
/// println!("{rating}, for its {}", rating.method().name());
/// assert!((32..=54).contains(&rating.tenths()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    tenths: u8,
    method: Method,
}

impl Rating {
    const BEYOND: Self = Self {
        tenths: 100,
        method: Method::Basic(Technique::Reveal),
    };

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.tenths
    }

    /// The kind of step that earns it.
    pub const fn method(self) -> Method {
        self.method
    }

    /// The higher of the two, or else this one.
    #[must_use]
    pub const fn max(self, other: Self) -> Self {
        if other.tenths > self.tenths {
            other
        } else {
            self
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

impl Proof {
    /// How hard the step is to find. A chain or a net is rated by its size.
    pub fn rating(&self) -> Rating {
        // A tenth for each time that the candidates in the proof grow by about half.
        let size = || {
            let candidates = self.premises().len();
            let steps = [4, 6, 8, 12, 16, 24, 32, 48, 64];
            steps.iter().filter(|&&step| candidates > step).count() as u8
        };
        let tenths = match self.method() {
            Method::Basic(technique) => match technique {
                Technique::Mistake => 0,
                Technique::HiddenSingle => self.hidden_single_tenths(),
                Technique::NakedSingle => 23,
                Technique::Pointing => 26,
                Technique::Claiming => 28,
                Technique::NakedSubset(2) => 30,
                Technique::Fish(2) => 32,
                Technique::HiddenSubset(2) => 34,
                Technique::NakedSubset(3) => 36,
                Technique::Fish(3) => 38,
                Technique::HiddenSubset(3) => 40,
                Technique::XyWing => 42,
                Technique::XyzWing => 44,
                Technique::NakedSubset(_) => 50,
                Technique::Fish(_) => 52,
                Technique::HiddenSubset(_) => 54,
                Technique::Reveal => return Rating::BEYOND,
            },
            Method::Skyscraper => 40,
            Method::TwoStringKite => 41,
            Method::FinnedXWing | Method::EmptyRectangle => 43,
            Method::WWing => 44,
            Method::UniqueRectangle => 45,
            Method::HiddenRectangle => 48,
            Method::FinnedSwordfish => 55,
            Method::BugPlusOne => 56,
            // The Explainer knows these as patterns: three strong links, and the WXYZ-wing.
            Method::XChain if self.links.len() <= 3 => 54,
            Method::XyChain if self.links.len() <= 4 => 55,
            Method::XChain | Method::XyChain => 63 + size(),
            Method::Aic => 68 + size(),
            Method::GroupedAic | Method::AlsXz => 74 + size(),
            Method::AlsXyWing => 75 + size(),
            Method::AlsChain => 79 + size(),
            Method::ForcingNet => 84 + size(),
        };
        let method = self.method();
        Rating { tenths, method }
    }

    /// A line's single counts for more only while no box has one.
    fn hidden_single_tenths(&self) -> u8 {
        let is_lone =
            |digit, block| (self.board.places(digit) & House::Box(block).cells()).len() == 1;
        match self.last_subject() {
            Some(Subject::Digit(house, _)) if (self.board.open() & house.cells()).len() == 1 => 10,
            Some(Subject::Digit(House::Box(_), _)) => 12,
            _ if Digit::all().any(|digit| (0..9).any(|block| is_lone(digit, block))) => 12,
            _ => 15,
        }
    }
}

impl Puzzle {
    /// The rating of the hardest step on its [path](Self::path), unless it has several solutions.
    ///
    /// That takes a whole solve. To do it in slices, use a [`Rater`].
    pub fn rating(&self) -> Option<Rating> {
        let steps = self.is_unique().then(|| self.path())?;
        steps.map(|proof| proof.rating()).reduce(Rating::max)
    }
}

/// [`Puzzle::rating`] in short slices. A puzzle with several solutions is beyond the coach.
#[derive(Clone, Debug)]
pub struct Rater {
    position: Position,
    prover: Prover,
    hardest: Option<Rating>,
}

impl Rater {
    /// Starts on `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        let position = Position::new(puzzle);
        Self {
            prover: Prover::new(&position),
            position,
            hardest: None,
        }
    }

    /// Does a slice of the work, and gives the rating once it is known.
    pub fn step(&mut self) -> Option<Rating> {
        // Singles take little time, so a slice has room for several.
        for _ in 0..8 {
            if self.position.is_solved() {
                return self.hardest;
            } else if !self.prover.step() {
                break;
            }
            let Some(proof) = self.prover.proof() else {
                return Some(Rating::BEYOND);
            };
            let (rating, is_single) = (proof.rating(), proof.places().is_some());
            self.hardest = Some(self.hardest.unwrap_or(rating).max(rating));
            self.position.apply(proof);
            self.prover = Prover::new(&self.position);
            if !is_single {
                break;
            }
        }
        None
    }
}

//! One deduction, with all that it takes to explain it.

use super::{Cell, CellSet, Digit, DigitSet, House};

/// A way to make progress. Sizes run from 2 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A cell has one candidate left.
    NakedSingle,
    /// A digit has one place left in a house.
    HiddenSingle,
    /// A box's places for a digit lie on one line, so the digit leaves the rest of the line.
    Pointing,
    /// A line's places for a digit lie in one box, so the digit leaves the rest of the box.
    Claiming,
    /// So many cells of a house have as many candidates between them, which leave its other cells.
    NakedSubset(u8),
    /// So many digits have as many places in a house, so other digits leave those cells.
    HiddenSubset(u8),
    /// So many rows keep a digit to as many columns, so it leaves the rest of those columns;
    /// or the other way round.
    Fish(u8),
    /// A cell with candidates XY sees an XZ and a YZ, so Z leaves the cells that see those two.
    XyWing,
    /// A cell with candidates XYZ sees an XZ and a YZ, so Z leaves the cells that see all three.
    XyzWing,
    /// A digit on the board is wrong.
    Mistake,
    /// No technique applies, so a digit of the solution is given away.
    Reveal,
}

impl Technique {
    /// The customary name, such as `hidden-single`, `naked-pair` or `x-wing`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NakedSingle => "naked-single",
            Self::HiddenSingle => "hidden-single",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedSubset(2) => "naked-pair",
            Self::NakedSubset(3) => "naked-triple",
            Self::NakedSubset(_) => "naked-quad",
            Self::HiddenSubset(2) => "hidden-pair",
            Self::HiddenSubset(3) => "hidden-triple",
            Self::HiddenSubset(_) => "hidden-quad",
            Self::Fish(2) => "x-wing",
            Self::Fish(3) => "swordfish",
            Self::Fish(_) => "jellyfish",
            Self::XyWing => "xy-wing",
            Self::XyzWing => "xyz-wing",
            Self::Mistake => "mistake",
            Self::Reveal => "reveal",
        }
    }
}

/// A hint: it places a digit, rules out candidates, or points at a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
pub struct Step {
    pub(super) technique: Technique,
    pub(super) digits: DigitSet,
    pub(super) house: Option<House>,
    pub(super) crossing: Option<House>,
    pub(super) pivot: Option<Cell>,
    pub(super) removed: DigitSet,
    pub(super) pattern: CellSet,
    pub(super) affected: CellSet,
}

impl Step {
    #[inline(never)]
    pub(super) const fn new(technique: Technique, pattern: CellSet, digits: DigitSet) -> Self {
        Self {
            technique,
            pattern,
            digits,
            house: None,
            crossing: None,
            pivot: None,
            affected: CellSet::EMPTY,
            removed: DigitSet::EMPTY,
        }
    }

    /// A step about one digit in one cell.
    #[inline(never)]
    pub(super) fn at(technique: Technique, cell: Cell, digit: Digit) -> Self {
        Self::new(technique, CellSet::of(cell), DigitSet::of(digit))
    }

    pub(super) const fn within(mut self, house: House) -> Self {
        self.house = Some(house);
        self
    }

    /// The reasoning behind the step.
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// The cells that make it work, never none. For a single, a mistake or a reveal, the cell itself.
    pub const fn pattern(&self) -> CellSet {
        self.pattern
    }

    /// The digits of the pattern: the one placed or mistaken, a subset's, a wing's three, or the
    /// one that points, claims or forms a fish.
    pub const fn digits(&self) -> DigitSet {
        self.digits
    }

    /// Where to look: the house of a hidden single or a subset, the box that points, the line
    /// that claims, or the first of a fish's lines.
    pub const fn house(&self) -> Option<House> {
        self.house
    }

    /// The line that is pointed along, or the box that is claimed.
    pub const fn crossing(&self) -> Option<House> {
        self.crossing
    }

    /// The cell of a wing that sees the other two.
    pub const fn pivot(&self) -> Option<Cell> {
        self.pivot
    }

    /// The digit that a single or a reveal places.
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        match self.technique {
            Technique::NakedSingle | Technique::HiddenSingle | Technique::Reveal => {
                self.pattern.first().zip(self.digits.first())
            }
            _ => None,
        }
    }

    /// The cells that lose a candidate. Empty unless the step rules some out.
    pub const fn affected(&self) -> CellSet {
        self.affected
    }

    /// The candidates that leave the [affected](Self::affected) cells.
    pub const fn removed(&self) -> DigitSet {
        self.removed
    }
}

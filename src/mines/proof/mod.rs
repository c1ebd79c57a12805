//! Why a cell is safe, or a mine, in steps over groups of cells.
//!
//! A player sets numbers against each other: some put at least so many mines in a group of cells,
//! and others allow at most so many there. [`Prover`] looks for the fewest numbers that leave no
//! room between the two, and `walk` puts them in the order in which one would say them.

mod prover;
mod search;
#[cfg(all(test, feature = "coach"))]
mod tests;
mod walk;

use heapless::Vec;

use super::Cell;
use crate::edition::LARGE_ODDS;
pub use prover::Prover;

/// The most numbers in a proof by groups, the counter included.
const MOST_TERMS: usize = if LARGE_ODDS { 32 } else { 12 };
/// Room for each number and its neighbours.
const MOST_MARKS: usize = 9 * MOST_TERMS;

/// Why a covered cell is safe, or a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The cell that is proved.
    pub cell: Cell,
    /// Whether it is proved a mine, rather than safe.
    pub is_mine: bool,
    steps: Vec<Step, MOST_TERMS>,
    marks: Vec<Mark, MOST_MARKS>,
}

/// What some numbers, most often one, say of a group of cells. Where several are taken together, a
/// cell counts once for each that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How many numbers it reads.
    pub numbers: u8,
    /// Whether it reads the mine counter, which touches every cell.
    pub counter: bool,
    /// The mines that they lack, beyond those proved before.
    pub lacks: u16,
    /// The mines in the [`Role::Given`] cells: at least so many for [`Bound::AtMost`], and at most
    /// so many for [`Bound::AtLeast`].
    pub given: u16,
    /// How many other cells they touch, outside the group.
    pub others: u16,
    /// How [`Self::mines`] is meant.
    pub bound: Bound,
    /// The mines in the [`Role::Group`]. In the last step they are none, or fill it.
    pub mines: u16,
}

/// How a [`Step`] comes to the mines of its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bound {
    /// `lacks - given`: what is given is exact, and there are no other cells.
    Exactly,
    /// `lacks - given - others`, even if every other cell is a mine.
    AtLeast,
    /// `lacks - given`, even if no other cell is a mine.
    AtMost,
    /// Groups do not show it: only trying each layout of these numbers does. It is the only step.
    ByCases,
}

/// The part that a cell has in a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A number that the step reads.
    Number,
    /// In the group that the step is about.
    Group,
    /// In the group of an earlier step, on which this one leans.
    Given,
    /// Beside its numbers, and none of the above. The counter's are not listed.
    Other,
    /// A mine that was proved before. It has a proof of its own, which does not lean on this one.
    Mine,
    /// Likewise, a covered cell that was proved safe.
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mark {
    cell: Cell,
    step: u8,
    role: Role,
}

impl Proof {
    const fn new(cell: Cell, is_mine: bool) -> Self {
        Self {
            cell,
            is_mine,
            steps: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The steps, each after those that it leans on. The last has the cell in its group.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The part that `cell` has in the step with this index.
    pub fn role(&self, step: usize, cell: Cell) -> Option<Role> {
        // A cell that two numbers share can be given and in the group too, which is marked later.
        let mut marks = self.marks.iter().rev();
        let mark = marks.find(|mark| usize::from(mark.step) == step && mark.cell == cell)?;
        Some(mark.role)
    }

    /// The cells that have `role` in the step with this index.
    pub fn cells(&self, step: usize, role: Role) -> impl Iterator<Item = Cell> {
        let wanted = move |mark: &&Mark| usize::from(mark.step) == step && mark.role == role;
        self.marks.iter().filter(wanted).map(|mark| mark.cell)
    }

    /// The numbers of all steps.
    pub fn numbers(&self) -> impl Iterator<Item = Cell> {
        let marks = self.marks.iter().filter(|mark| mark.role == Role::Number);
        marks.map(|mark| mark.cell)
    }

    /// The cells that the steps take as proved before, each once.
    pub fn granted(&self) -> impl Iterator<Item = Cell> {
        let is_first = |&(index, mark): &(usize, &Mark)| {
            matches!(mark.role, Role::Mine | Role::Safe)
                && self.marks.iter().position(|other| other.cell == mark.cell) == Some(index)
        };
        let marks = self.marks.iter().enumerate().filter(is_first);
        marks.map(|(_, mark)| mark.cell)
    }

    /// Whether a step reads the mine counter.
    pub fn uses_counter(&self) -> bool {
        self.steps.iter().any(|step| step.counter)
    }

    /// Gives `cell` a part in the step that is yet to be pushed, unless it has that part already.
    fn mark(&mut self, cell: Cell, role: Role) {
        let step = self.steps.len() as u8;
        let mark = Mark { cell, step, role };
        if !self.marks.contains(&mark) {
            self.marks.push(mark).ok();
        }
    }
}

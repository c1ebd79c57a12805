//! Makes puzzles, a little at a time.

use super::candidates::Candidates;
use super::{Cell, CellSet, Grid, Level, Puzzle, search, techniques};
use crate::chance::Chance;

/// Keeps a slice under a million instructions on a Cortex-M0.
const TASKS_A_SLICE: u32 = 4;
/// On a board with more open cells the techniques take longest and succeed least.
const MOST_OPEN: usize = 40;
/// How many dead ends to meet in looking for a second solution.
const PATIENCE: u32 = 4;

/// Deals a puzzle of that level. A seed gives the same puzzle on every target.
///
/// ```
/// use pixel_puzzles::sudoku::{Level, deal, grade};
///
/// let puzzle = deal(Level::Expert, 42);
/// assert_eq!(grade(puzzle.givens()), Some(Level::Expert));
/// ```
pub fn deal(level: Level, seed: u64) -> Puzzle {
    let mut dealer = Dealer::new(level, seed);
    loop {
        if let Some(puzzle) = dealer.step() {
            return puzzle;
        }
    }
}

/// [`deal`] in short slices, for a program that has other things to do meanwhile.
///
/// It fills a grid, then hides its cells in random order, each only if the techniques of the level
/// can work it out again. So every puzzle has one solution and needs no guess. If the outcome is
/// too easy, it starts over on the same grid.
///
/// ```
/// use pixel_puzzles::sudoku::{Dealer, Level, deal};
///
/// let mut dealer = Dealer::new(Level::Hard, 3);
/// let puzzle = loop {
///     if let Some(puzzle) = dealer.step() {
///         break puzzle;
///     }
///     // Poll the buttons, turn the spinner.
/// };
/// assert_eq!(puzzle, deal(Level::Hard, 3));
/// ```
#[derive(Clone, Debug)]
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
pub struct Dealer {
    level: Level,
    /// The level of the hardest technique that the puzzle needs so far.
    needed: Level,
    task: Task,
    /// Empty until a grid has been filled.
    solution: Grid,
    hidden: CellSet,
    /// The givens that may yet be hidden.
    untried: CellSet,
    chance: Chance,
    /// The givens, and what [`Task::Recover`] has worked out from them.
    board: Candidates,
}

#[derive(Clone, Copy, Debug)]
enum Task {
    Fill,
    Hide,
    /// Work out the cell just hidden, for which techniques up to that level have been used.
    Recover(Cell, Level),
}

impl Dealer {
    /// Starts on a puzzle of that level.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            // Levels differ in their solutions too, or one sheet would give another away.
            chance: Chance::new(seed ^ (level as u64) << 40),
            solution: Grid::EMPTY,
            hidden: CellSet::EMPTY,
            untried: CellSet::ALL,
            needed: Level::Easy,
            task: Task::Fill,
            board: Candidates::new(&Grid::EMPTY),
        }
    }

    /// Starts on a puzzle with that solution, if it is a solved grid.
    pub fn from_key(solution: &Grid, level: Level, seed: u64) -> Option<Self> {
        let mut dealer = Self::new(level, seed);
        (dealer.solution, dealer.task) = (*solution, Task::Hide);
        dealer.board.place_all(solution);
        solution.is_solved().then_some(dealer)
    }

    /// Does a slice of the work, and gives the puzzle once it is ready.
    pub fn step(&mut self) -> Option<Puzzle> {
        for _ in 0..TASKS_A_SLICE {
            let next = match self.task {
                Task::Fill => Some(self.fill().unwrap_or(Task::Fill)),
                Task::Hide => self.hide(),
                Task::Recover(cell, level) => Some(self.recover(cell, level)),
            };
            match next {
                Some(task) => self.task = task,
                None => return Some(self.puzzle()),
            }
        }
        None
    }

    /// Fills the grid with random digits, unless they run into a contradiction.
    fn fill(&mut self) -> Option<Task> {
        self.board.reopen(CellSet::ALL);
        // To start over now and then costs less than to look for hidden singles.
        while let Some(cell) = self.board.narrowest() {
            let digits = self.board.candidates(cell);
            let chosen = self.chance.below(digits.len() as u16);
            self.board.place(cell, digits.iter().nth(chosen.into())?);
            while self.board.fill_naked_singles().ok()? {}
        }
        self.board.write(&mut self.solution);
        Some(Task::Hide)
    }

    /// Hides one more cell, or starts over. Gives `None` if the puzzle is ready.
    fn hide(&mut self) -> Option<Task> {
        let givens = 81 - self.hidden.len();
        let (fewest, most) = givens_wanted(self.level);
        if givens > fewest
            && let Some(cell) = self.pick()
        {
            self.untried.toggle(cell);
            self.hidden.toggle(cell);
            self.board.reopen(self.hidden);
            if self.board.is_single(cell, self.solution.get(cell)?) {
                return Some(Task::Hide);
            }
            return Some(self.recover(cell, Level::Easy));
        }
        if givens <= most && self.needed.max(Level::least_for(givens)) == self.level {
            return None;
        }
        (self.hidden, self.untried, self.needed) = (CellSet::EMPTY, CellSet::ALL, Level::Easy);
        self.board.place_all(&self.solution);
        Some(Task::Hide)
    }

    /// Takes one step towards the digit of `cell`, or shows it again if there is none to take.
    ///
    /// With that digit the puzzle is the one before, so the rest need not be solved again.
    fn recover(&mut self, cell: Cell, level: Level) -> Task {
        if self.board.fill_singles(Some(cell)).is_ok() && !self.board.open().contains(cell) {
            self.needed = self.needed.max(level);
        } else if (level > Level::Easy || self.is_promising(cell))
            && let Some(used) = techniques::eliminate(&mut self.board, self.level)
        {
            return Task::Recover(cell, level.max(used));
        } else if let Some(digit) = self.solution.get(cell) {
            self.hidden.toggle(cell);
            self.board.place(cell, digit);
        }
        Task::Hide
    }

    /// Whether techniques beyond singles are worth a try for `cell`.
    fn is_promising(&self, cell: Cell) -> bool {
        if self.level < Level::Hard || self.board.open().len() > MOST_OPEN {
            return false;
        }
        // Mostly there is a second solution, which costs far less to find than seeing every
        // technique fail.
        let mut rival = self.board.clone();
        rival.rule_out(cell, self.solution.digit_set(cell));
        search::count(&rival, 1, PATIENCE, &mut |_| {}) == 0
    }

    /// Any untried cell. Drawing until one turns up is quicker than counting up to it.
    fn pick(&mut self) -> Option<Cell> {
        while !self.untried.is_empty() {
            let mut line = || self.chance.below(9) as u8;
            let cell = Cell::new(line(), line())?;
            if self.untried.contains(cell) {
                return Some(cell);
            }
        }
        None
    }

    fn puzzle(&self) -> Puzzle {
        let mut givens = self.solution;
        self.hidden.iter().for_each(|cell| givens.set(cell, None));
        Puzzle {
            givens,
            solution: self.solution,
            level: Some(self.level),
            unique: true,
        }
    }
}

/// Hiding stops at the first number of givens, and must get down to the second.
pub(super) const fn givens_wanted(level: Level) -> (usize, usize) {
    match level {
        Level::Easy => (38, 38),
        Level::Medium => (28, 30),
        Level::Hard | Level::Expert => (17, 30),
    }
}

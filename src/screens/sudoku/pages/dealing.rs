//! The page that waits for a deal, or for a host's grid to be solved.

use crate::edition::{COACH, FILES, ForCoach, Optional};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::sudoku::descriptor::KIND;
use crate::screens::target::{Action, Target};
use crate::sudoku::{Assessor, Dealer, ExtremeDealer, Grid, Level, Puzzle, Unplayable, Verdict};
use crate::text::words;

/// What the page is opened for. It travels as the item of [`Next::OpenAt`].
#[derive(Clone, Copy)]
pub(crate) enum Order {
    /// The work that a host's grid has set going.
    Grid,
    /// A new puzzle of this tier.
    Tier(u8),
    /// A puzzle of this tier, from the answer key that waits.
    FromKey(u8),
}

impl Order {
    pub fn item(self) -> u32 {
        match self {
            Self::Grid => 0,
            Self::Tier(tier) => 0x100 | u32::from(tier),
            Self::FromKey(tier) => 0x200 | u32::from(tier),
        }
    }

    fn of_item(item: u32) -> Self {
        match item.to_le_bytes() {
            [tier, 1, ..] => Self::Tier(tier),
            [tier, 2, ..] => Self::FromKey(tier),
            _ => Self::Grid,
        }
    }
}

#[derive(Default)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
pub(crate) enum Dealing {
    #[default]
    Idle,
    Level(Dealer, Standing),
    Extreme(ForCoach<ExtremeDealer>),
    /// A host's grid, and the level to make of it if it is a key.
    /// With it comes the work on it, so that a port that hands over no grid links no solver for one.
    Assessing(
        Optional<Assessor, { FILES as usize }>,
        Option<Level>,
        fn(&mut Self, &mut Shell, &mut Games) -> Next,
    ),
    /// A solved grid that waits for a level.
    Key(Grid),
}

impl Page for Dealing {
    fn open(&mut self, shell: &mut Shell, _: &mut Games, item: u32) {
        let level = |tier| Level::ALL.get(usize::from(tier)).copied();
        match Order::of_item(item) {
            Order::Tier(tier) => {
                let seed = shell.next_seed(KIND);
                *self = match level(tier) {
                    None if COACH => Self::Extreme(ForCoach::of(|| ExtremeDealer::new(seed))),
                    level => {
                        let dealer = Dealer::new(level.unwrap_or(Level::Expert), seed);
                        Self::Level(dealer, Standing::Ranked)
                    }
                };
            }
            Order::FromKey(tier) if FILES => {
                self.deal_from_key(shell, level(tier).unwrap_or(Level::Expert));
            }
            _ => {}
        }
    }

    fn lay_out(&self, _: &Shell, _: &Games, scene: &mut Scene) {
        let text = scene.say(words::DEALING);
        let mut column = Column::new(scene, 10, 0);
        column.heading(text, false);
        column.item(Target::Back, words::CANCEL);
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            // Or the new game's clock would start unseen.
            Action::Hidden if shell.policy.may_pause() => Next::Back,
            Action::Press(Target::Back, _) if !shell.policy.may_restart() => Next::MainMenu,
            _ => Next::Pass,
        }
    }

    fn work(&mut self, shell: &mut Shell, games: &mut Games) -> Next {
        let (puzzle, standing) = match self {
            Self::Level(dealer, standing) => (dealer.step(), *standing),
            Self::Extreme(dealer) => (
                dealer.get_mut().and_then(ExtremeDealer::step),
                Standing::Ranked,
            ),
            &mut Self::Assessing(.., assess) => return assess(self, shell, games),
            // A file has taken the place of the deal, so there is nothing to wait for.
            _ => return Next::Back,
        };
        puzzle.map_or(Next::Stay, |puzzle| {
            games.sudoku.begin(shell, &puzzle, standing)
        })
    }

    fn due(&self) -> Option<u32> {
        Some(0)
    }
}

impl Dealing {
    /// Plays a grid from a file. A solved one is an answer key, to be made a puzzle of `level`.
    pub fn play_grid(
        &mut self,
        shell: &mut Shell,
        games: &mut Games,
        grid: &Grid,
        level: Option<Level>,
    ) -> Result<Next, Unplayable> {
        let next = self.take_grid(shell, games, grid, Puzzle::new(grid), level)?;
        shell.place_in_file.clear();
        Ok(next)
    }

    /// The same, with the solving in slices. What cannot be played gets a notice.
    pub fn begin_grid(&mut self, grid: &Grid, level: Option<Level>) -> Next {
        *self = Self::Assessing(Optional::of(|| Assessor::new(grid)), level, Self::assess);
        Next::OpenAt(PageId::Dealing, Order::Grid.item())
    }

    fn assess(&mut self, shell: &mut Shell, games: &mut Games) -> Next {
        let Self::Assessing(assessor, level, _) = self else {
            return Next::Back;
        };
        let Some(assessor) = assessor.get_mut() else {
            return Next::Back;
        };
        let Some(outcome) = assessor.step() else {
            return Next::Stay;
        };
        let (grid, level) = (assessor.givens(), *level);
        match self.take_grid(shell, games, &grid, outcome, level) {
            Ok(Next::Open(question)) => Next::Swap(question),
            Ok(next) => next,
            Err(error) => {
                shell.announce(match error {
                    Unplayable::Conflict(..) => words::A_CLASH,
                    _ => words::NO_SOLUTION,
                });
                Next::Back
            }
        }
    }

    fn take_grid(
        &mut self,
        shell: &mut Shell,
        games: &mut Games,
        grid: &Grid,
        outcome: Result<Puzzle, Verdict>,
        level: Option<Level>,
    ) -> Result<Next, Unplayable> {
        match outcome {
            Ok(puzzle) => Ok(games.sudoku.begin(shell, &puzzle, Standing::File)),
            Err(Verdict::Solved) => {
                *self = Self::Key(*grid);
                // A pupil has no say in the level.
                let unasked = (!shell.policy.may_shuffle()).then_some(Level::Medium);
                Ok(match level.or(unasked) {
                    Some(level) => {
                        Next::OpenAt(PageId::Dealing, Order::FromKey(level as u8).item())
                    }
                    None => Next::Open(PageId::AnswerKey),
                })
            }
            Err(Verdict::Conflict(a, b)) => Err(Unplayable::Conflict(a, b)),
            Err(_) => Err(Unplayable::NoSolution),
        }
    }

    /// Begins to hide cells of the key that waits.
    fn deal_from_key(&mut self, shell: &mut Shell, level: Level) {
        let seed = match shell.policy.may_shuffle() {
            true => shell.next_seed(KIND),
            false => 0,
        };
        if let Self::Key(key) = self
            && let Some(dealer) = Dealer::from_key(key, level, seed)
        {
            *self = Self::Level(dealer, Standing::File);
        }
    }
}

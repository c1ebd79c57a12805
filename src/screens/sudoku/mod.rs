//! The Sudoku screen: the game, and how the player is working on it.

mod act;
mod answer_key;
mod cells;
mod dealing;
mod descriptor;
mod geometry;
mod hint;
mod lobby;
mod save;
mod view;

pub(super) use save::SAVED_LEN;

use super::descriptor::Descriptor;
use super::layout::{Scene, Tools};
use super::next::{GamePage, Next};
use super::play::{Play, Pointed};
use super::round::{Round, Standing};
use super::shell::Shell;
use super::target::{Action, Target};
use crate::bytes::Writer;
use crate::edition::FILES;
use crate::paint::square::{self, Piece, Square};
use crate::paint::{self, Emphasis, Look, Rect, Spot, Strip, Text};
use crate::profile::{Loaded, Ranking, Sections};
use crate::sudoku::{Cell, CellSet, Dealer, Game, Grid, Level, Puzzle, Step, Unplayable, Verdict};
use crate::text::words;
use descriptor::{KIND, SUDOKU};

/// A game and what the screen keeps about it.
#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Sitting {
    pub missing_shown: bool,
    notes_mode: bool,
    hint_needs_candidates: bool,
    cursor: Spot,
    /// The cell that the mouse has reached since the cursor last moved.
    pointed: Option<Spot>,
    pub round: Round,
    /// The cells that an aid has marked as wrong.
    pub red: CellSet,
    pub hint: Option<Step>,
    pub game: Game,
}

/// A game that is on its way.
enum Coming {
    None,
    /// A solved grid that waits for a level.
    Key(Grid),
    Dealing(Dealer, Standing),
}

// In this order the compiler clears `drawn` where it stands, not in a copy on the stack.
#[repr(C)]
pub(crate) struct SudokuScreen {
    drawn: [Square; 81],
    aside: Option<save::Aside>,
    coming: Coming,
    pub sitting: Option<Sitting>,
}

fn cell_at(spot: Spot) -> Option<Cell> {
    Cell::new(spot.row, spot.column)
}

fn spot_of(cell: Cell) -> Spot {
    Spot {
        row: cell.row(),
        column: cell.column(),
    }
}

impl Sitting {
    /// Built where it will stay: a second copy of a game would not fit the stack.
    #[inline(never)]
    fn place(seat: &mut Option<Self>, game: Game, round: Round, missing_shown: bool) {
        let first_blank = Cell::all().find(|&cell| game.cells().get(cell).is_none());
        let cursor = first_blank.map(spot_of).unwrap_or_default();
        *seat = Some(Self {
            game,
            round,
            red: CellSet::EMPTY,
            hint: None,
            hint_needs_candidates: false,
            missing_shown,
            notes_mode: false,
            cursor,
            pointed: None,
        });
    }

    fn ranking(&self) -> Option<Ranking> {
        SUDOKU.ranking(self.game.level()? as u8)
    }

    fn clock_runs(&self, shell: &Shell) -> bool {
        !self.round.over && (shell.is_playing(KIND) || !shell.policy.may_pause())
    }
}

impl SudokuScreen {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            sitting: None,
            coming: Coming::None,
            aside: None,
            drawn: [Square::BLANK; _],
        }
    }

    /// Plays a grid from a file. A solved one is an answer key, to be made a puzzle of `level`.
    pub fn play_grid(
        &mut self,
        shell: &mut Shell,
        grid: &Grid,
        level: Option<Level>,
    ) -> Result<Next, Unplayable> {
        let puzzle = match Puzzle::new(grid) {
            Ok(puzzle) => Some(puzzle),
            Err(Verdict::Solved) => None,
            Err(Verdict::Conflict(a, b)) => return Err(Unplayable::Conflict(a, b)),
            Err(_) => return Err(Unplayable::NoSolution),
        };
        shell.next_board = None;
        if let Some(puzzle) = puzzle {
            return Ok(self.begin(shell, &puzzle, Standing::File));
        }
        self.coming = Coming::Key(*grid);
        // A pupil has no say in the level.
        let unasked = (!shell.policy.may_shuffle()).then_some(Level::Medium);
        let Some(level) = level.or(unasked) else {
            return Ok(Next::OpenOwn(answer_key::PAGE));
        };
        answer_key::deal(self, shell, level);
        Ok(Next::OpenOwn(dealing::PAGE))
    }

    #[inline(never)]
    fn begin(&mut self, shell: &mut Shell, puzzle: &Puzzle, standing: Standing) -> Next {
        Sitting::place(
            &mut self.sitting,
            Game::new(puzzle),
            Round::new(standing),
            false,
        );
        self.coming = Coming::None;
        shell.saver.on_move();
        if !puzzle.is_unique() {
            shell.announce(words::SEVERAL);
        }
        Next::Board
    }

    pub fn givens(&self) -> Option<Grid> {
        Some(*self.sitting.as_ref()?.game.givens())
    }

    fn act_on_board(&mut self, shell: &mut Shell, action: Action) -> Next {
        let Some(sitting) = &mut self.sitting else {
            return Next::Pass;
        };
        match (action, sitting.game.level()) {
            (Action::Press(Target::New, _), _) if !shell.policy.may_restart() => Next::Stay,
            (Action::Press(Target::New, _), Some(level)) if sitting.round.over => {
                self.start(shell, level as u8)
            }
            (Action::Press(Target::New, _), _) => Next::Open(Target::Play(KIND)),
            _ => sitting.act(shell, action),
        }
    }
}

impl Play for SudokuScreen {
    fn descriptor(&self) -> &'static Descriptor {
        &SUDOKU
    }

    fn round(&self) -> Option<&Round> {
        self.sitting.as_ref().map(|sitting| &sitting.round)
    }

    fn level(&self) -> u8 {
        let level = self
            .sitting
            .as_ref()
            .and_then(|sitting| sitting.game.level());
        level.map_or(0, |level| level as u8)
    }

    fn level_label(&self, _: &Shell, level: u8, scene: &mut Scene) -> Option<Text> {
        Some(scene.say(SUDOKU.tier(level)?.name))
    }

    fn start(&mut self, shell: &mut Shell, level: u8) -> Next {
        let level = Level::ALL[usize::from(level) % Level::ALL.len()];
        self.coming = Coming::Dealing(Dealer::new(level, shell.next_seed(KIND)), Standing::Ranked);
        shell.next_board = None;
        Next::OpenOwn(dealing::PAGE)
    }

    fn lay_out(&self, page: GamePage, shell: &Shell, scene: &mut Scene) {
        match (page, &self.sitting) {
            (dealing::PAGE, _) => dealing::lay_out(scene),
            (answer_key::PAGE, _) if FILES => answer_key::lay_out(self, shell, scene),
            (lobby::PAGE, _) if FILES => lobby::lay_out(shell, scene),
            (_, Some(sitting)) => sitting.lay_out(shell, scene),
            (_, None) => {}
        }
    }

    fn act(&mut self, page: GamePage, shell: &mut Shell, action: Action) -> Next {
        match page {
            dealing::PAGE => dealing::act(shell, action),
            answer_key::PAGE if FILES => answer_key::act(self, shell, action),
            lobby::PAGE if FILES => lobby::act(shell, action),
            _ => self.act_on_board(shell, action),
        }
    }

    fn emblem(&self, _: &Shell, scene: &mut Scene, area: Rect) {
        for (index, digit) in (0..).zip([5, 3, 7]) {
            let emphasis = if digit == 3 {
                Emphasis::On
            } else {
                Emphasis::Plain
            };
            scene.put(
                area.part(3, 1, index, 0),
                Look::Sudoku(Piece::Pick(digit, emphasis)),
                None,
            );
        }
    }

    fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if let Some(sitting) = &self.sitting {
            sitting.tools(shell, tools);
        }
    }

    fn elapse(&mut self, shell: &mut Shell, ms: u32) {
        if let Some(sitting) = self
            .sitting
            .as_mut()
            .filter(|sitting| sitting.clock_runs(shell))
        {
            sitting.round.elapse(shell, ms);
        }
    }

    fn work(&mut self, shell: &mut Shell) -> Next {
        match &mut self.coming {
            _ if !shell.shows(KIND, dealing::PAGE) => Next::Stay,
            Coming::Dealing(dealer, standing) => match (dealer.step(), *standing) {
                (Some(puzzle), standing) => self.begin(shell, &puzzle, standing),
                (None, _) => Next::Stay,
            },
            // A file took this deal's place, and was then given up.
            _ => Next::Back,
        }
    }

    fn due(&self, shell: &Shell) -> Option<u32> {
        if shell.shows(KIND, dealing::PAGE) {
            return Some(0);
        }
        self.round()
            .filter(|round| !round.over && shell.is_playing(KIND))?
            .until_next_second(shell)
    }

    #[cfg(feature = "inspect")]
    fn cursor(&self) -> Spot {
        self.sitting
            .as_ref()
            .map(|sitting| sitting.cursor)
            .unwrap_or_default()
    }

    fn refresh(&mut self, shell: &Shell, _: &Pointed, spot: Spot) -> bool {
        let (Some(sitting), Some(cell)) = (&self.sitting, cell_at(spot)) else {
            return false;
        };
        let look = sitting.look(shell, cell);
        self.drawn
            .get_mut(cell.index())
            .is_some_and(|drawn| core::mem::replace(drawn, look) != look)
    }

    fn paint(&self, _: &Shell, lattice: &paint::Lattice, strip: &mut Strip) {
        let look = |spot: Spot| {
            *self
                .drawn
                .get(usize::from(spot.row * 9 + spot.column))
                .unwrap_or(&Square::BLANK)
        };
        square::paint_board(lattice, &look, strip);
    }

    fn write(&self, writer: &mut Writer) {
        self.write_sections(writer);
    }

    fn read(&mut self, _: &mut Shell, sections: &Sections, keep: bool) -> Option<Loaded> {
        self.read_sections(sections, keep)
    }

    fn set_aside(&mut self, aside: bool) {
        match aside {
            _ if !FILES => {}
            true => self.put_aside(),
            false => self.bring_back(),
        }
    }
}

//! The Sudoku screen: the game, and how the player is working on it.

mod act;
mod cells;
mod geometry;
mod hint;
mod pages;
mod view;

use super::layout::{Column, Scene, Tools};
use super::pages::LEVELS;
use super::round::{Round, Standing};
use super::target::Action;
use super::{Loaded, Page, Play, Pointed, Shell, Target};
use crate::GameKind;
use crate::bytes::{Reader, Writer};
use crate::paint::square::{self, Piece, Square};
use crate::paint::{self, Emphasis, Look, Rect, Spot, Strip};
use crate::profile::Ranking;
use crate::sudoku::{Cell, CellSet, Dealer, Game, Grid, Level, Puzzle, Step, Unplayable, Verdict};
use crate::text::words;

const KIND: GameKind = GameKind::Sudoku;
pub(super) const SAVED_LEN: usize = Round::SAVED_LEN + 1 + Game::SAVED_LEN;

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
    /// During a classroom exercise, the saved bytes of the player's own game and their length.
    aside: Option<([u8; SAVED_LEN], u16)>,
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

    fn ranking(&self) -> Ranking {
        Ranking::of(KIND, self.game.level().map_or(0, |level| level as u8))
    }

    fn clock_runs(&self, shell: &Shell) -> bool {
        !self.round.over && (shell.is_playing(KIND) || shell.classroom.is_some())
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
    ) -> Result<(), Unplayable> {
        let puzzle = match Puzzle::new(grid) {
            Ok(puzzle) => Some(puzzle),
            Err(Verdict::Solved) => None,
            Err(Verdict::Conflict(a, b)) => return Err(Unplayable::Conflict(a, b)),
            Err(_) => return Err(Unplayable::NoSolution),
        };
        shell.close_file_pages();
        if let Some(puzzle) = puzzle {
            self.begin(shell, &puzzle, Standing::File);
            return Ok(());
        }
        self.coming = Coming::Key(*grid);
        shell.open(Page::AnswerKey, KIND);
        if let Some(level) = shell.classroom.map(|_| Level::Medium).or(level) {
            self.start(shell, Target::Level(level as u8));
        }
        Ok(())
    }

    #[inline(never)]
    fn begin(&mut self, shell: &mut Shell, puzzle: &Puzzle, standing: Standing) {
        Sitting::place(
            &mut self.sitting,
            Game::new(puzzle),
            Round::new(standing),
            false,
        );
        self.coming = Coming::None;
        shell.show(Page::Board, KIND);
        shell.note_move();
        if !puzzle.is_unique() {
            shell.say(words::SEVERAL);
        }
    }

    /// Puts the player's own game aside for a classroom exercise, or brings it back.
    pub fn set_aside(&mut self, aside: bool) {
        if aside {
            let mut bytes = [0; SAVED_LEN];
            let mut writer = Writer::new(&mut bytes);
            self.write(&mut writer);
            let len = writer.written().map_or(0, <[u8]>::len);
            (self.aside, self.sitting) = (Some((bytes, len as u16)), None);
        } else if let Some((bytes, len)) = self.aside.take() {
            self.read(bytes.get(..len.into()).unwrap_or_default(), true);
        }
    }
}

impl Play for SudokuScreen {
    fn round(&self) -> Option<&Round> {
        self.sitting.as_ref().map(|sitting| &sitting.round)
    }

    fn ranking(&self) -> Ranking {
        self.sitting
            .as_ref()
            .map_or(Ranking::of(KIND, 0), Sitting::ranking)
    }

    fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        match (shell.screen.page, &self.sitting) {
            (Page::Dealing, _) => pages::dealing(scene),
            (Page::Classroom, _) => pages::classroom(shell, scene),
            (_, Some(sitting)) => sitting.lay_out(shell, scene),
            (_, None) => {}
        }
    }

    fn levels(&self, column: &mut Column) {
        for (level, &name) in (0..4).zip(&LEVELS) {
            column.item(Target::Level(level), name);
        }
    }

    fn help(&self, shell: &Shell, column: &mut Column) {
        let scoring = if shell.classroom.is_some() {
            words::CLASSROOM_SCORING
        } else {
            words::SUDOKU_SCORING
        };
        let controls = [
            words::SUDOKU_MOUSE,
            words::SUDOKU_KEYS,
            words::SUDOKU_TOUCH,
            words::SUDOKU_BUTTONS,
        ];
        super::pages::explain(shell, column, words::SUDOKU_RULES, controls, scoring);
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

    fn start(&mut self, shell: &mut Shell, choice: Target) {
        let Target::Level(level) = choice else { return };
        let level = Level::ALL[usize::from(level) % Level::ALL.len()];
        let from_key = match &self.coming {
            Coming::Key(key) if shell.screen.page == Page::AnswerKey => {
                // Every pupil gets the same puzzle.
                let seed = if shell.classroom.is_some() {
                    0
                } else {
                    shell.next_seed(KIND)
                };
                shell.back();
                Dealer::from_key(key, level, seed)
            }
            _ => None,
        };
        self.coming = match from_key {
            Some(dealer) => Coming::Dealing(dealer, Standing::File),
            None => Coming::Dealing(Dealer::new(level, shell.next_seed(KIND)), Standing::Ranked),
        };
        if shell.screen.page != Page::Dealing {
            shell.open(Page::Dealing, KIND);
        }
    }

    fn act(&mut self, shell: &mut Shell, action: Action) {
        let Some(sitting) = &mut self.sitting else {
            return;
        };
        match (action, sitting.game.level()) {
            (Action::Press(Target::New, _), Some(level)) if sitting.round.over => {
                self.start(shell, Target::Level(level as u8));
            }
            (Action::Press(Target::New, _), _) => shell.go(Page::Levels),
            _ => sitting.act(shell, action),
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

    fn work(&mut self, shell: &mut Shell) {
        match &mut self.coming {
            _ if shell.screen.page != Page::Dealing => {}
            Coming::Dealing(dealer, standing) => {
                let standing = *standing;
                if let Some(puzzle) = dealer.step() {
                    self.begin(shell, &puzzle, standing);
                }
            }
            // A file took this deal's place, and was then given up.
            _ => _ = shell.back(),
        }
    }

    fn due(&self, shell: &Shell) -> Option<u32> {
        if shell.screen.page == Page::Dealing {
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
        if let Some((bytes, len)) = &self.aside {
            writer.bytes(bytes.get(..usize::from(*len)).unwrap_or_default());
        } else if let Some(sitting) = self.sitting.as_ref().filter(|sitting| !sitting.round.over) {
            sitting.round.write(writer);
            writer.u8(sitting.missing_shown.into());
            sitting.game.write(writer);
        }
    }

    fn read(&mut self, bytes: &[u8], keep: bool) -> Option<Loaded> {
        let mut reader = Reader::new(bytes);
        if keep {
            self.sitting = None;
        }
        if !reader.is_empty() {
            let (round, missing_shown) = (Round::read(&mut reader)?, reader.bool()?);
            let game = Game::read(&mut reader)?;
            let ranks = round.standing == Standing::File || game.level().is_some();
            (reader.is_empty()
                && ranks
                && !game.is_solved()
                && (game.has_missing() || !missing_shown))
                .then_some(())?;
            if keep {
                Sitting::place(&mut self.sitting, game, round, missing_shown);
            }
        }
        Some(Loaded::Whole)
    }
}

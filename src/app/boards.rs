//! Starts games for a host that has a command line or files.

use super::App;
use crate::GameKind;
use crate::screens::{Next, PlaceInFile, Screens};

impl<'a> App<'a> {
    /// Goes to the unfinished game of this kind. False if there is none.
    ///
    /// Like the calls that start a game of their own, it ends a classroom exercise whatever it returns.
    pub fn resume(&mut self, game: GameKind) -> bool {
        let screens = self.outside_class();
        let unfinished = screens
            .games
            .get(game)
            .is_some_and(|game| game.is_unfinished());
        if unfinished {
            screens.follow(game, Next::Board);
        }
        unfinished
    }

    /// Offers the player a file with `count` boards. The app asks which one to play and whether to
    /// replace a game in progress, if need be, and then requests that
    /// [`Board`](crate::Request::Board).
    pub fn offer(&mut self, game: GameKind, count: u32) {
        self.interrupt().offer(game, count);
    }

    /// Says that the board just handed over is this `number`, from 1, of a file's `count`. Its
    /// result then offers the next one, as a [`Board`](crate::Request::Board) request. A `count` of
    /// `u32::MAX` is one that is not known. It needs the feature `sharing`.
    pub fn set_collection(&mut self, number: u32, count: u32) {
        let shell = &mut self.screens.shell;
        shell.place_in_file.set(|| PlaceInFile {
            game: shell.view.game,
            number,
            count,
        });
    }

    /// Whether a classroom exercise is on, or waits for its file. Its files have stricter rules.
    pub fn is_in_classroom(&self) -> bool {
        self.screens.shell.policy.is_classroom()
    }

    /// Leaves the classroom for the main menu, without a question. Elsewhere it does nothing.
    pub fn leave_classroom(&mut self) {
        self.outside_class();
    }

    fn outside_class(&mut self) -> &mut Screens<'a> {
        if self.is_in_classroom() {
            self.screens.show_main_menu();
        }
        self.interrupt()
    }
}

#[cfg(feature = "sudoku-lean")]
mod sudoku {
    use super::{App, GameKind};
    use crate::screens::{Play, Policy};
    use crate::sudoku::{Grid, Level, Unplayable};

    impl App<'_> {
        /// Deals a Sudoku and plays it, without a question.
        pub fn start_sudoku(&mut self, level: Level) {
            self.start_tier(level as u8);
        }

        /// Deals a Sudoku beyond expert, and plays it. Without the feature `coach` it is an expert one.
        pub fn start_extreme_sudoku(&mut self) {
            self.start_tier(Level::ALL.len() as u8);
        }

        fn start_tier(&mut self, tier: u8) {
            let screens = self.outside_class();
            screens.close_file_pages();
            let next = screens.games.sudoku.start(&mut screens.shell, tier);
            screens.follow(GameKind::Sudoku, next);
        }

        /// Like [`play_grid`](Self::play_grid), which can block a chip for millions of instructions,
        /// but the solving is done in ticks. A grid that cannot be played gets a notice. It needs the
        /// feature `files`.
        pub fn begin_grid(&mut self, grid: &Grid, level: Option<Level>) {
            let screens = self.interrupt();
            screens.close_file_pages();
            screens.shell.place_in_file.clear();
            let next = screens.pages.dealing.begin_grid(grid, level);
            screens.follow(GameKind::Sudoku, next);
        }

        /// Plays a grid, unranked, without asking about the game that it replaces.
        ///
        /// A solved grid is an answer key: cells are hidden to make a puzzle of `level`, which the
        /// player is asked for if it is `None`. In the classroom the grid starts the exercise, and
        /// a key gives everyone the same puzzle.
        ///
        /// # Errors
        /// The grid repeats a digit or has no solution. Nothing changes.
        pub fn play_grid(&mut self, grid: &Grid, level: Option<Level>) -> Result<(), Unplayable> {
            let screens = self.interrupt();
            let next = screens.pages.dealing.play_grid(
                &mut screens.shell,
                &mut screens.games,
                grid,
                level,
            )?;
            screens.close_file_pages();
            screens.follow(GameKind::Sudoku, next);
            self.then = None;
            Ok(())
        }

        /// Makes the program a classroom: a strict, timed exercise from a teacher's file, whose end
        /// requests [`Quit`](crate::Request::Quit). Nothing of it is saved.
        pub fn enter_classroom(&mut self) {
            self.interrupt().enter_classroom(Policy::OnlyClassroom);
        }

        /// Goes to the classroom as the main menu's button does: the player's own Sudoku is set
        /// aside, and the end of the exercise leads back to that menu.
        pub fn visit_classroom(&mut self) {
            self.interrupt().enter_classroom(Policy::Classroom);
        }

        /// The givens of the Sudoku being played, for a host to [copy](crate::Request::Copy) or
        /// [share](crate::Request::Share).
        pub fn sudoku_givens(&self) -> Option<Grid> {
            self.screens.games.sudoku.givens()
        }
    }
}

#[cfg(feature = "mines-lean")]
mod mines {
    use super::{App, GameKind, Next};
    use crate::mines::{Cell, Game, LayError, Spec, TooLarge};
    use crate::screens::Play;

    impl<'a> App<'a> {
        /// The minefield being played, once it has been dealt, for a host to
        /// [copy](crate::Request::Copy) or [share](crate::Request::Share).
        pub fn minefield(&self) -> Option<&Game<'a>> {
            let screen = &self.screens.games.mines;
            screen.has_board().then_some(&screen.game)
        }

        /// Starts Minesweeper on a field of this size, without a question.
        ///
        /// # Errors
        /// The field has more cells than the app has slots. The player's own games stay as they are.
        pub fn start_mines(&mut self, spec: Spec) -> Result<(), TooLarge> {
            let screens = self.outside_class();
            screens.games.mines.start_field(&mut screens.shell, spec)?;
            screens.follow(GameKind::Mines, Next::Board);
            Ok(())
        }

        /// Starts Minesweeper on the size that was last dealt, or else as a beginner.
        ///
        /// # Errors
        /// As for [`start_mines`](Self::start_mines).
        pub fn start_last_mines(&mut self) -> Result<(), TooLarge> {
            self.start_mines(self.screens.games.mines.last_size())
        }

        /// Plays a given field, unranked, without a question, and digs its `first` cell.
        ///
        /// # Errors
        /// The field is impossible, or too large for the slots. The player's own games stay as they are.
        pub fn play_field(
            &mut self,
            columns: u8,
            rows: u8,
            is_mine: &dyn Fn(Cell) -> bool,
            first: Option<Cell>,
        ) -> Result<(), LayError> {
            let screens = self.outside_class();
            screens
                .games
                .mines
                .lay_field(&mut screens.shell, (columns, rows), is_mine)?;
            screens.follow(GameKind::Mines, Next::Board);
            screens.games.mines.dig_first(&mut screens.shell, first);
            Ok(())
        }
    }
}

//! A game that is played again from its log.

use crate::journal::{Log, LogPlace};
use crate::sudoku::{
    Candidate, CandidateSet, Cell, CellSet, Command, DigitSet, Game, Grid, Position,
};

pub(crate) struct Replay {
    pub game: Game,
    place: LogPlace,
    /// The commands that have been carried out.
    pub played: u16,
    /// The false candidates that the player has taken out of the notes at some time.
    eliminated: CandidateSet,
    /// The cells that have held their digit at some time.
    found: CellSet,
}

/// What a command did.
pub(crate) struct Turn {
    pub ms: u32,
    pub command: Command,
    /// It found a digit or ruled out a candidate, for the first time.
    pub progress: bool,
    /// The cells where it took the right digit out of the notes, and left others.
    pub lost_notes: CellSet,
    /// The cells whose digit it changed.
    pub changed: CellSet,
}

impl Replay {
    pub fn new(log: Log) -> Option<Self> {
        let game = Game::at_start_of(log)?;
        Some(Self {
            found: right_cells(&game),
            game,
            place: LogPlace::default(),
            played: 0,
            eliminated: CandidateSet::EMPTY,
        })
    }

    /// Carries out the next command, if there is one.
    pub fn advance(&mut self, log: Log) -> Option<Turn> {
        let (ms, command) = Command::after(log, &mut self.place)?;
        let noted = match command {
            Command::Note(cells, _) | Command::CentreNote(cells, _) => cells,
            Command::CrossOut(ref losses) => losses.cells(),
            _ => CellSet::EMPTY,
        };
        let mut notes = [DigitSet::EMPTY; 81];
        for cell in noted.iter() {
            notes[cell.index()] = match command {
                Command::CrossOut(ref losses) => losses.at(cell),
                _ => self.game.all_notes(cell),
            };
        }
        let digits = *self.game.cells();
        self.game.perform(&command).ok();
        self.played = self.played.saturating_add(1);

        let (game, known) = (&self.game, (self.found, self.eliminated.len()));
        let mut lost_notes = CellSet::EMPTY;
        for cell in noted.iter() {
            let left = game.all_notes(cell);
            // Rubbing out a cell's last note says nothing about its digit.
            for digit in (notes[cell.index()] - left)
                .iter()
                .filter(|_| !left.is_empty())
            {
                if !game.is_unique() || game.cells().seen_from(cell).contains(digit) {
                    continue;
                }
                match game.puzzle().solution.get(cell) == Some(digit) {
                    true => lost_notes.insert(cell),
                    false => self.eliminated.insert(Candidate::new(cell, digit)),
                }
            }
        }
        self.found = self.found | right_cells(game);
        Some(Turn {
            ms,
            command,
            progress: known != (self.found, self.eliminated.len()),
            lost_notes,
            changed: CellSet::matching(&|cell: Cell| digits.get(cell) != game.cells().get(cell)),
        })
    }

    /// The board, with the candidates that the player and the hints have left.
    pub fn position(&self) -> Position {
        let mut position = self.game.position();
        self.eliminated
            .iter()
            .for_each(|one| position.rule_out(one));
        position
    }
}

/// With several solutions, every cell that has a digit.
fn right_cells(game: &Game) -> CellSet {
    let (cells, solution): (&Grid, _) = (game.cells(), &game.puzzle().solution);
    CellSet::matching(&|cell| {
        cells.get(cell).is_some() && (!game.is_unique() || cells.get(cell) == solution.get(cell))
    })
}

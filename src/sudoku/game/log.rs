//! A game as a [`Log`]: the game as a snapshot has it, and then each [`Command`].

use heapless::Vec;

use super::{Colour, Command, Game};
use crate::GameKind;
use crate::bytes::{Reader, Writer};
use crate::journal::{Entry, Log, LogBuffer, LogFull, LogPlace};
use crate::sudoku::{Candidate, CandidateSet, Cell, CellSet, Digit};

/// At most two bytes for each candidate.
type Detail = Vec<u8, { 2 * 9 * 81 }>;

impl Command {
    /// Adds it to a log, at `ms` on the game's clock. Its detail is a byte for its digit and for
    /// its colour, if it has those, and then one for each cell.
    pub(crate) fn log(&self, ms: u32, buffer: &mut LogBuffer) -> Result<(), LogFull> {
        let of = |head: &[u8], cells: CellSet| {
            let cells = cells.iter().map(|cell| cell.index() as u8);
            Detail::from_iter(head.iter().copied().chain(cells))
        };
        let pairs = |losses: &CandidateSet| {
            let pair = |one: Candidate| [one.digit.get(), one.cell.index() as u8];
            Detail::from_iter(losses.iter().flat_map(pair))
        };
        let code = |colour: Option<Colour>| colour.map_or(u8::MAX, Colour::index);
        let (kind, detail) = match *self {
            Self::Enter(cell, digit) => (0, of(&[digit.get()], CellSet::of(cell))),
            Self::Note(cells, digit) => (1, of(&[digit.get()], cells)),
            Self::Erase(cells) => (2, of(&[], cells)),
            Self::Fill => (3, Detail::new()),
            Self::BuyHint => (Entry::HINT, Detail::new()),
            Self::Undo => (5, Detail::new()),
            Self::Redo => (6, Detail::new()),
            Self::BuyMissing => (7, Detail::new()),
            Self::BuyErrors => (8, Detail::new()),
            Self::RuleOut(ref losses) => (9, pairs(losses)),
            Self::CrossOut(ref losses) => (10, pairs(losses)),
            Self::Restart => (11, Detail::new()),
            Self::Solution => (12, Detail::new()),
            Self::CentreNote(cells, digit) => (13, of(&[digit.get()], cells)),
            Self::ColourCells(cells, colour) => (14, of(&[code(colour)], cells)),
            Self::ColourNotes(cells, digit, colour) => {
                (15, of(&[digit.get(), code(colour)], cells))
            }
            Self::ClearColours => (16, Detail::new()),
            Self::BuyNudge => (17, Detail::new()),
            Self::Rewind(cells) => (18, of(&[], cells)),
        };
        let detail = &detail;
        buffer.push(Entry { ms, kind, detail })
    }

    /// The command that follows `place`, which moves past it, and its time.
    pub(crate) fn after(log: Log, place: &mut LogPlace) -> Option<(u32, Self)> {
        core::iter::from_fn(|| log.entry_after(place))
            .find_map(|entry| Some((entry.ms, Self::read(entry)?)))
    }

    fn read(Entry { kind, detail, .. }: Entry) -> Option<Self> {
        let cell = |&index: &u8| Cell::new(index / 9, index % 9);
        let cells = |from: usize| {
            detail
                .get(from..)?
                .iter()
                .map(cell)
                .collect::<Option<CellSet>>()
        };
        let digit = || Digit::new(*detail.first()?);
        let colour = |at: usize| detail.get(at).map(|&code| Colour::from_index(code));
        let losses = || {
            let one = |[digit, at]: &[u8; 2]| Some(Candidate::new(cell(at)?, Digit::new(*digit)?));
            detail
                .as_chunks()
                .0
                .iter()
                .map(one)
                .collect::<Option<CandidateSet>>()
        };
        Some(match kind {
            0 => Self::Enter(cells(1)?.only()?, digit()?),
            1 => Self::Note(cells(1)?, digit()?),
            2 => Self::Erase(cells(0)?),
            3 => Self::Fill,
            Entry::HINT => Self::BuyHint,
            5 => Self::Undo,
            6 => Self::Redo,
            7 => Self::BuyMissing,
            8 => Self::BuyErrors,
            9 => Self::RuleOut(losses()?),
            10 => Self::CrossOut(losses()?),
            11 => Self::Restart,
            12 => Self::Solution,
            13 => Self::CentreNote(cells(1)?, digit()?),
            14 => Self::ColourCells(cells(1)?, colour(0)?),
            15 => Self::ColourNotes(cells(2)?, digit()?, colour(1)?),
            16 => Self::ClearColours,
            17 => Self::BuyNudge,
            18 => Self::Rewind(cells(0)?),
            _ => return None,
        })
    }
}

impl Game {
    /// Begins a log of the game as it stands, with its clock at `ms`.
    pub(crate) fn begin_log(&self, ms: u32, buffer: &mut LogBuffer) {
        let mut board = [0; Self::SAVED_LEN + Self::COVERED_LEN];
        let mut out = Writer::new(&mut board);
        self.write(&mut out);
        self.write_covered(&mut out);
        buffer.begin(GameKind::Sudoku, ms, out.written().unwrap_or_default());
    }

    /// The game as it was when `log` began. `None` if that is no Sudoku's.
    pub(crate) fn at_start_of(log: Log) -> Option<Self> {
        (log.game() == GameKind::Sudoku).then_some(())?;
        let (mut game, board) = (Self::blank(), &mut Reader::new(log.board()));
        game.read(board)?;
        game.read_covered(board)?;
        Some(game)
    }

    /// Takes from `log` what a snapshot lacks: the moves to undo, colours and centre notes. False,
    /// and nothing changes, if the log leads to another board.
    pub(crate) fn recall(&mut self, log: Log) -> bool {
        let Some(mut again) = Self::at_start_of(log) else {
            return false;
        };
        let mut place = LogPlace::default();
        while let Some((_, command)) = Command::after(log, &mut place) {
            again.perform(&command).ok();
        }
        let same = (again.givens(), again.cells) == (self.givens(), self.cells)
            && Cell::all().all(|cell| again.notes(cell) == self.notes(cell));
        if same {
            // Of several solutions, hints may have chosen another.
            (again.puzzle, again.ruled_out) = (self.puzzle.clone(), self.ruled_out.clone());
            again.spent = self.spent;
            *self = again;
        }
        same
    }

    /// Leaves nothing to undo, as a log that begins here has nothing.
    pub(crate) fn forget_history(&mut self) {
        self.history.clear();
    }

    pub(crate) const fn puzzle(&self) -> &crate::sudoku::Puzzle {
        &self.puzzle
    }
}

//! A game from its first dig to its end.

use core::cmp::Ordering;

use super::dealer::{Dealer, Fairness};
use super::field::Field;
use super::flood::{self, Spread};
use super::phase::Phase;
use super::scan::Scan;
use super::slot::Cover;
use super::{Boards, Cell, Hint, LayError, Refusal, Slot, Spec, TooLarge};
use crate::chance::Seed;
use crate::edition::COMFORTS;

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Opens a covered cell that has no flag.
    Dig(Cell),
    /// Plants a flag, or pulls it.
    Flag(Cell),
    /// Goes round from nothing to a flag, to a question mark, to nothing.
    Mark(Cell),
    /// Opens the other neighbours of a number that has as many flags around it as it says.
    Chord(Cell),
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing is dug yet.
    Ready,
    /// The first dig waits for [`Game::deal`] to place the mines.
    Dealing,
    /// Some safe cells are open, and some are not.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was dug.
    Lost,
}

/// What the player sees in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Covered and unmarked.
    Covered,
    /// Flagged by the player, or any mine after a win.
    Flag,
    /// Marked with a question mark.
    Question,
    /// Open, with so many mines beside it.
    Open(u8),
    /// After a loss, a mine, flagged or not.
    Mine,
    /// The mine that lost the game.
    Fatal,
    /// After a loss, a flag on a safe cell.
    WrongFlag,
}

/// A game of Minesweeper, played in lent memory. The [module](super) has an example.
#[derive(Debug)]
pub struct Game<'a> {
    pub(super) field: Field<'a>,
    pub(super) phase: Phase,
    pub(super) seed: Seed,
    pub(super) first: Option<Cell>,
    pub(super) may_need_guess: bool,
    boards: Boards,
    pub(super) flags: u16,
    pub(super) covered_safe: u16,
    /// `u16::MAX` once the count is lost.
    pub(super) clicks: u16,
}

/// Setting up.
impl<'a> Game<'a> {
    /// A game with no field yet, which can hold fields of as many cells as there are `slots`.
    pub fn new(slots: &'a mut [Slot]) -> Self {
        Self {
            field: Field::new(slots),
            phase: Phase::Undealt,
            seed: Seed(0),
            first: None,
            may_need_guess: false,
            boards: Boards::NoGuess,
            flags: 0,
            covered_safe: 0,
            clicks: 0,
        }
    }

    /// Chooses how the next first dig deals.
    pub fn set_boards(&mut self, boards: Boards) {
        self.boards = boards;
    }

    /// Starts on a covered field, whose mines are dealt at the first dig. They depend only on
    /// `spec`, `seed`, the [`Boards`] and that cell. On an error nothing changes.
    pub fn start(&mut self, spec: Spec, seed: u64) -> Result<(), TooLarge> {
        if spec.cells() > self.capacity() {
            return Err(TooLarge);
        }
        self.field.spec = spec;
        self.seed = Seed(seed);
        self.phase = Phase::Undealt;
        self.retry();
        Ok(())
    }

    /// Starts on a covered field with the given mines. On an error nothing changes.
    pub fn lay(
        &mut self,
        columns: u8,
        rows: u8,
        is_mine: &dyn Fn(Cell) -> bool,
    ) -> Result<(), LayError> {
        // The sides come first, so that `is_mine` is asked about no impossible cell.
        Spec::new(columns, rows, 1)?;
        let mut mines = 0;
        for row in 0..rows {
            mines += (0..columns)
                .filter(|&column| is_mine(Cell::new(row, column)))
                .count();
        }
        self.start(Spec::new(columns, rows, mines as u16)?, 0)?;
        let mut scan = Scan::new(self.field.area());
        while let Some(cell) = scan.next(&self.field, |_| true) {
            self.field.update(cell, |slot| slot.set_mine(is_mine(cell)));
        }
        self.phase = Phase::Laid;
        self.take_stock();
        Ok(())
    }

    /// Covers the same mines again. The field is as fair as before only from [`Self::first_dig`].
    pub fn retry(&mut self) {
        let keeps_mines = self.is_dealt();
        self.clicks = 0;
        for slot in self.field.slots_mut() {
            slot.set_cover(Cover::Plain);
            slot.set_mine(keeps_mines && slot.is_mine());
        }
        if keeps_mines {
            self.phase = Phase::Laid;
        } else {
            (self.phase, self.first, self.may_need_guess) = (Phase::Undealt, None, false);
        }
        self.take_stock();
    }

    /// Works out all that follows from the mines and the covers.
    pub(super) fn take_stock(&mut self) {
        self.field.recount();
        let count = |wanted| self.field.count(self.field.area(), wanted);
        self.flags = count(Slot::is_flagged);
        self.covered_safe = self.field.spec.safe_cells() - count(Slot::is_open);
    }
}

/// Playing.
impl Game<'_> {
    /// Plays `step`, or says why it changes nothing. A flood under way is finished first.
    ///
    /// The first dig may leave the game [`Status::Dealing`], for [`Self::deal`] to go on with. A dig
    /// or a chord may begin a flood, for [`Self::peel`] to go on with.
    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        self.peel(usize::MAX);
        match self.status() {
            Status::Ready | Status::Playing => {}
            Status::Dealing => return Err(Refusal::Dealing),
            Status::Won | Status::Lost => return Err(Refusal::Over),
        }
        let (Move::Dig(cell) | Move::Flag(cell) | Move::Mark(cell) | Move::Chord(cell)) = step;
        self.field.get(cell).ok_or(Refusal::Outside)?;
        if self.is_veiled() {
            if let Move::Chord(_) = step {
                return Err(Refusal::Covered);
            }
            self.retry();
        }
        let cover = self.field.slot(cell).cover();
        // The right button on a number is the first half of a chord, not a click of its own.
        let counts = cover != Cover::Open || matches!(step, Move::Dig(_) | Move::Chord(_));
        self.clicks = self.clicks.saturating_add(counts.into());
        match (step, cover) {
            (Move::Chord(_), Cover::Open) => return self.chord(cell),
            (Move::Chord(_), _) => return Err(Refusal::Covered),
            (_, Cover::Open) => return Err(Refusal::Open),
            (Move::Dig(_), Cover::Flag) => return Err(Refusal::Flagged),
            (Move::Dig(_), _) if self.is_dealt() => self.dig(cell),
            (Move::Dig(_), _) => self.begin_dealing(cell),
            (Move::Flag(_), Cover::Flag) | (Move::Mark(_), Cover::Question) => {
                self.cover(cell, Cover::Plain)
            }
            (Move::Mark(_), Cover::Flag) => self.cover(cell, Cover::Question),
            (Move::Flag(_) | Move::Mark(_), _) => self.cover(cell, Cover::Flag),
        }
        Ok(())
    }

    /// Does one bounded slice of dealing, if there is any to do. The last one makes the first dig.
    pub fn deal(&mut self) {
        if let Phase::Dealing(dealer) = &mut self.phase
            && let Some(outcome) = dealer.deal(&mut self.field)
        {
            self.finish_dealing(outcome);
        }
    }

    /// Ends the dealing at once, with an ordinary field that [may need a guess](Self::may_need_guess).
    pub fn stop_dealing(&mut self) {
        if let Phase::Dealing(dealer) = &mut self.phase {
            let outcome = dealer.stop(&mut self.field);
            self.finish_dealing(outcome);
        }
    }

    /// Opens up to so many more `cells` of the flood; `usize::MAX` finishes it. A flood opens
    /// question marks and leaves flags standing.
    pub fn peel(&mut self, mut cells: usize) {
        while let Phase::Playing(Some(flood)) = &mut self.phase {
            match flood.peek(&self.field, Slot::yields) {
                None => self.phase = Phase::Playing(None),
                Some(_) if cells == 0 => return,
                Some(cell) => {
                    flood.enter(&mut self.field, cell);
                    self.open(cell);
                    cells -= 1;
                }
            }
        }
    }

    /// Whether the game is won, or will be once the flood under way has run out. It opens nothing.
    pub fn will_win(&mut self) -> bool {
        let Phase::Playing(Some(flood)) = self.phase else {
            return matches!(self.phase, Phase::Won);
        };
        self.field.slots_mut().iter_mut().for_each(Slot::unsettle);
        let ahead = flood.measure(&mut self.field, |slot| slot.yields() && slot.is_unsettled());
        ahead == self.covered_safe
    }

    /// A covered cell that the open numbers and the mine counter prove safe, whatever the flags say.
    /// A flood under way is finished first.
    ///
    /// While a field that needs no guess is being played, there always is one.
    pub fn hint(&mut self) -> Option<Hint> {
        self.peel(usize::MAX);
        match self.phase {
            Phase::Playing(_) => Hint::find(&mut self.field, self.flags > 0),
            _ => None,
        }
    }

    fn begin_dealing(&mut self, first: Cell) {
        self.first = Some(first);
        self.phase = Phase::Dealing(Dealer::new(self.seed.0, first, self.boards));
    }

    pub(super) fn finish_dealing(&mut self, outcome: Fairness) {
        self.may_need_guess = outcome == Fairness::MayNeedGuess;
        if let Some(first) = self.first {
            self.dig(first);
        }
    }

    fn dig(&mut self, cell: Cell) {
        let slot = *self.field.slot(cell);
        if slot.is_mine() {
            self.phase = Phase::Lost(cell);
            return;
        }
        self.first.get_or_insert(cell);
        self.phase =
            Phase::Playing((slot.mines() == 0).then(|| Spread::new(&mut self.field, cell)));
        self.open(cell);
        self.peel(0);
    }

    fn chord(&mut self, number: Cell) -> Result<(), Refusal> {
        let block = self.field.block(number);
        let flags = self.field.count(block, Slot::is_flagged);
        match flags.cmp(&self.field.slot(number).mines().into()) {
            Ordering::Less => return Err(Refusal::TooFewFlags),
            Ordering::Greater => return Err(Refusal::TooManyFlags),
            Ordering::Equal if self.field.count(block, Slot::yields) == 0 => {
                return Err(Refusal::NothingToOpen);
            }
            Ordering::Equal => {}
        }
        self.phase =
            match Scan::new(block).next(&self.field, |slot| slot.yields() && slot.is_mine()) {
                Some(mine) => Phase::Lost(mine),
                None => Phase::Playing(Some(Spread::new(&mut self.field, number))),
            };
        Ok(())
    }

    fn open(&mut self, cell: Cell) {
        self.field.update(cell, |slot| slot.set_cover(Cover::Open));
        self.covered_safe = self.covered_safe.saturating_sub(1);
        self.notice_win();
    }

    pub(super) fn notice_win(&mut self) {
        if self.covered_safe == 0 {
            (self.phase, self.flags) = (Phase::Won, self.field.spec.mines());
        }
    }

    fn cover(&mut self, cell: Cell, cover: Cover) {
        self.flags -= u16::from(self.field.slot(cell).is_flagged());
        self.flags += u16::from(cover == Cover::Flag);
        self.field.update(cell, |slot| slot.set_cover(cover));
    }
}

/// Looking on.
impl Game<'_> {
    /// The most cells that a field may have.
    pub fn capacity(&self) -> usize {
        self.field.capacity()
    }

    /// The size and mines of the field, once there is one.
    pub fn spec(&self) -> Option<Spec> {
        Some(self.field.spec).filter(|&spec| spec != Spec::NONE)
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Undealt | Phase::Veiled(_) | Phase::Laid => Status::Ready,
            Phase::Dealing(_) => Status::Dealing,
            Phase::Playing(_) => Status::Playing,
            Phase::Won => Status::Won,
            Phase::Lost(_) => Status::Lost,
        }
    }

    /// What the player sees in `cell`. Off the field that is [`Tile::Covered`].
    pub fn tile(&self, cell: Cell) -> Tile {
        let slot = self.field.slot(cell);
        match (slot.cover(), &self.phase) {
            _ if self.is_veiled() => Tile::Covered,
            (Cover::Open, _) => Tile::Open(slot.mines()),
            (_, Phase::Won) if slot.is_mine() => Tile::Flag,
            (_, Phase::Lost(fatal)) if *fatal == cell => Tile::Fatal,
            (_, Phase::Lost(_)) if slot.is_mine() => Tile::Mine,
            (Cover::Flag, Phase::Lost(_)) => Tile::WrongFlag,
            (Cover::Flag, _) => Tile::Flag,
            (Cover::Question, _) => Tile::Question,
            (Cover::Plain, _) => Tile::Covered,
        }
    }

    /// Whether `cell` holds a mine. None does until the dealing is done.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.is_dealt() && self.field.slot(cell).is_mine()
    }

    /// Whether the player's flag stands on `cell`. After a loss, that tells one [`Tile::Mine`] from
    /// another.
    pub fn is_flagged(&self, cell: Cell) -> bool {
        !self.is_veiled() && self.field.slot(cell).is_flagged()
    }

    /// The mines less the flags, which may be below zero.
    pub fn mines_left(&self) -> i32 {
        i32::from(self.field.spec.mines()) - i32::from(self.flags)
    }

    /// How many cells are still to be opened.
    pub fn covered_safe(&self) -> usize {
        self.covered_safe.into()
    }

    /// The percentage of the safe cells that are open, rounded down.
    pub fn cleared(&self) -> u8 {
        let safe = u32::from(self.field.spec.safe_cells());
        let open = safe.saturating_sub(self.covered_safe.into());
        (100 * open).checked_div(safe).unwrap_or(0) as u8
    }

    /// The digs and chords so far, wasted ones too, and the marks made or taken away. `None` for a
    /// game that was saved without its count, or that has passed 65,534.
    pub fn clicks(&self) -> Option<u16> {
        Some(self.clicks).filter(|&clicks| clicks != u16::MAX)
    }

    /// The first safe cell that was dug on this field. It outlasts a [`Self::retry`].
    pub fn first_dig(&self) -> Option<Cell> {
        self.first
    }

    /// While dealing, the percentage of the allowed work that is done; most deals end long before
    /// 100. At other times it is 100.
    pub fn progress(&self) -> u8 {
        match &self.phase {
            Phase::Dealing(dealer) => dealer.progress(&self.field),
            _ => 100,
        }
    }

    /// Whether a field that needs no guess was asked for, but an ordinary one was dealt.
    pub fn may_need_guess(&self) -> bool {
        self.may_need_guess
    }

    /// Whether [`Self::peel`] has cells to open.
    pub fn is_flooding(&self) -> bool {
        matches!(self.phase, Phase::Playing(Some(_)))
    }

    /// The field's 3BV, the fewest digs that clear it, or 0 until the dealing is done. A flood
    /// under way is finished first.
    pub fn three_bv(&mut self) -> u16 {
        self.peel(usize::MAX);
        if self.is_dealt() {
            flood::three_bv(&mut self.field)
        } else {
            0
        }
    }

    pub(crate) fn touches_open(&self, cell: Cell) -> bool {
        !self.is_veiled() && self.field.count(self.field.block(cell), Slot::is_open) > 0
    }

    /// An open number beside `mine` that has no more covered neighbours than it says.
    pub(crate) fn witness(&self, mine: Cell) -> Option<Cell> {
        super::hint::witness(&self.field, mine)
    }

    /// The byte that the painter keeps with `cell`, or 0 off the field.
    pub(crate) fn tag(&self, cell: Cell) -> u8 {
        self.field.slot(cell).tag.first().copied().unwrap_or(0)
    }

    pub(crate) fn set_tag(&mut self, cell: Cell, tag: u8) {
        self.field.update(cell, |slot| slot.tag = [tag; _]);
    }

    pub(super) fn is_dealt(&self) -> bool {
        !matches!(
            self.phase,
            Phase::Undealt | Phase::Veiled(_) | Phase::Dealing(_)
        )
    }

    pub(super) fn is_veiled(&self) -> bool {
        COMFORTS && matches!(self.phase, Phase::Veiled(_))
    }
}

//! The review that is on show.

use crate::journal::Log;
use crate::screens::PageId;
use crate::screens::review::{ReviewPage, Stage};
use crate::{App, GameKind, mines, sudoku};

/// A review that is done, and its board.
pub struct ReviewView<'a> {
    /// What it is of.
    pub log: Log<'a>,
    page: &'a ReviewPage,
}

/// A moment of a Sudoku. What its kind lacks is `None`.
pub struct MomentView {
    /// `mistake`, `lost-note`, `stall`, `hint`, `nudge` or `aid`.
    pub kind: &'static str,
    /// On the game's clock.
    pub ms: u32,
    /// Its row and column.
    pub cell: Option<(u8, u8)>,
    /// How long a stall lasted, or a slip stood.
    pub for_ms: Option<u32>,
    /// The simplest step that was there.
    pub technique: Option<&'static str>,
}

/// `None` unless one shows.
pub fn review<'a>(app: &'a App) -> Option<ReviewView<'a>> {
    let page = &app.screens.pages.review;
    let shows = app.screens.shell.view.page == PageId::Review && page.stage == Stage::Ready;
    let log = page.buffer.log().filter(|_| shows)?;
    Some(ReviewView { log, page })
}

impl ReviewView<'_> {
    /// A minefield's review.
    pub fn mines(&self) -> Option<&mines::Review> {
        (self.log.game() == GameKind::Mines).then_some(&self.page.mines.review)
    }

    /// How a Sudoku ended, and the name of its puzzle's hardest step.
    pub fn sudoku(&self) -> Option<(&'static str, Option<&'static str>)> {
        let review = self.sudoku_review()?;
        let hardest = review
            .hardest
            .as_ref()
            .map(|step| step.proof.method().name());
        Some((review.ending.name(), hardest))
    }

    fn sudoku_review(&self) -> Option<&sudoku::review::Review> {
        let review = self.page.sudoku.review.as_ref();
        review.filter(|_| self.log.game() == GameKind::Sudoku)
    }

    /// Visits a Sudoku's moments, in the order of the game.
    pub fn moments(&self, visit: &mut dyn FnMut(MomentView)) {
        let of_sudoku = self.sudoku_review().map_or(&[][..], |one| one.moments());
        of_sudoku.iter().map(sudoku_moment).for_each(visit);
    }

    /// Visits the signs of the board in view: Sudoku's 81, or a field's rows with newlines between.
    pub fn board(&self, visit: &mut dyn FnMut(char)) {
        if let Some(grid) = self.sudoku_review().and(self.page.sudoku.grid()) {
            let sign = |cell| grid.get(cell).map_or(b'.', |digit| b'0' + digit.get());
            return sudoku::Cell::all().for_each(|cell| visit(sign(cell).into()));
        }
        let field = &self.page.mines.field;
        field.look(|game| {
            for row in 0..field.spec().rows() {
                if row > 0 {
                    visit('\n');
                }
                for column in 0..field.spec().columns() {
                    visit(sign_of(game.tile(mines::Cell::new(row, column))));
                }
            }
        });
    }
}

fn sign_of(tile: mines::Tile) -> char {
    match tile {
        mines::Tile::Open(number) => (b'0' + number).into(),
        mines::Tile::Covered => '#',
        mines::Tile::Flag => 'F',
        mines::Tile::Question => '?',
        mines::Tile::Mine | mines::Tile::Fatal => '*',
        mines::Tile::WrongFlag => 'X',
    }
}

fn sudoku_moment(moment: &sudoku::review::Moment) -> MomentView {
    use sudoku::review::MomentKind::*;
    let (kind, slip, for_ms) = match moment.kind {
        Mistake(slip) => ("mistake", Some(slip), slip.stood_ms),
        LostNote(slip) => ("lost-note", Some(slip), slip.stood_ms),
        Stall { for_ms, .. } => ("stall", None, Some(for_ms)),
        Hint(_) => ("hint", None, None),
        Nudge(_) => ("nudge", None, None),
        Aid(_) => ("aid", None, None),
    };
    MomentView {
        kind,
        ms: moment.ms,
        cell: slip.map(|slip| (slip.at.cell.row(), slip.at.cell.column())),
        for_ms,
        technique: moment.kind.method().map(sudoku::Method::name),
    }
}

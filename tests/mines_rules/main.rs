//! The rules of Minesweeper, through their public API.
#![cfg(feature = "mines")]

mod dealing;
#[cfg(feature = "full")]
mod hard;
mod hints;
mod play;
mod results;
#[cfg(feature = "full")]
mod review;

use pixel_puzzles::mines::{Boards, Cell, Game, Move, Slot, Spec, Status, Tile};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

/// Counted from 1, as in the pictures.
fn at(row: u8, column: u8) -> Cell {
    Cell::new(row - 1, column - 1)
}

/// A game that owns its slots until the tests end.
fn game(capacity: usize) -> Game<'static> {
    Game::new(vec![Slot::EMPTY; capacity].leak())
}

/// A field with a mine at each `*`, and each `o` dug.
fn field(picture: &[&str]) -> Game<'static> {
    let sign = |cell: Cell| picture[usize::from(cell.row)].as_bytes()[usize::from(cell.column)];
    let (columns, rows) = (picture[0].len(), picture.len());
    let mut game = game(columns * rows);
    game.lay(columns as u8, rows as u8, &|cell| sign(cell) == b'*')
        .unwrap();
    for cell in cells(&game).into_iter().filter(|&cell| sign(cell) == b'o') {
        if game.tile(cell) == Tile::Covered {
            play(&mut game, Move::Dig(cell));
        }
    }
    game
}

fn dealt(spec: Spec, boards: Boards, seed: u64, first: Cell) -> Game<'static> {
    let mut game = game(spec.cells());
    game.set_boards(boards);
    game.start(spec, seed).unwrap();
    play(&mut game, Move::Dig(first));
    game
}

/// Plays a move that must be allowed, and all that follows from it.
fn play(game: &mut Game, step: Move) {
    game.play(step).unwrap();
    while game.status() == Status::Dealing {
        game.deal();
    }
    game.peel(usize::MAX);
}

fn cells(game: &Game) -> Vec<Cell> {
    let spec = game.spec().unwrap();
    (0..spec.rows())
        .flat_map(|row| (0..spec.columns()).map(move |column| Cell::new(row, column)))
        .collect()
}

fn mines(game: &Game) -> Vec<Cell> {
    cells(game)
        .into_iter()
        .filter(|&cell| game.is_mine(cell))
        .collect()
}

fn covered_safe(game: &Game) -> Vec<Cell> {
    cells(game)
        .into_iter()
        .filter(|&cell| !is_open(game, cell) && !game.is_mine(cell))
        .collect()
}

fn is_open(game: &Game, cell: Cell) -> bool {
    matches!(game.tile(cell), Tile::Open(_))
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1
}

fn view(game: &Game) -> Vec<String> {
    let sign = |&cell| match game.tile(cell) {
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Mine => '*',
        Tile::Fatal => '!',
        Tile::WrongFlag => 'X',
    };
    let columns = game.spec().unwrap().columns().into();
    cells(game)
        .chunks(columns)
        .map(|row| row.iter().map(sign).collect())
        .collect()
}

struct Dice(XorShiftRng);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(XorShiftRng::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn cell(&mut self, spec: Spec) -> Cell {
        Cell::new(
            self.below(spec.rows().into()) as u8,
            self.below(spec.columns().into()) as u8,
        )
    }

    /// Any field of at most `side` columns and rows, and at most `percent` mines where that is one.
    fn spec(&mut self, side: usize, percent: usize) -> Spec {
        loop {
            let (columns, rows) = (1 + self.below(side), 1 + self.below(side));
            let mines = 1 + self.below((columns * rows * percent / 100).max(1));
            if let Ok(spec) = Spec::new(columns as u8, rows as u8, mines as u16) {
                return spec;
            }
        }
    }
}

//! How long Minesweeper takes to deal a field that needs no guess, and to find a hint.

use divan::Bencher;
use pixel_puzzles::mines::{Cell, Game, Level, Move, Slot, Spec, Status};

fn main() {
    divan::main();
}

fn deal(game: &mut Game, spec: Spec, seed: u64) {
    game.start(spec, seed).unwrap();
    game.play(Move::Dig(Cell::new(4, 4))).unwrap();
    while game.status() == Status::Dealing {
        game.deal();
    }
}

/// Each sample deals from the next seed.
fn bench_deals(bencher: Bencher, spec: Spec) {
    let mut slots = vec![Slot::EMPTY; spec.cells()];
    let mut game = Game::new(&mut slots);
    let mut seed = 0;
    bencher.bench_local(|| {
        seed += 1;
        deal(&mut game, spec, seed);
    });
}

#[divan::bench(args = Level::ALL)]
fn deal_level(bencher: Bencher, level: Level) {
    bench_deals(bencher, level.spec());
}

#[divan::bench(args = [(30, 16, 99), (30, 16, 170), (100, 100, 2000)])]
fn deal_custom(bencher: Bencher, (columns, rows, mines): (u8, u8, u16)) {
    bench_deals(bencher, Spec::new(columns, rows, mines).unwrap());
}

/// A hint with half of the safe cells open.
#[divan::bench(args = Level::ALL)]
fn hint(bencher: Bencher, level: Level) {
    let spec = level.spec();
    let mut slots = vec![Slot::EMPTY; spec.cells()];
    let mut game = Game::new(&mut slots);
    deal(&mut game, spec, 1);
    while let Some(hint) = game.hint()
        && 2 * game.covered_safe() > spec.cells() - usize::from(spec.mines())
    {
        game.play(Move::Dig(hint.safe)).unwrap();
    }
    assert_eq!(game.status(), Status::Playing);
    bencher.bench_local(|| game.hint());
}

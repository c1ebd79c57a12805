//! Times the Sudoku solver, grader and dealer: `cargo bench --bench sudoku`.

use divan::{Bencher, black_box};
use pixel_puzzles::sudoku::{self, Cell, Grid, Level, Verdict};

fn main() {
    divan::main();
}

fn dealt(level: Level) -> impl Iterator<Item = Grid> {
    (0..100).map(move |seed| *sudoku::deal(level, seed).givens())
}

/// `grid` less every given that it can lose and keep one solution.
fn thinned(mut grid: Grid) -> Grid {
    for cell in Cell::all() {
        let mut fewer = grid;
        fewer.set(cell, None);
        if matches!(sudoku::solve(&fewer), Verdict::Unique(_)) {
            grid = fewer;
        }
    }
    grid
}

/// Times `work` on each of `inputs` in turn.
fn time<I: Copy, O>(bencher: Bencher, inputs: impl Iterator<Item = I>, work: impl Fn(I) -> O) {
    let inputs: Vec<_> = inputs.collect();
    let mut inputs = inputs.iter().copied().cycle();
    bencher.bench_local(|| black_box(inputs.next()).map(&work));
}

#[divan::bench]
fn solve_minimal(bencher: Bencher) {
    time(bencher, dealt(Level::Expert).map(thinned), |grid| {
        sudoku::solve(&grid)
    });
}

#[divan::bench]
fn solve_empty() -> Verdict {
    sudoku::solve(black_box(&Grid::EMPTY))
}

#[divan::bench(args = Level::ALL)]
fn grade(bencher: Bencher, level: Level) {
    time(bencher, dealt(level), |grid| sudoku::grade(&grid));
}

#[divan::bench(args = Level::ALL)]
fn deal(bencher: Bencher, level: Level) {
    time(bencher, 0..100, |seed| sudoku::deal(level, seed));
}

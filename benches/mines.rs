//! How long Minesweeper takes to deal a field that needs no guess, and to find a hint; with the
//! feature `full`, also to deal a hard one and to review a game.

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

#[cfg(feature = "full")]
mod full {
    use pixel_puzzles::journal::LogBuffer;
    use pixel_puzzles::mines::{Boards, Event, HardDealer, Odds, Review, Tile};

    use super::*;

    #[divan::bench(args = [(8, 8, 10), (16, 16, 40), (24, 24, 100), (30, 16, 99), (32, 32, 190)])]
    fn deal_hard(bencher: Bencher, (columns, rows, mines): (u8, u8, u16)) {
        let spec = Spec::new(columns, rows, mines).unwrap();
        let mut slots = vec![Slot::EMPTY; spec.cells()];
        let (mut game, mut odds, mut seed) = (Game::new(&mut slots), Odds::new(), 0);
        bencher.bench_local(|| {
            seed += 1;
            game.start(spec, seed).unwrap();
            game.play(Move::Dig(Cell::new(4, 4))).unwrap();
            let mut dealer = HardDealer::new();
            while game.status() == Status::Dealing {
                dealer.deal(&mut game, &mut odds);
            }
        });
    }

    /// A won 30×16/99, in which every so many digs is a lucky one, somewhere on the field.
    #[divan::bench(args = [1000, 10, 1], sample_count = 20)]
    fn review(bencher: Bencher, lucky_every: usize) {
        let mut slots = [Slot::EMPTY; 480];
        let (mut game, mut odds) = (Game::new(&mut slots), Odds::new());
        let mut buffer = LogBuffer::new();
        game.set_boards(Boards::Random);
        deal(&mut game, Spec::WINDOWS_EXPERT, 1);
        game.retry();
        game.begin_log(&mut buffer);
        let scattered = (0..480).map(|index| (124 + index * 77) % 480);
        let mut lucky = scattered.map(|at| Cell::new((at / 30) as u8, (at % 30) as u8));
        for turn in 0.. {
            let hinted = game.hint().filter(|_| turn % lucky_every != 0);
            let is_left = |&at: &Cell| !game.is_mine(at) && game.tile(at) == Tile::Covered;
            let Some(cell) = hinted.map(|hint| hint.safe).or_else(|| lucky.find(is_left)) else {
                break;
            };
            let event = Event::Move(Move::Dig(cell));
            event.log(300 * turn as u32, &mut buffer).unwrap();
            game.replay(event);
        }
        assert_eq!(game.status(), Status::Won);
        bencher.bench_local(|| {
            let mut review = Review::new();
            while !review.step(buffer.log().unwrap(), &mut game, &mut odds) {}
            review.luck()
        });
    }
}

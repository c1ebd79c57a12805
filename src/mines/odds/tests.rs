use super::*;
use crate::chance::Chance;
use crate::mines::{Boards, Move, Slot, Spec, Tile};

/// Room for small fields only, and so little that layers are dropped and worked out again.
const CRAMPED: Room = Room {
    entries: 16,
    slice: 50_000,
    ..Room::CHIP
};

fn cells(game: &Game) -> Vec<Cell> {
    let spec = game.spec().unwrap();
    (0..spec.rows())
        .flat_map(|row| (0..spec.columns()).map(move |column| Cell::new(row, column)))
        .collect()
}

fn covered(game: &Game) -> Vec<Cell> {
    let is_covered = |&cell: &Cell| !matches!(game.tile(cell), Tile::Open(_));
    cells(game).into_iter().filter(is_covered).collect()
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1
}

fn play(game: &mut Game, step: Move) {
    game.play(step).ok();
    while game.status() == Status::Dealing {
        game.deal();
    }
    game.peel(usize::MAX);
}

fn pick(cells: &[Cell], chance: &mut Chance) -> Cell {
    cells[usize::from(chance.below(cells.len() as u16))]
}

/// Digs any cell that has no mine, so that the numbers lie scattered.
fn dig_luckily(game: &mut Game, chance: &mut Chance) {
    let mut safe = covered(game);
    safe.retain(|&cell| !game.is_mine(cell));
    play(game, Move::Dig(pick(&safe, chance)));
}

fn random_field(slots: &mut [Slot], (columns, rows, mines): (u8, u8, u16), seed: u64) -> Game<'_> {
    let mut game = Game::new(slots);
    game.set_boards(Boards::Random);
    let spec = Spec::new(columns, rows, mines).unwrap();
    game.start(spec, seed).unwrap();
    let first = pick(&cells(&game), &mut Chance::new(seed));
    play(&mut game, Move::Dig(first));
    game
}

fn solver(room: &'static Room) -> Odds {
    Odds {
        room,
        ..Odds::new()
    }
}

fn finish(odds: &mut Odds) -> Reckoning {
    while odds.reckoning() == Reckoning::Working {
        odds.work();
    }
    odds.reckoning()
}

fn reckon(odds: &mut Odds, game: &mut Game) -> Reckoning {
    odds.start(game);
    finish(odds)
}

/// Every way to put mines in the `covered` cells that fits the `numbers`, as bit sets.
fn layouts(game: &Game, covered: &[Cell], numbers: &[Cell]) -> Vec<u64> {
    let rules: Vec<(u64, u32)> = numbers
        .iter()
        .filter_map(|&number| {
            let Tile::Open(mines) = game.tile(number) else {
                return None;
            };
            let near = (0..).zip(covered).filter(|(_, cell)| touch(**cell, number));
            Some((near.map(|(bit, _)| 1 << bit).sum(), mines.into()))
        })
        .collect();
    (0..covered.len()).fold(vec![0], |layouts: Vec<u64>, bit| {
        let fits = |layout: &u64| {
            rules.iter().all(|&(near, mines)| {
                let (placed, to_come) = (
                    (layout & near).count_ones(),
                    (near >> bit >> 1).count_ones(),
                );
                placed <= mines && mines <= placed + to_come
            })
        };
        let both = layouts
            .into_iter()
            .flat_map(|layout| [layout, layout | 1 << bit]);
        both.filter(fits).collect()
    })
}

/// Calls `check` on small positions of every density, with flags planted at random.
fn small_positions(seeds: u64, mut check: impl FnMut(&mut Game)) {
    for seed in 0..seeds {
        let mut chance = Chance::new(seed);
        let (columns, rows) = (2 + chance.below(7) as u8, 1 + chance.below(6) as u8);
        let mines = 1 + chance.below(u16::from(columns * rows) / 2);
        let mut slots = [Slot::EMPTY; 48];
        let mut game = random_field(&mut slots, (columns, rows, mines), seed);
        while game.status() == Status::Playing {
            let covered = covered(&game);
            let is_loose = |&&cell: &&Cell| {
                let near = cells(&game).into_iter().filter(|&other| touch(cell, other));
                near.into_iter().all(|other| covered.contains(&other))
            };
            if covered.len() <= 32 && covered.iter().filter(is_loose).count() <= 6 {
                let flag = Move::Flag(pick(&covered, &mut chance));
                play(&mut game, flag);
                check(&mut game);
                play(&mut game, flag);
            }
            dig_luckily(&mut game, &mut chance);
        }
    }
}

#[test]
fn the_odds_are_those_of_listing_every_layout() {
    let (mut roomy, mut cramped) = (solver(&Room::CHIP), solver(&CRAMPED));
    let (mut positions, mut beyond) = (0, 0);
    small_positions(600, |game| {
        let covered = covered(game);
        let mut all = layouts(game, &covered, &cells(game));
        all.retain(|layout| layout.count_ones() == game.spec().unwrap().mines().into());
        let exact = |cell: Cell| {
            let bit = covered.iter().position(|&other| other == cell).unwrap();
            let mined = all.iter().filter(|&layout| layout >> bit & 1 == 1).count();
            100.0 * mined as f64 / all.len() as f64
        };
        assert_eq!(reckon(&mut roomy, game), Reckoning::Exact);
        let is_beyond = reckon(&mut cramped, game) == Reckoning::Beyond;
        for &cell in &covered {
            let (found, exact) = (roomy.percent(cell).unwrap(), exact(cell));
            assert_eq!((found == 0, found == 100), (exact == 0.0, exact == 100.0));
            assert!(
                exact % 100.0 == 0.0 || (f64::from(found) - exact.clamp(1.0, 99.0)).abs() < 0.55
            );
            assert!(
                cramped
                    .percent(cell)
                    .map_or(is_beyond, |other| other == found)
            );
        }
        let least = covered
            .iter()
            .map(|&cell| exact(cell))
            .fold(100.0, f64::min);
        assert!(exact(roomy.safest().unwrap()) <= least + 0.15);
        assert_eq!(cramped.safest().is_none(), is_beyond);
        (positions, beyond) = (positions + 1, beyond + usize::from(is_beyond));
    });
    assert!(
        positions > 1500 && (1..positions / 4).contains(&beyond),
        "{beyond} of {positions}"
    );
}

#[test]
fn a_proof_suffices_and_has_no_number_to_spare() {
    let (mut odds, mut proofs, mut by_counter) = (solver(&Room::CHIP), 0, 0);
    small_positions(1500, |game| {
        if game.hint().is_some() {
            return;
        }
        reckon(&mut odds, game);
        let Some(safe) = odds.safe_cells().next() else {
            return;
        };
        odds.prove(safe);
        assert_eq!(finish(&mut odds), Reckoning::Exact);
        let proves = |numbers: &[Cell]| {
            let mut near = covered(game);
            near.retain(|&cell| cell == safe || numbers.iter().any(|&number| touch(cell, number)));
            let bits = |wanted: &dyn Fn(Cell) -> bool| -> u64 {
                (0..)
                    .zip(&near)
                    .map(|(bit, &cell)| u64::from(wanted(cell)) << bit)
                    .sum()
            };
            let supposed = bits(&|cell| cell == safe || odds.is_plain_mine(cell));
            layouts(game, &near, numbers)
                .iter()
                .all(|layout| layout & supposed != supposed)
        };
        let numbers: Vec<Cell> = odds.proof().collect();
        if numbers.is_empty() {
            assert!(!proves(
                &cells(game)
                    .into_iter()
                    .filter(|cell| !covered(game).contains(cell))
                    .collect::<Vec<_>>()
            ));
            by_counter += 1;
            return;
        }
        assert!(proves(&numbers));
        for spared in 0..numbers.len() {
            assert!(!proves(
                &[&numbers[..spared], &numbers[spared + 1..]].concat()
            ));
        }
        proofs += 1;
    });
    assert!(proofs > 20 && by_counter > 20, "{proofs}, {by_counter}");
}

/// How a game is played between two reckonings. None ever digs a mine, so every game runs to its end.
#[derive(Clone, Copy, Debug)]
enum Player {
    /// Digs one safe cell, or else the best guess.
    Careful,
    /// Digs every safe cell, or else any cell.
    Hasty,
}

/// Plays `games` games, and returns the slices of each position, or `None` where it was too much.
fn survey(
    room: &'static Room,
    size: (u8, u8, u16),
    player: Player,
    games: u64,
) -> Vec<Option<u16>> {
    let (mut odds, mut slices) = (solver(room), Vec::new());
    let mut slots = vec![Slot::EMPTY; usize::from(size.0) * usize::from(size.1)];
    for seed in 0..games {
        let (mut game, mut chance) = (random_field(&mut slots, size, seed), Chance::new(!seed));
        while game.status() == Status::Playing {
            let is_exact = reckon(&mut odds, &mut game) == Reckoning::Exact;
            slices.push(is_exact.then_some(odds.slices() + 1));
            if is_exact {
                // The chances of all cells add up to the mines, but for their rounding.
                let percents: Vec<u8> = covered(&game)
                    .iter()
                    .map(|&cell| odds.percent(cell).unwrap())
                    .collect();
                let sum: usize = percents.iter().map(|&percent| usize::from(percent)).sum();
                assert!(sum.abs_diff(100 * usize::from(size.2)) <= percents.len());
            }
            let safe: Vec<Cell> = odds.safe_cells().collect();
            assert!(safe.iter().all(|&cell| !game.is_mine(cell)));
            let guess = odds.safest().filter(|&cell| !game.is_mine(cell));
            match (player, safe.is_empty(), guess) {
                (Player::Hasty, false, _) => safe
                    .iter()
                    .for_each(|&cell| play(&mut game, Move::Dig(cell))),
                (_, false, _) => play(&mut game, Move::Dig(pick(&safe, &mut chance))),
                (Player::Careful, true, Some(guess)) => play(&mut game, Move::Dig(guess)),
                _ => dig_luckily(&mut game, &mut chance),
            }
        }
    }
    slices
}

#[test]
fn the_memory_is_as_documented() {
    let most = if cfg!(feature = "large-odds") { 92 } else { 7 };
    assert!(size_of::<Odds>() <= most * 1024, "{}", size_of::<Odds>());
}

#[test]
fn a_contrived_field_is_given_up_and_nothing_is_guessed_in_its_place() {
    // With every other cell of every other row open, one tangle covers the field.
    let mut slots = [Slot::EMPTY; 1024];
    let mut game = Game::new(&mut slots);
    let is_open = |cell: Cell| cell.row % 2 == 1 && cell.column % 2 == 1;
    let is_mine = |cell: Cell| !is_open(cell) && (cell.row * 3 + cell.column * 5).is_multiple_of(4);
    game.lay(31, 31, &is_mine).unwrap();
    for cell in cells(&game).into_iter().filter(|&cell| is_open(cell)) {
        play(&mut game, Move::Dig(cell));
    }
    let mut odds = Odds::new();
    assert_eq!(reckon(&mut odds, &mut game), Reckoning::Beyond);
    assert_eq!(
        (odds.safest(), odds.percent(Cell::new(16, 16))),
        (None, None)
    );
}

/// `ODDS_GAMES` sets the number of games, and `--nocapture` shows the figures.
#[test]
fn played_games_fit_a_chip() {
    let games = std::env::var("ODDS_GAMES").map_or(20, |games| games.parse().unwrap());
    for size in [(16, 16, 40), (30, 16, 99), (32, 32, 190)] {
        for (player, games) in [(Player::Careful, games / 10), (Player::Hasty, games)] {
            let all = survey(&Room::CHIP, size, player, games);
            let beyond = all.iter().filter(|slices| slices.is_none()).count();
            let (positions, most) = (all.len(), all.iter().flatten().max());
            println!("{size:?} {player:?}: {beyond} of {positions} beyond, most slices {most:?}");
            assert_eq!(beyond, 0);
        }
    }
}
